// The last vector overlaps the one before it. Short calls are scalar.
#include <immintrin.h>
#include <math.h>
#include <string.h>

void cutout(size_t count, const float *nx, const float *ny, const float *nz, const float *alpha,
            const float l[3], float cutoff, float *out) {
    for (size_t i = 0; count < 8 && i < count; i++)
        if (alpha[i] > cutoff)
            out[i] = fmaxf(nx[i] * l[0] + ny[i] * l[1] + nz[i] * l[2], 0);
    for (size_t next = 0; count >= 8 && next < count; next += 8) {
        size_t i = next + 8 <= count ? next : count - 8;
        __m256 cosine = _mm256_loadu_ps(nx + i) * l[0] + _mm256_loadu_ps(ny + i) * l[1] +
                        _mm256_loadu_ps(nz + i) * l[2];
        __m256 keep = _mm256_cmp_ps(_mm256_set1_ps(cutoff), _mm256_loadu_ps(alpha + i), _CMP_LT_OQ);
        _mm256_maskstore_ps(out + i, _mm256_castps_si256(keep),
                            _mm256_max_ps(_mm256_setzero_ps(), cosine));
    }
}
