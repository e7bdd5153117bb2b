// Transforming a normal.
#include <ndotl/shader.h>

// A row vector times the matrix, as HLSL's mul(v, matrix): the same as the transpose times v.
static float3 mul(float3 v, const float3 rows[3]) {
    return add(add(scale(rows[0], v.x), scale(rows[1], v.y)), scale(rows[2], v.z));
}

float3 transform_normal(float3 normal, const float3 objectToWorld[3],
                        const float3 worldToObject[3]) {
    // Inverting undoes both the scale and the rotation. Transposing turns the rotation back again.
    return normalize(mul(normal, worldToObject));
}
