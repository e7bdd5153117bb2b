// What runs on this CPU. scripts/test repeats this on emulated ones without AVX2 or without FMA,
// and names the backends that they should have in NDOTL_TEST_BACKENDS.
#include <stdio.h>
#include <stdlib.h>

#include "support/testing.h"

// Shades a white surface that faces the default light, and returns its red.
static ndotl_status shade(ndotl_backend backend, float *red, ndotl_error *error) {
    ndotl_material *material;
    ndotl_environment *environment;
    assert_ok(ndotl_material_create(ndotl_shader_find("diffuse"), &material, NULL));
    assert_ok(ndotl_environment_create(&environment, NULL));
    float normal[3];
    assert_true(ndotl_environment_main_light(environment, normal));

    float rgba[4] = {0};
    ndotl_shade_desc desc = {.size = sizeof desc,
                             .material = material,
                             .environment = environment,
                             .backend = backend,
                             .count = 1,
                             .normal = {{normal, 4}, {normal + 1, 4}, {normal + 2, 4}},
                             .output = rgba,
                             .format = NDOTL_FORMAT_RGBA_FLOAT};
    ndotl_status status = ndotl_shade(&desc, error);
    ndotl_environment_destroy(environment);
    ndotl_material_destroy(material);
    *red = rgba[0];
    return status;
}

TEST(auto_and_fast_run_everywhere) {
    float red;
    assert_ok(shade(NDOTL_BACKEND_AUTO, &red, NULL));
    assert_near(red, 1.212, 1e-5);
    assert_ok(shade(NDOTL_BACKEND_FAST, &red, NULL));
    assert_near(red, 1.212, 1.212 / 512);
}

TEST(naming_a_backend_that_the_cpu_lacks_is_an_error) {
    int absent = 0;
    for (ndotl_backend backend = 0; ndotl_backend_name(backend); backend++) {
        if (ndotl_backend_available(backend))
            continue;
        float red;
        ndotl_error error;
        assert_int_equal(shade(backend, &red, &error), NDOTL_UNSUPPORTED);
        assert_contains(error.message, ndotl_backend_name(backend));
        assert_near(red, 0, 0);
        absent++;
    }
    assert_true(absent >= 2); // no CPU has both AVX2 and NEON
}

static const char *expected_backends(void) {
    const char *named = getenv("NDOTL_TEST_BACKENDS");
    if (named)
        return named;
#if defined(__aarch64__)
    return "reference portable neon neon-fast";
#elif defined(__x86_64__)
    if (__builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vnni"))
        return "reference portable avx2 avx2-fast avx512-fast";
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return "reference portable avx2 avx2-fast";
#endif
    return "reference portable";
}

TEST(the_cpu_has_the_expected_backends) {
    char names[200] = "reference";
    for (ndotl_backend backend = NDOTL_BACKEND_PORTABLE; ndotl_backend_name(backend); backend++) {
        size_t used = strlen(names);
        if (ndotl_backend_available(backend))
            snprintf(names + used, sizeof names - used, " %s", ndotl_backend_name(backend));
    }
    assert_string_equal(names, expected_backends());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(auto_and_fast_run_everywhere),
        cmocka_unit_test(naming_a_backend_that_the_cpu_lacks_is_an_error),
        cmocka_unit_test(the_cpu_has_the_expected_backends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
