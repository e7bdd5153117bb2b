# L at three points of a floor, under each kind of light.
width = 760; height = 260; unit = 100.0; floor_height = 50; load "diagram.gp"
set object polygon from 2.55,1.7 to 1.9,0 to 3.2,0 to 2.55,1.7 back fc rgb cream fs solid noborder
do for [i = -1:1] {
    eval surface(2.55 * i - 1.15, 2.55 * i + 1.15)
    eval vector(-2.7 + 0.75 * i, 0, 25, 0.75, "L", orange)
    eval vector(0.85 * i, 0, -atan(0.5 * i), 0.75, "L", orange)
    eval vector(2.55 + 0.95 * i, 0, -atan(0.95 * i / 1.7), 0.75, "L", i ? grey : orange)
}
eval dot(0, 1.7, 9, orange) . dot(2.55, 1.7, 9, orange)
eval text(-2.55, -0.34, "directional: atten = 1", ink) . text(0, -0.34, "point: falloff", ink)
eval text(2.55, -0.34, "spot: falloff × cone", ink)
plot NaN
