#include "files/fixtures.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char scratch[] = "scratch é 名-XXXXXX";
char warnings[4096];

int enter_scratch(void **state) {
    return mkdtemp(scratch) ? chdir(scratch) : -1;
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *place) {
    return remove(path);
}

int leave_scratch(void **state) {
    return chdir("..") || nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

Input read_bytes(const char *path) {
    Input input;
    assert_ok(input_read(path, UINT32_MAX, &input, NULL));
    return input;
}

void write_texel(const char *path, uint8_t red) {
    uint8_t texel[4] = {red, 0, 0, 255};
    assert_ok(image_write_png(path, &(Image){1, 1, texel}, NULL));
}

static void keep_warning(const char *message, void *context) {
    size_t used = strlen(warnings);
    snprintf(warnings + used, sizeof warnings - used, "%s\n", message);
}

Model load(const char *path) {
    Model model;
    ndotl_error error;
    warnings[0] = '\0';
    if (model_load(path, &(ModelOptions){.warn = keep_warning}, &model, &error) != NDOTL_OK)
        fail_msg("%s", error.message);
    return model;
}

Model load_text(const char *text) {
    write_text("model", text);
    return load("model");
}

const char *refusal(const char *path, ndotl_status status) {
    static ndotl_error error;
    Model model;
    error.message[0] = '\0';
    ndotl_status got = model_load(path, NULL, &model, &error);
    if (got != status)
        fail_msg("%s gave status %d, not %d: %s", path, got, status, error.message);
    assert_int_equal(model.part_count, 0);
    return error.message;
}

const char *text_refusal(const char *text) {
    write_text("model", text);
    return refusal("model", NDOTL_INVALID_ARGUMENT);
}

size_t triangle_count(const Model *model) {
    size_t count = 0;
    for (size_t part = 0; part < model->part_count; part++)
        count += ndotl_mesh_data(model->parts[part].mesh)->triangle_count;
    return count;
}

const ndotl_vertex *corner_of(const Model *model, size_t part, size_t corner) {
    const ndotl_mesh_desc *mesh = ndotl_mesh_data(model->parts[part].mesh);
    return &mesh->vertices[mesh->indices[corner]];
}

// In Unity's left-handed space, (b - a) x (c - a) points out of a clockwise triangle's front.
static double sum_areas(const Model *model, bool only_outward) {
    double sum = 0;
    for (size_t part = 0; part < model->part_count; part++) {
        for (size_t t = 0; t < ndotl_mesh_data(model->parts[part].mesh)->triangle_count; t++) {
            const ndotl_vertex *a = corner_of(model, part, 3 * t);
            double u[3], v[3], squared = 0, along_normal = 0;
            for (int i = 0; i < 3; i++) {
                u[i] = (double)corner_of(model, part, 3 * t + 1)->position[i] - a->position[i];
                v[i] = (double)corner_of(model, part, 3 * t + 2)->position[i] - a->position[i];
            }
            for (int i = 0; i < 3; i++) {
                double front = u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3];
                squared += front * front;
                along_normal += front * a->normal[i];
            }
            sum += !only_outward || along_normal > 0 ? sqrt(squared) / 2 : 0;
        }
    }
    return sum;
}

double total_area(const Model *model) {
    return sum_areas(model, false);
}

double outward_area(const Model *model) {
    return sum_areas(model, true);
}

void assert_vector(const float *got, double x, double y, double z) {
    assert_near(got[0], x, 1e-5);
    assert_near(got[1], y, 1e-5);
    assert_near(got[2], z, 1e-5);
}

void assert_same_model(const Model *got, const Model *want) {
    assert_int_equal(got->part_count, 1);
    assert_int_equal(triangle_count(got), triangle_count(want));
    for (size_t corner = 0; corner < 3 * triangle_count(want); corner++) {
        const ndotl_vertex *a = corner_of(got, 0, corner), *b = corner_of(want, 0, corner);
        assert_vector(a->position, b->position[0], b->position[1], b->position[2]);
        assert_vector(a->normal, b->normal[0], b->normal[1], b->normal[2]);
        assert_near(a->uv[0], b->uv[0], 0);
        assert_near(a->uv[1], b->uv[1], 0);
    }
}
