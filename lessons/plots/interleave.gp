# Two equally fast programs, timed in two orders, while something else slows the machine for a while.
width = 620; height = 330; unit = 1.0; floor_height = 0; load "diagram.gp"
eval box(-5, 18, 235, 300, "#fdeceb")
eval text(115, 313, "something else is running", red)
do for [order = 0:1] {
    base = order ? 25 : 170
    do for [i = 0:17] {
        is_b = order ? i % 2 : i >= 9
        x = -270 + 30 * i
        eval box(x, base, x + 22, base + (i >= 9 && i < 17 ? 80 : 45), is_b ? orange : blue)
        eval text(x + 11, base + 14, is_b ? "B" : "A", "white")
    }
    eval line(-278, base, 270, base, ink, "")
}
eval text(-140, 262, "{/:Bold one, then the other}", ink) . text(-140, 240, "B seems much slower", ink)
eval text(-140, 117, "{/:Bold in turns}", ink) . text(-140, 95, "both suffer alike", ink)
plot NaN
