# The ladder's second, third and fourth rungs.
# data bars [(label, rung(name), colour, f'{rung(name):,.0f}') for label, name, colour in ( \
#     ('the compiler’s vectors', 'planar', 6), ('the same, by hand', 'intrinsics', 1), \
#     ('fused multiply-adds', 'fma', 1))]
axis = "untextured Blinn-Phong on one core, Mpix/s"
labels = 195; load "bars.gp"
