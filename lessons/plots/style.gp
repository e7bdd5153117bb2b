# What every plot shares: the terminal, the colours of the notation, and quiet axes.
# Set width and height before loading this to change the size from 460 x 300.
if (!exists("width")) { width = 460 }
if (!exists("height")) { height = 300 }
set encoding utf8
set terminal svg size width, height font "Helvetica,Arial,sans-serif,15" background "white" rounded

ink = "#2b303b"
grey = "#8a919e"
pale = "#e4e7ec"
blue = "#2a6fdb"    # N
orange = "#e08600"  # L
green = "#1a9a6c"   # V
purple = "#9b4fd1"  # H
red = "#d6403a"     # a mistake

set linetype 1 linecolor rgb blue linewidth 2.5
set linetype 2 linecolor rgb orange linewidth 2.5
set linetype 3 linecolor rgb green linewidth 2.5
set linetype 4 linecolor rgb purple linewidth 2.5
set linetype 5 linecolor rgb red linewidth 2.5
set linetype 6 linecolor rgb grey linewidth 2.5

set border 3 linecolor rgb grey
set tics nomirror scale 0.4 textcolor rgb ink
set grid linetype 1 linecolor rgb pale linewidth 1
set key textcolor rgb ink samplen 1.6 spacing 1.1 reverse Left
set xlabel textcolor rgb ink offset 0, 0.6
set ylabel textcolor rgb ink offset 1.6, 0
set xtics offset 0, 0.3
set style data lines
set angles degrees
