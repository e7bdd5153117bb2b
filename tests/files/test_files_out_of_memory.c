// Fails each allocation in turn. The linker sends our calls to malloc and its kin through here.
#include <errno.h>
#include <stb_image_write.h>

#include "files/fixtures.h"

static long until_failure = -1;

static bool fails(void) {
    if (until_failure-- != 0)
        return false;
    errno = ENOMEM;
    return true;
}

#define WRAP(function, parameters, arguments)                                                      \
    void *__real_##function parameters;                                                            \
    void *__wrap_##function parameters {                                                           \
        return fails() ? NULL : __real_##function arguments;                                       \
    }
WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *old, size_t size), (old, size))
WRAP(strdup, (const char *text), (text))
WRAP(strndup, (const char *text, size_t size), (text, size))

static void fail_each_allocation(ndotl_status (*attempt)(const char *, ndotl_error *),
                                 const char *path) {
    for (long count = 0;; count++) {
        ndotl_error error = {""};
        until_failure = count;
        ndotl_status status = attempt(path, &error);
        bool failed_one = until_failure < 0;
        until_failure = -1;
        if (!failed_one) {
            assert_ok(status);
            assert_true(count > 0);
            return;
        }
        if (status == NDOTL_OK && strstr(path, ".tga")) // only stb_image's test for JPEG failed
            continue;
        if (status != NDOTL_OUT_OF_MEMORY)
            fail_msg("%s, allocation %ld: status %d, %s", path, count, status, error.message);
        assert_contains(error.message, "memory");
    }
}

static ndotl_status try_model(const char *path, ndotl_error *error) {
    Model model;
    ndotl_status status = model_load(path, NULL, &model, error);
    model_free(&model);
    return status;
}

static ndotl_status try_texture(const char *path, ndotl_error *error) {
    ndotl_texture *texture = NULL;
    ndotl_status status = texture_load(path, NULL, &texture, error);
    ndotl_texture_destroy(texture);
    return status;
}

static ndotl_status try_panorama(const char *path, ndotl_error *error) {
    ndotl_panorama panorama;
    ndotl_status status = panorama_read(path, &panorama, error);
    panorama_free(&panorama);
    return status;
}

static ndotl_status try_writing(const char *path, ndotl_error *error) {
    return image_write_png(path, &(Image){1, 1, (uint8_t[4]){0}}, error);
}

TEST(loading_a_model) {
    write_texel("a.png", 1);
    write_text("a.mtl", "newmtl a\nmap_Kd a.png\n");
    write_text("a.obj", "mtllib a.mtl\nv 0 0 0\nv 4 2 0\nv 0 4 0\nv 1 2 0\nvt 0 0\nvn 0 0 1\n"
                        "f 1 2 3 4\nusemtl a\nf 1/1/1 2/1/1 3/1/1\n");
    fail_each_allocation(try_model, "a.obj");
    fail_each_allocation(try_model, "cube");
}

TEST(reading_and_writing_images) {
    static const float zeros[8 * 8 * 4];
    write_texel("a.png", 1);
    stbi_write_jpg("a.jpg", 8, 8, 3, zeros, 90);
    stbi_write_tga("a.tga", 8, 8, 3, zeros);
    stbi_write_hdr("a.hdr", 8, 8, 3, zeros);
    static const char *const paths[] = {"a.png", "a.jpg", "a.tga", "a.hdr"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        fail_each_allocation(try_texture, paths[i]);
        fail_each_allocation(try_panorama, paths[i]);
    }
    fail_each_allocation(try_texture, "white");
    fail_each_allocation(try_writing, "a.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loading_a_model),
        cmocka_unit_test(reading_and_writing_images),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
