// Lambert with an alpha test in plain C: the reference, and what the auto-vectoriser is given.
#include <stddef.h>

void cutout(size_t count, const float *nx, const float *ny, const float *nz, const float *alpha,
            const float lightDir[3], float cutoff, float *restrict out) {
    for (size_t i = 0; i < count; i++) {
        float NdotL = nx[i] * lightDir[0] + ny[i] * lightDir[1] + nz[i] * lightDir[2];
        if (alpha[i] > cutoff)
            out[i] = NdotL > 0 ? NdotL : 0;
    }
}
