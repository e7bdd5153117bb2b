# A dot product with one pixel's x, y and z in the lanes of a register.
width = 440; height = 250; load "cells.gp"
do for [i = 0:7] {
    axis = i < 3 ? word("x y z", i + 1) : ""
    tint = i < 3 ? word(sky . " " . mint . " " . cream, i + 1) : pale
    eval cell(-140, 220, i, i < 3 ? "N_" . axis : "", tint)
    eval cell(-140, 175, i, i < 3 ? "L_" . axis : "", tint)
    eval cell(-140, 115, i, i < 3 ? "•" : "", tint)
    eval cell(-140, 30, i, i ? "" : "N·L", i ? pale : rose)
}
eval before(-152, 175, "×") . before(-152, 115, "=") . line(-140, 145, 180, 145, ink, "")
do for [i = 0:2] { eval arrow(-120 + 40 * i, 98, -120 + 9 * i, 48, red) }
eval after(-40, 70, "shuffle and add, twice")
plot NaN
