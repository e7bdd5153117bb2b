# The shadow map holds the depth of the first thing that each ray of the light meets.
width = 620; height = 320; unit = 100.0; floor_height = 50; load "diagram.gp"
eval surface(-2.9, 2.9) . line(-1.55, 0, 0.15, 0, ink, "lw 6")
set object circle at 0.2, 0.9 size 0.6 back fc rgb sky fs solid border rgb blue
eval line(0.955, 2.505, 2.7, 0.76, ink, "lw 5") . text(2.3, 1.95, "shadow map", ink)
eval line(1.48, 1.98, 0.687, 1.187, orange, "lw 2")
eval dot(0.687, 1.187, 4, orange)
eval line(0.687, 1.187, -0.5, 0, red, "dashtype 2 lw 2")
eval line(2.38, 1.08, 1.3, 0, orange, "lw 2") . dot(1.3, 0, 5, orange) . dot(-0.5, 0, 5, red)
eval text(0.45, 1.8, "stored depth", orange) . vector(-2.4, 1.3, 45, 0.8, "L", orange)
eval text(-0.95, -0.34, "deeper than the map: shadow", red)
eval text(1.7, -0.34, "as deep as the map: lit", ink)
plot NaN
