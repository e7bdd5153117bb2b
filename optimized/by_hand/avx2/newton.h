// 1 / sqrt(x) to nearly a float's precision: the change that rung 6 makes, and rung 7 keeps.
#ifndef NDOTL_BY_HAND_AVX2_NEWTON_H
#define NDOTL_BY_HAND_AVX2_NEWTON_H

#include "fused.h"

// If y were right, x y y would be 1. Newton's method mends y by half of what is missing, which
// doubles the number of good bits: y + y/2 (1 - x y y). x must not be 0, whose y is infinite.
LADDER_INLINE __m256 inverse_sqrt(__m256 x) {
    __m256 y = _mm256_rsqrt_ps(x);
    __m256 missing = _mm256_fnmadd_ps(_mm256_mul_ps(x, y), y, _mm256_set1_ps(1));
    return _mm256_fmadd_ps(_mm256_mul_ps(y, _mm256_set1_ps(0.5f)), missing, y);
}

#endif
