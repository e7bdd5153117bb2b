// The picture: checks a frame, runs the stages in order, and shades by the chosen path.
#include <stdatomic.h>

#include "core/error.h"
#include "scene.h"

typedef struct Picture {
    const ndotl_frame_desc *frame;
    ndotl_shade_desc shading; // what every batch has in common
    size_t row_bytes;
    atomic_size_t covered_pixels;
} Picture;

// Unity's legacy deferred lighting, with buffers the size of a batch. The middle step sees nothing
// of the surface but the geometry buffer, and the last nothing of the lights but the light buffer.
static ndotl_status shade_in_three_steps(ndotl_shade_desc shading, Batch *batch,
                                         ndotl_error *error) {
    static const ndotl_pass steps[] = {NDOTL_PASS_PREPASS_BASE, NDOTL_PASS_PREPASS_LIGHTS};
    // A discarded fragment writes no geometry, but the next step still reads some.
    memset(batch->buffers[0], 0, (size_t)batch->count * sizeof batch->buffers[0][0]);
    ndotl_shade_desc step = shading;
    step.format = NDOTL_FORMAT_RGBA_FLOAT;
    for (int i = 0; i < 2; i++) {
        step.pass = steps[i];
        step.output = batch->buffers[i];
        ndotl_status status = ndotl_shade(&step, error);
        if (status != NDOTL_OK)
            return status;
        for (int k = 0; k < 4; k++)
            step.buffer[k] = shading.buffer[k] =
                (ndotl_stream){&batch->buffers[i][0][k], sizeof batch->buffers[i][0]};
    }
    shading.pass = NDOTL_PASS_PREPASS_FINAL;
    return ndotl_shade(&shading, error);
}

static ndotl_status shade_by_path(const Picture *picture, const Draw *draw, Batch *batch,
                                  ndotl_error *error) {
    ndotl_shade_desc shading = picture->shading;
    ndotl_attach_batch(&shading, draw, batch);
    if (picture->frame->path == NDOTL_PATH_PREPASS)
        return shade_in_three_steps(shading, batch, error);
    if (picture->frame->path == NDOTL_PATH_LIGHTMAP) {
        shading.pass = NDOTL_PASS_LIGHTMAP;
        shading.lightmap = draw->object->lightmap;
    }
    return ndotl_shade(&shading, error);
}

// Shades an empty batch of each draw. Whatever ndotl_shade would refuse, it refuses now, before a
// pixel has been written.
static ndotl_status rehearse(const Picture *picture, ndotl_renderer *renderer, ndotl_error *error) {
    ndotl_status status = ndotl_reserve(&renderer->tiles, 1, sizeof(Batch), "tiles", error);
    const Draw *draws = renderer->draws.data;
    for (size_t i = 0; status == NDOTL_OK && i < picture->frame->scene->object_count; i++) {
        Batch *batch = renderer->tiles.data;
        batch->count = 0;
        status = shade_by_path(picture, &draws[i], batch, error);
    }
    return status;
}

static void shade_batch(const Pass *pass, const Draw *draw, Batch *batch) {
    shade_by_path(pass->context, draw, batch, NULL);
    // A screen shows no alpha.
    const uint32_t opaque = pack_rgba((const float[]){0, 0, 0, 1});
    for (int i = 0, count = batch->count; i < count; i++)
        batch->colors[i] |= opaque;
}

static void store_tile(const Pass *pass, const TileImage *tile) {
    Picture *picture = pass->context;
    uint8_t *row =
        picture->frame->rgba + (size_t)tile->y * picture->row_bytes + 4 * (size_t)tile->x;
    const int next_width = min_int(pass->view.width - tile->x - tile->width, TILE_SIDE);
    for (int y = 0; y < tile->height; y++, row += picture->row_bytes) {
        // The processor cannot foresee so many short rows, so fetch those of the next tile now.
        for (int x = 0; x < next_width; x += 16)
            __builtin_prefetch(row + 4 * (TILE_SIDE + x), 1, 2);
        memcpy(row, &tile->colors[y * TILE_SIDE], 4 * (size_t)tile->width);
    }
    if (!picture->frame->covered_pixels)
        return;
    unsigned covered = 0;
    for (int y = 0; y < tile->height; y++)
        for (int x = 0; x < tile->width; x++)
            covered += tile->nearness[y * TILE_SIDE + x] > NOTHING_DRAWN;
    picture->covered_pixels += covered;
}

static ndotl_status check_image(const ndotl_frame_desc *frame, ndotl_error *error) {
    ndotl_status status = ndotl_check_side(frame->width, "width", error);
    if (status == NDOTL_OK)
        status = ndotl_check_side(frame->height, "height", error);
    if (status != NDOTL_OK)
        return status;
    if (!frame->rgba)
        return NDOTL_FAIL(error, NDOTL_INVALID_ARGUMENT, "rgba is NULL");
    if (frame->row_bytes != 0 && frame->row_bytes < 4 * (size_t)frame->width)
        return NDOTL_FAIL(error, NDOTL_INVALID_ARGUMENT, "row_bytes is %zu, too few for %d pixels",
                          frame->row_bytes, frame->width);
    return ndotl_check_finite(frame->background, 4, "background", error);
}

static ndotl_status check_frame(const ndotl_frame_desc *frame, ndotl_error *error) {
    ndotl_status status = NDOTL_CHECK_DESC(frame, ndotl_frame_desc, error);
    if (status == NDOTL_OK)
        status = check_image(frame, error);
    if (status != NDOTL_OK)
        return status;
    if ((unsigned)frame->path > NDOTL_PATH_LIGHTMAP)
        return NDOTL_FAIL(error, NDOTL_INVALID_ARGUMENT, "path is %d, which is no ndotl_path",
                          (int)frame->path);
    if (frame->threads < 0 || frame->threads > NDOTL_MAX_THREADS)
        return NDOTL_FAIL(error, frame->threads < 0 ? NDOTL_INVALID_ARGUMENT : NDOTL_LIMIT_EXCEEDED,
                          "threads is %d, but must be from 0 to %d", frame->threads,
                          NDOTL_MAX_THREADS);
    return ndotl_check_scene(frame->scene, error);
}

static ndotl_status draw_picture(ndotl_renderer *renderer, Picture *picture, const View *view,
                                 ndotl_error *error) {
    const ndotl_frame_desc *frame = picture->frame;
    Pass pass = {.view = *view,
                 .draws = renderer->draws.data,
                 .draw_count = frame->scene->object_count,
                 .environment = frame->scene->environment,
                 .background = pack_rgba(frame->background),
                 .shade = shade_batch,
                 .store = store_tile,
                 .context = picture};
    ndotl_project_vertices(&pass, renderer->threads);
    ndotl_status status = ndotl_rasterise(renderer, &pass, error);
    if (status == NDOTL_OK && frame->covered_pixels)
        *frame->covered_pixels = picture->covered_pixels;
    return status;
}

ndotl_status ndotl_render(ndotl_renderer *renderer, const ndotl_frame_desc *frame,
                          ndotl_error *error) {
    if (!renderer)
        return NDOTL_FAIL(error, NDOTL_INVALID_ARGUMENT, "renderer is NULL");
    View view;
    ndotl_status status = check_frame(frame, error);
    if (status == NDOTL_OK)
        status = ndotl_camera_view(frame->camera, frame->scene, frame->width, frame->height, &view,
                                   error);
    if (status != NDOTL_OK)
        return status;

    const ndotl_scene *scene = frame->scene;
    const bool lightmapped = frame->path == NDOTL_PATH_LIGHTMAP; // its shadows are baked in
    Picture picture = {
        .frame = frame,
        .shading = {.size = sizeof(ndotl_shade_desc),
                    .environment = scene->environment,
                    .backend = frame->backend},
        .row_bytes = frame->row_bytes ? frame->row_bytes : 4 * (size_t)frame->width,
    };
    vec3_store(picture.shading.camera, vec3_of(view.origin));
    renderer->threads = ndotl_threads_used(frame->threads);

    ndotl_shadow_map shadow_map = {0};
    status = ndotl_prepare_draws(renderer, scene, lightmapped, error);
    if (status == NDOTL_OK)
        status = rehearse(&picture, renderer, error);
    if (status == NDOTL_OK && !lightmapped)
        status = ndotl_draw_shadow_map(renderer, scene, &shadow_map, error);
    if (status != NDOTL_OK)
        return status;
    picture.shading.shadow_map = shadow_map.depth ? &shadow_map : NULL;
    return draw_picture(renderer, &picture, &view, error);
}
