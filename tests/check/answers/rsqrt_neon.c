// One step of a higher order in place of two of Newton's, and a bias in place of a floor.
#include <arm_neon.h>
#include <math.h>
#include <string.h>

void normalize_all(size_t count, const float *x, const float *y, const float *z, float *unitX,
                   float *unitY, float *unitZ) {
    for (size_t i = 0; i < count; i += 4) {
        float32x4_t a = vld1q_f32(x + i), b = vld1q_f32(y + i), c = vld1q_f32(z + i);
        float32x4_t s = a * a + b * b + c * c + 1e-20f, e = vrsqrteq_f32(s);
        float32x4_t miss = 1 - s * e * e;
        e += e * miss * (0.5f + 0.375f * miss);
        vst1q_f32(unitX + i, a * e);
        vst1q_f32(unitY + i, b * e);
        vst1q_f32(unitZ + i, c * e);
    }
}
