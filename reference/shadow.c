// Is anything between this point and the main light?
//
// The shadow map is the scene's depth, drawn from the light. A point that lies deeper than the map
// says is behind something. Depths cannot be blurred, since the mean of a roof and a floor is
// neither; so each texel is asked yes or no, and the answers are blurred.
#include "passes.h"

enum {
    MAX_TAPS = 6
};

// The weights of the bilinear comparisons along one axis, with a zero at each end.
static const float hard_kernel[] = {0, 1, 0};
static const float soft_kernel[] = {0, 1 / 12.f, 3 / 12.f, 4 / 12.f, 3 / 12.f, 1 / 12.f, 0};

static float transform(const float row[4], float3 point) {
    return row[0] * point.x + row[1] * point.y + row[2] * point.z + row[3];
}

// Each bilinear comparison shares its weight between two texels, so n of them reach n + 1 texels.
static void spread(const float *kernel, int taps, float fraction, float weights[MAX_TAPS]) {
    for (int i = 0; i < taps; i++)
        weights[i] = lerp(kernel[i + 1], kernel[i], fraction);
}

// 1 in full light, 1 - strength in full shadow.
float ndotl_shadow(const ndotl_shadow_map *map, float3 worldPos) {
    const float *kernel = map->soft ? soft_kernel : hard_kernel;
    int taps = map->soft ? MAX_TAPS : 2;

    // The first texel of the square that surrounds the point. Texel centres are at i + 1/2.
    float x = transform(map->world_to_map[0], worldPos) - 0.5f * (float)(taps - 1);
    float y = transform(map->world_to_map[1], worldPos) - 0.5f * (float)(taps - 1);
    float depth = transform(map->world_to_map[2], worldPos);
    float limit = (float)(map->side - taps + 1);
    if (!(x >= 0 && x < limit && y >= 0 && y < limit))
        return 1;

    float weights_x[MAX_TAPS], weights_y[MAX_TAPS];
    spread(kernel, taps, x - floorf(x), weights_x);
    spread(kernel, taps, y - floorf(y), weights_y);

    float blocked = 0;
    for (int j = 0; j < taps; j++) {
        const float *row = map->depth + ((ptrdiff_t)y + j) * map->side + (ptrdiff_t)x;
        float blocked_in_row = 0;
        for (int i = 0; i < taps; i++)
            blocked_in_row += depth > row[i] ? weights_x[i] : 0;
        blocked += blocked_in_row * weights_y[j];
    }
    return saturate(1 - map->strength * blocked);
}
