# Two ways for two threads to share 32 pixels, which fill two cache lines.
width = 600; height = 200; side = 17.0; load "cells.gp"
do for [i = 0:31] {
    eval cell(-276, 140, i + (i >= 16) * 0.5, i % 2 ? "B" : "A", i % 2 ? cream : sky)
    eval cell(-276, 45, i + (i >= 16) * 0.5, i >= 16 ? "B" : "A", i >= 16 ? cream : sky)
}
eval frame(-276, 140, 0, 16, red) . frame(-276, 140, 16.5, 16, red)
eval frame(-276, 45, 0, 16, blue) . frame(-276, 45, 16.5, 16, orange)
eval after(-276, 177, "{/:Bold Pixels in turn:} both threads write to every cache line")
eval after(-276, 82, "{/:Bold Long runs:} each line has one owner")
plot NaN
