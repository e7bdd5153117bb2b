// A pixel at a time, with its channels in the lanes, and four weights.
#include <immintrin.h>
#include <math.h>
#include <string.h>

void bilinear(size_t count, const float *u, const float *v, const uint32_t *texels, int width,
              int height, float *r, float *g, float *b) {
    for (size_t i = 0; i < count; i++) {
        float x = (u[i] - floorf(u[i]) + 1) * width - 0.5f,
              y = (v[i] - floorf(v[i]) + 1) * height - 0.5f;
        __m128 sum = _mm_setzero_ps();
        for (int row = (int)y; row <= (int)y + 1; row++)
            for (int column = (int)x; column <= (int)x + 1; column++) {
                __m128i texel =
                    _mm_cvtsi32_si128((int)texels[row % height * width + column % width]);
                float weight = (1 - fabsf(x - column)) * (1 - fabsf(y - row)) / 255;
                sum = _mm_fmadd_ps(_mm_cvtepi32_ps(_mm_cvtepu8_epi32(texel)), _mm_set1_ps(weight),
                                   sum);
            }
        r[i] = sum[0], g[i] = sum[1], b[i] = sum[2];
    }
}
