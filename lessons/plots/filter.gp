# The red channel across the edge between two squares of the checker, a few texels each side.
load "style.gp"
# probe point 61 67 60 decal --light none --ambient 1,1,1 --set _MainTex=checker --filter point \
#     --set _MainTex_ST=0.001953125,1,0,0 --uv {x},0.06
# probe blend 61 67 12 decal --light none --ambient 1,1,1 --set _MainTex=checker \
#     --set _MainTex_ST=0.001953125,1,0,0 --uv {x},0.06
set xlabel "position, in texels"
set ylabel "value"
set yrange [0:1]
set ytics 0.25
set key top left
plot $point using ($1 - 61):2 with steps linetype 6 title "point", \
     $blend using ($1 - 61):2 linetype 1 title "bilinear", \
     $blend every 2::1 using ($1 - 61):2 with points pointtype 7 pointsize 0.7 linetype 1 title "texel"
