# One 32-bit lane of a multiply-add of 16-bit neighbours: the red of a left and a right texel.
width = 560; height = 190; side = 130.0; load "cells.gp"
eval cell(-70, 160, 0, "left: 200", sky) . cell(-70, 160, 1, "right: 40", sky)
eval cell(-70, 115, 0, "24,576 (¾)", cream) . cell(-70, 115, 1, "8,192 (¼)", cream)
eval arrow(-5, 97, 45, 58, grey) . arrow(125, 97, 75, 58, grey) . text(60, 80, "+", ink)
eval box(-69, 22, 189, 52, mint) . text(60, 38, "5,242,880 = 160 × 32,768", ink)
eval before(-82, 160, "two reds, 16 bits each") . before(-82, 115, "times their weights")
eval before(-82, 37, "one sum, 32 bits")
plot NaN
