// A scene to test with, which owns everything that is put in it.
#ifndef NDOTL_TESTS_RENDER_STAGE_H
#define NDOTL_TESTS_RENDER_STAGE_H

#include <ndotl/render.h>

#include "render/vectors.h"
#include "support/testing.h"

#define XYZ(x, y, z) ((const float[]){x, y, z})
#define STAGE_TEST(name) cmocka_unit_test_teardown(name, clear_stage)

enum {
    STAGE_ROOM = 16
};

typedef struct Stage {
    ndotl_frame_desc frame;
    ndotl_scene scene;
    ndotl_camera camera;
    ndotl_shadows shadows;
    ndotl_environment *environment;
    ndotl_renderer *renderer;
    size_t covered;

    ndotl_object objects[STAGE_ROOM];
    ndotl_mesh *meshes[STAGE_ROOM];
    ndotl_material *materials[STAGE_ROOM];
    ndotl_transform transforms[STAGE_ROOM];
    ndotl_lightmap lightmaps[STAGE_ROOM];
    ndotl_texture *textures[STAGE_ROOM];
    int texture_count;
} Stage;

extern Stage stage;

// Starts again, with a camera at (0, 0, -2), Unity's default light and a transparent background.
void set_stage(int width, int height);
int clear_stage(void **state);

// Each returns the new object's index. `shader` may also be "recorder", from recorder.h.
int add_builtin(const char *mesh, const char *shader);
int add_triangles(const ndotl_vertex *corners, size_t triangle_count, const char *shader);
int add_floor(float height, float side, const char *shader);

void place(int object, const float position[3], const float rotation[3], const float scale[3]);
void set_pattern(int object, const char *pattern);
void set_texture(int object, const ndotl_texture_desc *desc);
void aim_camera(const float position[3], const float look_at[3]);

// One white light, and no ambient.
void set_sun(const float from[3], float intensity);

void render(void);
const uint8_t *pixel_at(int x, int y);

// A copy of the picture, for the caller to free.
uint8_t *snapshot(void);

// How many of the picture's bytes differ from a snapshot by more than `steps`.
int count_differences(const uint8_t *other, int steps);

// The direction from a perspective camera through a point of the picture, one unit along the view.
Vec3 ray_through(double x, double y);

#endif
