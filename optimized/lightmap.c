// A block's two lightmap texels, decoded. The loop that lights with them is in loops.h, and
// reference/lightmap.c explains both.
#include "passes.h"

// Decoding multiplies the filter's error, and a highlight raises it to a power: hence `precise`.
static void fetch(const Block *block, const ndotl_texture *texture, vfloat4 texels[]) {
    Lookup lookup = {
        .texture = texture, .tiling = {1, 1}, .uv = block->lightmap_uv, .precise = true};
    ndotl_sample(&lookup, block->vectors, texels);
}

NDOTL_INLINE vfloat3 decode(const ndotl_lightmap *lightmap, vfloat4 texel) {
    return scale(texel.rgb, lightmap->encoding == NDOTL_LIGHTMAP_RGBM ? 5 * texel.a : splat(2));
}

void ndotl_baked_light(const Block *block) {
    const ndotl_lightmap *lightmap = block->job->desc->lightmap;
    vfloat4 colors[BLOCK_VECTORS], scales[BLOCK_VECTORS];
    fetch(block, lightmap->color, colors);
    fetch(block, lightmap->scale, scales);

    for (size_t v = 0; v < block->vectors; v++) {
        Baked baked = {decode(lightmap, colors[v]), decode(lightmap, scales[v])};
        if (block->job->lighting->color_space == NDOTL_COLOR_SPACE_LINEAR)
            baked.color = power3(baked.color, 2.2f);
        block->scratch->baked[v] = baked;
    }
}
