# A chain of three dependent instructions, each of which takes four cycles, for one vector and four.
width = 660; height = 250; side = 34.0; load "cells.gp"
tint(v) = word(sky . " " . mint . " " . cream . " " . rose, v + 1)
span(x, y, words, colour) = box(x + 1, y - 13, x + 4 * side - 1, y + 13, colour) . \
    text(x + 2 * side, y + 1, words, ink)
do for [k = 0:2] {
    eval span(-215 + 4 * k * side, 222, sprintf("step %d", k + 1), sky)
    do for [v = 0:3] {
        eval span(-215 + (4 * k + v) * side, 160 - 29 * v, sprintf("step %d", k + 1), tint(v))
    }
}
eval before(-222, 222, "{/:Bold one vector}") . before(-222, 160, "{/:Bold four}")
eval arrow(-215, 42, 303, 42, grey)
do for [t = 0:15] { eval line(-215 + t * side, 38, -215 + t * side, 46, grey, "") }
do for [t in "0 4 8 12"] { eval text(-215 + t * side, 24, t, ink) }
eval text(270, 24, "cycles", ink)
plot NaN
