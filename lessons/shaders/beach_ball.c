// Lesson 1: plain.c with two changes. `surf` looks at where the pixel is, and `lighting` at which
// way it faces.
#include <ndotl/shader.h>

struct Properties {
    float4 _Color;
    float _Stripes;
};

static const ndotl_property properties[] = {
    COLOR_PROPERTY(_Color, 0.8f, 0.2f, 0.15f, 1, "the colour between the cream stripes"),
    FLOAT_PROPERTY(_Stripes, 4, 0, 20, "how many there are"),
};

static void surf(const Properties *p, Input IN, SurfaceOutput *o) {
    // uv.x runs from 0 to 1 round the ball, so the sine changes sign twice for each stripe.
    bool inStripe = sinf(2 * UNITY_PI * p->_Stripes * IN.uv.x) > 0;
    o->Albedo = inStripe ? (float3){0.8f, 0.78f, 0.72f} : p->_Color.rgb;
}

static float3 lighting(const Properties *p, SurfaceOutput s, float3 lightColor, float3 lightDir,
                       float atten) {
    float facing = max(dot(s.Normal, lightDir), 0);
    return scale(multiply(s.Albedo, lightColor), facing * atten);
}

SHADER(beach_ball, .summary = "Stripes, lit by N dot L", .surf = surf, .lighting = lighting);
