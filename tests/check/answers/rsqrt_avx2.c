// The textbook Newton step with no FMA, and a mask for zero.
#include <immintrin.h>
#include <math.h>
#include <string.h>

void normalize_all(size_t count, const float *x, const float *y, const float *z, float *unitX,
                   float *unitY, float *unitZ) {
    for (size_t i = 0; i < count; i += 8) {
        __m256 a = _mm256_loadu_ps(x + i), b = _mm256_loadu_ps(y + i), c = _mm256_loadu_ps(z + i);
        __m256 s = a * a + b * b + c * c, e = _mm256_rsqrt_ps(s);
        e = _mm256_and_ps(e * (1.5f - 0.5f * s * e * e),
                          _mm256_cmp_ps(s, _mm256_setzero_ps(), _CMP_GT_OQ));
        _mm256_storeu_ps(unitX + i, a * e);
        _mm256_storeu_ps(unitY + i, b * e);
        _mm256_storeu_ps(unitZ + i, c * e);
    }
}
