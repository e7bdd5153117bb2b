# A blank sheet, in pixels from the middle of its bottom edge, for rows of memory cells or lanes.
unit = 1.0; floor_height = 0; load "diagram.gp"
if (!exists("side")) { side = 40.0 }
mint = "#d9f3e7"
rose = "#fbdcda"

# The i-th cell of a row that starts at x, with its middle at height y.
cell(x, y, i, words, colour) = \
    box(x + i * side + 1, y - 15, x + (i + 1) * side - 1, y + 15, colour) . \
    text(x + (i + 0.5) * side, y + 1, words, ink)

# Words that end at x, and words that start there.
before(x, y, words) = sprintf("set label '%s' at %f, %f right front tc rgb ink;", words, x, y + 1)
after(x, y, words) = sprintf("set label '%s' at %f, %f left front tc rgb ink;", words, x, y + 1)

# A frame around `count` cells from the i-th.
frame(x, y, i, count, colour) = sprintf( \
    "set object rectangle from %f, %f to %f, %f front fs empty border rgb '%s' lw 2.5;", \
    x + i * side, y - 17, x + (i + count) * side, y + 17, colour)
