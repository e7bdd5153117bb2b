# The ladder's first two rungs.
# data bars [(label, rung(name), colour, f'{rung(name):,.0f}') for label, name, colour in ( \
#     ('a pixel at a time', 'scalar', 6), ('planes, vectorised', 'planar', 1))]
axis = "untextured Blinn-Phong on one core, Mpix/s"
load "bars.gp"
