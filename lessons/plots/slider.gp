# What the slider does to one channel of the albedo, for three sums of the two colours.
load "style.gp"
# probe high 0 6 24 basic_diffuse --light none --ambient 1,1,1 --set _MySliderValue={x} \
#     --set _EmissiveColor=0.55,0.45,0.3 --set _AmbientColor=0.55,0.45,0.3
set xlabel "slider, k"; set ylabel "albedo"; set yrange [0:2.2]; set key top left
plot $high using 1:2 linetype 5 title "sum 1.1", "" using 1:3 linetype 3 title "sum 0.9", \
     "" using 1:4 linetype 1 title "sum 0.6"
