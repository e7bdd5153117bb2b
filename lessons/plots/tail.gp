# Thirteen pixels: a whole vector, then a tail of five under a mask.
width = 660; height = 190; side = 35.0; load "cells.gp"
do for [i = 0:15] {
    eval cell(-255, 125, i, i < 13 ? sprintf("%d", i) : "?", i < 13 ? sky : rose)
}
eval frame(-255, 125, 0, 8, blue) . frame(-255, 125, 8, 8, orange) . before(-263, 125, "pixel")
eval text(-115, 165, "a whole vector", blue) . text(110, 165, "the tail", orange)
eval text(253, 165, "not yours", red)
do for [i = 0:7] {
    eval cell(25, 70, i, sprintf("%d", i), pale) . cell(25, 28, i, i < 5 ? "1" : "0", i < 5 ? mint : pale)
}
eval before(15, 70, "the lane’s number") . before(15, 28, "the mask: is that less than 5?")
plot NaN
