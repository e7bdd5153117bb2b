// Along the line of sight, dividing last and clamping the other way about.
#include <ndotl/shader.h>

float3 rim(SurfaceOutput s, float3 worldPos, float3 cameraPos, float3 rimColor, float exponent) {
    float3 sight = subtract(worldPos, cameraPos);
    return scale(rimColor, powf(saturate(1 + dot(sight, s.Normal) / length(sight)), exponent));
}
