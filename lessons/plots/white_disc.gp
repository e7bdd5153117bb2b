# BasicDiffuse at its defaults, against the range that a screen can show.
load "response.gp"
# probe defaults 0 180 36 basic_diffuse --light directional:from={sin},0,{-cos}
set yrange [0:13]
set object rectangle from 0, 0 to 180, 1 behind fillcolor rgb "#fff0d4" fillstyle solid noborder
set label "all that a screen can show" at 5, 0.5 font ",13" textcolor rgb ink front
plot $defaults using 1:2 linetype 5 notitle
