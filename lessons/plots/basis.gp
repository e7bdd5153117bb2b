# A directional lightmap's three directions, seen from a little above the surface.
width = 480; height = 330; floor_height = 110; unit = 190.0; load "diagram.gp"
set object ellipse at 0, 0 size 1.9, 0.76 back fc rgb pale fs solid noborder
do for [i = 0:2] {
    x = 0.8165 * cos(120 * i); y = 0.4 * 0.8165 * sin(120 * i)
    eval line(0, 0, x, y, grey, "dashtype 2") . line(x, y, x, y + 0.55, grey, "dashtype 2")
    eval arrow(0, 0, x, y + 0.55, orange)
    eval text(x + 0.1 * sgn(x), y + 0.6, "{/:Bold=19 B_".i."}", orange)
}
eval vector(0, 0, 0, 0.9, "N", blue)
eval text(0, -0.49, "each texel says how much light comes along each B", ink)
plot NaN
