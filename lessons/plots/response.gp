# Axes for a response curve: a pixel's value as the light swings from overhead to behind.
load "style.gp"
set xrange [0:180]
set xtics 45 format "%g°"
set xlabel "angle between N and L"
set ylabel "pixel value"
set key top right
