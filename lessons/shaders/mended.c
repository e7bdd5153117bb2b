// Lessons 4 and 5: the tutorial's Blinn-Phong with three repairs, each of which can be turned off.
#include <ndotl/shader.h>

struct Properties {
    sampler2D _MainTex;
    float _Exponent;
    float _UseAtten;
    float _StopLeak;
    float _Renormalise;
};

static const ndotl_property properties[] = {
    TEXTURE_PROPERTY(_MainTex, "white", "albedo"),
    FLOAT_PROPERTY(_Exponent, 8, 1, 128, "shininess"),
    RANGE_PROPERTY(_UseAtten, 1, 0, 1, "1: the highlight obeys distance and shadow"),
    RANGE_PROPERTY(_StopLeak, 1, 0, 1, "1: no highlight where the light is behind the surface"),
    RANGE_PROPERTY(_Renormalise, 1, 0, 1, "1: the interpolated normal is made unit again"),
};

static void surf(const Properties *p, Input IN, SurfaceOutput *o) {
    o->Albedo = tex2D(p->_MainTex, IN.uv).rgb;
    if (p->_Renormalise)
        o->Normal = normalize(IN.worldNormal);
}

static float3 lighting(const Properties *p, SurfaceOutput s, float3 lightColor, float3 lightDir,
                       float3 viewDir, float atten) {
    float NdotL = dot(s.Normal, lightDir);
    float specF = power(dot(s.Normal, normalize(add(lightDir, viewDir))), p->_Exponent);

    // [repairs]
    if (p->_UseAtten)
        specF *= atten;
    if (p->_StopLeak)
        specF *= saturate(4 * NdotL); // 0 behind the surface, 1 once the light is 15 degrees up
    // [/repairs]

    float3 diffuse = scale(s.Albedo, max(NdotL, 0) * atten);
    return multiply(lightColor, add(diffuse, splat3(specF)));
}

SHADER(mended, .summary = "Blinn-Phong, repaired", .surf = surf, .lighting_view = lighting);
