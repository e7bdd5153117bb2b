// Lesson 5: a model transform done by hand in `vert`, with the normal treated wrongly or rightly.
#include <ndotl/lighting.h>

struct Properties {
    float4 _Color;
    float _Height;
    float _Inverse;
};

static const ndotl_property properties[] = {
    COLOR_PROPERTY(_Color, 0.8f, 0.42f, 0.22f, 1, "albedo"),
    RANGE_PROPERTY(_Height, 0.3f, 0.1f, 2, "the scale along y"),
    RANGE_PROPERTY(_Inverse, 1, 0, 1, "0 scales the normal as if it were a position"),
};

static void vert(const Properties *p, appdata *v) {
    v->vertex.y *= p->_Height;
    if (p->_Inverse)
        v->normal.y /= p->_Height;
    else
        v->normal.y *= p->_Height; // WRONG
    v->normal = normalize(v->normal);
}

static void surf(const Properties *p, Input IN, SurfaceOutput *o) {
    o->Albedo = p->_Color.rgb;
}

SHADER(stretch, .summary = "A squashed mesh", .vert = vert, .surf = surf,
       .lighting = LightingLambert);
