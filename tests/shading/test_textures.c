// Known answers for tex2D, seen through a shader that shows the texel as it is.
#include "rig.h"

#define GREY(value) value, value, value, 255

static Rig *viewer(void) {
    Rig *rig = rig_open("legacy_diffuse");
    only_ambient(rig, 1);
    return rig;
}

static void use_row(Rig *rig, int width, ndotl_filter filter, ndotl_wrap wrap) {
    add_texture(rig, "_MainTex",
                (ndotl_texture_desc){.width = width,
                                     .height = 1,
                                     .rgba = TEXELS(GREY(0), GREY(40), GREY(80), GREY(120)),
                                     .filter = filter,
                                     .wrap = wrap});
}

#define expect_byte_at(rig, u, byte) ((rig)->uv[0] = (u), expect_red_byte(rig, byte))

TEST(negative_coordinates_repeat) {
    Rig *rig = viewer();
    use_row(rig, 4, NDOTL_FILTER_POINT, NDOTL_WRAP_REPEAT);
    expect_byte_at(rig, -0.125f, 120);
    expect_byte_at(rig, 5.3f, 40);
    use_row(rig, 3, NDOTL_FILTER_POINT, NDOTL_WRAP_REPEAT);
    expect_byte_at(rig, -0.125f, 80);
    rig_close(rig);
}

TEST(awkward_coordinates_stay_inside) {
    Rig *rig = viewer();
    use_row(rig, 4, NDOTL_FILTER_POINT, NDOTL_WRAP_REPEAT);
    expect_byte_at(rig, -1e-9f, 120);
    const float awkward[] = {1e30f, -1e30f, NAN, INFINITY};
    for (size_t i = 0; i < COUNT_OF(awkward); i++)
        expect_byte_at(rig, awkward[i], 0);

    use_row(rig, 4, NDOTL_FILTER_BILINEAR, NDOTL_WRAP_REPEAT);
    expect_byte_at(rig, -1e-9f, 60);
    for (size_t i = 0; i < COUNT_OF(awkward); i++)
        expect_byte_at(rig, awkward[i], 60);
    rig_close(rig);
}

TEST(bilinear_blends_between_texel_centres) {
    Rig *rig = viewer();
    use_row(rig, 4, NDOTL_FILTER_BILINEAR, NDOTL_WRAP_REPEAT);
    expect_byte_at(rig, 0.375f, 40);
    expect_byte_at(rig, 0.4375f, 50);
    expect_byte_at(rig, 0.0625f, 30); // a quarter of the way round to the last texel
    use_row(rig, 4, NDOTL_FILTER_BILINEAR, NDOTL_WRAP_CLAMP);
    expect_byte_at(rig, 0.0625f, 0);
    expect_byte_at(rig, 7, 120);
    rig_close(rig);
}

TEST(tiling_comes_before_offset) {
    Rig *rig = viewer();
    use_row(rig, 4, NDOTL_FILTER_POINT, NDOTL_WRAP_REPEAT);
    set_color(rig, "_MainTex_ST", 2, 1, 0.25f, 0);
    expect_byte_at(rig, 0.2f, 80);
    rig_close(rig);
}

TEST(v_runs_upwards) {
    Rig *rig = viewer();
    ndotl_texture_desc column = {
        .width = 1, .height = 2, .rgba = TEXELS(GREY(10), GREY(99), GREY(20)), .row_bytes = 8};
    rig->uv[1] = 0.25f;
    add_texture(rig, "_MainTex", column);
    expect_red_byte(rig, 10);
    column.top_row_first = true;
    add_texture(rig, "_MainTex", column);
    expect_red_byte(rig, 20);
    rig_close(rig);
}

// Levels 0, 1 and 2 of this row read 0, 20 and 60 at its first texel.
TEST(the_longer_derivative_chooses_the_level) {
    Rig *rig = viewer();
    use_row(rig, 4, NDOTL_FILTER_POINT, NDOTL_WRAP_CLAMP);
    const struct {
        float texels_a_pixel;
        int byte;
    } cases[] = {{0, 0}, {1.41f, 0}, {1.42f, 20}, {2.82f, 20}, {2.83f, 60}, {1e30f, 60}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig->uv_dx[0] = 0.1f;
        rig->uv_dy[0] = -cases[i].texels_a_pixel / 4;
        expect_byte_at(rig, 0, cases[i].byte);
    }
    rig_close(rig);
}

TEST(trilinear_fades_by_the_logarithm) {
    Rig *rig = viewer();
    use_row(rig, 4, NDOTL_FILTER_TRILINEAR, NDOTL_WRAP_CLAMP);
    rig->uv_dx[0] = exp2f(1.25f) / 4;
    expect_byte_at(rig, 0, 30);
    set_color(rig, "_MainTex_ST", 0.5f, 1, 0, 0); // tiling scales the derivatives too
    expect_byte_at(rig, 0, 5);
    rig_close(rig);
}

TEST(odd_sizes_lose_no_texel_to_the_mips) {
    Rig *rig = viewer();
    ndotl_texture_desc row = {
        .width = 5, .height = 1, .rgba = TEXELS(GREY(0), GREY(0), GREY(0), GREY(0), GREY(250))};
    rig->uv_dx[0] = 9;
    add_texture(rig, "_MainTex", row);
    expect_red_byte(rig, 50);
    row.no_mipmaps = true;
    add_texture(rig, "_MainTex", row);
    expect_red_byte(rig, 0);
    rig_close(rig);
}

TEST(linear_space_decodes_before_it_filters) {
    Rig *rig = viewer();
    set_linear(rig);
    add_texture(rig, "_MainTex",
                (ndotl_texture_desc){.width = 2, .height = 1, .rgba = TEXELS(GREY(0), GREY(255))});
    expect_grey(rig, 0.5f);
    expect_red_byte(rig, 188);
    rig->uv_dx[0] = 9; // the mips are a filter too
    expect_red_byte(rig, 188);
    rig_close(rig);
}

TEST(every_flat_value_survives_linear_mips) {
    for (int value = 0; value < 256; value++) {
        Rig *rig = viewer();
        set_linear(rig);
        add_flat_texture(rig, "_MainTex", TEXELS(GREY((uint8_t)value)));
        rig->uv_dx[0] = 9;
        expect_red_byte(rig, value);
        rig_close(rig);
    }
}

TEST(null_brings_back_the_default) {
    Rig *rig = viewer();
    add_flat_texture(rig, "_MainTex", TEXELS(GREY(7)));
    assert_ok(ndotl_material_set_texture(rig->material, "_MainTex", NULL, NULL));
    expect_grey(rig, 1);
    rig_close(rig);
}

TEST(the_widest_texture_keeps_its_precision) {
    enum {
        WIDTH = NDOTL_MAX_TEXTURE_SIDE
    };
    static uint8_t stripes[WIDTH][4];
    for (int x = 1; x < WIDTH; x += 2)
        memset(stripes[x], 255, 4);
    Rig *rig = viewer();
    add_texture(rig, "_MainTex",
                (ndotl_texture_desc){.width = WIDTH, .height = 1, .rgba = stripes[0]});
    rig->uv[0] = (WIDTH - 0.75f) / WIDTH;
    expect_grey(rig, 0.75f);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(negative_coordinates_repeat),
        cmocka_unit_test(awkward_coordinates_stay_inside),
        cmocka_unit_test(bilinear_blends_between_texel_centres),
        cmocka_unit_test(tiling_comes_before_offset),
        cmocka_unit_test(v_runs_upwards),
        cmocka_unit_test(the_longer_derivative_chooses_the_level),
        cmocka_unit_test(trilinear_fades_by_the_logarithm),
        cmocka_unit_test(odd_sizes_lose_no_texel_to_the_mips),
        cmocka_unit_test(linear_space_decodes_before_it_filters),
        cmocka_unit_test(every_flat_value_survives_linear_mips),
        cmocka_unit_test(null_brings_back_the_default),
        cmocka_unit_test(the_widest_texture_keeps_its_precision),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
