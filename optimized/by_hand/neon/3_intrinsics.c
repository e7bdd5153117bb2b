// Rung 3, intrinsics: the loop that the compiler wrote for rung 2, written by hand. The operations
// and their order are the same, so the bits are the same, and the speed is about the same too. The
// gain is control: the next rungs make changes that a compiler may not make unasked.
#include "lanes.h"

LADDER_INLINE float32x4_t dot(Vec3 a, Vec3 b) {
    float32x4_t sum = vmulq_f32(a.x, b.x);
    sum = vaddq_f32(sum, vmulq_f32(a.y, b.y));
    return vaddq_f32(sum, vmulq_f32(a.z, b.z));
}

LADDER_INLINE Vec3 normalize(Vec3 v) {
    float32x4_t length = vsqrtq_f32(at_least(dot(v, v), LADDER_TINY));
    return scale(v, vdivq_f32(vdupq_n_f32(1), length));
}

LADDER_INLINE Vec3 blinnPhong(const Uniforms *u, Vec3 worldPos, Vec3 normal) {
    Vec3 viewDir = normalize(subtract(u->camera, worldPos));
    Vec3 halfDir = normalize(add(u->lightDir, viewDir));
    float32x4_t diff = at_least(dot(normal, u->lightDir), 0);
    float32x4_t spec = pow8(at_least(dot(normal, halfDir), 0));
    return add(add(u->ambientTerm, scale(u->diffuseColor, diff)), scale(u->lightColor, spec));
}

void ladder_intrinsics(const ladder_scene *scene, const ladder_planes *planes, size_t count) {
    shade_from(0, count, scene, *planes, blinnPhong);
}
