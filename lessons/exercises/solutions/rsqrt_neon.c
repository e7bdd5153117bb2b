// 1 / sqrt within an error budget, in NEON.
#include <arm_neon.h>
#include <stddef.h>

// e (3 - s e e) / 2, of which vrsqrtsq_f32 does the subtraction and the halving.
static float32x4_t newton_step(float32x4_t s, float32x4_t e) {
    return vmulq_f32(e, vrsqrtsq_f32(vmulq_f32(s, e), e));
}

static float32x4_t rsqrt(float32x4_t s) {
    s = vmaxq_f32(s, vdupq_n_f32(1e-30f)); // finite at 0, where it then multiplies 0
    // The estimate has 8 bits. One step makes that 16, and the second all that a float holds.
    return newton_step(s, newton_step(s, vrsqrteq_f32(s)));
}

void normalize_all(size_t count, const float *x, const float *y, const float *z, float *unitX,
                   float *unitY, float *unitZ) {
    for (size_t i = 0; i < count; i += 4) {
        float32x4_t vx = vld1q_f32(x + i), vy = vld1q_f32(y + i), vz = vld1q_f32(z + i);
        float32x4_t squared = vfmaq_f32(vfmaq_f32(vmulq_f32(vx, vx), vy, vy), vz, vz);
        float32x4_t factor = rsqrt(squared);
        vst1q_f32(unitX + i, vmulq_f32(vx, factor));
        vst1q_f32(unitY + i, vmulq_f32(vy, factor));
        vst1q_f32(unitZ + i, vmulq_f32(vz, factor));
    }
}
