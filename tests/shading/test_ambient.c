// Known answers for the three ambient modes.
#include "rig.h"

static Rig *unlit(void) {
    Rig *rig = rig_open("legacy_diffuse");
    ndotl_environment_clear_lights(rig->environment);
    return rig;
}

#define expect_towards(rig, x, y, z, r, g, b)                                                      \
    (set3((rig)->normal, x, y, z), expect_rgb(rig, r, g, b))

// These have four digits.
TEST(unitys_default_sky) {
    const float normals[][3] = {{0, 1, 0}, {0, -1, 0}, {0, 0, -1}};
    const float want[][3] = {
        {0.3785f, 0.4734f, 0.6189f}, {0.4256f, 0.4047f, 0.3828f}, {0.4836f, 0.5454f, 0.6354f}};
    Rig *rig = unlit();
    assert_ok(ndotl_environment_set_ambient_skybox(rig->environment, NULL, NULL));
    for (size_t i = 0; i < COUNT_OF(normals); i++) {
        float rgb[3];
        ndotl_environment_ambient(rig->environment, normals[i], rgb);
        for (int c = 0; c < 3; c++)
            assert_near(rgb[c], want[i][c], 6e-5);
        expect_towards(rig, normals[i][0], normals[i][1], normals[i][2], rgb[0], rgb[1], rgb[2]);
    }
    rig_close(rig);
}

TEST(a_gradient_passes_through_its_colors) {
    Rig *rig = unlit();
    assert_ok(ndotl_environment_set_ambient_gradient(rig->environment, FLOATS(0.2f, 0.4f, 0.9f),
                                                     FLOATS(0.5f, 0.5f, 0.5f),
                                                     FLOATS(0.3f, 0.2f, 0.1f), NULL));
    expect_towards(rig, 0, 1, 0, 0.2f, 0.4f, 0.9f);
    expect_towards(rig, 0.6f, 0, 0.8f, 0.5f, 0.5f, 0.5f);
    expect_towards(rig, 0, -1, 0, 0.3f, 0.2f, 0.1f);
    rig_close(rig);
}

static void expect_panorama(ndotl_panorama panorama, const float normal[3], const float want[3]) {
    Rig *rig = unlit();
    set_linear(rig);
    panorama.size = sizeof panorama;
    assert_ok(ndotl_environment_set_ambient_skybox(rig->environment, &panorama, NULL));
    float rgb[3];
    ndotl_environment_ambient(rig->environment, normal, rgb);
    for (int c = 0; c < 3; c++)
        assert_near(rgb[c], want[c], 1e-3);
    rig_close(rig);
}

// A surface that faces an evenly bright half of the sky gets all of it, and one edge on gets half.
TEST(a_panorama_lights_from_the_right_side) {
    const float *red_then_blue = FLOATS(1, 0, 0, 0, 0, 1);
    ndotl_panorama above_below = {.width = 1, .height = 2, .rgb = red_then_blue};
    expect_panorama(above_below, FLOATS(0, 1, 0), FLOATS(1, 0, 0));
    expect_panorama(above_below, FLOATS(1, 0, 0), FLOATS(0.5f, 0, 0.5f));

    ndotl_panorama left_right = {.width = 2, .height = 1, .rgb = red_then_blue};
    expect_panorama(left_right, FLOATS(1, 0, 0), FLOATS(0, 0, 1));

    ndotl_panorama ahead = {
        .width = 4, .height = 1, .rgb = FLOATS(0, 0, 0, 0, 2, 0, 0, 2, 0, 0, 0, 0)};
    expect_panorama(ahead, FLOATS(0, 0, 1), FLOATS(0, 2, 0));
}

// Lambert's cosine blurs every second-order harmonic to a quarter.
TEST(a_panorama_keeps_the_second_order) {
    enum {
        WIDTH = 256,
        HEIGHT = 128
    };
    static float rgb[HEIGHT][WIDTH][3];
    for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < WIDTH; column++) {
            float down = 3.14159265f * ((float)row + 0.5f) / HEIGHT;
            float round = 6.2831853f * (((float)column + 0.5f) / WIDTH - 0.5f);
            float x = sinf(down) * sinf(round), y = cosf(down), z = sinf(down) * cosf(round);
            set3(rgb[row][column], 3 + x * y + 2 * y * z + 3 * x * z, 3 * z * z, 1 + x * x - y * y);
        }
    }
    expect_panorama((ndotl_panorama){.width = WIDTH, .height = HEIGHT, .rgb = rgb[0][0]},
                    FLOATS(2 / 7.f, 3 / 7.f, 6 / 7.f),
                    FLOATS(3 + 78 / 196.f, 1 + 59 / 196.f, 1 - 5 / 196.f));
}

TEST(per_vertex_ambient_replaces_the_harmonics) {
    Rig *rig = unlit();
    assert_ok(ndotl_environment_set_ambient_skybox(rig->environment, NULL, NULL));
    const float interpolated[3] = {0.1f, 0.2f, 0.3f};
    for (int c = 0; c < 3; c++)
        rig->desc.ambient[c] = (ndotl_stream){&interpolated[c], 0};
    expect_rgb(rig, 0.1f, 0.2f, 0.3f);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unitys_default_sky),
        cmocka_unit_test(a_gradient_passes_through_its_colors),
        cmocka_unit_test(a_panorama_lights_from_the_right_side),
        cmocka_unit_test(a_panorama_keeps_the_second_order),
        cmocka_unit_test(per_vertex_ambient_replaces_the_harmonics),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
