// Lambert in NEON.
#include <arm_neon.h>
#include <stddef.h>

void lambert(size_t count, const float *nx, const float *ny, const float *nz,
             const float lightDir[3], const float color[3], float *r, float *g, float *b) {
    float32x4_t lx = vdupq_n_f32(lightDir[0]), red = vdupq_n_f32(color[0]);
    float32x4_t ly = vdupq_n_f32(lightDir[1]), green = vdupq_n_f32(color[1]);
    float32x4_t lz = vdupq_n_f32(lightDir[2]), blue = vdupq_n_f32(color[2]);

    for (size_t i = 0; i < count; i += 4) {
        float32x4_t NdotL = vmulq_f32(vld1q_f32(nx + i), lx);
        NdotL = vfmaq_f32(NdotL, vld1q_f32(ny + i), ly);
        NdotL = vfmaq_f32(NdotL, vld1q_f32(nz + i), lz);
        NdotL = vmaxq_f32(NdotL, vdupq_n_f32(0));

        vst1q_f32(r + i, vmulq_f32(red, NdotL));
        vst1q_f32(g + i, vmulq_f32(green, NdotL));
        vst1q_f32(b + i, vmulq_f32(blue, NdotL));
    }
}
