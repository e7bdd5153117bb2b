// A batch of pixels to time the rungs on, and the library's reference to hold them to.
#include <math.h>
#include <stdlib.h>

#include "ladder.h"

enum {
    PLANES = 9,
    LINE_FLOATS = 16,
    PAGE_FLOATS = 1024
};

struct ladder_batch {
    size_t count;
    ladder_scene scene;
    float4 *expected;
    ladder_pixel *pixels; // the first rung's input...
    float3 *rgb;          // ...and output
    ladder_planes planes; // the others', in `memory`
    float *memory;
};

static const uint8_t clay[4] = {204, 102, 51, 255};

// Unity's default light and ambient, which a new environment also has.
static ladder_scene default_scene(const ndotl_environment *environment) {
    const ndotl_light *sun = ndotl_environment_light_at(environment, 0);
    float lightDir[3], ambient[3];
    ndotl_environment_main_light(environment, lightDir);
    ndotl_environment_ambient(environment, lightDir, ambient);
    return (ladder_scene){
        .albedo = {(float)clay[0] / 255, (float)clay[1] / 255, (float)clay[2] / 255},
        .ambient = {ambient[0], ambient[1], ambient[2]},
        .lightColor = {sun->color[0], sun->color[1], sun->color[2]},
        .lightDir = {lightDir[0], lightDir[1], lightDir[2]},
        .camera = {0, 0, -2},
    };
}

// The near half of a sphere of radius 0.5, sown evenly like the seeds of a sunflower.
static ladder_pixel sphere_pixel(size_t i, size_t count) {
    const double golden_angle = 2.399963229728653;
    double radius = sqrt(((double)i + 0.5) / (double)count), angle = golden_angle * (double)i;
    float3 n = {(float)(radius * cos(angle)), (float)(radius * sin(angle)),
                (float)-sqrt(1 - radius * radius)};
    return (ladder_pixel){.worldPos = {n.x / 2, n.y / 2, n.z / 2}, .normal = n};
}

static void fill(ladder_batch *batch, size_t pitch) {
    float *plane[PLANES];
    for (size_t k = 0; k < PLANES; k++)
        plane[k] = batch->memory + k * pitch;
    batch->planes = (ladder_planes){.worldPos = {plane[0], plane[1], plane[2]},
                                    .normal = {plane[3], plane[4], plane[5]},
                                    .rgb = {plane[6], plane[7], plane[8]}};
    for (size_t i = 0; i < batch->count; i++) {
        ladder_pixel pixel = batch->pixels[i] = sphere_pixel(i, batch->count);
        float3 p = pixel.worldPos, n = pixel.normal;
        const float inputs[6] = {p.x, p.y, p.z, n.x, n.y, n.z};
        for (size_t k = 0; k < 6; k++)
            plane[k][i] = inputs[k];
    }
}

static bool shade_expected(ladder_batch *batch, const ndotl_material *material,
                           const ndotl_environment *environment) {
    static const float zero = 0;
    batch->scene = default_scene(environment);
    ndotl_shade_desc desc = {
        .size = sizeof desc,
        .material = material,
        .environment = environment,
        .camera = {batch->scene.camera.x, batch->scene.camera.y, batch->scene.camera.z},
        .backend = NDOTL_BACKEND_REFERENCE,
        .count = batch->count,
        .uv = {{&zero, 0}, {&zero, 0}},
        .output = batch->expected,
        .format = NDOTL_FORMAT_RGBA_FLOAT,
    };
    for (int c = 0; c < 3; c++) {
        desc.position[c] = (ndotl_stream){batch->planes.worldPos[c], sizeof(float)};
        desc.normal[c] = (ndotl_stream){batch->planes.normal[c], sizeof(float)};
    }
    return ndotl_shade(&desc, NULL) == NDOTL_OK;
}

static bool ask_reference(ladder_batch *batch) {
    ndotl_texture_desc flat = {.size = sizeof flat, .width = 1, .height = 1, .rgba = clay};
    ndotl_texture *texture = NULL;
    ndotl_material *material = NULL;
    ndotl_environment *environment = NULL;
    bool ok =
        ndotl_texture_create(&flat, &texture, NULL) == NDOTL_OK &&
        ndotl_material_create(ndotl_shader_find("blinn_phong"), &material, NULL) == NDOTL_OK &&
        ndotl_material_set_texture(material, "_MainTex", texture, NULL) == NDOTL_OK &&
        ndotl_environment_create(&environment, NULL) == NDOTL_OK &&
        shade_expected(batch, material, environment);
    ndotl_environment_destroy(environment);
    ndotl_material_destroy(material);
    ndotl_texture_destroy(texture);
    return ok;
}

ladder_batch *ladder_batch_create(size_t count) {
    ladder_batch *batch = calloc(1, sizeof *batch);
    if (!batch)
        return NULL;
    batch->count = count;
    batch->expected = calloc(count, sizeof *batch->expected);
    batch->pixels = calloc(count, sizeof *batch->pixels);
    batch->rgb = calloc(count, sizeof *batch->rgb);

    // Planes a whole number of pages apart would all compete for one set of the cache, so each
    // starts a few lines further into its page than the last.
    size_t pitch = (count / PAGE_FLOATS + 1) * PAGE_FLOATS + (size_t)7 * LINE_FLOATS;
    if (batch->expected && batch->pixels && batch->rgb)
        batch->memory = aligned_alloc(LINE_FLOATS * sizeof(float), PLANES * pitch * sizeof(float));
    if (batch->memory) {
        fill(batch, pitch);
        if (ask_reference(batch))
            return batch;
    }
    ladder_batch_destroy(batch);
    return NULL;
}

void ladder_batch_destroy(ladder_batch *batch) {
    if (!batch)
        return;
    free(batch->expected);
    free(batch->pixels);
    free(batch->rgb);
    free(batch->memory);
    free(batch);
}

void ladder_batch_shade(ladder_batch *batch, const ladder_rung *rung) {
    if (rung->shade_pixels)
        rung->shade_pixels(&batch->scene, batch->pixels, batch->rgb, batch->count);
    else
        rung->shade_planes(&batch->scene, &batch->planes, batch->count);
}

static double distance(float got, float want) {
    return isnan(got) ? INFINITY : fabs((double)got - want);
}

double ladder_batch_error(ladder_batch *batch, const ladder_rung *rung) {
    float *const *plane = batch->planes.rgb;
    for (size_t i = 0; i < batch->count; i++) {
        plane[0][i] = plane[1][i] = plane[2][i] = NAN;
        batch->rgb[i] = (float3){NAN, NAN, NAN};
    }
    ladder_batch_shade(batch, rung);

    double worst = 0;
    for (size_t i = 0; i < batch->count; i++) {
        float3 want = batch->expected[i].rgb;
        float3 got =
            rung->shade_pixels ? batch->rgb[i] : (float3){plane[0][i], plane[1][i], plane[2][i]};
        worst = fmax(worst, distance(got.x, want.x));
        worst = fmax(worst, distance(got.y, want.y));
        worst = fmax(worst, distance(got.z, want.z));
    }
    return worst;
}
