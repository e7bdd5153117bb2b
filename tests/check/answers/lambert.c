// Fused, in another order, with a branch for the clamp and a needless saturate.
#include <ndotl/shader.h>

float3 lambert(SurfaceOutput s, float3 c, float3 l, float atten) {
    float cosine = fmaf(s.Normal.x, l.x, fmaf(s.Normal.y, l.y, s.Normal.z * l.z));
    if (cosine < 0)
        return splat3(0);
    float3 lit = multiply(scale(c, atten), scale(s.Albedo, cosine));
    return (float3){saturate(lit.x), saturate(lit.y), saturate(lit.z)};
}
