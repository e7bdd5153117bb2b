// The end of every pass: from four floats to the pixel in memory.
#include <string.h>

#include "passes.h"

// A screen shows nothing brighter than 1, so all above it is lost here. NaN becomes 0.
static uint8_t to_byte(float value) {
    return (uint8_t)(saturate(value) * 255 + 0.5f);
}

static uint8_t color_to_byte(const Job *job, float value) {
    bool is_light = job->lighting->color_space == NDOTL_COLOR_SPACE_LINEAR;
    return to_byte(is_light ? linearToGamma(saturate(value)) : value);
}

void ndotl_store(const Job *job, size_t i, Fragment fragment) {
    const ndotl_shade_desc *desc = job->desc;
    if (desc->discarded)
        desc->discarded[i] = !fragment.keep;
    if (!fragment.keep)
        return;

    uint8_t *pixel = (uint8_t *)desc->output + (ptrdiff_t)i * job->output_stride;
    if (desc->format == NDOTL_FORMAT_RGBA_FLOAT) {
        memcpy(pixel, &fragment.color, sizeof fragment.color);
        return;
    }
    pixel[0] = color_to_byte(job, fragment.color.rgb.x);
    pixel[1] = color_to_byte(job, fragment.color.rgb.y);
    pixel[2] = color_to_byte(job, fragment.color.rgb.z);
    pixel[3] = to_byte(fragment.color.a);
}
