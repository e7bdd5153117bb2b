// The ambient light over a block. reference/ambient.c explains the spherical harmonics.
#include "passes.h"

NDOTL_INLINE vfloat approximate_gamma(vfloat light) {
    return max(1.055f * power(light, 1 / 2.4f) - 0.055f, splat(0));
}

static vfloat3 evaluate_harmonics(const Lighting *lighting, vfloat3 normal) {
    vfloat x = normal.x, y = normal.y, z = normal.z;
    vfloat harmonics[9] = {splat(1), y, z, x, x * y, y * z, 3 * z * z - 1, x * z, x * x - y * y};

    vfloat3 light = broadcast(lighting->sh[0]);
    for (int i = 1; i < 9; i++)
        light = add(light, scale(broadcast(lighting->sh[i]), harmonics[i]));

    if (lighting->color_space == NDOTL_COLOR_SPACE_LINEAR)
        return light;
    return (vfloat3){approximate_gamma(light.x), approximate_gamma(light.y),
                     approximate_gamma(light.z)};
}

void ndotl_ambient(const Block *block) {
    const Lighting *lighting = block->job->lighting;
    vfloat3 *ambient = block->scratch->ambient;

    if (lighting->ambient_is_flat) {
        const vfloat3 flat = broadcast(lighting->flat_ambient);
        for (size_t v = 0; v < block->vectors; v++)
            ambient[v] = flat;
    } else if (block->job->inputs & NDOTL_INPUT_AMBIENT) {
        for (size_t v = 0; v < block->vectors; v++)
            ambient[v] = load3(block->ambient, v);
    } else {
        for (size_t v = 0; v < block->vectors; v++)
            ambient[v] = evaluate_harmonics(lighting, load3(block->normal, v));
    }
}
