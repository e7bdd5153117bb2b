# What is left of the brightest pixel when its normal is a little short.
load "style.gp"
# probe matte 0.98 1 4 diffuse --ambient 0,0,0 --light directional:from=0,0,-1 --normal 0,0,{-x}
# probe e8 0.98 1 8 blinn_phong --set _MainTex=black --set _Cutoff=-1 --set _Exponent=8 \
#     --light directional:from=0,0,-1 --normal 0,0,{-x}
# probe e128 0.98 1 20 blinn_phong --set _MainTex=black --set _Cutoff=-1 --set _Exponent=128 \
#     --light directional:from=0,0,-1 --normal 0,0,{-x}
set xrange [1:0.98]; set xtics 0.005; set yrange [0:1.05]; set ytics 0.25; set key at graph 1, 0.74
set xlabel "length of N"; set ylabel "pixel value"; set rmargin 3
plot $matte using 1:2 linetype 1 title "diffuse", $e8 using 1:2 linetype 4 title "n = 8", \
     $e128 using 1:2 linetype 5 title "n = 128"
