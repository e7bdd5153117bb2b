# Decal, which is little more than two fetches: the library's backends beside the compilers.
# data bars [(name, r, colour, f'{r:,.0f}') for name, colour in (('gcc-auto', 2), \
#     ('clang-auto', 2), ('ispc', 2), ('avx2', 1), ('avx2-fast', 1)) \
#     for r in [rate('decal', 'cached', name)]]
axis = "Decal on one core, Mpix/s"
labels = 110; load "bars.gp"
