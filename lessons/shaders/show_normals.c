// Lessons 5 and 9: no lighting, only a picture of the normal that each pixel is given.
#include <ndotl/shader.h>

struct Properties {
    float _Shortfall;
};

static const ndotl_property properties[] = {
    FLOAT_PROPERTY(_Shortfall, 0, 0, 200, "above 0: shows 1 - |N| instead, magnified this much"),
};

static float4 frag(const Properties *p, Input IN, Globals globals) {
    if (p->_Shortfall > 0)
        return (float4){splat3((1 - length(IN.worldNormal)) * p->_Shortfall), 1};
    return (float4){add(scale(IN.worldNormal, 0.5f), splat3(0.5f)), 1};
}

SHADER(show_normals, .summary = "The normal, or how short it is, as a colour", .frag = frag);
