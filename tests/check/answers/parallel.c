// Cleared on one thread, then dealt out in tiles, and only when the call is large.
#include <math.h>
#include <string.h>

void lamps(size_t count, const float *x, const float *y, float height, float *out) {
    memset(out, 0, count * sizeof *out);
#pragma omp parallel for schedule(dynamic) if (count > 4096)
    for (size_t tile = 0; tile < count; tile += 256)
        for (float lampY = -0.375f; lampY < 0.5f; lampY += 0.25f)
            for (float lampX = -0.375f; lampX < 0.5f; lampX += 0.25f)
                for (size_t i = tile; i < tile + 256 && i < count; i++) {
                    float dx = x[i] - lampX, dy = y[i] - lampY;
                    float squared = height * height + dx * dx + dy * dy;
                    out[i] += height * height * height / (2 * squared * sqrtf(squared));
                }
}
