// Rung 7, unrolled: the same arithmetic, a step at a time over several vectors. One vector's work
// is a long chain in which each instruction waits for the last, and the processor looks only so
// far ahead for something else to do. Here the next independent chain is always close by.
#include "newton.h"

enum {
    VECTORS = 4,
    STEP = VECTORS * LANES
};

void ladder_unrolled(const ladder_scene *scene, const ladder_planes *planes, size_t count) {
    Uniforms u = uniforms_of(scene);
    ladder_planes p = *planes;
    size_t i = 0;
    for (; i + STEP <= count; i += STEP) {
        Vec3 viewDir[VECTORS], halfDir[VECTORS];
        for (size_t v = 0; v < VECTORS; v++)
            viewDir[v] = normalize(subtract(u.camera, load(p.worldPos, i + v * LANES)));
        for (size_t v = 0; v < VECTORS; v++)
            halfDir[v] = normalize(add(u.lightDir, viewDir[v]));
        for (size_t v = 0; v < VECTORS; v++)
            store(p.rgb, i + v * LANES, lighting(&u, load(p.normal, i + v * LANES), halfDir[v]));
    }
    shade_from(i, count, scene, p, blinnPhong);
}
