// From a triangle's three corners to the varyings at its pixels.
#ifndef NDOTL_RENDER_INTERPOLATE_H
#define NDOTL_RENDER_INTERPOLATE_H

#include "cover.h"

// Four numbers across a triangle: at_0 + share_1 * to_1 + share_2 * to_2.
typedef struct Blend {
    Float4 at_0, to_1, to_2;
} Blend;

// One more group after the varyings: uv's derivatives, over w.
enum {
    UV_STEPS = MAX_GROUPS
};

// All that is needed to find a triangle's varyings at any pixel of one tile.
typedef struct Interpolator {
    // Three ramps side by side: 1 / w, share_1 / w and share_2 / w.
    Float4 at_origin, step_x, step_y;
    Blend groups[MAX_GROUPS + 1];
} Interpolator;

// A fragment in one number: the index of its interpolator, above that of its pixel.
typedef int32_t Fragment;

static inline Fragment make_fragment(int interpolator, int pixel) {
    return interpolator * TILE_PIXELS + pixel;
}

static inline int fragment_pixel(Fragment fragment) {
    return fragment & (TILE_PIXELS - 1);
}

static inline unsigned fragment_interpolator(Fragment fragment) {
    return (unsigned)fragment / TILE_PIXELS;
}

void ndotl_set_up_interpolator(Interpolator *interpolator, const Pass *pass, const Draw *draw,
                               const Triangle *triangle, const Ramp shares[2], bool back);

// Fills the batch's planes. `fragments` must be valid up to a multiple of four.
void ndotl_interpolate(const Draw *draw, const Interpolator *interpolators,
                       const Fragment *fragments, Batch *batch);

#endif
