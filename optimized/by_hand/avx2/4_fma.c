// Rung 4, FMA: each multiply that feeds an add becomes one instruction, in fused.h. It rounds once
// where there were two roundings, so the result is no worse, but it is no longer the same bits.
// The square root and the division are still exact, and still the slowest steps.
#include "fused.h"

LADDER_INLINE __m256 inverse_sqrt(__m256 x) {
    return _mm256_div_ps(_mm256_set1_ps(1), _mm256_sqrt_ps(x));
}

void ladder_fma(const ladder_scene *scene, const ladder_planes *planes, size_t count) {
    shade_from(0, count, scene, *planes, blinnPhong);
}
