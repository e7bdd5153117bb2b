# Three curves for a white surface with no ambient and no stray gain.
load "response.gp"
# probe lambert 0 180 36 diffuse --ambient 0,0,0 --light directional:from={sin},0,{-cos}
# probe half 0 180 36 half_lambert --ambient 0,0,0 --light directional:from={sin},0,{-cos} \
#     --set _MySliderValue=0 --set _Gain=1
# probe valve 0 180 36 half_lambert --ambient 0,0,0 --light directional:from={sin},0,{-cos} \
#     --set _MySliderValue=0 --set _Gain=1 --set _Exponent=2
set yrange [0:1.05]; set ytics 0.25
plot $half using 1:2 linetype 4 title "halved", $valve using 1:2 linetype 3 title "and squared", \
     $lambert using 1:2 linetype 1 title "Lambert"
