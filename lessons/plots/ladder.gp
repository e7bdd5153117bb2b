# The whole ladder, with each rung's worst error.
# data bars [(name, rung(name), 5 if name == 'estimate' else 1, \
#     f"{rung(name):,.0f}   error {rung(name, 'max_error'):.4f}") \
#     for name in (row['implementation'] for row in rows('ladder.csv'))]
axis = "Mpix/s on one core, and the worst error in steps"
labels = 90; room = 1.55
load "bars.gp"
