// Every vector goes through a padded copy, so the tail is no special case.
#include <arm_neon.h>
#include <math.h>
#include <string.h>

static float32x4_t load(const float *from, size_t bytes) {
    float lanes[4] = {0};
    memcpy(lanes, from, bytes);
    return vld1q_f32(lanes);
}

void cutout(size_t count, const float *nx, const float *ny, const float *nz, const float *alpha,
            const float l[3], float cutoff, float *out) {
    for (size_t i = 0; i < count; i += 4) {
        size_t bytes = sizeof(float) * (count - i < 4 ? count - i : 4);
        float32x4_t cosine =
            load(nx + i, bytes) * l[0] + load(ny + i, bytes) * l[1] + load(nz + i, bytes) * l[2];
        uint32x4_t discard = vcleq_f32(load(alpha + i, bytes), vdupq_n_f32(cutoff));
        float32x4_t result =
            vbslq_f32(discard, load(out + i, bytes), vmaxq_f32(cosine, vdupq_n_f32(0)));
        memcpy(out + i, &result, bytes);
    }
}
