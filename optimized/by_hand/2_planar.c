// Rung 2, planar: the same C, over one array for each component. The x of neighbouring pixels now
// lie side by side, so one load fills a vector, and the compiler vectorises the loop by itself.
//
// It needs three promises. `restrict` says that no store changes an input. -fno-math-errno says
// that sqrtf need not set errno, and -fno-trapping-math that both sides of a ?: may be worked out.
// None of them changes a bit of the result.
#include "pixel.h"

static void shade(ladder_scene s, ladder_planes in, float *restrict r, float *restrict g,
                  float *restrict b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        float3 worldPos = {in.worldPos[0][i], in.worldPos[1][i], in.worldPos[2][i]};
        float3 normal = {in.normal[0][i], in.normal[1][i], in.normal[2][i]};
        float3 rgb = blinnPhong(&s, worldPos, normal);
        r[i] = rgb.x;
        g[i] = rgb.y;
        b[i] = rgb.z;
    }
}

void ladder_planar(const ladder_scene *scene, const ladder_planes *planes, size_t count) {
    shade(*scene, *planes, planes->rgb[0], planes->rgb[1], planes->rgb[2], count);
}
