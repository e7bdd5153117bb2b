// Blinn-Phong with fused multiply-adds: the change that rung 4 makes, and the later rungs keep.
// They differ only in how they find 1 / sqrt(x), so each defines its own inverse_sqrt.
#ifndef NDOTL_BY_HAND_NEON_FUSED_H
#define NDOTL_BY_HAND_NEON_FUSED_H

#include "lanes.h"

LADDER_INLINE float32x4_t inverse_sqrt(float32x4_t x);

// Three instructions instead of five. vfmaq_f32(c, a, b) is c + a * b: the sum comes first.
LADDER_INLINE float32x4_t dot(Vec3 a, Vec3 b) {
    float32x4_t sum = vmulq_f32(a.x, b.x);
    sum = vfmaq_f32(sum, a.y, b.y);
    return vfmaq_f32(sum, a.z, b.z);
}

// sum + v * k
LADDER_INLINE Vec3 add_scaled(Vec3 sum, Vec3 v, float32x4_t k) {
    return (Vec3){vfmaq_f32(sum.x, v.x, k), vfmaq_f32(sum.y, v.y, k), vfmaq_f32(sum.z, v.z, k)};
}

LADDER_INLINE Vec3 normalize(Vec3 v) {
    return scale(v, inverse_sqrt(at_least(dot(v, v), LADDER_TINY)));
}

LADDER_INLINE Vec3 lighting(const Uniforms *u, Vec3 normal, Vec3 halfDir) {
    float32x4_t diff = at_least(dot(normal, u->lightDir), 0);
    float32x4_t spec = pow8(at_least(dot(normal, halfDir), 0));
    return add_scaled(add_scaled(u->ambientTerm, u->diffuseColor, diff), u->lightColor, spec);
}

LADDER_INLINE Vec3 blinnPhong(const Uniforms *u, Vec3 worldPos, Vec3 normal) {
    Vec3 viewDir = normalize(subtract(u->camera, worldPos));
    Vec3 halfDir = normalize(add(u->lightDir, viewDir));
    return lighting(u, normal, halfDir);
}

#endif
