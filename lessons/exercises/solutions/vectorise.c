// Make plain C vectorise.
#include <stddef.h>

// `restrict` promises that writing to out changes no input, so halfDir is read only once.
void highlight(size_t count, const float *nx, const float *ny, const float *nz,
               const float halfDir[3], float *restrict out) {
    for (size_t i = 0; i < count; i++) {
        float NdotH = nx[i] * halfDir[0] + ny[i] * halfDir[1] + nz[i] * halfDir[2];
        float x = NdotH > 0 ? NdotH : 0; // one instruction, where fmaxf is a call
        float x2 = x * x, x4 = x2 * x2, x8 = x4 * x4;
        out[i] = x8 * x8;
    }
}
