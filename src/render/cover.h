// Which pixels of a tile a triangle covers, and how near it is at each.
//
// A pixel is covered if its centre is on the inner side of all three edges. The test is in whole
// numbers, so it is exact. A centre that lies on an edge goes to the triangle whose top or left
// edge that is, so two triangles that share an edge leave no crack and cover no pixel twice.
#ifndef NDOTL_RENDER_COVER_H
#define NDOTL_RENDER_COVER_H

#include "triangle.h"

// A quantity that is linear across the screen: at_origin + x * step_x + y * step_y at the tile's
// pixel (x, y).
typedef struct Ramp {
    float at_origin, step_x, step_y;
} Ramp;

typedef struct Coverage {
    Rect bounds;
    // The three edge functions, scaled to step by pixels. Zero or more is inside.
    int32_t at_origin[3], step_x[3], step_y[3];
    Ramp shares[2]; // of corners 1 and 2, as they look on the screen; corner 0 has the rest
    Ramp nearness;
} Coverage;

// The ramp that has these values at the three corners.
static inline Ramp ramp_through(const Ramp shares[2], float at_0, float at_1, float at_2) {
    float to_1 = at_1 - at_0, to_2 = at_2 - at_0;
    return (Ramp){at_0 + (shares[0].at_origin * to_1 + shares[1].at_origin * to_2),
                  shares[0].step_x * to_1 + shares[1].step_x * to_2,
                  shares[0].step_y * to_1 + shares[1].step_y * to_2};
}

// The edge function at the tile's first pixel, in the units of its steps from pixel to pixel.
static inline int32_t edge_start(Edge edge) {
    bool top_or_left = (edge.step_x > 0) | ((edge.step_x == 0) & (edge.step_y > 0));
    int64_t start = (edge.at_origin - !top_or_left) >> SUBPIXEL_BITS;
    // Within one tile it changes by less than this, so the clamp changes no pixel's sign.
    const int64_t limit = 1 << 30;
    return (int32_t)(start > limit ? limit : start < -limit ? -limit : start);
}

ALWAYS_INLINE Coverage set_up_coverage(const Pass *pass, const TileImage *tile, const Triangle *t,
                                       int64_t area) {
    Coverage c;
    c.bounds = pixel_bounds(t, tile->x, tile->y, tile->width, tile->height);
    float per_area = 1 / fabsf((float)area);
    float per_pixel = per_area * (1 << SUBPIXEL_BITS);
    for (int corner = 0; corner < 3; corner++) {
        Edge edge = edge_facing(t, corner, area, tile->x, tile->y);
        c.at_origin[corner] = edge_start(edge);
        c.step_x[corner] = edge.step_x;
        c.step_y[corner] = edge.step_y;
        // An edge function over the area goes from 0 on the edge to 1 at the facing corner.
        if (corner > 0)
            c.shares[corner - 1] =
                (Ramp){(float)edge.at_origin * per_area, (float)edge.step_x * per_pixel,
                       (float)edge.step_y * per_pixel};
    }
    c.nearness = ramp_through(c.shares, t->screen[0]->nearness, t->screen[1]->nearness,
                              t->screen[2]->nearness);
    float slope = fabsf(c.nearness.step_x) + fabsf(c.nearness.step_y);
    c.nearness.at_origin -= pass->slope_bias * slope + pass->constant_bias;
    return c;
}

// A triangle is walked in strips four pixels wide, a row of the strip at a time.
typedef struct Strip {
    int pixel, end; // in the tile: the first of this row's four, and of the row after the last
    Int4 edges[3];
    Float4 nearness;
} Strip;

// Narrows top and bottom to the rows in which the strip at x may be covered.
static inline void trim_strip(const Coverage *c, int x, int *top, int *bottom) {
    for (int i = 0; i < 3; i++) {
        int32_t best = c->at_origin[i] + x * c->step_x[i] + 3 * max_int(c->step_x[i], 0);
        if (c->step_y[i] > 0)
            *top = max_int(*top, (c->step_y[i] - 1 - best) / c->step_y[i]);
        else if (best < 0)
            *bottom = -1;
        else if (c->step_y[i] < 0)
            *bottom = min_int(*bottom, best / -c->step_y[i]);
    }
    *top = min_int(*top, *bottom + 1);
}

ALWAYS_INLINE Strip start_strip(const Coverage *c, int x) {
    int top = c->bounds.top, bottom = c->bounds.bottom;
    if (bottom - top > 12 &&
        c->bounds.right - c->bounds.left > 8) // else it costs more than it saves
        trim_strip(c, x, &top, &bottom);

    Strip strip = {.pixel = top * TILE_SIDE + x, .end = (bottom + 1) * TILE_SIDE + x};
    for (int i = 0; i < 3; i++) {
        int32_t step = c->step_x[i];
        strip.edges[i] =
            c->at_origin[i] + x * step + top * c->step_y[i] + (Int4){0, step, 2 * step, 3 * step};
    }
    Float4 columns = (float)x + (Float4){0, 1, 2, 3};
    strip.nearness =
        c->nearness.at_origin + (float)top * c->nearness.step_y + columns * c->nearness.step_x;
    return strip;
}

ALWAYS_INLINE void next_row(const Coverage *c, Strip *strip) {
    strip->pixel += TILE_SIDE;
    for (int i = 0; i < 3; i++)
        strip->edges[i] += c->step_y[i];
    strip->nearness += c->nearness.step_y;
}

// The row's pixels that are covered, and no farther away than what is there: Unity's ZTest LEqual.
ALWAYS_INLINE Int4 passes_tests(const Strip *strip, Float4 nearest) {
    Int4 outside = (strip->edges[0] | strip->edges[1] | strip->edges[2]) >> 31;
    return ~outside & (strip->nearness >= nearest);
}

#endif
