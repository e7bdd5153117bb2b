// What every AVX2 rung shares: eight pixels in three registers, and the loop that feeds them.
#ifndef NDOTL_BY_HAND_AVX2_LANES_H
#define NDOTL_BY_HAND_AVX2_LANES_H

#include <immintrin.h>

#include "../rungs.h"

enum {
    LANES = 8
};

// A float3 for each of eight pixels: x holds their eight x, and so on.
typedef struct Vec3 {
    __m256 x, y, z;
} Vec3;

// The scene, copied into every lane before the loop starts.
typedef struct Uniforms {
    Vec3 camera, lightDir, lightColor;
    Vec3 ambientTerm;  // albedo * ambient
    Vec3 diffuseColor; // albedo * lightColor
} Uniforms;

LADDER_INLINE Vec3 splat(float3 v) {
    return (Vec3){_mm256_set1_ps(v.x), _mm256_set1_ps(v.y), _mm256_set1_ps(v.z)};
}

LADDER_INLINE Vec3 add(Vec3 a, Vec3 b) {
    return (Vec3){_mm256_add_ps(a.x, b.x), _mm256_add_ps(a.y, b.y), _mm256_add_ps(a.z, b.z)};
}

LADDER_INLINE Vec3 subtract(Vec3 a, Vec3 b) {
    return (Vec3){_mm256_sub_ps(a.x, b.x), _mm256_sub_ps(a.y, b.y), _mm256_sub_ps(a.z, b.z)};
}

LADDER_INLINE Vec3 multiply(Vec3 a, Vec3 b) {
    return (Vec3){_mm256_mul_ps(a.x, b.x), _mm256_mul_ps(a.y, b.y), _mm256_mul_ps(a.z, b.z)};
}

LADDER_INLINE Vec3 scale(Vec3 v, __m256 k) {
    return multiply(v, (Vec3){k, k, k});
}

// x86's max returns its second operand when either is NaN, so this turns NaN into `floor`.
LADDER_INLINE __m256 at_least(__m256 x, float floor) {
    return _mm256_max_ps(x, _mm256_set1_ps(floor));
}

LADDER_INLINE __m256 pow8(__m256 x) {
    __m256 x2 = _mm256_mul_ps(x, x);
    __m256 x4 = _mm256_mul_ps(x2, x2);
    return _mm256_mul_ps(x4, x4);
}

LADDER_INLINE Uniforms uniforms_of(const ladder_scene *s) {
    return (Uniforms){
        .camera = splat(s->camera),
        .lightDir = splat(s->lightDir),
        .lightColor = splat(s->lightColor),
        .ambientTerm = multiply(splat(s->albedo), splat(s->ambient)),
        .diffuseColor = multiply(splat(s->albedo), splat(s->lightColor)),
    };
}

LADDER_INLINE Vec3 load(const float *const plane[3], size_t i) {
    return (Vec3){_mm256_loadu_ps(plane[0] + i), _mm256_loadu_ps(plane[1] + i),
                  _mm256_loadu_ps(plane[2] + i)};
}

LADDER_INLINE void store(float *const plane[3], size_t i, Vec3 v) {
    _mm256_storeu_ps(plane[0] + i, v.x);
    _mm256_storeu_ps(plane[1] + i, v.y);
    _mm256_storeu_ps(plane[2] + i, v.z);
}

// All ones in the first `count` lanes. A masked load or store does not touch the others' memory.
LADDER_INLINE __m256i first_lanes(size_t count) {
    __m256i lane = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    return _mm256_cmpgt_epi32(_mm256_set1_epi32((int)count), lane);
}

LADDER_INLINE Vec3 load_masked(const float *const plane[3], size_t i, __m256i mask) {
    return (Vec3){_mm256_maskload_ps(plane[0] + i, mask), _mm256_maskload_ps(plane[1] + i, mask),
                  _mm256_maskload_ps(plane[2] + i, mask)};
}

LADDER_INLINE void store_masked(float *const plane[3], size_t i, __m256i mask, Vec3 v) {
    _mm256_maskstore_ps(plane[0] + i, mask, v.x);
    _mm256_maskstore_ps(plane[1] + i, mask, v.y);
    _mm256_maskstore_ps(plane[2] + i, mask, v.z);
}

typedef Vec3 Shader(const Uniforms *u, Vec3 worldPos, Vec3 normal);

// Shades pixels `i` up to `count`: whole vectors, then the tail of up to seven under a mask.
LADDER_INLINE void shade_from(size_t i, size_t count, const ladder_scene *scene, ladder_planes p,
                              Shader *shader) {
    Uniforms u = uniforms_of(scene);
    for (; i + LANES <= count; i += LANES)
        store(p.rgb, i, shader(&u, load(p.worldPos, i), load(p.normal, i)));
    if (i < count) {
        __m256i mask = first_lanes(count - i);
        Vec3 rgb = shader(&u, load_masked(p.worldPos, i, mask), load_masked(p.normal, i, mask));
        store_masked(p.rgb, i, mask, rgb);
    }
}

#endif
