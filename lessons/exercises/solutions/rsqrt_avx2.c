// 1 / sqrt within an error budget, in AVX2.
#include <immintrin.h>
#include <stddef.h>

static __m256 rsqrt(__m256 s) {
    s = _mm256_max_ps(s, _mm256_set1_ps(1e-30f)); // finite at 0, where it then multiplies 0
    __m256 e = _mm256_rsqrt_ps(s);

    // One Newton step, e (3 - s e e) / 2, takes 12 bits to about 22.
    __m256 correction = _mm256_fnmadd_ps(_mm256_mul_ps(s, e), e, _mm256_set1_ps(3));
    return _mm256_mul_ps(_mm256_mul_ps(e, _mm256_set1_ps(0.5f)), correction);
}

void normalize_all(size_t count, const float *x, const float *y, const float *z, float *unitX,
                   float *unitY, float *unitZ) {
    for (size_t i = 0; i < count; i += 8) {
        __m256 vx = _mm256_loadu_ps(x + i), vy = _mm256_loadu_ps(y + i),
               vz = _mm256_loadu_ps(z + i);
        __m256 squared = _mm256_fmadd_ps(vz, vz, _mm256_fmadd_ps(vy, vy, _mm256_mul_ps(vx, vx)));
        __m256 factor = rsqrt(squared);
        _mm256_storeu_ps(unitX + i, _mm256_mul_ps(vx, factor));
        _mm256_storeu_ps(unitY + i, _mm256_mul_ps(vy, factor));
        _mm256_storeu_ps(unitZ + i, _mm256_mul_ps(vz, factor));
    }
}
