// BasicDiffuse, a vector of pixels at a time. reference/shaders/basic_diffuse.c explains it.
#include <twin.h>

struct Properties {
    float4 _EmissiveColor;
    float4 _AmbientColor;
    float _MySliderValue;
    float _Gain;
    float4 color; // worked out by the reference's `prepare`
};

static void surf(const Properties *p, Input IN, SurfaceOutput *o) {
    o->Albedo = broadcast(p->color.rgb);
    o->Alpha = splat(p->color.a);
}

static vfloat3 lighting(const Properties *p, SurfaceOutput s, vfloat3 lightColor, vfloat3 lightDir,
                        vfloat atten) {
    vfloat difLight = max(dot(s.Normal, lightDir), splat(0));
    return scale(multiply(scale(s.Albedo, splat(p->_Gain)), lightColor), difLight * atten);
}

TWIN(basic_diffuse, .surf = surf, .lighting = lighting, .linear_in_light = true);
