# The highlight alone, as the normal turns away from H. L and V are the same, so H is too.
load "response.gp"
# probe e1 0 90 30 blinn_phong --set _MainTex=black --set _Cutoff=-1 --set _Exponent=1 \
#     --light directional:from=0,0,-1 --normal {sin},0,{-cos}
# probe e8 0 90 30 blinn_phong --set _MainTex=black --set _Cutoff=-1 --set _Exponent=8 \
#     --light directional:from=0,0,-1 --normal {sin},0,{-cos}
# probe e32 0 45 30 blinn_phong --set _MainTex=black --set _Cutoff=-1 --set _Exponent=32 \
#     --light directional:from=0,0,-1 --normal {sin},0,{-cos}
set xrange [0:90]
set xtics 15
set xlabel "angle between N and H"
set yrange [0:1.05]
set ytics 0.25
plot $e1 using 1:2 linetype 6 title "n = 1", $e8 using 1:2 linetype 4 title "n = 8", \
     $e32 using 1:2 linetype 1 title "n = 32"
