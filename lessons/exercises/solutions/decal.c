// A decal and a cut-out.
#include <ndotl/shader.h>

const float4 discard = {{0, 0, 0}, 0};

float4 decal(float4 mainTex, float4 decalTex, float3 tint, float cutoff) {
    if (mainTex.a <= cutoff)
        return discard;

    float3 albedo = lerp3(mainTex.rgb, decalTex.rgb, decalTex.a);
    return (float4){multiply(albedo, tint), 1};
}
