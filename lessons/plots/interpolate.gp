# Blending two unit normals follows the chord, not the arc.
width = 400; unit = 200.0; floor_height = 40; load "diagram.gp"
eval arc(0, 0, 1, -52, 52, grey) . line(-sin(40), cos(40), sin(40), cos(40), grey, "dashtype 2")
eval vector(0, 0, -40, 1, "", blue) . vector(0, 0, 40, 1, "", blue)
eval text(-0.76, 0.87, "{/:Bold=19 N_0}", blue) . text(0.76, 0.87, "{/:Bold=19 N_1}", blue)
eval arrow(0, 0, 0, cos(40), red)
eval text(0, 0.86, "too short", red)
eval text(0, 1.09, "length 1", grey)
plot NaN
