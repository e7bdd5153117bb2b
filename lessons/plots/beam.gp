# Lambert's law: a beam of one width covers twice the ground when it comes in at 60 degrees.
width = 720; height = 290; load "diagram.gp"
eval surface(-2.25, -0.75) . surface(-0.35, 2.25)
w = 0.25; a = -1.5; b = 0.45
set object polygon from a-w,0 to a+w,0 to a+w,1.4 to a-w,1.4 to a-w,0 \
    back fc rgb cream fs solid noborder
set object polygon from b-2*w,0 to b+2*w,0 to b+1.65+w/2,0.953-0.866*w to b+1.65-w/2,0.953+0.866*w \
    to b-2*w,0 back fc rgb cream fs solid noborder
eval line(a - w, 0, a + w, 0, orange, "lw 6") . line(b - 2 * w, 0, b + 2 * w, 0, orange, "lw 6")
eval vector(a - 0.07, 0, 0, 1, "N", blue) . vector(a + 0.07, 0, 0, 1, "L", orange)
eval vector(b, 0, 0, 1, "N", blue) . vector(b, 0, 60, 1, "L", orange) . arc(b, 0, 0.35, 0, 60, grey)
eval line(b + 0.866, 0.5, b, 0.5, grey, "dashtype 2") . text(b - 0.4, 0.5, "N·L = 0.5", ink)
eval text(b + 0.13, 0.21, "{/=13 60°}", ink) . text(a + 0.62, 0.5, "N·L = 1", ink)
eval text(a, -0.26, "one unit of ground", ink)
eval text(b + 0.3, -0.26, "the same light on two units: half as bright", ink)
plot NaN
