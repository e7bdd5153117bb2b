# Normals in memory, as an array of structs and as planes, and what one load brings.
width = 620; height = 270; side = 36.0; load "cells.gp"
axis(k) = word("x y z", k + 1)
tint(k) = word(sky . " " . mint . " " . cream, k + 1)
eval after(-288, 252, "{/:Bold An array of structs}")
do for [i = 0:15] { eval cell(-288, 215, i, sprintf("%s_%d", axis(i % 3), i / 3), tint(i % 3)) }
eval frame(-288, 215, 0, 8, red) . text(-10, 252, "one load: a jumble", red)
eval after(-288, 147, "{/:Bold Planes}")
do for [k = 0:2] { do for [i = 0:15] {
    eval cell(-288, 110 - 42 * k, i, sprintf("%s_{%d}", axis(k), i), tint(k))
} }
eval frame(-288, 110, 0, 8, blue) . text(-60, 147, "one load: eight x", blue)
plot NaN
