# Eight neighbouring pixels on a texture that is turned by 30 degrees, and the texels that they read.
width = 440; height = 290; unit = 34.0; floor_height = 40; load "diagram.gp"
do for [i = 0:10] { do for [j = 0:6] {
    eval box(i - 5.47, j + 0.03, i - 4.53, j + 0.97, "#f1f3f6")
} }
u(k) = 1.15 + 1.2 * k * cos(30)
v(k) = 1.2 + 1.2 * k * sin(30)
do for [k = 0:7] {
    i = floor(u(k) - 0.5); j = floor(v(k) - 0.5)
    do for [c = 0:3] {
        eval box(i + c % 2 - 5.47, j + c / 2 + 0.03, i + c % 2 - 4.53, j + c / 2 + 0.97, "#c5dafc")
    }
    eval dot(u(k) - 5.5, v(k), 10, orange) . text(u(k) - 5.5, v(k) + 0.02, sprintf("%d", k), "white")
}
eval text(0, -0.6, "rows are far apart in memory", ink)
plot NaN
