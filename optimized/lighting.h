// <ndotl/lighting.h> for many pixels at a time: Unity's Lambert and BlinnPhong, in five prototypes.
#ifndef NDOTL_OPTIMIZED_LIGHTING_H
#define NDOTL_OPTIMIZED_LIGHTING_H

#include "twin.h"

static const float3 unity_DirBasis[3] = {
    {0.81649658f, 0, 0.57735027f},
    {-0.40824829f, 0.70710678f, 0.57735027f},
    {-0.40824829f, -0.70710678f, 0.57735027f},
};

static inline vfloat3 LightingLambert(const Properties *p, SurfaceOutput s, vfloat3 lightColor,
                                      vfloat3 lightDir, vfloat atten) {
    vfloat diff = max(dot(s.Normal, lightDir), splat(0));
    return scale(multiply(s.Albedo, lightColor), diff * atten);
}

static inline vfloat3 LightingBlinnPhong(const Properties *p, SurfaceOutput s, vfloat3 lightColor,
                                         vfloat3 lightDir, vfloat3 viewDir, vfloat atten) {
    vfloat3 H = normalize(add(lightDir, viewDir));
    vfloat diff = max(dot(s.Normal, lightDir), splat(0));
    vfloat nh = max(dot(s.Normal, H), splat(0));
    vfloat spec = power(nh, s.Specular * 128) * s.Gloss;

    vfloat3 response = add(scale(s.Albedo, diff), scale(s.SpecularColor, spec));
    return multiply(response, scale(lightColor, atten));
}

static inline vfloat3 LightingLambert_PrePass(const Properties *p, SurfaceOutput s, vfloat4 light) {
    return multiply(s.Albedo, light.rgb);
}

static inline vfloat3 LightingBlinnPhong_PrePass(const Properties *p, SurfaceOutput s,
                                                 vfloat4 light) {
    vfloat spec = light.a * s.Gloss;
    return multiply(light.rgb, add(s.Albedo, scale(s.SpecularColor, spec)));
}

static inline vfloat3 LightingLambert_DirLightmap(const Properties *p, SurfaceOutput s,
                                                  vfloat3 color, vfloat3 scalePerBasis,
                                                  bool surfFuncWritesNormal) {
    if (!surfFuncWritesNormal)
        return color;
    vfloat3 normalInBasis = {saturate(dot(broadcast(unity_DirBasis[0]), s.Normal)),
                             saturate(dot(broadcast(unity_DirBasis[1]), s.Normal)),
                             saturate(dot(broadcast(unity_DirBasis[2]), s.Normal))};
    return scale(color, dot(normalInBasis, scalePerBasis));
}

static inline vfloat3 LightingBlinnPhong_DirLightmap(const Properties *p, SurfaceOutput s,
                                                     vfloat3 color, vfloat3 scalePerBasis,
                                                     vfloat3 viewDir, bool surfFuncWritesNormal,
                                                     vfloat3 *specColor) {
    vfloat3 light = LightingLambert_DirLightmap(p, s, color, scalePerBasis, surfFuncWritesNormal);

    vfloat3 towardsLight = scale(broadcast(unity_DirBasis[0]), scalePerBasis.x);
    towardsLight = add(towardsLight, scale(broadcast(unity_DirBasis[1]), scalePerBasis.y));
    towardsLight = add(towardsLight, scale(broadcast(unity_DirBasis[2]), scalePerBasis.z));
    vfloat3 H = normalize(add(normalize(towardsLight), viewDir));
    vfloat nh = max(dot(s.Normal, H), splat(0));
    vfloat spec = power(nh, s.Specular * 128) * s.Gloss;

    *specColor = scale(multiply(light, s.SpecularColor), spec);
    return light;
}

#endif
