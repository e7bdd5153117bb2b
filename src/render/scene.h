// What the renderer needs to know about meshes, objects and cameras.
#ifndef NDOTL_RENDER_SCENE_H
#define NDOTL_RENDER_SCENE_H

#include <float.h>

#include "pipeline.h"

struct ndotl_mesh {
    ndotl_mesh_desc data;
    Box bounds;
    bool flat; // it lies in one plane
};

// ---- transform.c

// An object's transform, ready for its vertices.
typedef struct Placement {
    Matrix points;
    Matrix normals; // the inverse transpose, times some positive number
    bool mirrored;
} Placement;

// NULL stands for no transform.
Placement ndotl_placement(const ndotl_transform *transform);

// Unity's UnityObjectToWorldNormal. Zero stays zero.
static inline Float4 place_normal(const Placement *placement, Float4 normal) {
    Float4 placed = multiply(&placement->normals, normal);
    return placed / sqrtf(dot3(placed, placed) + FLT_MIN);
}

// ---- vertex.c

enum {
    VERTEX_BLOCK = 512
};

// Writes the object's vertices from `first` on, a block at most, after `vert` and in world space.
// Returns how many.
size_t ndotl_world_vertices(const ndotl_object *object, size_t first,
                            ndotl_vertex block[VERTEX_BLOCK]);

// ---- scene.c

// The first leaves out the environment and the shadows.
ndotl_status ndotl_check_objects(const ndotl_scene *scene, ndotl_error *error);
ndotl_status ndotl_check_scene(const ndotl_scene *scene, ndotl_error *error);

// `owner` is "mesh" or "scene".
ndotl_status ndotl_check_counts(uint64_t vertices, uint64_t triangles, const char *owner,
                                ndotl_error *error);

// For the side of a frame, a shadow map or a lightmap.
ndotl_status ndotl_check_side(int side, const char *field, ndotl_error *error);

// The distance to the farthest corner of the box around the object's mesh.
double ndotl_reach_from(const ndotl_object *object, Vec3 point);

// ---- camera.c

// Right and down for someone who looks along `forward` and keeps upright.
void ndotl_view_axes(Vec3 forward, Vec3 *right, Vec3 *down);

// Sets forward and to_clip. In perspective, the scale is that at distance 1.
void ndotl_aim_view(View *view, Vec3 forward, double pixels_per_unit);

ndotl_status ndotl_camera_view(const ndotl_camera *camera, const ndotl_scene *scene, int width,
                               int height, View *view, ndotl_error *error);

#endif
