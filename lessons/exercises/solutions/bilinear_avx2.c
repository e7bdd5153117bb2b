// A bilinear fetch in AVX2.
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

// A texel for each lane. Any column and row will do: they wrap.
static inline __m256i fetch(const uint32_t *texels, int width, int height, __m256i x, __m256i y) {
    x = _mm256_and_si256(x, _mm256_set1_epi32(width - 1));
    y = _mm256_and_si256(y, _mm256_set1_epi32(height - 1));
    __m256i index = _mm256_add_epi32(_mm256_mullo_epi32(y, _mm256_set1_epi32(width)), x);
    return _mm256_i32gather_epi32((const int *)texels, index, 4);
}

// The byte that is `shift` bits up in each lane, from 0 to 1.
static inline __m256 channel(__m256i texel, int shift) {
    __m256i byte = _mm256_and_si256(_mm256_srli_epi32(texel, shift), _mm256_set1_epi32(255));
    return _mm256_mul_ps(_mm256_cvtepi32_ps(byte), _mm256_set1_ps(1 / 255.0f));
}

static inline __m256 lerp(__m256 a, __m256 b, __m256 t) {
    return _mm256_fmadd_ps(t, _mm256_sub_ps(b, a), a);
}

static inline __m256 filter(const __m256i corners[4], int shift, __m256 across, __m256 up) {
    __m256 lower = lerp(channel(corners[0], shift), channel(corners[1], shift), across);
    __m256 upper = lerp(channel(corners[2], shift), channel(corners[3], shift), across);
    return lerp(lower, upper, up);
}

void bilinear(size_t count, const float *u, const float *v, const uint32_t *texels, int width,
              int height, float *r, float *g, float *b) {
    __m256 half = _mm256_set1_ps(0.5f);
    __m256i one = _mm256_set1_epi32(1);
    for (size_t i = 0; i < count; i += 8) {
        // In texels, counted from the centre of the first.
        __m256 x = _mm256_fmsub_ps(_mm256_loadu_ps(u + i), _mm256_set1_ps((float)width), half);
        __m256 y = _mm256_fmsub_ps(_mm256_loadu_ps(v + i), _mm256_set1_ps((float)height), half);
        __m256i left = _mm256_cvttps_epi32(_mm256_floor_ps(x));
        __m256i lower = _mm256_cvttps_epi32(_mm256_floor_ps(y));
        __m256i right = _mm256_add_epi32(left, one), upper = _mm256_add_epi32(lower, one);
        __m256 across = _mm256_sub_ps(x, _mm256_cvtepi32_ps(left));
        __m256 up = _mm256_sub_ps(y, _mm256_cvtepi32_ps(lower));

        __m256i corners[4] = {
            fetch(texels, width, height, left, lower),
            fetch(texels, width, height, right, lower),
            fetch(texels, width, height, left, upper),
            fetch(texels, width, height, right, upper),
        };
        _mm256_storeu_ps(r + i, filter(corners, 0, across, up));
        _mm256_storeu_ps(g + i, filter(corners, 8, across, up));
        _mm256_storeu_ps(b + i, filter(corners, 16, across, up));
    }
}
