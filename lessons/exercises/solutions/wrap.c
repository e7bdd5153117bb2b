// Wrap lighting.
#include <ndotl/shader.h>

float3 wrap(SurfaceOutput s, float3 lightColor, float3 lightDir, float atten, float amount) {
    // The clamp comes last: the negative part of N.L is what wraps around.
    float NdotL = dot(s.Normal, lightDir);
    float brightness = max((NdotL + amount) / (1 + amount), 0);
    return scale(multiply(s.Albedo, lightColor), brightness * atten);
}
