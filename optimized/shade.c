// A vector backend's main loop: cut the span into blocks, and take each through the stages.
//
// All that is awkward about the caller's memory is settled here, once. A packed plane is used where
// it lies. A strided one, and the last few pixels that do not fill a vector, go through a copy.
#include "passes.h"

enum {
    LARGEST_PIXEL = 4 * sizeof(float),
    PREFETCH_PIXELS = 1 << 16, // a longer span does not fit a level 2 cache
    STREAM_PIXELS = 1 << 20    // nor will this one's output still be cached when it is wanted
};

typedef struct Copies {
    float planes[VARYING_PLANES][BLOCK_PIXELS];
    uint8_t output[BLOCK_PIXELS * LARGEST_PIXEL];
    uint8_t discarded[BLOCK_PIXELS];
} Copies;

// The pixels of one block, and the next free plane to copy them to.
typedef struct Reader {
    size_t first, count;
    float (*spare)[BLOCK_PIXELS];
    Ahead *ahead; // NULL: nothing is prefetched
} Reader;

static const float *copy_plane(Reader *reader, const char *start, ptrdiff_t stride) {
    float *plane = *reader->spare++;
    size_t i = 0;
    for (; i < reader->count; i++)
        plane[i] = *(const float *)(start + (ptrdiff_t)i * stride);
    for (; i % LANES != 0; i++)
        plane[i] = plane[0];
    return plane;
}

NDOTL_INLINE void read_planes(Reader *reader, const ndotl_stream *streams, int count,
                              const float **planes) {
    for (int c = 0; c < count; c++) {
        const char *start =
            (const char *)streams[c].data + (ptrdiff_t)reader->first * streams[c].stride;
        bool usable = streams[c].stride == sizeof(float) && reader->count % LANES == 0;
        planes[c] = usable ? (const float *)start : copy_plane(reader, start, streams[c].stride);
        if (usable && reader->ahead)
            reader->ahead->planes[reader->ahead->count++] = start;
    }
}

// Precise, like lightDir in lights.h: the half vector is their sum, and when the camera looks into
// the light they all but cancel.
static void find_view_directions(const Block *block) {
    const float *at = block->job->desc->camera;
    const vfloat3 camera = broadcast((float3){at[0], at[1], at[2]});
    const float *const position[3] = {block->position[0], block->position[1], block->position[2]};
    vfloat3 *viewDir = block->scratch->viewDir;
    for (size_t v = 0; v < block->vectors; v++)
        viewDir[v] = precise_normalize(subtract(camera, load3(position, v)));
}

static void read_varyings(Block *block, Reader *reader) {
    const ndotl_shade_desc *desc = block->job->desc;
    unsigned inputs = block->job->inputs;

    if (inputs & NDOTL_INPUT_NORMAL) {
        read_planes(reader, desc->normal, 3, block->normal);
        // A twin that reads more than its reference declares gets wrong numbers, but no crash.
        memcpy(block->position, block->normal, sizeof block->position);
        memcpy(block->uv, block->normal, sizeof block->uv);
    }
    if (inputs & NDOTL_INPUT_POSITION) {
        read_planes(reader, desc->position, 3, block->position);
        if (block->job->reads_view)
            find_view_directions(block);
    }
    if (inputs & NDOTL_INPUT_UV)
        read_planes(reader, desc->uv, 2, block->uv);
    if (inputs & NDOTL_INPUT_UV_DERIVATIVES) {
        read_planes(reader, desc->uv_dx, 2, block->uv_dx);
        read_planes(reader, desc->uv_dy, 2, block->uv_dy);
    }
    if (inputs & NDOTL_INPUT_AMBIENT)
        read_planes(reader, desc->ambient, 3, block->ambient);
    if (inputs & NDOTL_INPUT_TANGENT)
        read_planes(reader, desc->tangent, 4, block->tangent);
    if (inputs & NDOTL_INPUT_LIGHTMAP_UV)
        read_planes(reader, desc->lightmap_uv, 2, block->lightmap_uv);
    if (inputs & NDOTL_INPUT_BUFFER)
        read_planes(reader, desc->buffer, 4, block->buffer);
}

static void fetch_textures(const Block *block) {
    const Job *job = block->job;
    bool has_derivatives = job->inputs & NDOTL_INPUT_UV_DERIVATIVES;
    bool is_linear = job->lighting->color_space == NDOTL_COLOR_SPACE_LINEAR;
    for (int slot = 0; slot < job->texture_count; slot++) {
        const sampler2D *sampler = job->textures[slot];
        Lookup lookup = {.texture = sampler->texture,
                         .tiling = sampler->tiling,
                         .offset = sampler->offset,
                         .uv = block->uv,
                         .uv_dx = has_derivatives ? block->uv_dx : NULL,
                         .uv_dy = has_derivatives ? block->uv_dy : NULL,
                         .decoded_texel = is_linear ? job->lighting->decoded_texel : NULL};
        ndotl_sample(&lookup, block->vectors, block->scratch->texels[slot]);
    }
}

static void run_pass(Block *block) {
    const Job *job = block->job;
    if (job->desc->pass != NDOTL_PASS_PREPASS_LIGHTS)
        fetch_textures(block);

    switch (job->desc->pass) {
    case NDOTL_PASS_FORWARD:
        ndotl_forward(block);
        return;
    case NDOTL_PASS_PREPASS_BASE:
        job->twin->prepass_base(block);
        break;
    case NDOTL_PASS_PREPASS_LIGHTS:
        ndotl_prepass_lights(block);
        break;
    case NDOTL_PASS_PREPASS_FINAL:
        ndotl_ambient(block);
        job->twin->prepass_final(block);
        break;
    case NDOTL_PASS_LIGHTMAP:
        ndotl_baked_light(block);
        job->twin->lightmap(block);
        break;
    }
    ndotl_store(block);
}

static ptrdiff_t pixel_bytes(const Job *job) {
    return job->desc->format == NDOTL_FORMAT_RGBA8 ? 4 : LARGEST_PIXEL;
}

static void copy_out(const Job *job, const Copies *copies, size_t first, size_t count) {
    uint8_t *output = (uint8_t *)job->desc->output + (ptrdiff_t)first * job->output_stride;
    for (ptrdiff_t i = 0; i < (ptrdiff_t)count; i++) {
        if (copies->discarded[i])
            continue;
        if (pixel_bytes(job) == 4) // a size that the compiler knows needs no call
            memcpy(output + i * job->output_stride, copies->output + i * 4, 4);
        else
            memcpy(output + i * job->output_stride, copies->output + i * LARGEST_PIXEL,
                   LARGEST_PIXEL);
    }
    if (job->desc->discarded)
        memcpy(job->desc->discarded + first, copies->discarded, count);
}

// A fused loop that reads only packed normals needs no stage, so its block can be any length.
static bool needs_no_stage(const Job *job) {
    const ndotl_stream *normal = job->desc->normal;
    return job->inputs == NDOTL_INPUT_NORMAL && ndotl_can_fuse(job) && job->output_stride == 4 &&
           normal[0].stride == sizeof(float) && normal[1].stride == sizeof(float) &&
           normal[2].stride == sizeof(float);
}

// Without stages one loop reads its planes steadily, and the CPU's own prefetcher does better.
static bool should_prefetch(const Job *job) {
    return job->desc->count > PREFETCH_PIXELS && !needs_no_stage(job);
}

// An alpha test reads the old pixels, which brings them into the cache in any case.
static bool can_stream(const Job *job) {
    return job->desc->count > STREAM_PIXELS && job->output_stride == 4 && ndotl_can_fuse(job) &&
           !job->has_alpha_test;
}

static void shade_block(Block *block, Copies *copies, size_t first, size_t count) {
    const Job *job = block->job;
    block->vectors = (count + LANES - 1) / LANES;
    Ahead *ahead = should_prefetch(job) ? &block->scratch->ahead : NULL;
    block->scratch->ahead.count = 0;
    block->streams = false;
    read_varyings(block, &(Reader){first, count, copies->planes, ahead});

    if (job->output_stride == pixel_bytes(job) && count % LANES == 0) {
        block->output = (uint8_t *)job->desc->output + (ptrdiff_t)first * job->output_stride;
        block->discarded = job->desc->discarded ? job->desc->discarded + first : NULL;
        block->streams = can_stream(job) && (uintptr_t)block->output % sizeof(vint) == 0;
        if (ahead && !block->streams && job->output_stride == 4)
            ahead->planes[ahead->count++] = block->output;
        run_pass(block);
    } else {
        block->output = copies->output;
        block->discarded = copies->discarded;
        run_pass(block);
        copy_out(job, copies, first, count);
    }
}

ShadeSpan PER_BACKEND(ndotl_shade);

void PER_BACKEND(ndotl_shade)(const Job *job, size_t first, size_t end) {
    Scratch scratch;
    Copies copies;
    Block block = {.job = job, .scratch = &scratch};
    size_t longest = needs_no_stage(job) ? SIZE_MAX : BLOCK_PIXELS;

    // Streaming needs an aligned output, so the pixels before that get a block of their own.
    size_t unaligned = -((uintptr_t)job->desc->output + 4 * first) % sizeof(vint) / 4;
    if (can_stream(job) && unaligned > 0 && unaligned < end - first) {
        shade_block(&block, &copies, first, unaligned);
        first += unaligned;
    }

    while (first < end) {
        size_t count = end - first < longest ? end - first : longest;
        if (count > LANES) // the odd pixels get a block of their own, so that only they are copied
            count -= count % LANES;
        shade_block(&block, &copies, first, count);
        first += count;
    }
    if (can_stream(job))
        finish_streaming();
}
