# From an opaque white texel to a transparent one, over a white base.
load "style.gp"
set xrange [0:1]; set xtics ("opaque" 0, "midway" 0.5, "transparent" 1); set rmargin 6
set yrange [150:275]; set ytics (191, 223, 255); set ylabel "pixel, 0 to 255"; set key bottom left
over_white(colour, alpha) = 255 * (1 + alpha * (colour - 1))
plot over_white(1, 1 - x) linetype 1 title "transparent white", \
     over_white(1 - x, 1 - x) linetype 5 title "transparent black"
