// The rasteriser: coverage, clipping, depth, discards and interpolation.
#include <stdlib.h>

#include "recorder.h"
#include "stage.h"
#include "verify/random.h"

// ---- Coverage -----------------------------------------------------------------------------------

// Makes one world unit one pixel, with the picture's corners on whole numbers.
static void set_pixel_stage(int side) {
    set_stage(side, side);
    stage.camera.ortho_height = (float)side / 2;
}

static void add_flat_triangle(const float a[2], const float b[2], const float c[2]) {
    const ndotl_vertex corners[] = {
        {.position = {a[0], a[1]}}, {.position = {b[0], b[1]}}, {.position = {c[0], c[1]}}};
    add_triangles(corners, 1, "diffuse");
}

// Draws each triangle of a fan alone, and counts how often each pixel is covered.
static void assert_fan_covers_once(const float centre[2], const float (*rim)[2], int count) {
    enum {
        SIDE = 72
    };
    int times_covered[SIDE * SIDE] = {0};
    for (int i = 0; i < count; i++) {
        set_pixel_stage(SIDE);
        add_flat_triangle(centre, rim[i], rim[(i + 1) % count]);
        render();
        for (int pixel = 0; pixel < SIDE * SIDE; pixel++)
            times_covered[pixel] += stage.frame.rgba[4 * pixel + 3] == 255;
    }
    for (int pixel = 0; pixel < SIDE * SIDE; pixel++)
        assert_int_equal(times_covered[pixel], 1);
}

// The edges run through pixel centres: across, up and down, and on the diagonals. At the larger
// sizes they are clipped on the way.
TEST(shared_edges_cover_each_pixel_once) {
    static const float directions[8][2] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                           {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    static const float sizes[] = {50, 12000, 30000, 4e6f};
    for (size_t k = 0; k < COUNT_OF(sizes); k++) {
        float rim[8][2];
        for (int i = 0; i < 16; i++)
            rim[i / 2][i % 2] = 0.5f + sizes[k] * directions[i / 2][i % 2];
        assert_fan_covers_once((const float[]){0.5f, 0.5f}, (const float(*)[2])rim, 8);
    }
}

TEST(random_fans_cover_each_pixel_once) {
    Random random = {1};
    for (int trial = 0; trial < 6; trial++) {
        float centre[2], rim[12][2];
        random_floats(&random, centre, 2, -30, 30);
        for (int i = 0; i < 12; i++) {
            Vec3 way = on_circle(-(i + random_float(&random, 0, 0.999f)) / 12.0);
            float radius = random_one_in(&random, 3) ? 1e5f : 200;
            rim[i][0] = centre[0] + radius * (float)way.x;
            rim[i][1] = centre[1] + radius * (float)way.y;
        }
        assert_fan_covers_once(centre, (const float(*)[2])rim, 12);
    }
}

TEST(a_centre_on_an_edge_belongs_to_the_top_and_left) {
    set_pixel_stage(8);
    place(add_builtin("quad", "diffuse"), NULL, NULL, XYZ(3, 3, 1));
    render();
    for (int y = 0; y < 8; y++)
        for (int x = 0; x < 8; x++)
            assert_int_equal(pixel_at(x, y)[3], x >= 2 && x < 5 && y >= 2 && y < 5 ? 255 : 0);
    assert_int_equal(stage.covered, 9);
}

TEST(the_widest_and_tallest_frames_are_covered) {
    for (int tall = 0; tall < 2; tall++) {
        set_stage(tall ? 1 : NDOTL_MAX_FRAME_SIDE, tall ? NDOTL_MAX_FRAME_SIDE : 1);
        place(add_builtin("quad", "diffuse"), NULL, XYZ(0, 0, 30), XYZ(1e6f, 1e6f, 1));
        render();
        assert_int_equal(stage.covered, NDOTL_MAX_FRAME_SIDE);
    }
}

// ---- Clipping -----------------------------------------------------------------------------------

TEST(ground_behind_the_camera_reaches_the_horizon_and_no_higher) {
    set_stage(96, 64);
    add_floor(-1, 2000, "diffuse");
    render();
    for (int y = 0; y < 64; y++)
        for (int x = 0; x < 96; x++)
            assert_int_equal(pixel_at(x, y)[3], y >= 32 ? 255 : 0);
}

TEST(near_and_far_planes_cut_where_they_are_put) {
    set_stage(16, 64);
    add_floor(-1, 100, "diffuse");
    stage.camera.near_plane = 3;
    stage.camera.far_plane = 8;
    render();
    for (int y = 0; y < 64; y++) {
        double distance = -1 / ray_through(8, y + 0.5).y;
        assert_int_equal(pixel_at(8, y)[3], distance > 3 && distance < 8 ? 255 : 0);
    }
}

// ---- Against a ray tracer -----------------------------------------------------------------------

typedef struct Hit {
    double distance, u, v;
    double margin; // the smallest of the corners' shares: negative outside the triangle
    bool front;
} Hit;

static Hit hit_plane(const ndotl_vertex corners[3], double x, double y) {
    Vec3 ray = ray_through(x, y), to[3];
    for (int i = 0; i < 3; i++)
        to[i] = subtract(vec3_load(corners[i].position), vec3_load(stage.camera.position));
    Vec3 normal = cross(subtract(to[1], to[0]), subtract(to[2], to[0]));
    Hit hit = {dot(to[0], normal) / dot(ray, normal), 0, 0, 1, dot(ray, normal) < 0};
    for (int i = 0; i < 3; i++) {
        double share = dot(ray, cross(to[(i + 1) % 3], to[(i + 2) % 3])) / dot(ray, normal);
        hit.u += share * corners[i].uv[0];
        hit.v += share * corners[i].uv[1];
        hit.margin = fmin(hit.margin, share);
    }
    return hit;
}

// The triangle that a ray meets first, where u is at least min_u, or -1.
static int trace(const ndotl_vertex *corners, int count, double min_u, double x, double y) {
    int nearest = -1;
    double distance = INFINITY;
    for (int i = 0; i < count; i++) {
        Hit hit = hit_plane(corners + 3 * i, x, y);
        if (hit.front && hit.margin >= 0 && hit.u >= min_u && hit.distance > 0 &&
            hit.distance < distance) {
            nearest = i;
            distance = hit.distance;
        }
    }
    return nearest;
}

// Triangles of all shapes, which pass through each other and behind the camera. Each one's number
// is its normal's x, which is all that the test needs a normal for.
static void scatter_triangles(Random *random, ndotl_vertex *corners, int count) {
    for (int i = 0; i < 3 * count; i++) {
        random_floats(random, corners[i].position, 3, -3, 3);
        random_floats(random, corners[i].uv, 2, 0, 1);
        int number = i / 3;
        vec3_store(corners[i].normal, (Vec3){number, 1, 0});
    }
}

static void assert_matches_hit(const Record *record, const ndotl_vertex *corners, double x,
                               double y) {
    Hit hit = hit_plane(corners, x, y);
    const double step = 1e-4;
    Hit across = hit_plane(corners, x + step, y), up = hit_plane(corners, x, y - step);
    const double slopes[4] = {(across.u - hit.u) / step, (across.v - hit.v) / step,
                              (up.u - hit.u) / step, (up.v - hit.v) / step};
    // Snapping moves a corner by up to 1/512 of a pixel.
    double steepness = fabs(slopes[0]) + fabs(slopes[1]) + fabs(slopes[2]) + fabs(slopes[3]);
    assert_near(record->uv[0], hit.u, 1e-4 + steepness / 200);
    assert_near(record->uv[1], hit.v, 1e-4 + steepness / 200);
    for (int k = 0; k < 2; k++) {
        assert_near(record->uv_dx[k], slopes[k], steepness / 50);
        assert_near(record->uv_dy[k], slopes[2 + k], steepness / 50);
    }
    Vec3 want = add(vec3_load(stage.camera.position), times(ray_through(x, y), hit.distance));
    assert_near(length(subtract(vec3_load(record->position), want)), 0, 1e-3 + steepness / 10);
}

static void compare_with_rays(uint64_t seed, float min_u) {
    enum {
        COUNT = 16,
        WIDTH = 90,
        HEIGHT = 70
    };
    ndotl_vertex corners[3 * COUNT];
    scatter_triangles(&(Random){seed}, corners, COUNT);
    set_stage(WIDTH, HEIGHT);
    aim_camera(XYZ(0.4f, 0.3f, -2), XYZ(0, 0, 0));
    for (int half = 0; half < 2; half++) {
        add_triangles(corners + half * 3 * COUNT / 2, COUNT / 2, "recorder");
        set_pattern(half, "checker"); // only a texture with mips asks for derivatives
        assert_ok(ndotl_material_set_float(stage.materials[half], "_MinU", min_u, NULL));
    }
    render();

    int disagreements = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const Record *record = record_at(x, y);
            int drawn = record ? (int)lroundf(record->normal[0] / record->normal[1]) : -1;
            if (drawn != trace(corners, COUNT, min_u, x + 0.5, y + 0.5))
                disagreements++;
            else if (record)
                assert_matches_hit(record, corners + 3 * drawn, x + 0.5, y + 0.5);
        }
    }
    assert_in_range(stage.covered, WIDTH * HEIGHT / 10, WIDTH * HEIGHT);
    assert_in_range(disagreements, 0, 4); // centres within 1/512 of a pixel of an edge
}

TEST(depth_varyings_and_derivatives_match_a_ray_tracer) {
    for (uint64_t seed = 1; seed <= 4; seed++)
        compare_with_rays(seed, -1);
}

TEST(layers_of_cut_outs_match_a_ray_tracer) {
    for (uint64_t seed = 5; seed <= 8; seed++)
        compare_with_rays(seed, 0.5f);
}

// ---- Depth and discards -------------------------------------------------------------------------

TEST(a_discarded_fragment_writes_no_depth) {
    for (int cut_out = 0; cut_out < 2; cut_out++) {
        set_stage(32, 32);
        add_builtin("quad", "recorder");
        add_builtin("quad", "recorder");
        place(1 - cut_out, XYZ(0, 0, 1), NULL, XYZ(9, 9, 1));
        assert_ok(ndotl_material_set_float(stage.materials[cut_out], "_MinU", 0.5f, NULL));
        render();
        assert_near(record_at(13, 16)->position[2], 1, 1e-6);
        assert_near(record_at(18, 16)->position[2], 0, 1e-6);
    }
}

TEST(hidden_surfaces_are_not_shaded) {
    set_stage(100, 100);
    for (int i = 0; i < 4; i++)
        place(add_builtin("unity-sphere", "recorder"), XYZ(0.1f * i, 0, 1 - 0.4f * i), NULL, NULL);
    render();
    assert_in_range(stage.covered, 1000, 10000);
    assert_int_equal(recorded_count, stage.covered);
}

TEST(of_two_surfaces_at_one_depth_the_later_shows) {
    set_stage(16, 16);
    add_builtin("quad", "diffuse");
    add_builtin("quad", "diffuse");
    assert_ok(ndotl_material_set_vector(stage.materials[1], "_Color", (float[]){0, 1, 0, 0}, NULL));
    render();
    assert_int_equal(pixel_at(8, 8)[0], 0);
    assert_int_equal(pixel_at(8, 8)[3], 255);
}

// Far more triangles than can wait in a tile at once, each nearer than the last.
TEST(a_crowded_tile_shows_its_nearest_kept_fragments) {
    enum {
        COUNT = 3000
    };
    static ndotl_vertex corners[3 * COUNT];
    for (int i = 0; i < COUNT; i++) {
        float x = (float)(i % 8 - 4), y = (float)(i / 8 % 8 - 4), z = 1 - (float)i / COUNT;
        float u = i < 2000 ? 1 : 0;
        corners[3 * i] = (ndotl_vertex){{x, y, z}, .uv = {u}};
        corners[3 * i + 1] = (ndotl_vertex){{x, y + 1.2f, z}, .uv = {u}};
        corners[3 * i + 2] = (ndotl_vertex){{x + 1.2f, y, z}, .uv = {u}};
    }
    for (int cut = 0; cut < 2; cut++) {
        set_pixel_stage(8);
        add_triangles(corners, COUNT, "recorder");
        assert_ok(ndotl_material_set_float(stage.materials[0], "_MinU", cut - 0.5f, NULL));
        render();
        int kept = cut ? 2000 : COUNT;
        for (int i = kept - 64; i < kept; i++)
            assert_near(record_at(i % 8, 7 - i / 8 % 8)->position[2], corners[3 * i].position[2],
                        0);
    }
}

// ---- Whole frames -------------------------------------------------------------------------------

// Texels alternate between black and white, so every level but the first is grey.
TEST(mip_level_follows_the_size_on_screen) {
    uint8_t texels[16 * 16 * 4];
    for (int i = 0; i < 16 * 16 * 4; i++)
        texels[i] = (i / 4 + i / 64) % 2 ? 255 : 0;
    for (int halvings = 0; halvings < 2; halvings++) {
        set_pixel_stage(16);
        set_sun(XYZ(0, 0, -1), 1);
        place(add_builtin("quad", "legacy_diffuse"), NULL, NULL, XYZ(16, 16 >> halvings, 1));
        set_texture(0, &(ndotl_texture_desc){.size = sizeof(ndotl_texture_desc),
                                             .width = 16,
                                             .height = 16,
                                             .rgba = texels,
                                             .filter = NDOTL_FILTER_POINT});
        render();
        assert_near(abs(pixel_at(8, 8)[0] - 128), halvings ? 0 : 128, 1);
    }
}

TEST(threads_and_earlier_frames_change_nothing) {
    set_stage(150, 70);
    set_pattern(add_builtin("unity-sphere", "blinn_phong"), "lattice");
    set_pattern(add_floor(-0.5f, 30, "legacy_specular"), "checker");
    stage.objects[0].double_sided = true;
    stage.scene.shadows = &stage.shadows;
    stage.shadows.map_side = 130;
    render();
    uint8_t *first = snapshot();
    size_t covered = stage.covered;
    static const int thread_counts[] = {2, 19, 3, 1};
    for (size_t i = 0; i < COUNT_OF(thread_counts); i++) {
        stage.frame.threads = thread_counts[i];
        render();
        assert_int_equal(count_differences(first, 0), 0);
        assert_int_equal(stage.covered, covered);
    }
    free(first);
}

TEST(rows_may_be_padded_and_the_background_fills_the_rest) {
    set_stage(3, 2);
    stage.frame.width = 2;
    stage.frame.row_bytes = 12;
    memcpy(stage.frame.background, (float[]){1, 0.2f, -1, 0.5f}, sizeof stage.frame.background);
    render();
    const uint8_t row[12] = {255, 51, 0, 128, 255, 51, 0, 128, 0, 0, 0, 0};
    assert_memory_equal(stage.frame.rgba, row, 12);
    assert_memory_equal(stage.frame.rgba + 12, row, 12);
    assert_int_equal(stage.covered, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(shared_edges_cover_each_pixel_once),
        STAGE_TEST(random_fans_cover_each_pixel_once),
        STAGE_TEST(a_centre_on_an_edge_belongs_to_the_top_and_left),
        STAGE_TEST(the_widest_and_tallest_frames_are_covered),
        STAGE_TEST(ground_behind_the_camera_reaches_the_horizon_and_no_higher),
        STAGE_TEST(near_and_far_planes_cut_where_they_are_put),
        STAGE_TEST(depth_varyings_and_derivatives_match_a_ray_tracer),
        STAGE_TEST(layers_of_cut_outs_match_a_ray_tracer),
        STAGE_TEST(a_discarded_fragment_writes_no_depth),
        STAGE_TEST(hidden_surfaces_are_not_shaded),
        STAGE_TEST(of_two_surfaces_at_one_depth_the_later_shows),
        STAGE_TEST(a_crowded_tile_shows_its_nearest_kept_fragments),
        STAGE_TEST(mip_level_follows_the_size_on_screen),
        STAGE_TEST(threads_and_earlier_frames_change_nothing),
        STAGE_TEST(rows_may_be_padded_and_the_background_fills_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
