// What every NEON rung shares: four pixels in three registers, and the loop that feeds them.
#ifndef NDOTL_BY_HAND_NEON_LANES_H
#define NDOTL_BY_HAND_NEON_LANES_H

#include <arm_neon.h>
#include <string.h>

#include "../rungs.h"

enum {
    LANES = 4
};

// A float3 for each of four pixels: x holds their four x, and so on.
typedef struct Vec3 {
    float32x4_t x, y, z;
} Vec3;

// The scene, copied into every lane before the loop starts. NEON has 32 registers, twice as many as
// AVX2, so these 15 can stay in them.
typedef struct Uniforms {
    Vec3 camera, lightDir, lightColor;
    Vec3 ambientTerm;  // albedo * ambient
    Vec3 diffuseColor; // albedo * lightColor
} Uniforms;

LADDER_INLINE Vec3 splat(float3 v) {
    return (Vec3){vdupq_n_f32(v.x), vdupq_n_f32(v.y), vdupq_n_f32(v.z)};
}

LADDER_INLINE Vec3 add(Vec3 a, Vec3 b) {
    return (Vec3){vaddq_f32(a.x, b.x), vaddq_f32(a.y, b.y), vaddq_f32(a.z, b.z)};
}

LADDER_INLINE Vec3 subtract(Vec3 a, Vec3 b) {
    return (Vec3){vsubq_f32(a.x, b.x), vsubq_f32(a.y, b.y), vsubq_f32(a.z, b.z)};
}

LADDER_INLINE Vec3 multiply(Vec3 a, Vec3 b) {
    return (Vec3){vmulq_f32(a.x, b.x), vmulq_f32(a.y, b.y), vmulq_f32(a.z, b.z)};
}

LADDER_INLINE Vec3 scale(Vec3 v, float32x4_t k) {
    return multiply(v, (Vec3){k, k, k});
}

// vmaxq_f32 would pass a NaN on. The "nm" form prefers the number, so this turns NaN into `floor`.
LADDER_INLINE float32x4_t at_least(float32x4_t x, float floor) {
    return vmaxnmq_f32(x, vdupq_n_f32(floor));
}

LADDER_INLINE float32x4_t pow8(float32x4_t x) {
    float32x4_t x2 = vmulq_f32(x, x);
    float32x4_t x4 = vmulq_f32(x2, x2);
    return vmulq_f32(x4, x4);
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
    return (Vec3){vld1q_f32(plane[0] + i), vld1q_f32(plane[1] + i), vld1q_f32(plane[2] + i)};
}

LADDER_INLINE void store(float *const plane[3], size_t i, Vec3 v) {
    vst1q_f32(plane[0] + i, v.x);
    vst1q_f32(plane[1] + i, v.y);
    vst1q_f32(plane[2] + i, v.z);
}

// NEON has no masked load or store, so a tail goes through a copy that is padded with zeros.
LADDER_INLINE Vec3 load_first(const float *const plane[3], size_t i, size_t count) {
    float padded[3][LANES] = {{0}};
    for (int c = 0; c < 3; c++)
        memcpy(padded[c], plane[c] + i, count * sizeof(float));
    return load((const float *[]){padded[0], padded[1], padded[2]}, 0);
}

LADDER_INLINE void store_first(float *const plane[3], size_t i, size_t count, Vec3 v) {
    float padded[3][LANES];
    store((float *[]){padded[0], padded[1], padded[2]}, 0, v);
    for (int c = 0; c < 3; c++)
        memcpy(plane[c] + i, padded[c], count * sizeof(float));
}

typedef Vec3 Shader(const Uniforms *u, Vec3 worldPos, Vec3 normal);

// Shades pixels `i` up to `count`: whole vectors, then the tail of up to three.
LADDER_INLINE void shade_from(size_t i, size_t count, const ladder_scene *scene, ladder_planes p,
                              Shader *shader) {
    Uniforms u = uniforms_of(scene);
    for (; i + LANES <= count; i += LANES)
        store(p.rgb, i, shader(&u, load(p.worldPos, i), load(p.normal, i)));
    if (i < count) {
        size_t left = count - i;
        Vec3 rgb = shader(&u, load_first(p.worldPos, i, left), load_first(p.normal, i, left));
        store_first(p.rgb, i, left, rgb);
    }
}

#endif
