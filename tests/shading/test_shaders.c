// Known answers for each shader, worked out from the formulas and not from the code. In the default
// scene N.L = 0.556670 and N.H = 0.882233.
#include "rig.h"

static Rig *grey(const char *shader) {
    Rig *rig = rig_open(shader);
    set_color(rig, "_Color", 0.5f, 0.5f, 0.5f, 1);
    return rig;
}

static Rig *tutorial_b(const char *shader) {
    Rig *rig = rig_open(shader);
    set_color(rig, "_EmissiveColor", 0.25f, 0.25f, 0.25f, 1);
    set_color(rig, "_AmbientColor", 0.25f, 0.25f, 0.25f, 1);
    return rig;
}

TEST(lambert_shaders) {
    const char *shaders[] = {"diffuse", "decal", "legacy_diffuse", "legacy_decal", "ripple"};
    for (size_t i = 0; i < COUNT_OF(shaders); i++) {
        Rig *rig = grey(shaders[i]);
        expect_rgb(rig, 0.38433f, 0.37983f, 0.36308f);
        set3(rig->normal, 0, 0, 1);
        expect_rgb(rig, 0.106f, 0.1135f, 0.1295f);
        rig_close(rig);
    }
}

TEST(blinn_phong) {
    Rig *rig = rig_open("blinn_phong");
    // Halfway between 127 and 128 is exactly a half.
    add_texture(rig, "_MainTex",
                (ndotl_texture_desc){.width = 2,
                                     .height = 1,
                                     .rgba = TEXELS(127, 127, 127, 255, 128, 128, 128, 255)});
    expect_rgb(rig, 0.75134f, 0.73100f, 0.67108f);
    rig_close(rig);
}

TEST(blinn_phong_keeps_the_leak_onto_the_dark_side) {
    Rig *rig = rig_open("blinn_phong");
    only_ambient(rig, 0);
    add_light(rig, (ndotl_light){.from = {0.96f, 0, -0.28f}});
    set3(rig->normal, 0, 0, 1);
    set3(rig->desc.camera, 0, 0, 5);
    expect_grey(rig, 0.0167962f); // 0.6^8
    set_number(rig, "_Exponent", 2.5f);
    expect_grey(rig, 0.278855f);
    rig_close(rig);
}

TEST(only_the_tutorials_highlight_ignores_atten) {
    ndotl_light out_of_range = {.type = NDOTL_LIGHT_POINT, .at = {0, 0, -5}, .range = 1};
    Rig *tutorial = rig_open("blinn_phong"), *unity = rig_open("legacy_specular");
    only_ambient(tutorial, 0);
    only_ambient(unity, 0);
    add_light(tutorial, out_of_range);
    add_light(unity, out_of_range);
    expect_grey(tutorial, 1);
    expect_grey(unity, 0);
    rig_close(tutorial);
    rig_close(unity);
}

TEST(alpha_of_exactly_the_cutoff_is_discarded) {
    Rig *rig = rig_open("blinn_phong");
    rig->uv[0] = 0.37f;
    for (uint8_t alpha = 101; alpha <= 103; alpha++) {
        add_flat_texture(rig, "_MainTex", TEXELS(9, 9, 9, alpha));
        expect_discarded(rig, alpha <= 102);
    }
    add_flat_texture(rig, "_MainTex", TEXELS(9, 9, 9, 0));
    set_number(rig, "_Cutoff", -1);
    expect_discarded(rig, false);
    rig_close(rig);
}

TEST(basic_diffuse) {
    Rig *rig = tutorial_b("basic_diffuse");
    expect_rgb(rig, 0.23429f, 0.22845f, 0.21095f);

    // Without its stray 2, it is Unity's Diffuse.
    set_number(rig, "_Gain", 1);
    set_number(rig, "_MySliderValue", 1);
    expect_rgb(rig, 0.38433f, 0.37983f, 0.36308f);
    rig_close(rig);
}

TEST(basic_diffuse_starts_as_a_white_disc) {
    Rig *rig = rig_open("basic_diffuse");
    set3(rig->normal, 0, -1, 0);
    expect_rgb(rig, 1.19925f, 1.28411f, 1.46513f);
    expect_red_byte(rig, 255);
    rig_close(rig);
}

TEST(zero_to_the_power_zero_is_one) {
    Rig *rig = rig_open("basic_diffuse");
    only_ambient(rig, 0.5f);
    set_color(rig, "_EmissiveColor", 1, 0, 0, 1);
    set_color(rig, "_AmbientColor", 0, 1, 0, 1);
    expect_rgb(rig, 0.5f, 0.5f, 0);
    set_number(rig, "_MySliderValue", 0);
    expect_grey(rig, 0.5f);
    rig_close(rig);
}

TEST(half_lambert) {
    Rig *rig = tutorial_b("half_lambert");
    expect_rgb(rig, 0.31266f, 0.30344f, 0.27672f);

    only_ambient(rig, 0);
    add_light(rig, (ndotl_light){.from = {1, 0, 0}});
    set_number(rig, "_MySliderValue", 1);
    expect_grey(rig, 0.5f);
    set_number(rig, "_Exponent", 2);
    expect_grey(rig, 0.25f);
    rig_close(rig);
}

TEST(a_negative_base_gives_zero) {
    Rig *rig = tutorial_b("half_lambert");
    only_ambient(rig, 0);
    add_light(rig, (ndotl_light){.from = {1, 0, 0}});
    set_number(rig, "_MySliderValue", 1);
    set3(rig->normal, -2, 0, 0);
    expect_grey(rig, -0.5f); // the tutorial's curve has no clamp
    set_number(rig, "_Exponent", 2);
    expect_grey(rig, 0);
    set_number(rig, "_Exponent", 2.5f);
    set3(rig->normal, -1.0000001f, 0, 0);
    expect_grey(rig, 0);
    rig_close(rig);
}

TEST(normalizing_zero_gives_zero) {
    Rig *rig = rig_open("blinn_phong");
    only_ambient(rig, 0.25f);
    add_light(rig, (ndotl_light){.from = {0, 0, 1}}); // L = -V
    set3(rig->normal, 0, 0, 1);
    expect_grey(rig, 1.25f);
    set3(rig->normal, 0, 0, 0);
    expect_grey(rig, 0.25f);

    only_ambient(rig, 0.25f);
    add_light(rig, (ndotl_light){.type = NDOTL_LIGHT_POINT, .range = 1}); // on the surface: H = V
    set3(rig->normal, 0, 0, -1);
    expect_grey(rig, 1.25f);
    rig_close(rig);
}

TEST(decal_blends_by_its_alpha) {
    const char *shaders[] = {"decal", "legacy_decal"};
    for (size_t i = 0; i < COUNT_OF(shaders); i++) {
        Rig *rig = rig_open(shaders[i]);
        only_ambient(rig, 1);
        add_flat_texture(rig, "_MainTex", TEXELS(255, 0, 0, 255));
        add_flat_texture(rig, "_DecalTex", TEXELS(0, 255, 255, 51));
        set_color(rig, "_Color", 1, 1, 0.5f, 1);
        expect_rgb(rig, 0.8f, 0.2f, 0.1f);
        rig_close(rig);
    }
}

TEST(decal_has_unitys_fringe) {
    Rig *rig = rig_open("decal");
    only_ambient(rig, 1);
    add_texture(rig, "_DecalTex",
                (ndotl_texture_desc){
                    .width = 2, .height = 1, .rgba = TEXELS(255, 255, 255, 255, 0, 0, 0, 0)});
    expect_red_byte(rig, 191);
    rig_close(rig);
}

TEST(only_a_fragment_shader_writes_its_alpha) {
    Rig *fragment = rig_open("decal"), *surface = rig_open("legacy_decal");
    set_color(fragment, "_Color", 1, 1, 1, 0.5f);
    set_color(surface, "_Color", 1, 1, 1, 0.5f);
    add_flat_texture(fragment, "_MainTex", TEXELS(9, 9, 9, 102));
    FOR_EACH_BACKEND(backend) {
        assert_int_equal(shade_on(fragment, backend).bytes[3], 51);
        assert_int_equal(shade_on(surface, backend).bytes[3], 255);
    }
    rig_close(fragment);
    rig_close(surface);
}

TEST(legacy_specular) {
    Rig *rig = grey("legacy_specular");
    expect_rgb(rig, 0.52716f, 0.51649f, 0.48294f);
    add_flat_texture(rig, "_MainTex", TEXELS(255, 255, 255, 0)); // no gloss
    expect_rgb(rig, 0.38433f, 0.37983f, 0.36308f);
    rig_close(rig);
}

TEST(standard) {
    Rig *rig = grey("standard");
    expect_rgb(rig, 0.37316f, 0.36647f, 0.34475f);
    set3(rig->normal, 0, 0, -0.5f); // it alone renormalises
    expect_rgb(rig, 0.37316f, 0.36647f, 0.34475f);
    rig_close(rig);
}

// Head on, D = 1 / (pi a^2) and G = 1/4, so the highlight is F0 / (4 a^2) with a = 1/4.
TEST(standard_in_linear_space) {
    Rig *rig = rig_open("standard");
    set_linear(rig);
    only_ambient(rig, 0);
    add_light(rig, (ndotl_light){.from = {0, 0, -1}});
    expect_grey(rig, 0.96f + 0.04f * 4);

    set_number(rig, "_Metallic", 1);
    set_color(rig, "_Color", 0, 0, 0, 1);
    add_light(rig, (ndotl_light){.from = {1, 0, 0.5f}});
    set3(rig->normal, 0.8f, 0, -0.6f);
    expect_grey(rig, 0);
    rig_close(rig);
}

TEST(standard_reflects_and_emits_in_the_dark) {
    Rig *rig = rig_open("standard");
    only_ambient(rig, 0);
    set_number(rig, "_Metallic", 1);
    set_color(rig, "_ReflectionColor", 1, 0, 0, 1);
    set_color(rig, "_EmissionColor", 0, 0.3f, 0, 1);
    expect_rgb(rig, 1 - 0.28f / 8, 0.3f, 0);
    rig_close(rig);
}

TEST(ripple_moves_vertices) {
    Rig *rig = rig_open("ripple");
    set_number(rig, "_Amplitude", 0.1f);
    set_number(rig, "_Frequency", 1);
    ndotl_vertex crest_and_slope[] = {{{1, 0.25f, 0}, {1, 0, 0}, {0}}, {{1, 0, 0}, {1, 0, 0}, {0}}};
    ndotl_material_move_vertices(rig->material, crest_and_slope, 2);

    assert_near(crest_and_slope[0].position[0], 1.1, 1e-6);
    assert_near(crest_and_slope[0].normal[0], 1, 1e-6);
    assert_near(crest_and_slope[1].position[0], 1, 1e-6);
    assert_near(crest_and_slope[1].normal[1] / crest_and_slope[1].normal[0], -0.6283185, 1e-6);
    rig_close(rig);
}

TEST(bytes_clamp_and_round) {
    Rig *rig = rig_open("diffuse");
    const struct {
        float value;
        int byte;
    } cases[] = {{-3, 0},  {0.4f / 255, 0}, {0.6f / 255, 1}, {254.6f / 255, 255},
                 {7, 255}, {1e12f, 255},    {-1e12f, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        only_ambient(rig, cases[i].value);
        expect_red_byte(rig, cases[i].byte);
    }
    rig_close(rig);

    rig = rig_open("half_lambert");
    rig->normal[0] = NAN;
    expect_red_byte(rig, 0);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lambert_shaders),
        cmocka_unit_test(blinn_phong),
        cmocka_unit_test(blinn_phong_keeps_the_leak_onto_the_dark_side),
        cmocka_unit_test(only_the_tutorials_highlight_ignores_atten),
        cmocka_unit_test(alpha_of_exactly_the_cutoff_is_discarded),
        cmocka_unit_test(basic_diffuse),
        cmocka_unit_test(basic_diffuse_starts_as_a_white_disc),
        cmocka_unit_test(zero_to_the_power_zero_is_one),
        cmocka_unit_test(half_lambert),
        cmocka_unit_test(a_negative_base_gives_zero),
        cmocka_unit_test(normalizing_zero_gives_zero),
        cmocka_unit_test(decal_blends_by_its_alpha),
        cmocka_unit_test(decal_has_unitys_fringe),
        cmocka_unit_test(only_a_fragment_shader_writes_its_alpha),
        cmocka_unit_test(legacy_specular),
        cmocka_unit_test(standard),
        cmocka_unit_test(standard_in_linear_space),
        cmocka_unit_test(standard_reflects_and_emits_in_the_dark),
        cmocka_unit_test(ripple_moves_vertices),
        cmocka_unit_test(bytes_clamp_and_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
