// Rung 5, estimate: the processor's table of 1 / sqrt(x) replaces the square root and the division.
// It is good to 1.5 parts in 4096, but a half vector of the wrong length is then raised to the 8th
// power, which makes its error eight times as large. AMD's and Intel's tables differ, too.
#include "fused.h"

LADDER_INLINE __m256 inverse_sqrt(__m256 x) {
    return _mm256_rsqrt_ps(x);
}

void ladder_estimate(const ladder_scene *scene, const ladder_planes *planes, size_t count) {
    shade_from(0, count, scene, *planes, blinnPhong);
}
