// With no half vector at all: N.H from three dot products, and the power by logarithms.
#include <ndotl/shader.h>

float3 half_vector(SurfaceOutput s, float3 lightColor, float3 lightDir, float3 viewDir, float atten,
                   float exponent) {
    float NdotL = dot(s.Normal, lightDir);
    float NdotH = (NdotL + dot(s.Normal, viewDir)) / sqrtf(2 + 2 * dot(lightDir, viewDir));
    float highlight = exp2f(exponent * log2f(fmaxf(NdotH, 1e-20f)));
    return scale(lightColor, (NdotL >= 0) * atten * highlight);
}
