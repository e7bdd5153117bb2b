// Rung 1, scalar: an array of structs, one pixel at a time. The vectoriser is switched off for this
// file, so that the ladder starts on the ground.
#include "pixel.h"

void ladder_scalar(const ladder_scene *scene, const ladder_pixel *pixels, float3 *rgb,
                   size_t count) {
    ladder_scene s = *scene; // a copy, which no store to rgb can change, so it is read only once
    for (size_t i = 0; i < count; i++)
        rgb[i] = blinnPhong(&s, pixels[i].worldPos, pixels[i].normal);
}
