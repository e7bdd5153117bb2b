// Backwards, with no FMA, and a mask for the clamp.
#include <immintrin.h>
#include <math.h>
#include <string.h>

void lambert(size_t count, const float *nx, const float *ny, const float *nz, const float l[3],
             const float color[3], float *r, float *g, float *b) {
    while (count) {
        count -= 8;
        __m256 cosine = _mm256_loadu_ps(nz + count) * l[2] +
                        (_mm256_loadu_ps(nx + count) * l[0] + _mm256_loadu_ps(ny + count) * l[1]);
        cosine = _mm256_and_ps(cosine, _mm256_cmp_ps(cosine, _mm256_setzero_ps(), _CMP_GE_OQ));
        _mm256_storeu_ps(b + count, cosine * color[2]);
        _mm256_storeu_ps(g + count, cosine * color[1]);
        _mm256_storeu_ps(r + count, cosine * color[0]);
    }
}
