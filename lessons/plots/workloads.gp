# One shader on one backend, in three settings.
# data bars [(label, r, 1, f'{r:,.0f}') for label, workload in (('a span in cache', 'cached'), \
#     ('a span from memory', 'stream'), ('a whole frame', 'frame')) \
#     for r in [rate('half_lambert', workload, 'avx2-fast')]]
axis = "half-Lambert on one core, Mpix/s"
load "bars.gp"
