// In double, adding before halving.
#include <ndotl/shader.h>

float3 normals(Input IN) {
    double x = IN.worldNormal.x, y = IN.worldNormal.y, z = IN.worldNormal.z;
    double size = hypot(hypot(x, y), z);
    return (float3){(x / size + 1) / 2, (y / size + 1) / 2, (z / size + 1) / 2};
}
