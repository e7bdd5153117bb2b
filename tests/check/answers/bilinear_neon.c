// In fixed point: 16-bit lanes, with a rounding multiply.
#include <arm_neon.h>
#include <math.h>
#include <string.h>

static int16x4_t widen(uint32_t texel) {
    return vreinterpret_s16_u16(vget_low_u16(vshll_n_u8(vcreate_u8(texel), 7)));
}

static int16x4_t blend(int16x4_t a, int16x4_t b, int position) {
    return vadd_s16(a, vqrdmulh_n_s16(vsub_s16(b, a), (int16_t)((position & 255) << 7)));
}

void bilinear(size_t count, const float *u, const float *v, const uint32_t *texels, int width,
              int height, float *r, float *g, float *b) {
    for (size_t i = 0; i < count; i++) {
        int x = (int)lrintf(u[i] * width * 256) - 128, y = (int)lrintf(v[i] * height * 256) - 128;
        int left = x >> 8 & (width - 1), right = (left + 1) & (width - 1);
        const uint32_t *lower = texels + (y >> 8 & (height - 1)) * width;
        const uint32_t *upper = texels + (((y >> 8) + 1) & (height - 1)) * width;
        int16x4_t color = blend(blend(widen(lower[left]), widen(lower[right]), x),
                                blend(widen(upper[left]), widen(upper[right]), x), y);
        r[i] = color[0] / 32640.0f, g[i] = color[1] / 32640.0f, b[i] = color[2] / 32640.0f;
    }
}
