// Cuts a triangle down to the part that can be drawn, one plane at a time (Sutherland and Hodgman).
#include "triangle.h"

// A corner in clip space, and the share that each of the triangle's own corners has in it. Doubles,
// because the near plane may be a tiny way along a long edge.
enum {
    SHARES = W + 1,
    NUMBERS = SHARES + 3
};

typedef struct Corner {
    double at[NUMBERS];
} Corner;

enum {
    PLANE_COUNT = 6
};

// How far inside each plane a corner is. Negative is outside.
static double inside_by(const View *view, int plane, const Corner *corner) {
    const double *at = corner->at;
    double distance = view->perspective ? at[W] : -at[Z];
    double band = GUARD_BAND * at[W];
    const double margins[PLANE_COUNT] = {
        distance - view->near_plane,
        view->far_plane - distance,
        band + at[X],
        band - at[X],
        band + at[Y],
        band - at[Y],
    };
    return margins[plane];
}

// Always measured from the inside end, so that two triangles cut their shared edge at one point.
static Corner crossing(const Corner *inside, double in, const Corner *outside, double out) {
    double t = in / (in - out);
    Corner corner;
    for (int i = 0; i < NUMBERS; i++)
        corner.at[i] = inside->at[i] + t * (outside->at[i] - inside->at[i]);
    return corner;
}

static int clip_to_plane(const View *view, int plane, Corner corners[MAX_CORNERS], int count) {
    Corner kept[2 * MAX_CORNERS];
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        const Corner *a = &corners[i], *b = &corners[(i + 1) % count];
        double a_by = inside_by(view, plane, a), b_by = inside_by(view, plane, b);
        if (a_by >= 0)
            kept[kept_count++] = *a;
        if (a_by >= 0 && b_by < 0)
            kept[kept_count++] = crossing(a, a_by, b, b_by);
        if (a_by < 0 && b_by >= 0)
            kept[kept_count++] = crossing(b, b_by, a, a_by);
    }
    // Only rounding, on a triangle with no area, can add more than one corner.
    kept_count = min_int(kept_count, MAX_CORNERS);
    memcpy(corners, kept, (size_t)kept_count * sizeof *kept);
    return kept_count;
}

void ndotl_clip_triangle(const View *view, const Draw *draw, const Triangle *triangle,
                         Polygon *polygon) {
    Corner corners[MAX_CORNERS];
    for (int i = 0; i < 3; i++) {
        Float4 v = to_clip_space(view, triangle->varyings[i]);
        corners[i] = (Corner){{v[X], v[Y], v[Z], v[W], i == 0, i == 1, i == 2}};
    }
    int count = 3;
    for (int plane = 0; plane < PLANE_COUNT; plane++)
        count = clip_to_plane(view, plane, corners, count);

    polygon->count = 0;
    for (int i = 0; i < count; i++) {
        const double *at = corners[i].at;
        Float4 v = {(float)at[X], (float)at[Y], (float)at[Z], (float)at[W]};
        // A corner can still be astray if it was not finite, or lost all its digits on the way.
        float limit = (GUARD_BAND + 1) * v[W];
        if (!(fabsf(v[X]) < limit && fabsf(v[Y]) < limit && isfinite(v[Z])))
            return;
        polygon->screen[i] = to_screen(view, v);
        for (int k = 0; k < 4 * draw->groups; k++)
            polygon->varyings[i][k] = (float)(at[SHARES] * triangle->varyings[0][k] +
                                              at[SHARES + 1] * triangle->varyings[1][k] +
                                              at[SHARES + 2] * triangle->varyings[2][k]);
    }
    polygon->count = count;
}
