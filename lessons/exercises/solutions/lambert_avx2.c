// Lambert in AVX2.
#include <immintrin.h>
#include <stddef.h>

void lambert(size_t count, const float *nx, const float *ny, const float *nz,
             const float lightDir[3], const float color[3], float *r, float *g, float *b) {
    __m256 lx = _mm256_set1_ps(lightDir[0]), red = _mm256_set1_ps(color[0]);
    __m256 ly = _mm256_set1_ps(lightDir[1]), green = _mm256_set1_ps(color[1]);
    __m256 lz = _mm256_set1_ps(lightDir[2]), blue = _mm256_set1_ps(color[2]);

    for (size_t i = 0; i < count; i += 8) {
        __m256 NdotL = _mm256_mul_ps(_mm256_loadu_ps(nx + i), lx);
        NdotL = _mm256_fmadd_ps(_mm256_loadu_ps(ny + i), ly, NdotL);
        NdotL = _mm256_fmadd_ps(_mm256_loadu_ps(nz + i), lz, NdotL);
        NdotL = _mm256_max_ps(NdotL, _mm256_setzero_ps());

        _mm256_storeu_ps(r + i, _mm256_mul_ps(red, NdotL));
        _mm256_storeu_ps(g + i, _mm256_mul_ps(green, NdotL));
        _mm256_storeu_ps(b + i, _mm256_mul_ps(blue, NdotL));
    }
}
