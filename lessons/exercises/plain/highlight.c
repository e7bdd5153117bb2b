// The highlight in plain C: the reference, and what the auto-vectoriser is given.
#include <math.h>
#include <stddef.h>

void highlight(size_t count, const float *nx, const float *ny, const float *nz,
               const float halfDir[3], float *restrict out) {
    for (size_t i = 0; i < count; i++) {
        float NdotH = nx[i] * halfDir[0] + ny[i] * halfDir[1] + nz[i] * halfDir[2];
        out[i] = powf(fmaxf(NdotH, 0), 16);
    }
}
