// Lambert in plain C: the reference, and what the auto-vectoriser is given.
#include <stddef.h>

void lambert(size_t count, const float *nx, const float *ny, const float *nz,
             const float lightDir[3], const float color[3], float *restrict r, float *restrict g,
             float *restrict b) {
    for (size_t i = 0; i < count; i++) {
        float NdotL = nx[i] * lightDir[0] + ny[i] * lightDir[1] + nz[i] * lightDir[2];
        NdotL = NdotL > 0 ? NdotL : 0;
        r[i] = color[0] * NdotL;
        g[i] = color[1] * NdotL;
        b[i] = color[2] * NdotL;
    }
}
