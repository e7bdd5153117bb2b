// Rung 3, intrinsics: the loop that the compiler wrote for rung 2, written by hand. The operations
// and their order are the same, so the bits are the same, and the speed is about the same too. The
// gain is control: the next rungs make changes that a compiler may not make unasked.
#include "lanes.h"

LADDER_INLINE __m256 dot(Vec3 a, Vec3 b) {
    __m256 sum = _mm256_mul_ps(a.x, b.x);
    sum = _mm256_add_ps(sum, _mm256_mul_ps(a.y, b.y));
    return _mm256_add_ps(sum, _mm256_mul_ps(a.z, b.z));
}

LADDER_INLINE Vec3 normalize(Vec3 v) {
    __m256 length = _mm256_sqrt_ps(at_least(dot(v, v), LADDER_TINY));
    return scale(v, _mm256_div_ps(_mm256_set1_ps(1), length));
}

LADDER_INLINE Vec3 blinnPhong(const Uniforms *u, Vec3 worldPos, Vec3 normal) {
    Vec3 viewDir = normalize(subtract(u->camera, worldPos));
    Vec3 halfDir = normalize(add(u->lightDir, viewDir));
    __m256 diff = at_least(dot(normal, u->lightDir), 0);
    __m256 spec = pow8(at_least(dot(normal, halfDir), 0));
    return add(add(u->ambientTerm, scale(u->diffuseColor, diff)), scale(u->lightColor, spec));
}

void ladder_intrinsics(const ladder_scene *scene, const ladder_planes *planes, size_t count) {
    shade_from(0, count, scene, *planes, blinnPhong);
}
