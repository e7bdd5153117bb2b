// Meshes: checked once, then copied into one block of memory.
#include <stdlib.h>

#include "core/error.h"
#include "scene.h"

static bool all_finite(const float *values, int count) {
    bool finite = true;
    for (int i = 0; i < count; i++)
        finite &= isfinite(values[i]) != 0;
    return finite;
}

// The name of the vertex's first field that is not finite, or NULL.
static const char *bad_field(const ndotl_mesh_desc *desc, size_t i) {
    if (!all_finite(desc->vertices[i].position, 3))
        return "position";
    if (!all_finite(desc->vertices[i].normal, 3))
        return "normal";
    if (!all_finite(desc->vertices[i].uv, 2))
        return "uv";
    if (desc->lightmap_uvs && !all_finite(desc->lightmap_uvs + 2 * i, 2))
        return "lightmap uv";
    return NULL;
}

static ndotl_status check_mesh(const ndotl_mesh_desc *desc, ndotl_error *error) {
    ndotl_status status = NDOTL_CHECK_DESC(desc, ndotl_mesh_desc, error);
    if (status == NDOTL_OK)
        status = ndotl_check_counts(desc->vertex_count, desc->triangle_count, "mesh", error);
    if (status != NDOTL_OK)
        return status;
    if (desc->triangle_count == 0)
        return NDOTL_FAIL(error, NDOTL_INVALID_ARGUMENT, "the mesh has no triangles");
    if (!desc->vertices || !desc->indices)
        return NDOTL_FAIL(error, NDOTL_INVALID_ARGUMENT, "%s is NULL",
                          desc->vertices ? "indices" : "vertices");
    for (size_t i = 0; i < desc->vertex_count; i++)
        if (bad_field(desc, i))
            return NDOTL_FAIL(error, NDOTL_INVALID_ARGUMENT, "the %s of vertex %zu is not finite",
                              bad_field(desc, i), i);
    for (size_t i = 0; i < 3 * desc->triangle_count; i++)
        if (desc->indices[i] >= desc->vertex_count)
            return NDOTL_FAIL(error, NDOTL_INVALID_ARGUMENT,
                              "triangle %zu uses index %lu, but there are %zu vertices", i / 3,
                              (unsigned long)desc->indices[i], desc->vertex_count);
    return NDOTL_OK;
}

static Vec3 position_of(const ndotl_mesh_desc *data, size_t vertex) {
    return vec3_load(data->vertices[vertex].position);
}

// True if every vertex is in the plane of the first triangle.
static bool lies_flat(const ndotl_mesh_desc *data, double size) {
    Vec3 a = position_of(data, data->indices[0]);
    Vec3 normal = normalize(cross(subtract(position_of(data, data->indices[1]), a),
                                  subtract(position_of(data, data->indices[2]), a)));
    for (size_t i = 0; i < data->vertex_count; i++)
        if (fabs(dot(subtract(position_of(data, i), a), normal)) > size * 1e-6)
            return false;
    return length(normal) > 0;
}

// Copies to *next, and moves it on.
static const void *copy_array(char **next, const void *array, size_t bytes) {
    *next += bytes;
    return memcpy(*next - bytes, array, bytes);
}

ndotl_status ndotl_mesh_create(const ndotl_mesh_desc *desc, ndotl_mesh **mesh, ndotl_error *error) {
    if (!mesh)
        return NDOTL_FAIL(error, NDOTL_INVALID_ARGUMENT, "mesh is NULL");
    ndotl_status status = check_mesh(desc, error);
    if (status != NDOTL_OK)
        return status;

    // The caller holds these same arrays, so their sum cannot overflow.
    size_t vertex_bytes = desc->vertex_count * sizeof *desc->vertices;
    size_t uv_bytes = desc->lightmap_uvs ? desc->vertex_count * 2 * sizeof(float) : 0;
    size_t index_bytes = desc->triangle_count * 3 * sizeof *desc->indices;
    ndotl_mesh *made = malloc(sizeof *made + vertex_bytes + uv_bytes + index_bytes);
    if (!made)
        return NDOTL_FAIL(error, NDOTL_OUT_OF_MEMORY, "out of memory for a mesh of %zu triangles",
                          desc->triangle_count);
    char *next = (char *)(made + 1);
    made->data = *desc;
    made->data.vertices = copy_array(&next, desc->vertices, vertex_bytes);
    if (desc->lightmap_uvs)
        made->data.lightmap_uvs = copy_array(&next, desc->lightmap_uvs, uv_bytes);
    made->data.indices = copy_array(&next, desc->indices, index_bytes);
    made->bounds = EMPTY_BOX;
    for (size_t i = 0; i < desc->vertex_count; i++)
        made->bounds = box_with(made->bounds, position_of(desc, i));
    made->flat = lies_flat(desc, length(box_size(made->bounds)));
    *mesh = made;
    return NDOTL_OK;
}

void ndotl_mesh_destroy(ndotl_mesh *mesh) {
    free(mesh);
}

const ndotl_mesh_desc *ndotl_mesh_data(const ndotl_mesh *mesh) {
    return mesh ? &mesh->data : NULL;
}
