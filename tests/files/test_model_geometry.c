// What every format shares: triangulation, generated normals, shared vertices and the origin.
#include <stdio.h>

#include "files/fixtures.h"

#define CUBE_POINTS                                                                                \
    "v -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\n"
#define CUBE_FACES "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 3 4 8 7\nf 2 3 7 6\nf 4 1 5 8\n"

typedef double Point[2];

// One face in the plane across `axis`, starting from corner `first`, with a normal to match.
static void write_face(const Point *points, int count, int first, int axis, bool reversed) {
    FILE *file = fopen("model", "w");
    for (int i = 0; i < count; i++) {
        double p[3] = {0};
        p[(axis + 1) % 3] = points[i][0];
        p[(axis + 2) % 3] = points[i][1];
        fprintf(file, "v %.9g %.9g %.9g\n", p[0], p[1], p[2]);
    }
    int sign = reversed ? -1 : 1;
    fprintf(file, "vn %d %d %d\nf", sign * (axis == 0), sign * (axis == 1), sign * (axis == 2));
    for (int i = 0; i < count; i++)
        fprintf(file, " %d//1", (first + count + sign * i) % count + 1);
    fclose(file);
}

static void assert_covered_once(const Point *points, int count, double area) {
    for (int variant = 0; variant < 2 * count; variant++) {
        write_face(points, count, variant / 2, variant % 3, variant % 2);
        Model model = load("model");
        assert_int_equal(triangle_count(&model), count - 2);
        assert_near(total_area(&model), area, 1e-5 * area);
        assert_near(outward_area(&model), area, 1e-5 * area);
        model_free(&model);
    }
}

TEST(concave_faces_are_covered_once_from_any_corner_in_any_plane) {
    const Point dart[] = {{0, 0}, {4, 2}, {0, 4}, {1, 2}};
    const Point comb[] = {{0, 0}, {2, 0}, {5, 0}, {5, 2}, {4, 2}, {4, 1}, {3, 1},
                          {3, 2}, {2, 2}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 2}};
    const Point frame[] = {{0, 0}, {3, 0}, {3, 3}, {0, 3}, {0, 0},
                           {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}};
    assert_covered_once(dart, COUNT_OF(dart), 6);
    assert_covered_once(comb, COUNT_OF(comb), 8);
    assert_covered_once(frame, COUNT_OF(frame), 8);
}

static void make_star(Point *points, int count, int depths) {
    uint32_t random = (uint32_t)count;
    for (int i = 0; i < count; i++) {
        random = random * 1664525 + 1013904223;
        double radius = 1 + (random >> 16) % (uint32_t)depths, angle = 2 * M_PI * i / count;
        points[i][0] = radius * cos(angle);
        points[i][1] = radius * sin(angle);
    }
}

TEST(random_stars_keep_their_area) {
    for (int count = 5; count < 30; count += 3) {
        Point points[30];
        make_star(points, count, 9);
        double area = 0;
        for (int i = 0, j = count - 1; i < count; j = i++)
            area += (points[j][0] * points[i][1] - points[i][0] * points[j][1]) / 2;
        assert_covered_once(points, count, area);
    }
}

TEST(only_a_concave_face_has_a_limit_on_its_corners) {
    static Point points[NDOTL_MAX_CONCAVE_CORNERS + 1];
    make_star(points, COUNT_OF(points), 9);
    write_face(points, COUNT_OF(points), 0, 2, false);
    assert_contains(refusal("model", NDOTL_LIMIT_EXCEEDED), "10001 corners");

    make_star(points, COUNT_OF(points), 1);
    write_face(points, COUNT_OF(points), 0, 2, false);
    Model model = load("model");
    assert_near(total_area(&model), M_PI, 1e-4);
    model_free(&model);
}

TEST(a_cube_keeps_its_hard_edges) {
    Model model = load_text(CUBE_POINTS CUBE_FACES);
    assert_int_equal(ndotl_mesh_data(model.parts[0].mesh)->vertex_count, 24);
    assert_near(outward_area(&model), 24, 1e-5);
    assert_false(model.parts[0].has_uv);
    for (size_t corner = 0; corner < 36; corner++) {
        const float *n = corner_of(&model, 0, corner)->normal;
        const float *p = corner_of(&model, 0, corner)->position;
        assert_near(n[0] * p[0] + n[1] * p[1] + n[2] * p[2], 1, 1e-6);
    }
    model_free(&model);
}

// The normal on the ridge of a shallow roof, whose two sides have points of their own.
static void assert_ridge_normal(const char *faces, double x, double z) {
    char text[256];
    snprintf(text, sizeof text,
             "v 0 0 1\nv 3 0 0\nv 3 1 0\nv 0 1 1\nv -0 0 1\nv 0 1 1\nv -3 1 0\nv -3 0 0\n%s",
             faces);
    Model model = load_text(text);
    assert_vector(corner_of(&model, 0, 0)->normal, x, 0, z);
    model_free(&model);
}

TEST(a_shallow_edge_is_smooth_unless_the_file_says_otherwise) {
    assert_ridge_normal("f 1 2 3 4\nf 6 7 8 5\n", 0, -1);
    assert_ridge_normal("s 2\nf 1 2 3 4\nf 6 7 8 5\n", 0, -1);
    assert_ridge_normal("s 1\nf 1 2 3 4\ns 2\nf 6 7 8 5\n", 1 / sqrt(10), -3 / sqrt(10));
    assert_ridge_normal("s off\nf 1 2 3 4\nf 6 7 8 5\n", 1 / sqrt(10), -3 / sqrt(10));
}

TEST(the_tip_of_a_fine_shallow_cone_points_along_its_axis) {
    enum {
        SIDES = 6400
    };
    FILE *file = fopen("model", "w");
    fputs("v 0 0 0.2\n", file);
    for (int i = 0; i < SIDES; i++)
        fprintf(file, "v %.12f %.12f 0\nf 1 %d %d\n", cos(2 * M_PI * i / SIDES),
                sin(2 * M_PI * i / SIDES), i + 2, (i + 1) % SIDES + 2);
    fclose(file);
    Model model = load("model");
    assert_vector(corner_of(&model, 0, 0)->normal, 0, 0, -1);
    assert_int_equal(ndotl_mesh_data(model.parts[0].mesh)->vertex_count, SIDES + 1);
    model_free(&model);
}

TEST(normals_are_right_at_any_scale) {
    static const char *const triangles[] = {"v 0 0 0\nv 1e-30 0 0\nv 0 1e-30 0\nf 1 2 3\n",
                                            "v 0 0 0\nv 1e30 0 0\nv 0 1e30 0\nf 1 2 3\n"};
    for (size_t i = 0; i < COUNT_OF(triangles); i++) {
        Model model = load_text(triangles[i]);
        assert_vector(corner_of(&model, 0, 0)->normal, 0, 0, -1);
        model_free(&model);
    }
}

TEST(only_a_model_too_far_out_for_floats_is_moved) {
    Model model = load_text("v 100 0 0\nv 101 0 0\nv 100 1 0\nf 1 2 3\n");
    assert_vector(corner_of(&model, 0, 0)->position, 100, 0, 0);
    model_free(&model);

    model = load_text("v 5400000.01 0 0\nv 5400000.21 0 0\nv 5400000.01 0.2 0\nf 1 2 3\n");
    assert_vector(corner_of(&model, 0, 0)->position, -0.1, -0.1, 0);
    assert_contains(warnings, "moved to the origin");
    model_free(&model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(concave_faces_are_covered_once_from_any_corner_in_any_plane),
        cmocka_unit_test(random_stars_keep_their_area),
        cmocka_unit_test(only_a_concave_face_has_a_limit_on_its_corners),
        cmocka_unit_test(a_cube_keeps_its_hard_edges),
        cmocka_unit_test(a_shallow_edge_is_smooth_unless_the_file_says_otherwise),
        cmocka_unit_test(the_tip_of_a_fine_shallow_cone_points_along_its_axis),
        cmocka_unit_test(normals_are_right_at_any_scale),
        cmocka_unit_test(only_a_model_too_far_out_for_floats_is_moved),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
