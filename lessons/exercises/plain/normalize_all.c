// Normalising in plain C: the reference, and what the auto-vectoriser is given.
#include <math.h>
#include <stddef.h>

void normalize_all(size_t count, const float *x, const float *y, const float *z,
                   float *restrict unitX, float *restrict unitY, float *restrict unitZ) {
    for (size_t i = 0; i < count; i++) {
        float squared = x[i] * x[i] + y[i] * y[i] + z[i] * z[i];
        float factor = 1 / sqrtf(squared > 1e-30f ? squared : 1e-30f);
        unitX[i] = x[i] * factor;
        unitY[i] = y[i] * factor;
        unitZ[i] = z[i] * factor;
    }
}
