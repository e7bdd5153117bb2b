# A 45 degree slope, then stretched to twice the width, with its normal carried both ways.
width = 720; height = 260; unit = 130.0; floor_height = 50; load "diagram.gp"
set object polygon from -2.5,0 to -1.5,0 to -2.5,1 to -2.5,0 back fc rgb pale fs solid noborder
set object polygon from 0,0 to 2,0 to 0,1 to 0,0 back fc rgb pale fs solid noborder
eval line(-2.5, 1, -1.5, 0, ink, "lw 2") . line(0, 1, 2, 0, ink, "lw 2")
eval vector(-2, 0.5, 45, 0.8, "N", blue)
eval arrow(-1.05, 0.45, -0.3, 0.45, grey)
eval text(-0.7, 0.62, "x × 2", grey)
eval vector(1, 0.5, 26.565, 0.8, "", blue) . text(1.4, 1.38, "x ÷ 2: still perpendicular", blue)
eval vector(1, 0.5, 63.435, 0.8, "", red) . text(2.2, 0.9, "x × 2: wrong", red)
eval text(-2, -0.2, "object space", ink) . text(1, -0.2, "world space", ink)
plot NaN
