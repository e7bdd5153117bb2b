// HalfLambert, a vector of pixels at a time. reference/shaders/half_lambert.c explains it.
#include <twin.h>

struct Properties {
    float4 _EmissiveColor;
    float4 _AmbientColor;
    float _MySliderValue;
    float _Gain;
    float _Exponent;
    float4 color; // worked out by the reference's `prepare`
};

static void surf(const Properties *p, Input IN, SurfaceOutput *o) {
    o->Albedo = broadcast(p->color.rgb);
    o->Alpha = splat(p->color.a);
}

static vfloat3 lighting(const Properties *p, SurfaceOutput s, vfloat3 lightColor, vfloat3 lightDir,
                        vfloat atten) {
    vfloat difLight = dot(s.Normal, lightDir);
    vfloat hLambert = 0.5f * difLight + 0.5f;
    if (p->_Exponent != 1)
        hLambert = power(hLambert, p->_Exponent);
    return scale(multiply(scale(s.Albedo, splat(p->_Gain)), lightColor), hLambert * atten);
}

TWIN(half_lambert, .surf = surf, .lighting = lighting, .linear_in_light = true);
