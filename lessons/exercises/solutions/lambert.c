// Lambert's diffuse light.
#include <ndotl/shader.h>

float3 lambert(SurfaceOutput s, float3 lightColor, float3 lightDir, float atten) {
    float NdotL = max(dot(s.Normal, lightDir), 0);
    return scale(multiply(s.Albedo, lightColor), NdotL * atten);
}
