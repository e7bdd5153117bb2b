// Lesson 1: the smallest shader that does anything. It treats every pixel alike.
#include <ndotl/shader.h>

struct Properties {
    float4 _Color;
};

static const ndotl_property properties[] = {
    COLOR_PROPERTY(_Color, 0.8f, 0.2f, 0.15f, 1, "the ball's colour"),
};

static void surf(const Properties *p, Input IN, SurfaceOutput *o) {
    o->Albedo = p->_Color.rgb;
}

static float3 lighting(const Properties *p, SurfaceOutput s, float3 lightColor, float3 lightDir,
                       float atten) {
    return multiply(s.Albedo, lightColor);
}

SHADER(plain, .summary = "One colour, however the light falls", .surf = surf, .lighting = lighting);
