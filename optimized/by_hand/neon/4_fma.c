// Rung 4, FMA: each multiply that feeds an add becomes one instruction, in fused.h. It rounds once
// where there were two roundings, so the result is no worse, but it is no longer the same bits.
// The square root and the division are still exact, and still the slowest steps.
#include "fused.h"

LADDER_INLINE float32x4_t inverse_sqrt(float32x4_t x) {
    return vdivq_f32(vdupq_n_f32(1), vsqrtq_f32(x));
}

void ladder_fma(const ladder_scene *scene, const ladder_planes *planes, size_t count) {
    shade_from(0, count, scene, *planes, blinnPhong);
}
