// By the cofactors of objectToWorld, with no inverse.
#include <ndotl/shader.h>

float3 transform_normal(float3 n, const float3 m[3], const float3 unused[3]) {
    return normalize(
        (float3){dot(cross(m[1], m[2]), n), dot(cross(m[2], m[0]), n), dot(cross(m[0], m[1]), n)});
}
