# A matte surface gathers light from every direction above it, weighted by the cosine.
width = 420; load "diagram.gp"
set object circle at 0, 0 size 1.3 arc [0:180] back fc rgb sky fs solid noborder
eval surface(-1.3, 1.3)
do for [a = -75:75:15] {
    if (a != 0) { eval arrow(0, 0, 1.05 * cos(a) * sin(a), 1.05 * cos(a) * cos(a), orange) }
}
eval vector(0, 0, 0, 1.05, "N", blue)
eval text(0, 1.43, "the half of the sky that this surface sees", ink)
eval text(0, -0.26, "each direction L counts by N·L", orange)
plot NaN
