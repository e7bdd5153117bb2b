// Diffuse, a vector of pixels at a time. reference/shaders/diffuse.c explains it.
#include <twin.h>

struct Properties {
    float4 _Color;
};

static vfloat4 frag(const Properties *p, Input IN, Globals globals) {
    vfloat diff = max(dot(IN.worldNormal, globals.lightDir), splat(0));
    vfloat3 diffCol = scale(globals.lightColor, diff);
    vfloat3 light = add(globals.ambientLight, diffCol);
    return (vfloat4){multiply(light, broadcast(p->_Color.rgb)), splat(p->_Color.a)};
}

TWIN(diffuse, .frag = frag, .linear_in_light = true);
