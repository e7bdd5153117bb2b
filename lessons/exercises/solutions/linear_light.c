// Linear light.
#include <ndotl/shader.h>

static float3 decode(float3 c) {
    return (float3){gammaToLinear(c.x), gammaToLinear(c.y), gammaToLinear(c.z)};
}

static float3 encode(float3 c) {
    return (float3){linearToGamma(c.x), linearToGamma(c.y), linearToGamma(c.z)};
}

float3 linear_light(SurfaceOutput s, float3 lightColor, float3 lightDir, float3 ambient) {
    float NdotL = max(dot(s.Normal, lightDir), 0);
    float3 light = add(decode(ambient), scale(decode(lightColor), NdotL));
    return encode(multiply(decode(s.Albedo), light));
}
