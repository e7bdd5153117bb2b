# A dot product with a different pixel in each lane.
width = 440; height = 250; load "cells.gp"
do for [row = 0:2] {
    axis = word("x y z", row + 1)
    tint = word(sky . " " . mint . " " . cream, row + 1)
    do for [i = 0:7] { eval cell(-170, 220 - 50 * row, i, sprintf("%s_%d", axis, i), tint) }
    eval after(158, 220 - 50 * row, "× L_" . axis)
    eval before(-180, 220 - 50 * row, row ? "+" : "")
}
eval line(-170, 76, 150, 76, ink, "") . before(-180, 30, "=")
do for [i = 0:7] { eval cell(-170, 30, i, "N·L", rose) }
plot NaN
