// Rung 5, estimate: the processor's table of 1 / sqrt(x) replaces the square root and the division.
// It is good to only 1 part in 256, and a half vector of the wrong length is then raised to the 8th
// power, which makes its error eight times as large: several steps of RGBA8, in the highlight.
#include "fused.h"

LADDER_INLINE float32x4_t inverse_sqrt(float32x4_t x) {
    return vrsqrteq_f32(x);
}

void ladder_estimate(const ladder_scene *scene, const ladder_planes *planes, size_t count) {
    shade_from(0, count, scene, *planes, blinnPhong);
}
