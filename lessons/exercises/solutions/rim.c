// Rim light.
#include <ndotl/shader.h>

float3 rim(SurfaceOutput s, float3 worldPos, float3 cameraPos, float3 rimColor, float exponent) {
    float3 viewDir = normalize(subtract(cameraPos, worldPos));
    float NdotV = saturate(dot(s.Normal, viewDir));
    return scale(rimColor, power(1 - NdotV, exponent));
}
