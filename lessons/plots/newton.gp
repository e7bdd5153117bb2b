# The relative error of an 8-bit estimate of 1 / sqrt(x), and of one step of Newton's method on it.
width = 560; load "style.gp"
estimate(x) = floor(256 / sqrt(x) + 0.5) / 256.0
refined(x, y) = y + y / 2 * (1 - x * y * y)
error(x, y) = abs(y * sqrt(x) - 1) + 1e-12
set samples 1500
set logscale y
set xrange [3:3.5]
set yrange [1e-8:1]
set ytics 1e-8, 100 format "10^{%T}"
unset mytics
set xtics 0.1
set xlabel "x"
set ylabel "relative error"
set key top right horizontal
plot error(x, estimate(x)) linetype 5 linewidth 1.6 title "the estimate", \
     error(x, refined(x, estimate(x))) linetype 1 linewidth 1.6 title "after one step"
