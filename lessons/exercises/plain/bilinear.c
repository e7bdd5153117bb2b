// A bilinear fetch in plain C: the reference, and what the auto-vectoriser is given.
#include <stddef.h>
#include <stdint.h>

// Unlike floorf, this is no call even where the processor has no instruction for rounding.
static inline int round_down(float x) {
    int whole = (int)x;
    return whole - (x < (float)whole);
}

static inline float blend(uint32_t left, uint32_t right, int shift, float t) {
    float a = (float)(int)(left >> shift & 255), b = (float)(int)(right >> shift & 255);
    return a + t * (b - a);
}

static inline float filter(const uint32_t corners[4], int shift, float across, float up) {
    float lower = blend(corners[0], corners[1], shift, across);
    float upper = blend(corners[2], corners[3], shift, across);
    return (lower + up * (upper - lower)) * (1 / 255.0f);
}

void bilinear(size_t count, const float *u, const float *v, const uint32_t *texels, int width,
              int height, float *restrict r, float *restrict g, float *restrict b) {
    for (size_t i = 0; i < count; i++) {
        float x = u[i] * (float)width - 0.5f, y = v[i] * (float)height - 0.5f;
        int column = round_down(x), row = round_down(y);
        int left = column & (width - 1), right = (column + 1) & (width - 1);
        int lower = (row & (height - 1)) * width, upper = ((row + 1) & (height - 1)) * width;
        uint32_t corners[4] = {texels[lower + left], texels[lower + right], texels[upper + left],
                               texels[upper + right]};
        r[i] = filter(corners, 0, x - (float)column, y - (float)row);
        g[i] = filter(corners, 8, x - (float)column, y - (float)row);
        b[i] = filter(corners, 16, x - (float)column, y - (float)row);
    }
}
