# A blank sheet for a vector diagram, at 150 pixels to the unit unless `unit` is set. The origin is
# the point being shaded, `floor_height` pixels above the bottom. Angles are clockwise from straight
# up. Draw with `eval vector(...)` and the others below, and end with `plot NaN`.
load "style.gp"
if (!exists("unit")) { unit = 150.0 }
if (!exists("floor_height")) { floor_height = 60.0 }
unset border; unset tics; unset grid; unset key
set margins 0, 0, 0, 0
set xrange [-0.5 * width / unit : 0.5 * width / unit]
set yrange [-1.0 * floor_height / unit : 1.0 * (height - floor_height) / unit]

text(x, y, words, colour) = sprintf("set label '%s' at %f, %f center front textcolor rgb '%s';", \
    words, x, y, colour)
line(x, y, u, v, colour, style) = sprintf( \
    "set arrow from %f, %f to %f, %f nohead front linecolor rgb '%s' %s;", x, y, u, v, colour, style)
arrow(x, y, u, v, colour) = sprintf( \
    "set arrow from %f, %f to %f, %f head filled size %f, 22 fixed front lw 2.5 lc rgb '%s';", \
    x, y, u, v, 11.0 / unit, colour)
dot(x, y, radius, colour) = sprintf( \
    "set object circle at %f, %f size %f front fillcolor rgb '%s' fillstyle solid noborder;", \
    x, y, 1.0 * radius / unit, colour)
box(x, y, u, v, colour) = sprintf( \
    "set object rectangle from %f, %f to %f, %f back fillcolor rgb '%s' fillstyle solid noborder;", \
    x, y, u, v, colour)
arc(x, y, radius, first, last, colour) = sprintf( \
    "set object circle at %f, %f size %f arc [%f:%f] nowedge front fc rgb '%s' fs empty lw 1.5;", \
    x, y, radius, 90 - last, 90 - first, colour)

# An arrow from (x, y), with its name in bold just past the tip.
vector(x, y, angle, length, name, colour) = \
    arrow(x, y, x + length * sin(angle), y + length * cos(angle), colour) . \
    text(x + (length + 17.0 / unit) * sin(angle), y + (length + 15.0 / unit) * cos(angle), \
         "{/:Bold=19 " . name . "}", colour)

# A level surface through the origin.
surface(x, u) = box(x, 0, u, -18.0 / unit, pale) . line(x, 0, u, 0, ink, "linewidth 2")

# A step of a flow chart, `wide` pixels across: its name, and a note beneath.
step(x, y, wide, name, note, colour) = \
    box(x - 0.5 * wide / unit, y - 32.0 / unit, x + 0.5 * wide / unit, y + 32.0 / unit, colour) . \
    text(x, y + 11.0 / unit, "{/:Bold " . name . "}", ink) . \
    text(x, y - 12.0 / unit, "{/=13 " . note . "}", ink)
cream = "#fff0d4"
sky = "#e3eeff"
