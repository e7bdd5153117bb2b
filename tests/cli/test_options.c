// Values as people type them: each gives the right numbers, or a message with the cause.
#include "options/lighting.h"
#include "options/names.h"
#include "options/numbers.h"
#include "options/properties.h"
#include "support/testing.h"

static ndotl_error error;

#define assert_refused(call, cause)                                                                \
    do {                                                                                           \
        assert_false(call);                                                                        \
        assert_contains(error.message, cause);                                                     \
    } while (0)

static void assert_floats(const float *got, const float *want, size_t count) {
    for (size_t i = 0; i < count; i++)
        assert_near(got[i], want[i], 0);
}

TEST(a_number_has_many_spellings) {
    const char *const halves[] = {"0.5", ".5", "+0.50", " 0.5 ", "5e-1", "5E-1", "0.5f", "0.5\r"};
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        float value = 0;
        assert_true(parse_number(halves[i], &value, &error));
        assert_near(value, 0.5, 0);
    }
}

TEST(what_is_not_a_number_is_told_why) {
    float value;
    assert_refused(parse_number("0,5", &value, &error), "with a point");
    assert_refused(parse_number("\u22121", &value, &error), "minus sign");
    assert_refused(parse_number("", &value, &error), "missing");
    assert_refused(parse_number("1.2.3", &value, &error), "not a number");
    assert_refused(parse_number("50%", &value, &error), "not a number");
    assert_refused(parse_number("nan", &value, &error), "finite");
    assert_refused(parse_number("-inf", &value, &error), "finite");
    assert_refused(parse_number("1e39", &value, &error), "finite");
}

TEST(a_list_may_have_spaces_and_brackets) {
    const char *const lists[] = {"1,-2,3", "1, -2, 3", " 1 ,-2 , 3 ", "(1.0, -2.0, 3.0)"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        float v[3] = {0};
        assert_true(parse_numbers(lists[i], 3, 3, v, &error));
        assert_floats(v, (float[]){1, -2, 3}, 3);
    }
    float v[3];
    assert_refused(parse_numbers("1,2", 3, 3, v, &error), "expected 3 numbers");
    assert_refused(parse_numbers("1,,2", 3, 3, v, &error), "missing");
    assert_refused(parse_numbers("1 2 3", 3, 3, v, &error), "between commas");
}

TEST(decimal_commas_never_pass_as_more_numbers) {
    float v[4];
    assert_refused(parse_color("0,5,0,5,0,5", 4, v, &error), "with a point");
    assert_refused(parse_color("1, 0,5, 0", 4, v, &error), "decimal commas");
    assert_refused(parse_color("1;0,5;0,5", 4, v, &error), "decimal commas");
    assert_refused(parse_numbers("0,5, 1,5", 2, 2, v, &error), "decimal commas");
}

TEST(colours_are_numbers_or_hex) {
    float c[4];
    assert_true(parse_color("#FF8000", 4, c, &error));
    assert_floats(c, (float[]){1, 128 / 255.f, 0, 1}, 4);
    assert_true(parse_color("#ff800033", 4, c, &error));
    assert_near(c[3], 0.2, 1e-7);
    assert_true(parse_color("2, 0.5, 0", 4, c, &error));
    assert_floats(c, (float[]){2, 0.5f, 0, 1}, 4);
    assert_refused(parse_color("#ff80", 4, c, &error), "#rrggbb");
    assert_refused(parse_color("#gg0000", 4, c, &error), "#rrggbb");
    assert_refused(parse_color("#ff800033", 3, c, &error), "#rrggbb");
    assert_refused(parse_color("red", 4, c, &error), "not a colour");
}

TEST(sizes_and_whole_numbers) {
    const char *const sizes[] = {"1920x1080", "1920X1080", "1920 x 1080", "1920\u00d71080"};
    int width = 0, height = 0;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_true(parse_size(sizes[i], &width, &height, &error));
        assert_true(width == 1920 && height == 1080);
    }
    assert_true(parse_size("64", &width, &height, &error));
    assert_true(width == 64 && height == 64);
    assert_refused(parse_size("0x10", &width, &height, &error), "out of range");
    assert_refused(parse_size("16385x1", &width, &height, &error), "16384");
    assert_refused(parse_size("4294967297x1", &width, &height, &error), "16384");
    assert_refused(parse_size("10x", &width, &height, &error), "WIDTHxHEIGHT");

    uint64_t seed = 0;
    assert_true(parse_uint64("010", &seed, &error) && seed == 10);
    assert_true(parse_uint64("0xFF", &seed, &error) && seed == 255);
    assert_refused(parse_uint64("-1", &seed, &error), "whole number");
    assert_refused(parse_uint64("18446744073709551616", &seed, &error), "whole number");
}

TEST(the_nearest_name_is_near_or_absent) {
    const char *const names[] = {"blinn_phong", "diffuse", "decal", "_MainTex", NULL};
    const char *const typos[][2] = {{"Blinn-Phong", "blinn_phong"},
                                    {"phong", "blinn_phong"},
                                    {"difuse", "diffuse"},
                                    {"dceal", "decal"},
                                    {"maintex", "_MainTex"}};
    for (size_t i = 0; i < COUNT_OF(typos); i++)
        assert_string_equal(nearest_name(typos[i][0], name_in_array, names), typos[i][1]);
    assert_null(nearest_name("water", name_in_array, names));
    assert_null(nearest_name("", name_in_array, names));
}

TEST(a_light_takes_its_fields_in_any_order) {
    ndotl_light light;
    assert_true(
        parse_light("spot: angle=30 :color=#00ff00:aim=4, 5, 6:at=1,2,3:range=7", &light, &error));
    assert_int_equal(light.type, NDOTL_LIGHT_SPOT);
    assert_floats(light.at, (float[]){1, 2, 3}, 3);
    assert_floats(light.aim, (float[]){4, 5, 6}, 3);
    assert_floats(light.color, (float[]){0, 1, 0}, 3);
    assert_true(light.range == 7 && light.angle == 30 && light.intensity == 1);
}

TEST(a_faulty_light_names_its_field) {
    ndotl_light light;
    assert_refused(parse_light("piont:at=0,0,0", &light, &error), "did you mean 'point'");
    assert_refused(parse_light("point:at=0,0,0", &light, &error), "range is missing");
    assert_refused(parse_light("point:at=0,0,0:rnage=1", &light, &error), "did you mean 'range'");
    assert_refused(parse_light("point:at=0,0,0:range=1:at=1,1,1", &light, &error),
                   "at is given twice");
    assert_refused(parse_light("point:at=0,0,0,range=1", &light, &error), "':' between fields");
    assert_refused(parse_light("directional:from=0,nan,0", &light, &error), "from: ");
    assert_refused(parse_light("directional:0,1,0", &light, &error), "NAME=VALUE");
}

TEST(ambient_tells_colours_from_files) {
    Ambient ambient;
    const char *const files[] = {"sky.hdr", "1,2.hdr", "2024.png",
                                 "#1.hdr",  "./0,0,0", "gradient.png"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_true(parse_ambient(files[i], &ambient, &error));
        assert_int_equal(ambient.mode, AMBIENT_PANORAMA);
    }
    const char *const colours[] = {"0,0,1", "0., 0., 1.", "(0,0,1e0)", "#0000ff", "0.f,0.f,1.f"};
    for (size_t i = 0; i < COUNT_OF(colours); i++) {
        assert_true(parse_ambient(colours[i], &ambient, &error));
        assert_int_equal(ambient.mode, AMBIENT_COLOR);
        assert_floats(ambient.colors[0], (float[]){0, 0, 1}, 3);
    }
    assert_refused(parse_ambient("0.2", &ambient, &error), "not a colour");
    assert_refused(parse_ambient("nan,0,0", &ambient, &error), "finite");
}

TEST(a_gradient_is_named_or_in_order) {
    Ambient named, in_order;
    assert_true(parse_ambient("gradient:ground=0,0,1:sky=1,0,0:equator=0,1,0", &named, &error));
    assert_true(parse_ambient("gradient:1,0,0:#00ff00:0,0,1", &in_order, &error));
    assert_memory_equal(named.colors, in_order.colors, sizeof named.colors);
    assert_floats(named.colors[2], (float[]){0, 0, 1}, 3);
    assert_refused(parse_ambient("gradient:1,0,0:0,1,0:0,0,1:1,1,1", &named, &error), "NAME=VALUE");
}

static void assert_sweep(const char *text, size_t count, const char *last) {
    Sweep sweep;
    assert_true(sweep_parse(text, ndotl_shader_find("legacy_specular"), &sweep, &error));
    assert_int_equal(sweep.count, count);
    assert_string_equal(sweep.values[count - 1], last);
    sweep_free(&sweep);
}

static void assert_sweep_refused(const char *text, const char *cause) {
    Sweep sweep;
    assert_refused(sweep_parse(text, ndotl_shader_find("legacy_specular"), &sweep, &error), cause);
    sweep_free(&sweep);
}

TEST(a_sweep_splits_outside_brackets) {
    assert_sweep("_Shininess=0.1, 0.5, 1", 3, "1");
    assert_sweep("_Color=#ff0000,(0, 1, 0)", 2, "(0, 1, 0)");
    assert_sweep("_Color=1,0,0;0,1,0", 2, "0,1,0");
    assert_sweep("_MainTex=white,wall (1,2).png", 2, "wall (1,2).png");
    assert_sweep("_MainTex=white;a,b.png", 2, "a,b.png");
    assert_sweep_refused("_Color=1,0,0,0,1,0", "brackets");
    assert_sweep_refused("_Shininess=0,1, 0,5", "decimal commas");
    assert_sweep_refused("_Shininess=0.1,,1", "value 2 is missing");
    assert_sweep_refused("_Shininess=\t", "missing");
    assert_sweep_refused("_Shinyness=1", "did you mean '_Shininess'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_has_many_spellings),
        cmocka_unit_test(what_is_not_a_number_is_told_why),
        cmocka_unit_test(a_list_may_have_spaces_and_brackets),
        cmocka_unit_test(decimal_commas_never_pass_as_more_numbers),
        cmocka_unit_test(colours_are_numbers_or_hex),
        cmocka_unit_test(sizes_and_whole_numbers),
        cmocka_unit_test(the_nearest_name_is_near_or_absent),
        cmocka_unit_test(a_light_takes_its_fields_in_any_order),
        cmocka_unit_test(a_faulty_light_names_its_field),
        cmocka_unit_test(ambient_tells_colours_from_files),
        cmocka_unit_test(a_gradient_is_named_or_in_order),
        cmocka_unit_test(a_sweep_splits_outside_brackets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
