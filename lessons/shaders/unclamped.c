// Lesson 2: Lambert's law with a deliberate fault, to show what max(..., 0) is for.
#include <ndotl/shader.h>

struct Properties {
    float4 _Color;
};

static const ndotl_property properties[] = {
    COLOR_PROPERTY(_Color, 0.8f, 0.42f, 0.22f, 1, "albedo")};

static void surf(const Properties *p, Input IN, SurfaceOutput *o) {
    o->Albedo = p->_Color.rgb;
}

static float3 lighting(const Properties *p, SurfaceOutput s, float3 lightColor, float3 lightDir,
                       float atten) {
    float difLight = dot(s.Normal, lightDir); // WRONG: negative on the far side
    return scale(multiply(s.Albedo, lightColor), difLight * atten);
}

SHADER(unclamped, .summary = "Lambert that gives negative light", .surf = surf,
       .lighting = lighting);
