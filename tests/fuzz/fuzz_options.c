// Any command line must give the scene options' parsers either usable values or a message. Each
// line of the input is one word of the command line.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "options/properties.h"
#include "options/scene_options.h"

enum {
    MOST_WORDS = 32
};

static void require(bool condition) {
    if (!condition)
        abort();
}

static void require_finite(const float *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        require(isfinite(values[i]));
}

// Passes on a parser's result, after checking that a refusal came with a message.
static bool accepted(bool result, ndotl_error *error) {
    require(result || error->message[0] != '\0');
    error->message[0] = '\0';
    return result;
}

static void try_scene(const Arguments *arguments) {
    SceneOptions scene;
    ndotl_error error = {""};
    if (!accepted(scene_options_parse(arguments, &scene, &error), &error))
        return;
    require_finite(scene.scale, 3);
    require_finite(scene.rotation, 3);
    require_finite(scene.background, 4);
    require_finite(scene.camera.position, 3);
    require_finite(scene.camera.look_at, 3);
    require(scene.camera.fov >= 0 && scene.camera.fov < 180);
    require(scene.threads >= 0 && scene.threads <= NDOTL_MAX_THREADS);

    ndotl_environment *environment = NULL;
    require(ndotl_environment_create(&environment, NULL) == NDOTL_OK);
    accepted(scene_options_set_lights(&scene, environment, &error), &error);
    ndotl_environment_destroy(environment);
}

// As the value of --set, and then of --sweep.
static void try_property(const char *word) {
    const ndotl_shader *shader = ndotl_shader_find("standard");
    const ndotl_property *property = NULL;
    const char *text = NULL;
    float value[4];
    ndotl_error error = {""};
    if (accepted(parse_assignment(word, shader, &property, &text, &error), &error) &&
        property_components(property) > 0 &&
        accepted(parse_property_value(text, property, value, &error), &error))
        require_finite(value, (size_t)property_components(property));

    Sweep sweep;
    if (accepted(sweep_parse(word, shader, &sweep, &error), &error))
        require(sweep.count > 0 && sweep.count <= MOST_SWEEP_VALUES);
    sweep_free(&sweep);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    // Each word gets an allocation of its own, so that reading past its end shows.
    char *words[MOST_WORDS];
    size_t count = 0;
    for (size_t start = 0; start < size && count < MOST_WORDS; count++) {
        const uint8_t *newline = memchr(bytes + start, '\n', size - start);
        size_t end = newline ? (size_t)(newline - bytes) : size;
        words[count] = strndup((const char *)bytes + start, end - start);
        start = end + 1;
    }

    Arguments arguments;
    ndotl_error error = {""};
    const Option *const tables[] = {scene_option_table, NULL};
    if (accepted(arguments_parse(count, words, tables, &arguments, &error), &error))
        try_scene(&arguments);
    arguments_free(&arguments);

    for (size_t i = 0; i < count; i++) {
        if (words[i][0] != '-')
            try_property(words[i]);
        free(words[i]);
    }
    return 0;
}
