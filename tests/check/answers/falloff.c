// From the distance itself, in three pieces.
#include <ndotl/shader.h>

float3 falloff(SurfaceOutput s, float3 worldPos, float3 lightColor, float3 lightPos, float range) {
    float3 away = subtract(worldPos, lightPos);
    float distance = length(away), q = powf(distance / range, 2);
    if (distance >= range)
        return splat3(0);
    float atten = 1 / (1 + 25 * q);
    if (distance > 0.8f * range)
        atten *= (1 - q) / 0.36f;
    return scale(multiply(lightColor, s.Albedo), atten * fmaxf(0, -dot(away, s.Normal) / distance));
}
