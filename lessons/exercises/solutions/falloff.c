// A point light and its falloff.
#include <ndotl/shader.h>

float3 falloff(SurfaceOutput s, float3 worldPos, float3 lightColor, float3 lightPos, float range) {
    float3 toLight = subtract(lightPos, worldPos);
    float3 lightDir = normalize(toLight);

    // The divisor is the inverse square law, tamed near the light. The fade starts at 80% of the
    // range, where 1 - q is 0.36, and makes the light end.
    float q = dot(toLight, toLight) / (range * range);
    float fade = saturate((1 - q) / 0.36f);
    float atten = fade / (1 + 25 * q);

    float NdotL = max(dot(s.Normal, lightDir), 0);
    return scale(multiply(s.Albedo, lightColor), NdotL * atten);
}
