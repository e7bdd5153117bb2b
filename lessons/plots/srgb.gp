# How much light a screen gives for each stored value.
width = 500; load "style.gp"
decode(v) = v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4
set xrange [0:255]; set xtics (0, 128, 188, 255); set yrange [0:1]; set ytics (0, 0.22, 0.5, 1)
set xlabel "stored byte"; set ylabel "light"; set key top left
plot x / 255 linetype 6 dashtype 2 title "what we assumed", \
     decode(x / 255) linetype 1 title "a screen"
