// A bilinear fetch in NEON.
#include <arm_neon.h>
#include <stddef.h>
#include <stdint.h>

// A texel for each lane. Any column and row will do: they wrap. NEON has no gather.
static inline uint32x4_t fetch(const uint32_t *texels, int width, int height, int32x4_t x,
                               int32x4_t y) {
    x = vandq_s32(x, vdupq_n_s32(width - 1));
    y = vandq_s32(y, vdupq_n_s32(height - 1));
    int32x4_t index = vmlaq_n_s32(x, y, width);
    return (uint32x4_t){texels[index[0]], texels[index[1]], texels[index[2]], texels[index[3]]};
}

// The byte that is `shift` bits up in each lane, from 0 to 1.
static inline float32x4_t channel(uint32x4_t texel, int shift) {
    uint32x4_t byte = vandq_u32(vshlq_u32(texel, vdupq_n_s32(-shift)), vdupq_n_u32(255));
    return vmulq_n_f32(vcvtq_f32_u32(byte), 1 / 255.0f);
}

static inline float32x4_t lerp(float32x4_t a, float32x4_t b, float32x4_t t) {
    return vfmaq_f32(a, t, vsubq_f32(b, a));
}

static inline float32x4_t filter(const uint32x4_t corners[4], int shift, float32x4_t across,
                                 float32x4_t up) {
    float32x4_t lower = lerp(channel(corners[0], shift), channel(corners[1], shift), across);
    float32x4_t upper = lerp(channel(corners[2], shift), channel(corners[3], shift), across);
    return lerp(lower, upper, up);
}

void bilinear(size_t count, const float *u, const float *v, const uint32_t *texels, int width,
              int height, float *r, float *g, float *b) {
    float32x4_t minus_half = vdupq_n_f32(-0.5f);
    int32x4_t one = vdupq_n_s32(1);
    for (size_t i = 0; i < count; i += 4) {
        // In texels, counted from the centre of the first.
        float32x4_t x = vfmaq_n_f32(minus_half, vld1q_f32(u + i), (float)width);
        float32x4_t y = vfmaq_n_f32(minus_half, vld1q_f32(v + i), (float)height);
        int32x4_t left = vcvtmq_s32_f32(x), lower = vcvtmq_s32_f32(y);
        int32x4_t right = vaddq_s32(left, one), upper = vaddq_s32(lower, one);
        float32x4_t across = vsubq_f32(x, vcvtq_f32_s32(left));
        float32x4_t up = vsubq_f32(y, vcvtq_f32_s32(lower));

        uint32x4_t corners[4] = {
            fetch(texels, width, height, left, lower),
            fetch(texels, width, height, right, lower),
            fetch(texels, width, height, left, upper),
            fetch(texels, width, height, right, upper),
        };
        vst1q_f32(r + i, filter(corners, 0, across, up));
        vst1q_f32(g + i, filter(corners, 8, across, up));
        vst1q_f32(b + i, filter(corners, 16, across, up));
    }
}
