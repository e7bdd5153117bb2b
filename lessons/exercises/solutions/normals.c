// Paint the normals.
#include <ndotl/shader.h>

float3 normals(Input IN) {
    float3 normal = normalize(IN.worldNormal);
    return add(scale(normal, 0.5f), splat3(0.5f));
}
