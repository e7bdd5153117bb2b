// A weighted sum, and no branch.
#include <ndotl/shader.h>

float4 decal(float4 mainTex, float4 decalTex, float3 tint, float cutoff) {
    float kept = mainTex.a - cutoff > 0;
    float3 blend = add(scale(mainTex.rgb, 1 - decalTex.a), scale(decalTex.rgb, decalTex.a));
    return (float4){multiply(scale(tint, kept), blend), kept};
}
