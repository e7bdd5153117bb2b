// What the library refuses, and that it says why and changes nothing.
#include "rig.h"

static ndotl_error error;

#define expect_refusal(call, status, part)                                                         \
    (assert_status(call, status), assert_contains(error.message, part))

static void assert_status(ndotl_status got, ndotl_status want) {
    assert_int_equal(got, want);
}

TEST(bad_properties) {
    Rig *rig = rig_open("basic_diffuse");
    ndotl_material *material = rig->material;
    expect_refusal(ndotl_material_set_float(material, "_Gian", 1, &error), NDOTL_UNKNOWN_NAME,
                   "_Gian");
    expect_refusal(ndotl_material_set_float(material, "_AmbientColor", 1, &error),
                   NDOTL_INVALID_ARGUMENT, "is a colour");
    expect_refusal(ndotl_material_set_texture(material, "_Gain", NULL, &error),
                   NDOTL_INVALID_ARGUMENT, "is a number");
    expect_refusal(ndotl_material_set_float(material, "_MySliderValue", 11, &error),
                   NDOTL_INVALID_ARGUMENT, "from 0 to 10");
    expect_refusal(ndotl_material_set_float(material, "_MySliderValue", NAN, &error),
                   NDOTL_INVALID_ARGUMENT, "finite");
    expect_refusal(
        ndotl_material_set_vector(material, "_AmbientColor", FLOATS(0, 0, 0, INFINITY), &error),
        NDOTL_INVALID_ARGUMENT, "_AmbientColor");

    float value[4];
    assert_ok(ndotl_material_get(material, "_MySliderValue", value, NULL));
    assert_near(value[0], 2.5, 0);
    assert_ok(ndotl_material_get(material, "_AmbientColor", value, NULL));
    assert_near(value[0], 1, 0);
    rig_close(rig);
}

TEST(a_copy_is_its_own_material) {
    Rig *rig = rig_open("legacy_diffuse");
    only_ambient(rig, 1);
    add_flat_texture(rig, "_MainTex", TEXELS(51, 51, 51, 255));
    ndotl_material *original = rig->material;
    assert_ok(ndotl_material_copy(original, &rig->material, NULL));
    ndotl_material_destroy(original);
    rig->desc.material = rig->material;
    expect_grey(rig, 0.2f);
    rig_close(rig);
}

TEST(bad_lights_name_the_field) {
    const ndotl_light_type point = NDOTL_LIGHT_POINT, spot = NDOTL_LIGHT_SPOT;
    const struct {
        ndotl_light light;
        const char *field;
    } cases[] = {
        {{.from = {0, 0, 0}}, "'from' is zero"},
        {{.from = {0, NAN, 1}}, "'from' must be finite"},
        {{.from = {0, 1, 0}, .color = {INFINITY}}, "color"},
        {{.from = {0, 1, 0}, .color = {-1}}, "color"},
        {{.from = {0, 1, 0}, .intensity = NAN}, "intensity"},
        {{.from = {0, 1, 0}, .intensity = -1}, "intensity"},
        {{.type = point, .range = 0}, "range"},
        {{.type = point, .range = -1}, "range"},
        {{.type = point, .range = 1e-30f}, "range"},
        {{.type = point, .range = INFINITY}, "range"},
        {{.type = point, .range = 1, .at = {NAN}}, "'at'"},
        {{.type = spot, .range = 1, .angle = 30}, "'aim'"},
        {{.type = spot, .range = 1, .aim = {1}, .angle = 180}, "angle"},
        {{.type = spot, .range = 1, .aim = {1}, .angle = 0}, "angle"},
        {{.type = (ndotl_light_type)3}, "type"},
    };
    Rig *rig = rig_open("diffuse");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ndotl_light light = cases[i].light;
        light.size = sizeof light;
        expect_refusal(ndotl_environment_add_light(rig->environment, &light, &error),
                       NDOTL_INVALID_ARGUMENT, cases[i].field);
    }
    assert_null(ndotl_environment_light_at(rig->environment, 1));
    rig_close(rig);
}

TEST(limits) {
    Rig *rig = rig_open("diffuse");
    ndotl_light light = *ndotl_environment_light_at(rig->environment, 0);
    for (int i = 1; i < NDOTL_MAX_LIGHTS; i++)
        add_light(rig, light);
    expect_refusal(ndotl_environment_add_light(rig->environment, &light, &error),
                   NDOTL_LIMIT_EXCEEDED, "too many lights");
    light.intensity = 2 * NDOTL_MAX_BRIGHTNESS;
    expect_refusal(ndotl_environment_add_light(rig->environment, &light, &error),
                   NDOTL_LIMIT_EXCEEDED, "intensity");

    ndotl_texture *texture = NULL;
    ndotl_texture_desc desc = {
        .size = sizeof desc, .width = NDOTL_MAX_TEXTURE_SIDE + 1, .height = 1, .rgba = TEXELS(0)};
    expect_refusal(ndotl_texture_create(&desc, &texture, &error), NDOTL_LIMIT_EXCEEDED,
                   "16385 x 1");
    desc.width = 0;
    expect_refusal(ndotl_texture_create(&desc, &texture, &error), NDOTL_INVALID_ARGUMENT, "width");
    assert_null(texture);
    rig_close(rig);
}

// Shades with one field of the descriptor changed, and checks that nothing was written.
#define expect_bad_desc(rig, field, value, status, part)                                           \
    do {                                                                                           \
        uint32_t pixel = 7;                                                                        \
        ndotl_shade_desc desc = (rig)->desc;                                                       \
        desc.output = &pixel;                                                                      \
        desc.field = value;                                                                        \
        expect_refusal(ndotl_shade(&desc, &error), status, part);                                  \
        assert_int_equal(pixel, 7);                                                                \
    } while (0)

TEST(bad_calls_to_shade) {
    Rig *rig = rig_open("blinn_phong");
    add_flat_texture(rig, "_MainTex", TEXELS(1, 2, 3, 255));
    expect_bad_desc(rig, size, 8, NDOTL_INVALID_ARGUMENT, "sizeof(ndotl_shade_desc)");
    expect_bad_desc(rig, material, NULL, NDOTL_INVALID_ARGUMENT, "material");
    expect_bad_desc(rig, camera[1], NAN, NDOTL_INVALID_ARGUMENT, "camera");
    expect_bad_desc(rig, position[2].data, NULL, NDOTL_INVALID_ARGUMENT, "position[2]");
    expect_bad_desc(rig, uv_dx[0].data, NULL, NDOTL_INVALID_ARGUMENT, "uv_dx[0]");
    expect_bad_desc(rig, normal[1].stride, 6, NDOTL_INVALID_ARGUMENT, "normal[1]");
    expect_bad_desc(rig, output, NULL, NDOTL_INVALID_ARGUMENT, "output");
    expect_bad_desc(rig, output_stride, 3, NDOTL_INVALID_ARGUMENT, "output_stride");
    expect_bad_desc(rig, threads, -1, NDOTL_INVALID_ARGUMENT, "threads");
    expect_bad_desc(rig, threads, NDOTL_MAX_THREADS + 1, NDOTL_LIMIT_EXCEEDED, "threads");
    expect_bad_desc(rig, pass, NDOTL_PASS_PREPASS_BASE, NDOTL_UNSUPPORTED,
                    "blinn_phong has no _PrePass");
    expect_bad_desc(rig, pass, NDOTL_PASS_LIGHTMAP, NDOTL_UNSUPPORTED, "_DirLightmap");

    ndotl_shadow_map map = {.size = sizeof map, .side = 1, .depth = FLOATS(0), .strength = 2};
    expect_bad_desc(rig, shadow_map, &map, NDOTL_INVALID_ARGUMENT, "strength");

    ndotl_backend foreign =
        ndotl_backend_available(NDOTL_BACKEND_NEON) ? NDOTL_BACKEND_AVX2 : NDOTL_BACKEND_NEON;
    expect_bad_desc(rig, backend, foreign, NDOTL_UNSUPPORTED, "cannot run");
    rig_close(rig);
}

TEST(a_call_asks_only_for_what_it_reads) {
    Rig *rig = rig_open("half_lambert");
    assert_int_equal(ndotl_shade_inputs(&rig->desc), NDOTL_INPUT_NORMAL);
    add_light(rig, (ndotl_light){.type = NDOTL_LIGHT_POINT, .range = 1});
    assert_ok(ndotl_environment_set_ambient_skybox(rig->environment, NULL, NULL));
    assert_int_equal(ndotl_shade_inputs(&rig->desc),
                     NDOTL_INPUT_NORMAL | NDOTL_INPUT_POSITION | NDOTL_INPUT_AMBIENT);

    ndotl_shade_desc empty = {
        .size = sizeof empty, .material = rig->material, .environment = rig->environment};
    assert_ok(ndotl_shade(&empty, NULL));
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_properties),
        cmocka_unit_test(a_copy_is_its_own_material),
        cmocka_unit_test(bad_lights_name_the_field),
        cmocka_unit_test(limits),
        cmocka_unit_test(bad_calls_to_shade),
        cmocka_unit_test(a_call_asks_only_for_what_it_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
