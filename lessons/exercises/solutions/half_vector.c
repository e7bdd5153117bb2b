// The half vector, without the dark-side leak.
#include <ndotl/shader.h>

float3 half_vector(SurfaceOutput s, float3 lightColor, float3 lightDir, float3 viewDir, float atten,
                   float exponent) {
    // N.H can be well above 0 on a side that the light never reaches.
    if (dot(s.Normal, lightDir) <= 0)
        return splat3(0);

    float3 halfDir = normalize(add(lightDir, viewDir));
    float highlight = power(max(dot(s.Normal, halfDir), 0), exponent);
    return scale(lightColor, highlight * atten);
}
