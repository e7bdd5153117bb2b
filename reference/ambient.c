// Ambient light: all that arrives from the surroundings, as a function of the normal alone.
//
// A matte surface gathers light from half the sky at once, which blurs away all detail. What is
// left is so smooth that nine numbers a channel describe it: the weights of nine simple polynomials
// in the normal, the spherical harmonics.
#include "passes.h"

// Unity's cheap stand-in for the sRGB curve. It lacks the straight part near black.
static float approximate_gamma(float light) {
    return max(1.055f * power(light, 1 / 2.4f) - 0.055f, 0);
}

float3 ndotl_ambient(const Lighting *lighting, float3 normal) {
    if (lighting->ambient_is_flat)
        return lighting->flat_ambient;

    float x = normal.x, y = normal.y, z = normal.z;
    // clang-format off
    float harmonics[9] = {
        1,                                                 // the average
        y, z, x,                                           // brighter on one side
        x * y, y * z, 3 * z * z - 1, x * z, x * x - y * y, // brighter at both ends of an axis
    };
    // clang-format on

    float3 light = lighting->sh[0];
    for (int i = 1; i < 9; i++)
        light = add(light, scale(lighting->sh[i], harmonics[i]));

    // The weights are always linear, so a Gamma project must encode the sum.
    if (lighting->color_space == NDOTL_COLOR_SPACE_LINEAR)
        return light;
    return (float3){approximate_gamma(light.x), approximate_gamma(light.y),
                    approximate_gamma(light.z)};
}
