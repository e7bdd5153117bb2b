// Blinn-Phong, a vector of pixels at a time. reference/shaders/blinn_phong.c explains it.
#include <twin.h>

struct Properties {
    sampler2D _MainTex;
    float _Exponent;
    float _Cutoff;
};

static void surf(const Properties *p, Input IN, SurfaceOutput *o) {
    vfloat4 c = tex2D(p->_MainTex, IN.uv);
    o->Albedo = c.rgb;
    o->Alpha = c.a;
}

static vint alpha_test(const Properties *p, vfloat alpha) {
    return alpha > p->_Cutoff;
}

static vfloat3 lighting(const Properties *p, SurfaceOutput s, vfloat3 lightColor, vfloat3 lightDir,
                        vfloat3 viewDir, vfloat atten) {
    vfloat diffuseF = max(dot(s.Normal, lightDir), splat(0));

    vfloat3 H = add(lightDir, viewDir);
    vfloat specBase = dot_normalized(s.Normal, H);
    vfloat specF = power(specBase, p->_Exponent); // which clamps its base at 0

    // Both terms have the light's colour, so it is multiplied in once.
    vfloat3 diffuse = scale(s.Albedo, diffuseF * atten);
    vfloat3 specular = splat3(specF);
    return multiply(add(diffuse, specular), lightColor);
}

TWIN(blinn_phong, .surf = surf, .alpha_test = alpha_test, .lighting_view = lighting,
     .linear_in_light = true);
