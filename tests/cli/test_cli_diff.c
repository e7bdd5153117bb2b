// ndotl diff: its figures, its exit status and its map.
#include "program.h"

// a.png, and b.png with one channel of the pixel at (2, 1) raised.
static void write_pair(int channel, int steps) {
    write_flat_png("a.png", 4, 2, 0x80808080);
    Image b = read_png("a.png");
    b.rgba[4 * (4 + 2) + channel] += steps;
    assert_ok(image_write_png("b.png", &b, NULL));
    image_free(&b);
}

TEST(one_step_passes_unless_told_otherwise) {
    write_pair(0, 1);
    ndotl("diff", "a.png", "a.png");
    assert_contains(printed.out, "identical");
    ndotl("diff", "a.png", "b.png");
    assert_contains(printed.out, "within 1 step");
    ndotl_exits(1, "diff", "a.png", "b.png", "--tolerance", "0");
}

TEST(more_fails_and_says_where) {
    for (int channel = 0; channel < 4; channel++) {
        write_pair(channel, 2);
        ndotl_exits(1, "diff", "a.png", "b.png");
        assert_contains(printed.out, "2, at x 2, y 1");
        assert_near(number_after("mean"), 2 / 8.0, 0);
    }
    ndotl("diff", "b.png", "a.png", "--tolerance=2", "--json");
    assert_valid_json(printed.out);
    assert_contains(printed.out,
                    "\"worst\": 2, \"worst_at\": [2, 1], \"mean\": 0.25, \"differing\": 1");
}

TEST(the_map_marks_the_pixel) {
    write_pair(1, 50);
    ndotl_exits(1, "diff", "a.png", "b.png", "-o", "map.png");
    assert_int_equal(pixel_in("map.png", 2, 1), 0xffe600ff);
    assert_int_equal(pixel_in("map.png", 0, 0), 0x202020ff);
}

TEST(what_cannot_be_compared_fails) {
    write_flat_png("a.png", 4, 2, 0);
    write_flat_png("tall.png", 2, 4, 0);
    write_text("map.png", "precious");
    ndotl_exits(1, "diff", "a.png", "tall.png", "-o", "map.png");
    assert_contains(printed.err, "a.png is 4x2, and tall.png is 2x4");
    assert_string_equal(read_text("map.png"), "precious");
    ndotl_exits(1, "diff", "a.png", "absent.png");
    assert_contains(printed.err, "absent.png");
    ndotl_exits(2, "diff", "a.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_step_passes_unless_told_otherwise),
        cmocka_unit_test(more_fails_and_says_where),
        cmocka_unit_test(the_map_marks_the_pixel),
        cmocka_unit_test(what_cannot_be_compared_fails),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
