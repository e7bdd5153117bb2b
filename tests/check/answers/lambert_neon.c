// A channel at a time, with the colour folded into the light.
#include <arm_neon.h>
#include <math.h>
#include <string.h>

void lambert(size_t count, const float *nx, const float *ny, const float *nz, const float l[3],
             const float color[3], float *r, float *g, float *b) {
    float *planes[] = {r, g, b};
    for (int c = 0; c < 3; c++)
        for (size_t i = 0; i != count; i += 4) {
            float32x4_t sum = vmulq_n_f32(vld1q_f32(nz + i), l[2] * color[c]);
            sum = vmlaq_n_f32(sum, vld1q_f32(ny + i), l[1] * color[c]);
            sum = vmlaq_n_f32(sum, vld1q_f32(nx + i), l[0] * color[c]);
            vst1q_f32(planes[c] + i, vmaxnmq_f32(vdupq_n_f32(0), sum));
        }
}
