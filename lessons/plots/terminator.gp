# The light that leaves the screen, for a white Lambert surface in each colour space.
load "response.gp"
# probe lit 0 100 40 diffuse --ambient 0,0,0 --light directional:from={sin},0,{-cos}
decode(v) = v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4
set xrange [0:100]
set xtics 30
set yrange [0:1.05]
set ytics 0.25
set ylabel "light from the screen"
plot $lit using 1:2 linetype 1 title "Linear", $lit using 1:(decode($2)) linetype 5 title "Gamma"
