// The built-in meshes and patterns.
#include <stdlib.h>

#include "stage.h"

static const ndotl_mesh_desc *builtin(const char *name) {
    set_stage(96, 54);
    return ndotl_mesh_data(stage.meshes[add_builtin(name, "diffuse")]);
}

static const ndotl_vertex *corner(const ndotl_mesh_desc *mesh, size_t triangle, int i) {
    return &mesh->vertices[mesh->indices[3 * triangle + (size_t)i]];
}

static Vec3 side(const ndotl_mesh_desc *mesh, size_t triangle, int i) {
    return subtract(vec3_load(corner(mesh, triangle, i)->position),
                    vec3_load(corner(mesh, triangle, 0)->position));
}

TEST(triangles_face_along_their_unit_normals_with_unmirrored_uvs) {
    for (size_t m = 0; ndotl_builtin_mesh_name(m); m++) {
        const ndotl_mesh_desc *mesh = builtin(ndotl_builtin_mesh_name(m));
        for (size_t t = 0; t < mesh->triangle_count; t++) {
            Vec3 face = normalize(cross(side(mesh, t, 1), side(mesh, t, 2)));
            const ndotl_vertex *a = corner(mesh, t, 0), *b = corner(mesh, t, 1),
                               *c = corner(mesh, t, 2);
            assert_near(length(vec3_load(a->normal)), 1, 1e-6);
            if (length(face) > 0) // the sphere's poles have some with no area
                assert_near(dot(face, vec3_load(a->normal)), 1, 0.03);
            assert_true((b->uv[0] - a->uv[0]) * (c->uv[1] - a->uv[1]) <
                        (b->uv[1] - a->uv[1]) * (c->uv[0] - a->uv[0]));
        }
    }
}

static int compare_positions(const void *a, const void *b) {
    const float *p = a, *q = b;
    for (int i = 0; i < 3; i++)
        if (p[i] != q[i])
            return p[i] < q[i] ? -1 : 1;
    return 0;
}

static size_t count_distinct_positions(const ndotl_mesh_desc *mesh) {
    size_t bytes = mesh->vertex_count * sizeof *mesh->vertices, count = 1;
    ndotl_vertex *sorted = memcpy(malloc(bytes), mesh->vertices, bytes);
    qsort(sorted, mesh->vertex_count, sizeof *sorted, compare_positions);
    for (size_t i = 1; i < mesh->vertex_count; i++)
        count += compare_positions(&sorted[i - 1], &sorted[i]) != 0;
    free(sorted);
    return count;
}

// By Euler's formula, a closed ring has half as many corners as triangles, and a ball two more.
TEST(seams_close_exactly) {
    assert_int_equal(count_distinct_positions(builtin("cube")), 12 / 2 + 2);
    assert_int_equal(count_distinct_positions(builtin("sphere")), 128 * 63 + 2);
    const ndotl_mesh_desc *ring = builtin("torus");
    assert_int_equal(count_distinct_positions(ring), ring->triangle_count / 2);
    ring = builtin("knot");
    assert_int_equal(count_distinct_positions(ring), ring->triangle_count / 2);
}

// Unity's own sphere measures 0.9927 and 0.9907.
TEST(unity_sphere_is_as_coarse_as_unitys) {
    const ndotl_mesh_desc *mesh = builtin("unity-sphere");
    assert_int_equal(mesh->triangle_count, 768);
    assert_int_equal(count_distinct_positions(mesh), 386);
    double sum = 0, shortest = 1;
    for (size_t t = 0; t < 768; t++) {
        Vec3 normal = {0, 0, 0};
        for (int i = 0; i < 3; i++) {
            assert_near(length(vec3_load(corner(mesh, t, i)->position)), 0.5, 1e-6);
            assert_near(corner(mesh, t, i)->uv[0], corner(mesh, t, 0)->uv[0], 0.13);
            normal = add(normal, times(vec3_load(corner(mesh, t, i)->normal), 1.0 / 3));
        }
        sum += length(normal);
        shortest = fmin(shortest, length(normal));
    }
    assert_near(sum / 768, 0.9927, 0.0005);
    assert_near(shortest, 0.9907, 0.0015);
}

TEST(both_spheres_have_unitys_uv_map) {
    for (int i = 0; i < 2; i++) {
        const ndotl_mesh_desc *mesh = builtin(i ? "sphere" : "unity-sphere");
        int checked = 0;
        for (const ndotl_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++) {
            const float *p = v->position;
            assert_near(p[1], -0.5 * cos(v->uv[1] * TURN / 2), 1e-6);
            if (fabsf(p[2]) == 0.5f || p[0] == 0.5f) {
                assert_near(v->uv[0], 0.5 + p[2] / 2, 1e-6);
                checked++;
            }
        }
        assert_int_equal(checked, 3);
    }
}

TEST(the_knot_fills_much_of_a_wide_frame) {
    assert_int_equal(builtin("knot")->triangle_count, 70000);
    assert_ok(ndotl_camera_frame(&stage.camera, &stage.scene, 16 / 9.f, NULL));
    render();
    assert_true(stage.covered > 96 * 54 * 2 / 5);
}

// ---- Patterns -----------------------------------------------------------------------------------

enum {
    SIDE = 96
};

static uint8_t texels[SIDE][SIDE][4];

static void draw(const char *name) {
    assert_ok(ndotl_pattern_draw(name, SIDE, &texels[0][0][0], NULL));
}

TEST(flat_patterns_are_unitys_default_textures) {
    static const char *const names[] = {"white", "black", "gray", "bump"};
    static const uint8_t colors[][4] = {
        {255, 255, 255, 255}, {0, 0, 0, 0}, {128, 128, 128, 128}, {128, 128, 255, 128}};
    for (int i = 0; i < 4; i++) {
        draw(names[i]);
        assert_memory_equal(texels[SIDE - 1][SIDE - 1], colors[i], 4);
    }
}

// How much one row differs from another, or one column.
static int change_between(int a, int b, bool columns) {
    int sum = 0;
    for (int i = 0; i < SIDE; i++)
        for (int k = 0; k < 4; k++)
            sum += columns ? abs(texels[i][a][k] - texels[i][b][k])
                           : abs(texels[a][i][k] - texels[b][i][k]);
    return sum;
}

TEST(patterns_tile_without_a_seam) {
    static const char *const names[] = {"checker", "bricks", "wood", "marble", "lattice", "badge"};
    for (size_t i = 0; i < 2 * COUNT_OF(names); i++) {
        draw(names[i / 2]);
        int sharpest = 0;
        for (int line = 1; line < SIDE; line++)
            sharpest = max_int(sharpest, change_between(line - 1, line, i % 2));
        assert_true(sharpest > 0);
        assert_in_range(change_between(SIDE - 1, 0, i % 2), 0, sharpest * 11 / 10);
    }
}

static double share_with_alpha(int low, int high) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        count += texels[i / SIDE][i % SIDE][3] >= low && texels[i / SIDE][i % SIDE][3] <= high;
    return (double)count / (SIDE * SIDE);
}

TEST(the_lattice_has_holes_and_the_badge_a_soft_edge) {
    draw("lattice");
    assert_near(share_with_alpha(0, 102), 0.4, 0.15);
    draw("badge");
    assert_memory_equal(texels[0][0], "\0\0\0\0", 4);
    assert_int_equal(texels[SIDE / 2][SIDE / 2][3], 255);
    assert_near(share_with_alpha(1, 254), 0.07, 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(triangles_face_along_their_unit_normals_with_unmirrored_uvs),
        STAGE_TEST(seams_close_exactly),
        STAGE_TEST(unity_sphere_is_as_coarse_as_unitys),
        STAGE_TEST(both_spheres_have_unitys_uv_map),
        STAGE_TEST(the_knot_fills_much_of_a_wide_frame),
        STAGE_TEST(flat_patterns_are_unitys_default_textures),
        STAGE_TEST(patterns_tile_without_a_seam),
        STAGE_TEST(the_lattice_has_holes_and_the_badge_a_soft_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
