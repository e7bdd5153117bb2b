// ndotl probe, against values worked out from the formulas.
#include "program.h"

#define NO_AMBIENT "--ambient", "0,0,0"
#define HEAD_ON "--light", "directional:from=0,0,-1"

static void assert_rgb(double r, double g, double b, double tolerance) {
    double rgb[3];
    assert_valid_json(printed.out);
    numbers_after("\"rgba\"", rgb, 3);
    assert_near(rgb[0], r, tolerance);
    assert_near(rgb[1], g, tolerance);
    assert_near(rgb[2], b, tolerance);
}

static void assert_grey(double value, double tolerance) {
    assert_rgb(value, value, value, tolerance);
}

TEST(the_default_scene_on_every_backend) {
    for (ndotl_backend each = NDOTL_BACKEND_REFERENCE; ndotl_backend_name(each); each++) {
        if (!ndotl_backend_available(each))
            continue;
        ndotl("probe", "legacy_specular", "--set", "_Color=0.5,0.5,0.5", "--backend",
              ndotl_backend_name(each), "--json");
        assert_rgb(0.52716, 0.51649, 0.48294, ndotl_backend_is_fast(each) ? 2e-3 : 1e-5);
        assert_contains(printed.out, ndotl_backend_name(each));
    }
}

TEST(the_text_shows_terms_and_bytes) {
    ndotl("probe", "legacy_specular", "--set=_Color=0.5, 0.5, 0.5");
    assert_near(number_after("N.L"), 0.55667, 1e-5);
    assert_near(number_after("N.H"), 0.88223, 1e-5);
    assert_contains(printed.out, "#86847bff");
}

TEST(the_result_is_not_clamped_and_the_normal_is_as_given) {
    ndotl("probe", "legacy_diffuse", HEAD_ON, NO_AMBIENT, "--normal", "0,0,-3", "--json");
    assert_grey(3, 1e-6);
    assert_contains(printed.out, "\"rgba8\": [255, 255, 255, 255]");
}

TEST(lights_replace_the_default_and_add_up) {
    ndotl("probe", "legacy_diffuse", "--light", "none", "--json");
    assert_rgb(0.212, 0.227, 0.259, 1e-6);
    ndotl("probe", "legacy_diffuse", NO_AMBIENT, "--light", "point:at=0,0,-1:range=2:color=1,0,0",
          "--light", "spot:at=0,0,-1:aim=0,0,0:range=5:angle=30:color=0,1,0:intensity=3", "--json");
    assert_rgb(0.137931, 1.5, 0, 1e-5);
}

TEST(each_ambient_mode) {
    ndotl("probe", "legacy_diffuse", "--light=none", "--ambient", "skybox", "--json");
    assert_rgb(0.4836, 0.5454, 0.6354, 1e-4);
    ndotl("probe", "legacy_diffuse", "--light=none", "--normal", "0,-1,0", "--ambient",
          "gradient:ground=0.25,0.5,0.75", "--json");
    assert_rgb(0.25, 0.5, 0.75, 1e-4);
    write_flat_png("sky.png", 64, 32, 0x336699ff);
    ndotl("probe", "legacy_diffuse", "--light=none", "--ambient", "sky.png", "--json");
    assert_rgb(0.2, 0.4, 0.6, 2e-3);
}

TEST(linear_space_decodes_and_encodes) {
    ndotl("probe", "legacy_diffuse", HEAD_ON, NO_AMBIENT, "--set", "_Color=#808080",
          "--color-space", "linear", "--json");
    assert_grey(0.21586, 1e-5);
    assert_contains(printed.out, "\"rgba8\": [128, 128, 128, 255]");
}

TEST(filter_wrap_and_uv_reach_the_sampler) {
    uint8_t black_then_white[] = {0, 0, 0, 255, 255, 255, 255, 255};
    assert_ok(image_write_png("two.png", &(Image){2, 1, black_then_white}, NULL));
#define SAMPLE "probe", "legacy_diffuse", HEAD_ON, NO_AMBIENT, "--set", "_MainTex=two.png", "--json"
    ndotl(SAMPLE, "--uv", "0.375,0.5");
    assert_grey(0.25, 1e-6);
    ndotl(SAMPLE, "--uv", "-0.25,0.5", "--filter", "point");
    assert_grey(1, 0);
    ndotl(SAMPLE, "--uv", "-0.25,0.5", "--wrap", "clamp");
    assert_grey(0, 0);
}

TEST(a_cut_out_pixel_is_discarded) {
    write_flat_png("edge.png", 1, 1, 0xffffff66); // alpha is exactly the cutoff
    ndotl("probe", "blinn_phong", "--set", "_MainTex=edge.png", "--json");
    assert_contains(printed.out, "\"discarded\": true");
    ndotl("probe", "blinn_phong", "--set", "_MainTex=edge.png", "--set", "_Cutoff=-1", "--json");
    assert_contains(printed.out, "\"discarded\": false");
}

TEST(a_shadow_can_be_imposed) {
    ndotl("probe", "legacy_diffuse", HEAD_ON, NO_AMBIENT, "--in-shadow", "--shadow-strength",
          "0.75", "--json");
    assert_grey(0.25, 1e-6);
    assert_contains(printed.out, "\"name\": \"shadow\"");
    ndotl("probe", "blinn_phong", HEAD_ON, NO_AMBIENT, "--in-shadow", "--json");
    assert_grey(1, 1e-5); // the tutorial's highlight, which ignores shadow
}

TEST(a_shadow_can_be_cast_by_the_mesh) {
#define UNDER_THE_SUN                                                                              \
    "probe", "legacy_diffuse", NO_AMBIENT, "--light", "directional:from=0,1,0", "--normal",        \
        "0,1,0", "--shadows", "hard", "--shadow-size", "64", "--json"
    ndotl(UNDER_THE_SUN, "--position", "0,-1,0");
    assert_grey(0, 0);
    ndotl(UNDER_THE_SUN, "--position", "2,-1,0");
    assert_grey(1, 1e-6);
    ndotl(UNDER_THE_SUN, "--position", "0,-1,0", "--path", "lightmap", "--mesh", "cube");
    assert_grey(0, 0.01);
}

TEST(lambert_is_the_same_on_every_path) {
    const char *const paths[] = {"forward", "prepass", "lightmap"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        ndotl("probe", "legacy_diffuse", "--set", "_Color=0.5,0.5,0.5", "--path", paths[i],
              "--json");
        assert_rgb(0.38433, 0.37983, 0.36308, i == 2 ? 3e-3 : 1e-5); // a lightmap has 8 bits
    }
}

TEST(the_users_lightmap_is_decoded) {
    write_flat_png("baked.png", 2, 2, 0x33669933);
    ndotl("probe", "legacy_diffuse", "--path", "lightmap", "--lightmap", "baked.png", "--json");
    assert_rgb(0.4, 0.8, 1.2, 1e-5);
    ndotl("probe", "legacy_diffuse", "--path", "lightmap", "--lightmap", "baked.png",
          "--lightmap-encoding", "rgbm", "--json");
    assert_rgb(0.2, 0.4, 0.6, 1e-5);
}

TEST(an_overflow_is_still_json) {
    ndotl("probe", "basic_diffuse", "--set", "_EmissiveColor=1e30,1e30,1e30", "--json");
    assert_valid_json(printed.out);
    assert_contains(printed.out, "\"rgba\": [null, null, null, 1]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_scene_on_every_backend),
        cmocka_unit_test(the_text_shows_terms_and_bytes),
        cmocka_unit_test(the_result_is_not_clamped_and_the_normal_is_as_given),
        cmocka_unit_test(lights_replace_the_default_and_add_up),
        cmocka_unit_test(each_ambient_mode),
        cmocka_unit_test(linear_space_decodes_and_encodes),
        cmocka_unit_test(filter_wrap_and_uv_reach_the_sampler),
        cmocka_unit_test(a_cut_out_pixel_is_discarded),
        cmocka_unit_test(a_shadow_can_be_imposed),
        cmocka_unit_test(a_shadow_can_be_cast_by_the_mesh),
        cmocka_unit_test(lambert_is_the_same_on_every_path),
        cmocka_unit_test(the_users_lightmap_is_decoded),
        cmocka_unit_test(an_overflow_is_still_json),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
