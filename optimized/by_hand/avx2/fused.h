// Blinn-Phong with fused multiply-adds: the change that rung 4 makes, and the later rungs keep.
// They differ only in how they find 1 / sqrt(x), so each defines its own inverse_sqrt.
#ifndef NDOTL_BY_HAND_AVX2_FUSED_H
#define NDOTL_BY_HAND_AVX2_FUSED_H

#include "lanes.h"

LADDER_INLINE __m256 inverse_sqrt(__m256 x);

// Three instructions instead of five. _mm256_fmadd_ps(a, b, c) is a * b + c.
LADDER_INLINE __m256 dot(Vec3 a, Vec3 b) {
    __m256 sum = _mm256_mul_ps(a.x, b.x);
    sum = _mm256_fmadd_ps(a.y, b.y, sum);
    return _mm256_fmadd_ps(a.z, b.z, sum);
}

// sum + v * k
LADDER_INLINE Vec3 add_scaled(Vec3 sum, Vec3 v, __m256 k) {
    return (Vec3){_mm256_fmadd_ps(v.x, k, sum.x), _mm256_fmadd_ps(v.y, k, sum.y),
                  _mm256_fmadd_ps(v.z, k, sum.z)};
}

LADDER_INLINE Vec3 normalize(Vec3 v) {
    return scale(v, inverse_sqrt(at_least(dot(v, v), LADDER_TINY)));
}

LADDER_INLINE Vec3 lighting(const Uniforms *u, Vec3 normal, Vec3 halfDir) {
    __m256 diff = at_least(dot(normal, u->lightDir), 0);
    __m256 spec = pow8(at_least(dot(normal, halfDir), 0));
    return add_scaled(add_scaled(u->ambientTerm, u->diffuseColor, diff), u->lightColor, spec);
}

LADDER_INLINE Vec3 blinnPhong(const Uniforms *u, Vec3 worldPos, Vec3 normal) {
    Vec3 viewDir = normalize(subtract(u->camera, worldPos));
    Vec3 halfDir = normalize(add(u->lightDir, viewDir));
    return lighting(u, normal, halfDir);
}

#endif
