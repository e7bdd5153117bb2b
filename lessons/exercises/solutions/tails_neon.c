// Tails and masks in NEON.
#include <arm_neon.h>
#include <stddef.h>

static float32x4_t lambert(float32x4_t nx, float32x4_t ny, float32x4_t nz,
                           const float lightDir[3]) {
    float32x4_t NdotL = vmulq_n_f32(nx, lightDir[0]);
    NdotL = vfmaq_n_f32(NdotL, ny, lightDir[1]);
    NdotL = vfmaq_n_f32(NdotL, nz, lightDir[2]);
    return vmaxq_f32(NdotL, vdupq_n_f32(0));
}

void cutout(size_t count, const float *nx, const float *ny, const float *nz, const float *alpha,
            const float lightDir[3], float cutoff, float *restrict out) {
    size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        float32x4_t light =
            lambert(vld1q_f32(nx + i), vld1q_f32(ny + i), vld1q_f32(nz + i), lightDir);
        uint32x4_t keep = vcgtq_f32(vld1q_f32(alpha + i), vdupq_n_f32(cutoff));
        vst1q_f32(out + i, vbslq_f32(keep, light, vld1q_f32(out + i)));
    }

    // NEON has no masked loads. Each pixel of the tail fills all four lanes, and one is stored.
    for (; i < count; i++) {
        float32x4_t light =
            lambert(vdupq_n_f32(nx[i]), vdupq_n_f32(ny[i]), vdupq_n_f32(nz[i]), lightDir);
        if (alpha[i] > cutoff)
            out[i] = vgetq_lane_f32(light, 0);
    }
}
