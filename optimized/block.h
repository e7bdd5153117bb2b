// The unit of vector work: a block of pixels, small enough to stay in the level 1 cache.
//
// The reference takes one pixel through every step. Here each step is a short loop over the whole
// block, which hands its results to the next through memory. A short loop keeps its values in
// registers, and lets the CPU work on several vectors at once while each waits on a square root or
// a texel. It also makes code size a sum of the steps, not a product of their variations.
#ifndef NDOTL_OPTIMIZED_BLOCK_H
#define NDOTL_OPTIMIZED_BLOCK_H

#include <ndotl/detail/job.h>

#include "hlsl.h"

enum {
    BLOCK_PIXELS = 256,
    BLOCK_VECTORS = BLOCK_PIXELS / LANES,
    VARYING_PLANES = 25
};

typedef struct Baked {
    vfloat3 color;
    vfloat3 scalePerBasis;
} Baked;

// The planes in the caller's memory that the coming blocks will need.
typedef struct Ahead {
    int count;
    const void *planes[VARYING_PLANES + 1]; // and the output
} Ahead;

// What the steps leave for each other.
typedef struct Scratch {
    vfloat4 color[BLOCK_VECTORS];
    vint keep[BLOCK_VECTORS];
    vfloat3 viewDir[BLOCK_VECTORS];
    vfloat3 ambient[BLOCK_VECTORS];
    vfloat shadow[BLOCK_VECTORS]; // the share of the main light that arrives
    Baked baked[BLOCK_VECTORS];
    vfloat4 texels[NDOTL_MAX_SHADER_TEXTURES][BLOCK_VECTORS];
    Ahead ahead;
} Scratch;

// Every plane here is packed and a whole number of vectors long, so no loop needs a tail.
typedef struct Block {
    const Job *job;
    size_t vectors;
    const float *normal[3], *position[3], *uv[2], *uv_dx[2], *uv_dy[2];
    const float *ambient[3], *tangent[4], *lightmap_uv[2], *buffer[4];
    Scratch *scratch;
    uint8_t *output;
    uint8_t *discarded; // may be NULL
    bool streams;       // the fused loop may write the output past the caches
} Block;

#endif
