// ndotl render: that each option reaches the picture. The rasteriser has tests of its own.
#include <stdio.h>

#include "program.h"

#define UNLIT "--light", "none", "--ambient", "1,1,1"
#define FULL_QUAD "--mesh", "quad", "--ortho", "0.5", "--camera", "0,0,-2"
#define NO_BACKGROUND "--background", "0,0,0,0"

static void assert_same_picture(const char *a, const char *b) {
    ndotl("diff", a, b, "--tolerance", "0");
}

static int red_in(const char *path, int x, int y) {
    return (int)(pixel_in(path, x, y) >> 24);
}

TEST(the_default_is_a_sphere_on_unitys_blue) {
    ndotl("render", "diffuse", "-o", "sphere.png");
    assert_contains(printed.out, "512x512");
    assert_string_equal(printed.err, "");
    assert_int_equal(pixel_in("sphere.png", 511, 511), 0x314d79ff);
    assert_in_range(red_in("sphere.png", 256, 256), 195, 197); // 255 (0.212 + 0.557)
}

TEST(covered_pixels_are_opaque_and_the_background_is_as_given) {
    ndotl("render", "diffuse", UNLIT, "--set", "_Color=#10203000", "--background=#AABBCC80",
          "--size=32X16", "--output=a.png");
    assert_int_equal(pixel_in("a.png", 16, 8), 0x102030ff);
    assert_int_equal(pixel_in("a.png", 31, 15), 0xaabbcc80);
}

TEST(a_picture_on_standard_output_is_not_mixed_with_text) {
    ndotl("render", "diffuse", "--size", "8", "-o", "-");
    assert_int_equal(pixel_in("stdout.txt", 0, 0), 0x314d79ff);
    assert_contains(printed.err, "8x8");
}

TEST(a_texture_comes_out_upright_from_any_path) {
    uint8_t four[] = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 9, 9, 9, 255};
    assert_ok(image_write_png("\u56db $(x) a=b,c.png", &(Image){2, 2, four}, NULL));
    ndotl("render", "decal", UNLIT, FULL_QUAD, "--set", "_MainTex=\u56db $(x) a=b,c.png", "--size",
          "2", "-o", "\u0451 b.png");
    assert_same_picture("\u0451 b.png", "\u56db $(x) a=b,c.png");

    ndotl("render", "decal", UNLIT, FULL_QUAD, "--set", "_MainTex=\u56db $(x) a=b,c.png", "--size",
          "2", "--rotate", "0,0,90", "-o", "turned.png");
    assert_int_equal(pixel_in("turned.png", 0, 1), 0xff0000ff); // anticlockwise, seen from -z
}

TEST(backends_and_threads_agree) {
#define LIT_SCENE                                                                                  \
    "render", "blinn_phong", "--set", "_MainTex=checker", "--mesh", "torus", "--ground",           \
        "--shadows", "soft", "--shadow-size", "256", "--ambient", "skybox", "--size", "96x64"
    ndotl(LIT_SCENE, "--backend", "reference", "--threads", "1", "-o", "reference.png");
    ndotl(LIT_SCENE, "--backend", "reference", "--threads", "3", "-o", "threads.png");
    assert_same_picture("reference.png", "threads.png");
    ndotl(LIT_SCENE, "-o", "auto.png");
    ndotl("diff", "reference.png", "auto.png");
    ndotl(LIT_SCENE, "--backend", "fast", "-o", "fast.png");
    ndotl("diff", "reference.png", "fast.png");
}

TEST(a_model_is_framed_unless_the_camera_is_placed) {
    write_text("far.obj", "v 1000 0 0\nv 1200 0 0\nv 1200 200 0\nv 1000 200 0\nf 1 2 3 4\n");
    ndotl("render", "diffuse", UNLIT, NO_BACKGROUND, "--mesh", "far.obj", "--size", "40", "-o",
          "a.png");
    assert_int_equal(pixel_in("a.png", 6, 6), 0xffffffff);
    assert_int_equal(pixel_in("a.png", 0, 0), 0);
    ndotl("render", "diffuse", "--mesh", "far.obj", "--look-at", "0,0,0", "--size", "40", "-o",
          "a.png");
    assert_contains(printed.err, "warning: the picture is empty");
}

TEST(a_long_model_is_shown_from_its_side) {
    write_text("long.obj", "v 0 0 0\nv 0 0 4\nv 0 1 0\nf 1 2 3\nf 3 2 1\n");
#define LONG_MODEL "render", "diffuse", UNLIT, "--mesh", "long.obj", "--size", "16"
    ndotl(LONG_MODEL, "-o", "a.png");
    assert_contains(printed.out, "--rotate 0,90,0");
    assert_string_equal(printed.err, "");
    ndotl(LONG_MODEL, "--rotate", "0,90,0", "-o", "b.png");
    assert_same_picture("a.png", "b.png");
    ndotl(LONG_MODEL, "--rotate", "0,0,0", "-o", "b.png");
    assert_contains(printed.err, "the picture is empty");
}

TEST(each_part_wears_its_own_texture_unless_the_user_sets_one) {
    write_flat_png("red.png", 2, 2, 0xff0000ff);
    write_flat_png("green.png", 2, 2, 0x00ff00ff);
    write_text("two.mtl", "newmtl low\nmap_Kd red.png\nnewmtl high\nmap_Kd green.png\n");
    write_text("two.obj",
               "mtllib two.mtl\nv 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nv 2 2 0\nv 0 2 0\n"
               "vt 0 0\nusemtl low\nf 1/1 2/1 3/1 4/1\nusemtl high\nf 4/1 3/1 5/1 6/1\n");
#define TWO_PARTS                                                                                  \
    "render", "legacy_diffuse", UNLIT, "--mesh", "two.obj", "--size", "16", "-o", "a.png"
    ndotl(TWO_PARTS);
    assert_int_equal(pixel_in("a.png", 8, 4), 0x00ff00ff);
    assert_int_equal(pixel_in("a.png", 8, 12), 0xff0000ff);

    remove("green.png");
    ndotl(TWO_PARTS);
    assert_contains(printed.err, "green.png");
    ndotl(TWO_PARTS, "--set", "_MainTex=white");
    assert_string_equal(printed.err, "");
    assert_int_equal(pixel_in("a.png", 8, 12), 0xffffffff);
}

TEST(a_texture_without_uvs_is_a_warning) {
    write_text("bare.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    ndotl("render", "decal", "--mesh", "bare.obj", "--size", "8", "-o", "a.png");
    assert_string_equal(printed.err, "");
    ndotl("render", "decal", "--mesh", "bare.obj", "--set", "_DecalTex=gray", "--size", "8", "-o",
          "a.png");
    assert_contains(printed.err, "warning: bare.obj has no texture coordinates");
}

TEST(the_floor_leaves_the_framing_alone) {
#define RED_BALL "render", "diffuse", UNLIT, NO_BACKGROUND, "--set", "_Color=1,0,0", "--size", "48"
    ndotl(RED_BALL, "-o", "alone.png");
    ndotl(RED_BALL, "--ground", "-o", "floor.png");
    Image alone = read_png("alone.png"), with_floor = read_png("floor.png");
    for (int y = 0; y < 48; y++)
        for (int x = 0; x < 48; x++)
            assert_int_equal(pixel_of(&alone, x, y) == 0xff0000ff,
                             pixel_of(&with_floor, x, y) == 0xff0000ff);
    assert_int_equal(pixel_of(&with_floor, 1, 46), 0x808080ff);
    image_free(&alone);
    image_free(&with_floor);
}

TEST(the_floor_is_shadowed_whatever_the_shader_and_path) {
    const char *const cases[][2] = {
        {"diffuse", "forward"}, {"legacy_specular", "prepass"}, {"legacy_specular", "lightmap"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        // From above, with the cube's shadow to its right.
        ndotl("render", cases[i][0], "--path", cases[i][1], "--mesh", "cube", "--ground",
              "--shadows", "hard", "--shadow-size", "256", "--lightmap-size", "64",
              "--shadow-strength", "0.5", "--light", "directional:from=-3,4,0", "--ambient",
              "0,0,0", "--camera", "0,5,-0.01", "--ortho", "2", "--size", "40", "-o", "a.png");
        assert_in_range(red_in("a.png", 10, 20), 101, 103); // 255 x 0.5 x 0.8
        assert_in_range(red_in("a.png", 28, 20), 50, 52);
    }
}

TEST(a_sweeps_panels_are_the_single_pictures) {
    ndotl("render", "blinn_phong", "--size", "100x40", "--sweep", "_Exponent=2, 64", "-o",
          "strip.png");
    ndotl("render", "blinn_phong", "--size", "100x40", "--set", "_Exponent=64", "-o", "one.png");
    Image strip = read_png("strip.png"), one = read_png("one.png");
    assert_int_equal(strip.width, 200);
    for (int y = 0; y < 40; y++)
        assert_memory_equal(strip.rgba + 4 * (200 * y + 100), one.rgba + 400 * y, 400);

    int ink[2] = {0};
    for (int y = 40; y < strip.height; y++)
        for (int x = 0; x < 200; x++)
            ink[x / 100] += pixel_of(&strip, x, y) != pixel_of(&strip, 0, 40);
    assert_true(ink[0] > 100 && ink[1] > ink[0]); // "64" takes more than "2"
    image_free(&strip);
    image_free(&one);
}

TEST(colours_and_textures_can_be_swept) {
    ndotl("render", "decal", UNLIT, FULL_QUAD, "--size", "4", "--sweep", "_Color=#102030,(0,1,0)",
          "-o", "a.png");
    assert_int_equal(pixel_in("a.png", 1, 1), 0x102030ff);
    assert_int_equal(pixel_in("a.png", 5, 1), 0x00ff00ff);
    write_flat_png("\u9752.png", 1, 1, 0x0000ffff);
    ndotl("render", "decal", UNLIT, FULL_QUAD, "--size", "20", "--sweep",
          "_MainTex=white,\u9752.png", "-o", "a.png");
    assert_int_equal(pixel_in("a.png", 21, 1), 0x0000ffff);
    ndotl_exits(2, "render", "decal", "--size", "9000x8", "--sweep", "_MainTex=white,gray", "-o",
                "a.png");
    assert_contains(printed.err, "16384");
}

TEST(an_input_is_never_the_output) {
    write_flat_png("mine.png", 1, 1, 0x010203ff);
    ndotl_exits(2, "render", "decal", "--set", "_MainTex=mine.png", "-o", "./mine.png");
    assert_contains(printed.err, "also an input");
    ndotl_exits(2, "render", "decal", "--sweep", "_MainTex=white, mine.png", "-o", "mine.png");
    ndotl_exits(2, "diff", "mine.png", "mine.png", "-o", "mine.png");
    assert_int_equal(pixel_in("mine.png", 0, 0), 0x010203ff);
}

TEST(a_failure_leaves_the_old_picture) {
    write_text("old.png", "precious");
    write_text("broken.png", "not a picture");
    write_text("broken.obj", "v 0 0 0\nf 1 2 3\n");
    const char *const cases[][3] = {{"--set", "_MainTex=broken.png", "broken.png"},
                                    {"--sweep", "_MainTex=white,absent.png", "absent.png"},
                                    {"--mesh", "broken.obj", "broken.obj:2"},
                                    {"--ambient", "absent.hdr", "absent.hdr"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ndotl_exits(1, "render", "decal", cases[i][0], cases[i][1], "-o", "old.png");
        assert_contains(printed.err, cases[i][2]);
        assert_string_equal(read_text("old.png"), "precious");
    }
    ndotl_exits(1, "render", "decal", "--size", "8", "-o", "absent/new.png");
    assert_contains(printed.err, "absent/new.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_is_a_sphere_on_unitys_blue),
        cmocka_unit_test(covered_pixels_are_opaque_and_the_background_is_as_given),
        cmocka_unit_test(a_picture_on_standard_output_is_not_mixed_with_text),
        cmocka_unit_test(a_texture_comes_out_upright_from_any_path),
        cmocka_unit_test(backends_and_threads_agree),
        cmocka_unit_test(a_model_is_framed_unless_the_camera_is_placed),
        cmocka_unit_test(a_long_model_is_shown_from_its_side),
        cmocka_unit_test(each_part_wears_its_own_texture_unless_the_user_sets_one),
        cmocka_unit_test(a_texture_without_uvs_is_a_warning),
        cmocka_unit_test(the_floor_leaves_the_framing_alone),
        cmocka_unit_test(the_floor_is_shadowed_whatever_the_shader_and_path),
        cmocka_unit_test(a_sweeps_panels_are_the_single_pictures),
        cmocka_unit_test(colours_and_textures_can_be_swept),
        cmocka_unit_test(an_input_is_never_the_output),
        cmocka_unit_test(a_failure_leaves_the_old_picture),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
