// The shadow map: no acne, no gap, holes in the right places, and texels where they are needed.
#include <stdlib.h>

#include "stage.h"

static const float five_degrees[3] = {0.9961947f, 0.0871557f, 0};

static void assert_shadows_change_nothing(void) {
    stage.scene.shadows = NULL;
    render();
    assert_true(stage.covered > 500);
    uint8_t *bare = snapshot();
    stage.scene.shadows = &stage.shadows;
    for (int soft = 0; soft < 2; soft++) {
        stage.shadows.mode = soft ? NDOTL_SHADOWS_SOFT : NDOTL_SHADOWS_HARD;
        render();
        assert_int_equal(count_differences(bare, 0), 0);
    }
    free(bare);
}

// Straight down on the square from -1 to 1, a hundred pixels to the unit.
static void set_stage_from_above(void) {
    set_stage(200, 200);
    aim_camera(XYZ(0, 5, 0), XYZ(0, 0, 0));
    stage.camera.ortho_height = 1;
    stage.scene.shadows = &stage.shadows;
}

static int light_at(double x, double z) {
    return pixel_at((int)(100 + 100 * x), (int)(100 - 100 * z))[0];
}

TEST(a_bare_plane_has_no_acne_from_any_direction) {
    for (int i = 0; i < 8; i++) {
        float elevation = i < 5 ? 5 : 22.5f * (float)(i - 3), away = i % 2 ? 1000 : 0;
        Vec3 up = on_circle(elevation / 360), round = on_circle(i * 0.15);
        set_stage(48, 48);
        set_sun(XYZ(round.x * up.x, up.y, round.y * up.x), (float)(0.8 / up.y));
        place(add_builtin("quad", "legacy_diffuse"), XYZ(away, away, 0), XYZ(90, 0, 0),
              XYZ(4, 4, 4));
        aim_camera(XYZ(away, away + 2, -2), XYZ(away, away, 0));
        assert_shadows_change_nothing();
    }
}

TEST(a_sheet_that_is_lit_from_behind_has_no_acne) {
    set_stage(48, 48);
    set_sun(five_degrees, 10);
    place(add_builtin("quad", "legacy_diffuse"), NULL, XYZ(-90, 0, 0), XYZ(4, 4, 4));
    stage.objects[0].double_sided = true;
    aim_camera(XYZ(0, 2, -2), XYZ(0, 0, 0));
    assert_shadows_change_nothing();
}

// The tests above would notice.
TEST(without_bias_there_is_acne) {
    set_stage_from_above();
    set_sun(five_degrees, 10);
    add_floor(0, 4, "legacy_diffuse");
    render();
    uint8_t *clean = snapshot();
    stage.shadows.bias = 0;
    render();
    assert_true(count_differences(clean, 30) > 200 * 200);
    free(clean);
}

// Its far side is in its own shadow, but is dark in any case.
TEST(a_convex_mesh_does_not_shadow_its_lit_side) {
    static const char *const meshes[] = {"cube", "sphere"};
    for (size_t i = 0; i < COUNT_OF(meshes); i++) {
        set_stage(96, 96);
        stage.shadows.map_side = 512;
        place(add_builtin(meshes[i], "legacy_diffuse"), NULL, XYZ(20, 35, 0), NULL);
        assert_shadows_change_nothing();
    }
}

TEST(a_cubes_shadow_touches_it_and_the_floor_is_clean_elsewhere) {
    static const float floor_sides[] = {4, 400};
    for (int i = 0; i < 4; i++) {
        set_stage_from_above();
        set_sun(five_degrees, 10);
        stage.shadows.mode = i % 2 ? NDOTL_SHADOWS_SOFT : NDOTL_SHADOWS_HARD;
        stage.shadows.map_side = 1024;
        add_floor(0, floor_sides[i / 2], "legacy_diffuse");
        place(add_builtin("cube", "legacy_diffuse"), XYZ(0, 0.5f, 0), NULL, NULL);
        render();
        for (int x = 0; x < 50; x++) {
            assert_int_equal(pixel_at(x, 51)[0], 0);
            assert_int_equal(pixel_at(x, 100)[0], 0);
            assert_int_equal(pixel_at(x, 48)[0], 222);
            assert_int_equal(pixel_at(199 - x, 48)[0], 222);
        }
        assert_int_equal(light_at(0.9, 0), 222);
    }
}

// A quad with a hole in its left half hangs over the floor, lit so that its shadow falls beside it.
static void hang_cut_out(float tilt) {
    set_stage_from_above();
    set_sun(XYZ(0, 1, 1), 1);
    add_floor(0, 50, "legacy_diffuse");
    place(add_builtin("quad", "blinn_phong"), XYZ(0, 1, 0.5f), XYZ(tilt, 0, 0), NULL);
    set_texture(1, &(ndotl_texture_desc){.size = sizeof(ndotl_texture_desc),
                                         .width = 2,
                                         .height = 1,
                                         .rgba = (const uint8_t[]){9, 9, 9, 0, 9, 9, 9, 255},
                                         .filter = NDOTL_FILTER_POINT});
}

TEST(a_cut_out_casts_a_cut_out_shadow_from_either_side) {
    for (int side = 0; side < 2; side++) {
        hang_cut_out(side ? 90 : -90);
        render();
        assert_int_equal(light_at(-0.25, -0.5), 180);
        assert_int_equal(light_at(0.25, -0.5), 0);
    }
}

TEST(a_surface_behind_a_hole_still_casts_its_shadow) {
    hang_cut_out(90);
    place(add_builtin("quad", "diffuse"), XYZ(-0.25f, 0.75f, 0.25f), XYZ(90, 0, 0),
          XYZ(0.2f, 0.2f, 1));
    render();
    assert_int_equal(light_at(-0.25, -0.5), 0);
    assert_int_equal(light_at(-0.25, -0.8), 180);
}

static int count_half_shadowed(void) {
    render();
    int count = 0;
    for (int x = 0; x < 200; x++)
        count += pixel_at(x, 150)[0] > 0 && pixel_at(x, 150)[0] < 180;
    return count;
}

TEST(strength_and_softness_do_what_they_say) {
    hang_cut_out(90);
    stage.shadows.map_side = 64;
    int soft = count_half_shadowed();
    stage.shadows.mode = NDOTL_SHADOWS_HARD;
    assert_in_range(count_half_shadowed(), 1, soft / 3);
    stage.shadows.strength = 0.75f;
    render();
    assert_int_equal(light_at(0.25, -0.5), 45);
}

TEST(a_large_floor_takes_none_of_the_map) {
    set_stage(1, 1);
    set_sun(XYZ(0, 1, 0), 1);
    stage.scene.shadows = &stage.shadows;
    add_builtin("cube", "diffuse");
    add_floor(-0.5f, 1000, "diffuse");
    ndotl_shadow_map map;
    assert_ok(ndotl_render_shadow_map(stage.renderer, &stage.scene, &map, NULL));
    assert_near(length(vec3_load(map.world_to_map[0])), 256, 16); // texels across the cube

    ndotl_environment_clear_lights(stage.environment);
    assert_ok(ndotl_render_shadow_map(stage.renderer, &stage.scene, &map, NULL));
    assert_null(map.depth);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_bare_plane_has_no_acne_from_any_direction),
        STAGE_TEST(a_sheet_that_is_lit_from_behind_has_no_acne),
        STAGE_TEST(without_bias_there_is_acne),
        STAGE_TEST(a_convex_mesh_does_not_shadow_its_lit_side),
        STAGE_TEST(a_cubes_shadow_touches_it_and_the_floor_is_clean_elsewhere),
        STAGE_TEST(a_cut_out_casts_a_cut_out_shadow_from_either_side),
        STAGE_TEST(a_surface_behind_a_hole_still_casts_its_shadow),
        STAGE_TEST(strength_and_softness_do_what_they_say),
        STAGE_TEST(a_large_floor_takes_none_of_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
