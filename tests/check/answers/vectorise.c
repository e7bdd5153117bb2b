// Two loops, no restrict, and a clamp by arithmetic.
#include <math.h>

void highlight(size_t count, const float *nx, const float *ny, const float *nz, const float h[3],
               float *out) {
    const float hx = h[0], hy = h[1], hz = h[2];
    for (int i = 0; i < (int)count; i++)
        out[i] = hz * nz[i] + (hy * ny[i] + hx * nx[i]);
    for (float *end = out + count; out < end; out++) {
        float x = (*out + fabsf(*out)) / 2;
        for (int squarings = 0; squarings < 4; squarings++)
            x *= x;
        *out = x;
    }
}
