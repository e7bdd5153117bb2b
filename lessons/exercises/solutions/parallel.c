// A parallel loop that scales.
#include <math.h>
#include <stddef.h>

// The light at (x, y) on a wall, from four rows of four lamps at this height above it.
static inline float shade(float x, float y, float height) {
    float light = 0;
#pragma GCC unroll 16
    for (int lamp = 0; lamp < 16; lamp++) {
        int column = lamp % 4, row = lamp / 4;
        float dx = 0.25f * (float)column - 0.375f - x, dy = 0.25f * (float)row - 0.375f - y;
        float cosine = height / sqrtf(dx * dx + dy * dy + height * height);
        light += cosine * cosine * cosine;
    }
    return 0.5f * light;
}

void lamps(size_t count, const float *x, const float *y, float height, float *restrict out) {
    // Every pixel costs the same, so one long run for each thread is a fair share, and no two
    // threads write to the same cache line but at the seams.
#pragma omp parallel for simd schedule(static)
    for (size_t i = 0; i < count; i++)
        out[i] = shade(x[i], y[i], height);
}
