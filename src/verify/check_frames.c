// The check of whole frames: a built-in mesh over a floor, through ndotl_render. The first trial is
// always the full scene of set_showcase, and the later ones are random.
#include <string.h>

#include "verify/trial.h"

// Several tiles each way, and a whole number of none.
enum {
    WIDTH = 131,
    HEIGHT = 75,
    FRAME_BYTES = WIDTH * HEIGHT * 4,
    PATTERN_SIDE = 64
};

typedef struct Stage {
    ndotl_mesh *model, *floor;
    ndotl_material *floor_material;
    ndotl_transform model_transform;
    ndotl_shadows shadows; // map_side 0: none
    ndotl_path path;
    int threads;
} Stage;

static void collect_frame(const uint8_t *rgba, Result *result) {
    result->format = NDOTL_FORMAT_RGBA8;
    result->count = (size_t)WIDTH * HEIGHT;
    result->has_mask = false;
    memset(result->discarded, 0, result->count);
    for (size_t i = 0; i < FRAME_BYTES; i++)
        result->rgba[i / 4][i % 4] = rgba[i];
}

static bool draw_frame(Trial *trial, Shading shading, const void *context, Result *result) {
    const Stage *stage = context;
    const Scene *scene = &trial->scene;
    if (scene->status != NDOTL_OK)
        return false;

    ndotl_transform under_model =
        ndotl_transform_make((float[]){0, -0.6f, 0}, (float[]){90, 0, 0}, (float[]){5, 5, 1});
    const ndotl_lightmap *lightmap = scene_shade_desc(scene).lightmap;
    ndotl_object objects[] = {
        {sizeof(ndotl_object), stage->model, shading.material, &stage->model_transform, lightmap,
         .double_sided = true},
        {sizeof(ndotl_object), stage->floor, stage->floor_material, &under_model, lightmap,
         .double_sided = false},
    };
    ndotl_scene world = {sizeof world, objects, 2, scene->environment,
                         stage->shadows.map_side ? &stage->shadows : NULL};
    ndotl_camera camera = {.size = sizeof camera, .fov = 45};
    memcpy(camera.position, scene->camera, sizeof camera.position);

    GuardSide side = stage->threads > 1 ? GUARD_BEFORE : GUARD_AFTER;
    ndotl_frame_desc frame = {.size = sizeof frame,
                              .scene = &world,
                              .camera = &camera,
                              .path = stage->path,
                              .backend = shading.backend,
                              .threads = stage->threads,
                              .background = {0.2f, 0.3f, 0.5f, 1},
                              .width = WIDTH,
                              .height = HEIGHT,
                              .rgba = guarded_span(&trial->output, FRAME_BYTES, side)};
    memset(frame.rgba, 0, FRAME_BYTES);
    if (shading.under_test) {
        snprintf(trial->call, sizeof trial->call, "a frame of %d x %d, %s shadows, threads %d",
                 WIDTH, HEIGHT, world.shadows ? "with" : "without", stage->threads);
        trial->report->pixels += (size_t)WIDTH * HEIGHT;
    }

    ndotl_error error;
    bool planted = shading.under_test && trial->options->render;
    if ((planted ? trial->options->render : ndotl_render)(trial->renderer, &frame, &error))
        return TRIAL_FAIL(trial, NO_PIXEL, "the frame failed: %s", error.message);
    collect_frame(frame.rgba, result);
    return true;
}

// Draws the first built-in pattern that has both holes and solid parts.
static void draw_cut_out(Scene *scene, uint8_t *rgba) {
    for (size_t i = 0; ndotl_pattern_name(i); i++) {
        scene_note(scene,
                   ndotl_pattern_draw(ndotl_pattern_name(i), PATTERN_SIDE, rgba, &scene->error));
        int solid = 0;
        for (int texel = 0; texel < PATTERN_SIDE * PATTERN_SIDE; texel++)
            solid += rgba[4 * texel + 3] > 127;
        if (solid > 0 && solid < PATTERN_SIDE * PATTERN_SIDE)
            return;
    }
}

// A textured cut-out under a shadowing sun, two point lights, a spot light and Unity's sky.
static void set_showcase(Scene *scene, Stage *stage) {
    static const ndotl_light lamps[] = {
        {sizeof(ndotl_light),
         NDOTL_LIGHT_POINT,
         {1, 0.3f, 0.2f},
         2,
         .at = {-1, 0, -0.5f},
         .range = 4},
        {sizeof(ndotl_light),
         NDOTL_LIGHT_POINT,
         {0.2f, 0.4f, 1},
         2,
         .at = {1, 0, -0.5f},
         .range = 4},
        {sizeof(ndotl_light),
         NDOTL_LIGHT_SPOT,
         {0.4f, 1, 0.4f},
         3,
         .at = {0, 1.5f, -1},
         .range = 6,
         .angle = 50},
    };
    ndotl_error *error = &scene->error;
    for (int i = 0; i < 3; i++)
        scene_note(scene, ndotl_environment_add_light(scene->environment, &lamps[i], error));
    scene_note(scene, ndotl_environment_set_ambient_skybox(scene->environment, NULL, error));
    scene->ambient_mode = "skybox";
    stage->shadows.map_side = 256;

    uint8_t rgba[PATTERN_SIDE * PATTERN_SIDE * 4] = {0};
    draw_cut_out(scene, rgba);
    ndotl_texture_desc desc = {.width = PATTERN_SIDE, .height = PATTERN_SIDE, .rgba = rgba};
    const ndotl_property *property;
    for (size_t i = 0;
         (property = ndotl_shader_property_at(ndotl_material_shader(scene->material), i)); i++) {
        if (property->type != NDOTL_PROPERTY_TEXTURE)
            continue;
        const ndotl_texture *texture = scene_add_texture(scene, property->name, desc);
        scene_note(scene,
                   ndotl_material_set_texture(scene->material, property->name, texture, error));
    }
}

static void set_random_stage(Trial *trial, Stage *stage) {
    Scene *scene = &trial->scene;
    Random *random = &trial->random;
    scene_random_values(scene, random);
    scene_random_textures(scene, random, (Range){0, 255});
    if (!random_one_in(random, 4))
        scene_random_lighting(scene, random, 3);

    stage->shadows.map_side = random_one_in(random, 2) ? random_int(random, 16, 200) : 0;
    stage->shadows.mode = random_one_in(random, 2) ? NDOTL_SHADOWS_HARD : NDOTL_SHADOWS_SOFT;
    if (trial->number % 2)
        scene_random_pass(scene, random);
    if (scene->pass != NDOTL_PASS_FORWARD)
        stage->path = scene->pass == NDOTL_PASS_LIGHTMAP ? NDOTL_PATH_LIGHTMAP : NDOTL_PATH_PREPASS;
}

static void set_props(Trial *trial, Stage *stage) {
    // The coarse meshes: the vertex stage is the same code for every backend.
    static const char *const models[] = {"unity-sphere", "cube", "quad"};
    Scene *scene = &trial->scene;
    ndotl_error *error = &scene->error;
    scene_note(scene, ndotl_mesh_create_builtin(models[trial->number % 3], &stage->model, error));
    scene_note(scene, ndotl_mesh_create_builtin("quad", &stage->floor, error));
    scene_note(scene, ndotl_material_create(trial->options->shader, &stage->floor_material, error));

    float rotation[3];
    float scale[3];
    random_floats(&trial->random, rotation, 3, -60, 60);
    random_floats(&trial->random, scale, 3, 0.8f, 1.3f);
    stage->model_transform = ndotl_transform_make((float[]){0, 0, 0}, rotation, scale);
    scene->camera[1] = 0.8f;
}

void check_frames(Trial *trial) {
    Stage stage = {.shadows = NDOTL_SHADOWS_DEFAULT, .threads = 1};
    set_props(trial, &stage);
    if (trial->number == 0)
        set_showcase(&trial->scene, &stage);
    else
        set_random_stage(trial, &stage);

    if (judge_against_reference(trial, draw_frame, &stage)) {
        stage.threads = 2 + trial->number % 3;
        if (draw_frame(trial, under_test(trial), &stage, &trial->want))
            judge_identical(trial, &trial->want, &trial->got, 0, "on one thread");
    }
    ndotl_material_destroy(stage.floor_material);
    ndotl_mesh_destroy(stage.floor);
    ndotl_mesh_destroy(stage.model);
}
