// Decal, a vector of pixels at a time. reference/shaders/decal.c explains it.
#include <twin.h>

struct Properties {
    float4 _Color;
    sampler2D _MainTex;
    sampler2D _DecalTex;
};

static vfloat4 frag(const Properties *p, Input IN, Globals globals) {
    vfloat4 tex = tex2D(p->_MainTex, IN.uv);
    vfloat4 decal = tex2D(p->_DecalTex, IN.uv);

    tex.rgb = lerp3(tex.rgb, decal.rgb, decal.a);
    tex.rgb = multiply(tex.rgb, broadcast(p->_Color.rgb));

    vfloat diff = max(dot(IN.worldNormal, globals.lightDir), splat(0));
    vfloat3 diffCol = scale(globals.lightColor, diff);
    vfloat3 light = add(globals.ambientLight, diffCol);

    return (vfloat4){multiply(light, tex.rgb), tex.a * p->_Color.a};
}

TWIN(decal, .frag = frag, .linear_in_light = true);
