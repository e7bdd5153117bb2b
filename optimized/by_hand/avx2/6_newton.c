// Rung 6, Newton: one step of Newton's method after each estimate, in newton.h. Four more
// instructions buy back the accuracy of rung 4, and cost some of the speed of rung 5.
#include "newton.h"

void ladder_newton(const ladder_scene *scene, const ladder_planes *planes, size_t count) {
    shade_from(0, count, scene, *planes, blinnPhong);
}
