// The file that `ndotl new` writes also compiles and registers as a built-in shader.
#include "support/testing.h"

TEST(the_starter_is_found_and_shades) {
    ndotl_material *material;
    ndotl_environment *environment;
    assert_ok(ndotl_material_create(ndotl_shader_find("starter"), &material, NULL));
    assert_ok(ndotl_environment_create(&environment, NULL));

    const float zero = 0, minus_one = -1;
    float rgba[4];
    ndotl_shade_desc desc = {.size = sizeof desc,
                             .material = material,
                             .environment = environment,
                             .camera = {0, 0, -2},
                             .count = 1,
                             .normal = {{&zero, 0}, {&zero, 0}, {&minus_one, 0}},
                             .position = {{&zero, 0}, {&zero, 0}, {&zero, 0}},
                             .uv = {{&zero, 0}, {&zero, 0}},
                             .output = rgba,
                             .format = NDOTL_FORMAT_RGBA_FLOAT};
    assert_ok(ndotl_shade(&desc, NULL));
    assert_near(rgba[0], 0.9 * (0.212 + 1), 1e-6); // past the step, so fully lit
    ndotl_material_destroy(material);
    ndotl_environment_destroy(environment);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_starter_is_found_and_shades)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
