# H bisects L and V. The highlight depends on the angle from it to N.
width = 620; load "diagram.gp"
eval surface(-1.9, 1.9)
eval line(-0.95 * sin(25), 0.95 * cos(25), 0.95 * (sin(70) - sin(25)), 0.95 * (cos(70) + cos(25)), grey, "dashtype 2")
eval line(0.95 * sin(70), 0.95 * cos(70), 0.95 * (sin(70) - sin(25)), 0.95 * (cos(70) + cos(25)), grey, "dashtype 2")
eval vector(0, 0, 0, 0.95, "", blue) . text(-0.02, 1.12, "{/:Bold=19 N}", blue)
eval vector(0, 0, 70, 0.95, "L", orange) . vector(0, 0, -25, 0.95, "V", green)
eval vector(0, 0, 22.5, 0.95, "H", purple) . arc(0, 0, 0.6, 0, 22.5, ink)
eval dot(0.95 * (sin(70) - sin(25)), 0.95 * (cos(70) + cos(25)), 3, grey)
eval text(0.72, 1.26, "L + V", grey)
eval line(-0.25 * cos(22.5), 0.25 * sin(22.5), 0.25 * cos(22.5), -0.25 * sin(22.5), purple, "lw 5")
eval text(0, -0.27, "a tiny mirror that faces along H sends the light to the camera", ink)
plot NaN
