# The red channel of a clay ball, with and without max(N.L, 0).
load "response.gp"
# probe lit 0 180 36 diffuse --set _Color=0.8,0.42,0.22 --light directional:from={sin},0,{-cos}
set yrange [-0.7:1.1]; set xzeroaxis linetype 6 linewidth 1
plot 0.8 * (0.212 + cos(x)) linetype 5 dashtype 2 title "no clamp", \
     $lit using 1:2 linetype 1 title "clamped"
