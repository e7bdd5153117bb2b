// Known answers for lights and shadows, on a white Lambert surface that faces them.
#include "rig.h"

static Rig *in_the_dark(void) {
    Rig *rig = rig_open("legacy_diffuse");
    only_ambient(rig, 0);
    return rig;
}

TEST(point_falloff) {
    const float share_of_range[] = {0.1f, 0.2f, 0.5f, 0.8f, 0.9f, 1, 3};
    const float want[] = {0.8f, 0.5f, 0.137931f, 0.058824f, 0.024837f, 0, 0};
    Rig *rig = in_the_dark();
    add_light(rig, (ndotl_light){.type = NDOTL_LIGHT_POINT, .at = {1, 2, 3}, .range = 10});
    for (size_t i = 0; i < COUNT_OF(want); i++) {
        set3(rig->position, 1, 2, 3 + 10 * share_of_range[i]);
        expect_grey(rig, want[i]);
    }
    rig_close(rig);
}

// At 90 degrees the cone's radius is the distance along it. The huge range leaves no falloff.
TEST(spot_cone) {
    const float radius[] = {0, 0.66f, 0.825f, 0.9075f, 0.99f, 2};
    const float cookie[] = {1, 1, 0.5f, 0.15625f, 0, 0};
    Rig *rig = in_the_dark();
    add_light(
        rig, (ndotl_light){.type = NDOTL_LIGHT_SPOT, .aim = {0, 0, 7}, .range = 1e5f, .angle = 90});
    for (size_t i = 0; i < COUNT_OF(cookie); i++) {
        set3(rig->position, 0, radius[i], 1);
        expect_grey(rig, cookie[i] / hypotf(1, radius[i]));
    }
    set3(rig->position, 0, 0, -1); // behind the lamp
    set3(rig->normal, 0, 0, 1);
    expect_grey(rig, 0);
    rig_close(rig);
}

TEST(all_the_lights_add_up) {
    Rig *rig = in_the_dark();
    for (int i = 0; i < NDOTL_MAX_LIGHTS; i++)
        add_light(rig,
                  (ndotl_light){.from = {0, 0, -9}, .color = {1, 0.5f, 0}, .intensity = 0.25f});
    expect_rgb(rig, NDOTL_MAX_LIGHTS / 4.f, NDOTL_MAX_LIGHTS / 8.f, 0);
    rig_close(rig);
}

TEST(linear_space_decodes_colors_and_lights) {
    Rig *rig = in_the_dark();
    add_light(rig, (ndotl_light){.from = {0, 0, -1}, .color = {1, 0.25f, 0.5f}, .intensity = 2});
    set_color(rig, "_Color", 1, 1, 0.02f, 1);
    set_linear(rig);
    expect_rgb(rig, 4.594793f, 0.214041f, 0.02f / 12.92f);
    rig_close(rig);
}

TEST(linear_space_leaves_numbers_alone) {
    Rig *rig = rig_open("basic_diffuse");
    only_ambient(rig, 1);
    set_linear(rig);
    set_color(rig, "_EmissiveColor", 0.5f, 0.5f, 0.5f, 1);
    set_color(rig, "_AmbientColor", 0.5f, 0.5f, 0.5f, 1);
    set_number(rig, "_MySliderValue", 0.5f);
    expect_grey(rig, sqrtf(2 * 0.214041f));
    rig_close(rig);
}

enum {
    SIDE = 16
};

// World x and y are texels, and z is depth. A roof at depth 1 covers the columns from 8 on.
static ndotl_shadow_map half_roof(float depth[SIDE][SIDE]) {
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            depth[y][x] = x < 8 ? INFINITY : 1;
    return (ndotl_shadow_map){.size = sizeof(ndotl_shadow_map),
                              .side = SIDE,
                              .depth = depth[0],
                              .world_to_map = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}},
                              .strength = 1};
}

#define expect_lit(rig, x, z, share) (set3((rig)->position, x, 8, z), expect_grey(rig, share))

TEST(hard_and_soft_shadows) {
    float depth[SIDE][SIDE];
    ndotl_shadow_map map = half_roof(depth);
    Rig *rig = in_the_dark();
    add_light(rig, (ndotl_light){.from = {0, 0, -1}});
    rig->desc.shadow_map = &map;

    expect_lit(rig, 7.5f, 2, 1);
    expect_lit(rig, 7.75f, 2, 0.75f);
    expect_lit(rig, 8.5f, 2, 0);
    expect_lit(rig, 8.5f, 1, 1); // the roof itself
    expect_lit(rig, 40, 2, 1);   // off the map

    map.soft = true;
    expect_lit(rig, 5.5f, 2, 1);
    expect_lit(rig, 6.5f, 2, 11 / 12.f);
    expect_lit(rig, 7.5f, 2, 8 / 12.f);
    expect_lit(rig, 8, 2, 0.5f);
    expect_lit(rig, 10.5f, 2, 0);

    map.strength = 0.25f;
    expect_lit(rig, 10.5f, 2, 0.75f);
    rig_close(rig);
}

TEST(a_shadow_spares_the_ambient_and_the_other_lights) {
    float depth[SIDE][SIDE];
    ndotl_shadow_map map = half_roof(depth);
    Rig *rig = in_the_dark();
    only_ambient(rig, 0.125f);
    add_light(rig, (ndotl_light){.type = NDOTL_LIGHT_POINT, .at = {12, 8, 0}, .range = 10});
    add_light(rig, (ndotl_light){.from = {0, 0, -1}, .color = {1, 1, 1}, .intensity = 4});
    add_light(rig, (ndotl_light){.from = {0, 0, -1}});
    rig->desc.shadow_map = &map;
    expect_lit(rig, 12, 2, 0.125f + 0.5f + 1);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(point_falloff),
        cmocka_unit_test(spot_cone),
        cmocka_unit_test(all_the_lights_add_up),
        cmocka_unit_test(linear_space_decodes_colors_and_lights),
        cmocka_unit_test(linear_space_leaves_numbers_alone),
        cmocka_unit_test(hard_and_soft_shadows),
        cmocka_unit_test(a_shadow_spares_the_ambient_and_the_other_lights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
