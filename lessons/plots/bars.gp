# Level bars, from the top down. Each row of $bars is a label, a length, a line type for the colour,
# and the words to write at the bar's end. Set `axis`, the label under the bars, before loading this.
stats $bars using 2 nooutput
if (!exists("width")) { width = 560 }
if (!exists("room")) { room = 1.2 } # for the words, as a multiple of the longest bar
if (!exists("labels")) { labels = 180 } # pixels at the left
height = 62 + 34 * STATS_records
load "style.gp"
set border 2
unset key
unset grid
set ytics scale 0 noenhanced
unset xtics
set bmargin 2.2
set lmargin at screen 1.0 * labels / width
set rmargin 1
set label axis at screen 0.5, character 1 center textcolor rgb "#555c69"
set xrange [0 : room * STATS_max]
set yrange [STATS_records - 0.4 : -0.6]
plot $bars using 2:0:(0):2:($0 - 0.33):($0 + 0.33):3:ytic(1) with boxxyerror \
         fillstyle solid noborder linecolor variable, \
     $bars using 2:0:4 with labels left offset 0.6, 0.05 noenhanced textcolor rgb ink
