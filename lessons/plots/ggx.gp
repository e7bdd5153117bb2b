# Two highlights of about the same width, each scaled to a peak of 1. L and V are the same.
load "response.gp"
# probe phong 0 45 30 blinn_phong --set _MainTex=black --set _Cutoff=-1 --set _Exponent=40 \
#     --light directional:from=0,0,-1 --normal {sin},0,{-cos}
# probe ggx 0 45 30 standard --color-space linear --ambient 0,0,0 --set _Metallic=1 \
#     --set _Glossiness=0.48 --light directional:from=0,0,-1 --normal {sin},0,{-cos}
set xrange [0:45]; set xtics 15; set xlabel "angle between N and H"; set ylabel "share of the peak"
set yrange [0:1.05]; set ytics 0.25
plot $phong using 1:2 linetype 4 title "Blinn-Phong", \
     $ggx using 1:($2 / word($ggx[1], 2)) linetype 3 title "GGX"
