// A host renderer that has its own way to find surfaces, and leaves only the shading to ndotl. It
// traces a ball into an interleaved G-buffer, shades that where it lies, and writes a picture:
//
//     gbuffer > ball.ppm
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <ndotl/ndotl.h>

enum {
    SIDE = 256
};

// Any layout will do, because each varying is given as a pointer and a stride.
typedef struct Sample {
    float position[3];
    float normal[3];
    int object; // 0: nothing is here
} Sample;

static Sample gbuffer[SIDE][SIDE];
static uint8_t picture[SIDE][SIDE][4];

// Looks along +z at a ball of radius 1.
static Sample trace(int column, int row) {
    float x = 2.2f * (((float)column + 0.5f) / SIDE - 0.5f);
    float y = 2.2f * (0.5f - ((float)row + 0.5f) / SIDE);
    if (x * x + y * y >= 1)
        return (Sample){.object = 0};
    float z = -sqrtf(1 - (x * x + y * y));
    return (Sample){.position = {x, y, z}, .normal = {x, y, z}, .object = 1};
}

static void check(ndotl_status status, const ndotl_error *error) {
    if (status == NDOTL_OK)
        return;
    fprintf(stderr, "gbuffer: %s\n", error->message);
    exit(EXIT_FAILURE);
}

static void shade_span(const ndotl_material *material, const ndotl_environment *environment,
                       const Sample *first, int count, uint8_t *rgba) {
    static const float zero = 0;
    ndotl_shade_desc span = {
        .size = sizeof span,
        .material = material,
        .environment = environment,
        .camera = {0, 0, -100},
        .count = (size_t)count,
        .uv = {{&zero, 0}, {&zero, 0}}, // a stride of 0 gives every pixel the same value
        .output = rgba,
        .format = NDOTL_FORMAT_RGBA8,
    };
    for (int axis = 0; axis < 3; axis++) {
        span.position[axis] = (ndotl_stream){&first->position[axis], sizeof(Sample)};
        span.normal[axis] = (ndotl_stream){&first->normal[axis], sizeof(Sample)};
    }
    ndotl_error error;
    check(ndotl_shade(&span, &error), &error);
}

// One call for each run of pixels that show the same object.
static void shade_row(const ndotl_material *material, const ndotl_environment *environment,
                      int row) {
    const Sample *samples = gbuffer[row];
    for (int start = 0, end = 0; start < SIDE; start = end) {
        while (end < SIDE && samples[end].object == samples[start].object)
            end++;
        if (samples[start].object)
            shade_span(material, environment, &samples[start], end - start, picture[row][start]);
    }
}

int main(void) {
    ndotl_error error;
    ndotl_material *material = NULL;
    ndotl_environment *environment = NULL; // it starts with Unity's default light and ambient
    const float orange[4] = {0.9f, 0.4f, 0.1f, 1};
    check(ndotl_material_create(ndotl_shader_find("legacy_specular"), &material, &error), &error);
    check(ndotl_material_set_vector(material, "_Color", orange, &error), &error);
    check(ndotl_material_set_float(material, "_Shininess", 0.4f, &error), &error);
    check(ndotl_environment_create(&environment, &error), &error);

    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++)
            gbuffer[row][column] = trace(column, row);
        shade_row(material, environment, row);
    }
    ndotl_environment_destroy(environment);
    ndotl_material_destroy(material);

    printf("P6\n%d %d\n255\n", SIDE, SIDE);
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            fwrite(picture[row][column], 1, 3, stdout);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
