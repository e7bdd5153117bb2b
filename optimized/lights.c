// lightDir and atten for one light over a block. reference/lights.c explains the curves.
#include "passes.h"

NDOTL_INLINE vfloat falloff(vfloat q) {
    return saturate((1 - q) * (1 / 0.36f)) / (1 + 25 * q);
}

NDOTL_INLINE vfloat cone(const Light *light, vfloat3 fromLight) {
    vfloat along = dot(fromLight, broadcast(light->direction));
    vfloat across = length(subtract(fromLight, scale(broadcast(light->direction), along)));

    vfloat radius = across / (along * light->tan_half_angle);
    vfloat u = saturate((0.99f - radius) * (1 / 0.33f));
    return choose(along > 0, u * u * (3 - 2 * u), splat(0));
}

void ndotl_incoming(const Block *block, const Light *shared_light) {
    const Light light = *shared_light;
    const float *const position[3] = {block->position[0], block->position[1], block->position[2]};
    const size_t vectors = block->vectors;
    Incoming *incoming = block->scratch->incoming;

    if (light.type == NDOTL_LIGHT_DIRECTIONAL) {
        for (size_t v = 0; v < vectors; v++)
            incoming[v] = (Incoming){broadcast(light.direction), splat(1)};
    } else {
        for (size_t v = 0; v < vectors; v++) {
            vfloat3 toLight = subtract(broadcast(light.position), load3(position, v));
            incoming[v].lightDir = precise_normalize(toLight);
            incoming[v].atten =
                falloff(precise_dot(toLight, toLight) * light.inverse_range_squared);
        }
    }
    if (light.type == NDOTL_LIGHT_SPOT)
        for (size_t v = 0; v < vectors; v++)
            incoming[v].atten *=
                cone(&light, subtract(load3(position, v), broadcast(light.position)));
    if (light.is_main && block->job->desc->shadow_map)
        ndotl_shadow(block, block->job->desc->shadow_map);
}
