# A vertex's journey, and where the two halves of a shader run.
width = 760; height = 150; unit = 1.0; floor_height = 70; load "diagram.gp"
eval step(-305, 0, 140, "object space", "as modelled", pale)
eval step(-100, 0, 140, "world space", "with the lights", cream)
eval step(105, 0, 140, "clip space", "the camera’s view", pale)
eval step(305, 0, 140, "pixels", "vertices, blended", pale)
eval arrow(-235, 0, -172, 0, ink) . arrow(-30, 0, 33, 0, ink) . arrow(175, 0, 233, 0, ink)
eval text(-203, -50, "model matrix, M", grey)
eval text(2, -50, "view and projection", grey)
eval text(205, -50, "rasteriser", grey)
eval line(-375, 42, 175, 42, blue, "lw 2") . text(-100, 58, "vert: each vertex", blue)
eval line(235, 42, 375, 42, orange, "lw 2") . text(305, 58, "frag: each pixel", orange)
plot NaN
