// lightDir and atten for one light, but for its shadow. reference/lights.c explains the curves.
//
// These are not a stage. Handing four vectors through memory for every light would cost as much as
// working them out.
#ifndef NDOTL_OPTIMIZED_LIGHTS_H
#define NDOTL_OPTIMIZED_LIGHTS_H

#include "block.h"

typedef struct Incoming {
    vfloat3 lightDir;
    vfloat atten;
} Incoming;

NDOTL_INLINE vfloat falloff(vfloat q) {
#ifdef NDOTL_FAST // the divider has enough to do for lightDir
    return saturate(1 / 0.36f - q * (1 / 0.36f)) * reciprocal_fast(1 + 25 * q);
#else
    return saturate((1 - q) * (1 / 0.36f)) / (1 + 25 * q);
#endif
}

NDOTL_INLINE vfloat cone(const Light *light, vfloat3 fromLight) {
    vfloat along = dot(fromLight, broadcast(light->direction));
    vfloat across = length(subtract(fromLight, scale(broadcast(light->direction), along)));

    vfloat radius = across / (along * light->tan_half_angle);
    vfloat u = saturate((0.99f - radius) * (1 / 0.33f));
    return choose(along > 0, u * u * (3 - 2 * u), splat(0));
}

// Where the camera looks into a light, lightDir and viewDir all but cancel in the half vector. So a
// lighting function that takes viewDir gets the reference's bits for both.
NDOTL_INLINE Incoming incoming_light(const Block *block, size_t v, const Light *light,
                                     vfloat3 worldPos, bool takes_view) {
    if (light->type == NDOTL_LIGHT_DIRECTIONAL) {
        bool has_shadow = light->is_main && block->job->desc->shadow_map;
        return (Incoming){broadcast(light->direction),
                          has_shadow ? block->scratch->shadow[v] : splat(1)};
    }

    vfloat3 toLight = subtract(broadcast(light->position), worldPos);
    vfloat distance2 = takes_view ? precise_dot(toLight, toLight) : dot(toLight, toLight);
    Incoming incoming = {takes_view ? precise_normalize(toLight) : normalize(toLight),
                         falloff(distance2 * light->inverse_range_squared)};
    if (light->type == NDOTL_LIGHT_SPOT)
        incoming.atten *= cone(light, subtract(worldPos, broadcast(light->position)));
    return incoming;
}

#endif
