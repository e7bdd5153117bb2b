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

// One edge function, scaled to step by pixels. Zero or more is inside.
typedef struct EdgeTest {
    int32_t at_origin, step_x, step_y;
} EdgeTest;

typedef struct Coverage {
    Rect bounds;
    EdgeTest edges[3];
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

static inline EdgeTest test_of(Edge edge) {
    // The step in x is positive on a left edge. On a top edge it is zero, and that in y positive.
    bool top_or_left = 2 * edge.step_x + (edge.step_y > 0) > 0;
    int64_t start = (edge.at_origin - !top_or_left) >> SUBPIXEL_BITS;
    // Within one tile it changes by less than this, so the clamp changes no pixel's sign.
    const int64_t limit = 1 << 30;
    start = start > limit ? limit : start < -limit ? -limit : start;
    return (EdgeTest){(int32_t)start, edge.step_x, edge.step_y};
}

// An edge function over the area goes from 0 on the edge to 1 at the facing corner.
static inline Ramp share_of(Edge edge, float per_area) {
    float per_pixel = per_area * (1 << SUBPIXEL_BITS);
    return (Ramp){(float)edge.at_origin * per_area, (float)edge.step_x * per_pixel,
                  (float)edge.step_y * per_pixel};
}

ALWAYS_INLINE void set_up_coverage(Coverage *c, const Pass *pass, const TileImage *tile,
                                   const Triangle *t, int64_t area, Rect bounds) {
    const Edge edges[3] = {edge_facing(t, 0, area, tile->x, tile->y),
                           edge_facing(t, 1, area, tile->x, tile->y),
                           edge_facing(t, 2, area, tile->x, tile->y)};
    c->bounds = bounds;
    for (int i = 0; i < 3; i++)
        c->edges[i] = test_of(edges[i]);
    float per_area = 1 / fabsf((float)area);
    c->shares[0] = share_of(edges[1], per_area);
    c->shares[1] = share_of(edges[2], per_area);
    c->nearness = ramp_through(c->shares, t->screen[0]->nearness, t->screen[1]->nearness,
                               t->screen[2]->nearness);
    if (pass->slope_bias > 0) {
        float slope = fabsf(c->nearness.step_x) + fabsf(c->nearness.step_y);
        c->nearness.at_origin -= pass->slope_bias * slope + pass->constant_bias;
    }
}

// A triangle is walked in strips four pixels wide, a row of the strip at a time.
typedef struct Strip {
    int pixel, end; // in the tile: the first of this row's four, and of the row after the last
    Int4 edges[3];
    Float4 nearness;
} Strip;

// Narrows top and bottom to the rows in which the strip at x may be inside this edge.
ALWAYS_INLINE void trim_strip(EdgeTest edge, int x, int *top, int *bottom) {
    int32_t best = edge.at_origin + x * edge.step_x + 3 * max_int(edge.step_x, 0);
    if (edge.step_y > 0)
        *top = max_int(*top, min_int((edge.step_y - 1 - best) / edge.step_y, TILE_SIDE));
    else if (best < 0)
        *bottom = -1;
    else if (edge.step_y < 0)
        *bottom = min_int(*bottom, best / -edge.step_y);
}

ALWAYS_INLINE Strip start_strip(const Coverage *c, int x) {
    int top = c->bounds.top, bottom = c->bounds.bottom;
    // Trimming is what keeps long thin triangles cheap. For small ones it costs more than it saves.
    if (bottom - top > 12 && c->bounds.right - c->bounds.left > 8) {
        trim_strip(c->edges[0], x, &top, &bottom);
        trim_strip(c->edges[1], x, &top, &bottom);
        trim_strip(c->edges[2], x, &top, &bottom);
    }

    Strip strip = {.pixel = top * TILE_SIDE + x, .end = (bottom + 1) * TILE_SIDE + x};
    for (int i = 0; i < 3; i++) {
        EdgeTest edge = c->edges[i];
        strip.edges[i] =
            edge.at_origin + x * edge.step_x + top * edge.step_y + (Int4){0, 1, 2, 3} * edge.step_x;
    }
    Float4 columns = (float)x + (Float4){0, 1, 2, 3};
    strip.nearness =
        c->nearness.at_origin + (float)top * c->nearness.step_y + columns * c->nearness.step_x;
    return strip;
}

ALWAYS_INLINE void next_row(const Coverage *c, Strip *strip) {
    strip->pixel += TILE_SIDE;
    for (int i = 0; i < 3; i++)
        strip->edges[i] += c->edges[i].step_y;
    strip->nearness += c->nearness.step_y;
}

// The row's pixels that are covered, and no farther away than what is there: Unity's ZTest LEqual.
ALWAYS_INLINE Int4 passes_tests(const Strip *strip, Float4 nearest) {
    Int4 outside = (strip->edges[0] | strip->edges[1] | strip->edges[2]) >> 31;
    return ~outside & (strip->nearness >= nearest);
}

#endif
