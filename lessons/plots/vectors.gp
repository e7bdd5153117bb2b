# The notation: three unit vectors that start at the point being shaded.
width = 420; load "diagram.gp"
eval surface(-1.25, 1.25)
eval vector(0, 0, 0, 1.15, "N", blue) . vector(0, 0, 50, 1.15, "L", orange)
eval vector(0, 0, -62, 1.15, "V", green) . dot(0, 0, 4, ink)
eval text(0, 1.46, "out of the surface", blue) . text(0.98, 1.02, "to the light", orange)
eval text(-0.98, 0.8, "to the camera", green)
eval text(0, -0.24, "{/:Bold P}, the point that this pixel shows", ink)
plot NaN
