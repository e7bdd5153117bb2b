# How many rows of the published run have each spread, in bins of 2%.
# data bins [(2 * k + 1, sum(min(int(float(row['spread']) * 50), 30) == k \
#     for row in rows('summary.csv'))) for k in range(31)]
width = 560; height = 250; load "style.gp"
unset key
set xlabel "spread of a row’s repetitions"
set ylabel "rows"
set xrange [0:62]
set yrange [0:*]
set xtics 0, 10, 40 format "%g%%"
set xtics add ("60%% or more" 60)
set rmargin 6
set boxwidth 1.7
plot $bins using 1:2 with boxes fillstyle solid noborder linetype 1
