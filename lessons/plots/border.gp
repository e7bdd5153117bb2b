# A 4 x 4 texture inside its border. Each texel is named after the one that it copies.
width = 440; height = 262; side = 44.0; load "cells.gp"
do for [i = 0:5] { do for [j = 0:5] {
    inside = i > 0 && i < 5 && j > 0 && j < 5
    name = sprintf("%s%d", word("a b c d", (i + 3) % 4 + 1), (j + 3) % 4)
    eval cell(-150, 70 + 33 * j, i, name, inside ? sky : cream)
} }
eval frame(-150, 70 + 33 * 2, 4, 2, blue) . frame(-150, 70 + 33 * 3, 4, 2, blue)
eval after(122, 169, "upper pair") . after(122, 136, "lower pair")
eval text(-18, 22, "the border copies the opposite edge", ink)
plot NaN
