// The line measured down from its top.
#include <ndotl/shader.h>

float3 wrap(SurfaceOutput s, float3 lightColor, float3 lightDir, float atten, float amount) {
    float brightness = saturate(1 - (1 - dot(lightDir, s.Normal)) / (1 + amount));
    return multiply(scale(s.Albedo, atten), scale(lightColor, brightness));
}
