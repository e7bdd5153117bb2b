# The light has set, but the camera is low on the other side and H is still near N.
width = 400; floor_height = 85; unit = 140.0; load "diagram.gp"
eval surface(-1.3, 1.3)
eval vector(0, 0, 0, 1.1, "N", blue) . vector(0, 0, 105, 1.1, "L", orange)
eval vector(0, 0, -60, 1.1, "V", green) . vector(0, 0, 22.5, 1.1, "H", purple)
eval text(0.85, 0.6, "N·H = 0.92", purple) . text(0.45, -0.42, "N·L = −0.26", orange)
plot NaN
