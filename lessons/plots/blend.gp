# The alpha test on eight lanes: compare, then choose.
width = 560; height = 215; side = 46.0; load "cells.gp"
alphas = "0.9 0.7 0.2 0.0 0.4 0.5 1.0 0.1"
do for [i = 0:7] {
    keep = word(alphas, i + 1) + 0 > 0.4
    eval cell(-115, 190, i, word(alphas, i + 1), pale)
    eval cell(-115, 152, i, keep ? "1" : "0", keep ? mint : pale)
    eval cell(-115, 107, i, "new", cream) . cell(-115, 72, i, "old", sky)
    eval cell(-115, 24, i, keep ? "new" : "old", keep ? cream : sky)
}
eval before(-125, 190, "alpha") . before(-125, 152, "mask: alpha > 0.4")
eval before(-125, 107, "shaded") . before(-125, 72, "already there") . before(-125, 24, "stored")
eval line(-115, 48, 253, 48, ink, "")
plot NaN
