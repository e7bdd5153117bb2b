// Known answers for the pre-pass and for lightmaps.
#include <ndotl/lighting.h>

#include "rig.h"

// Runs one step and leaves its output as the next one's buffer.
static void prepass_step(Rig *rig, ndotl_pass pass, const float want[4]) {
    rig->desc.pass = pass;
    expect_rgb(rig, want[0], want[1], want[2]);
    FOR_EACH_BACKEND(backend)
        assert_near(shade_on(rig, backend).rgba[3], want[3],
                    ndotl_backend_is_fast(backend) ? 1 / 512. : 1e-5);
    memcpy(rig->buffer, want, sizeof rig->buffer);
}

// N.L = 0.28 and N.H = 0.8. The highlight takes the diffuse light's colour, unlike a forward one.
TEST(the_three_prepass_steps) {
    Rig *rig = rig_open("legacy_specular");
    only_ambient(rig, 0.25f);
    add_light(rig,
              (ndotl_light){.from = {0.96f, 0, -0.28f}, .color = {1, 0.5f, 0}, .intensity = 1});
    set_number(rig, "_Shininess", 2 / 128.f);

    float spec = 0.64f * (0.22f + 0.707f / 2), gain = 1 + 0.5f * spec;
    prepass_step(rig, NDOTL_PASS_PREPASS_BASE, FLOATS(0.5f, 0.5f, 0, 2 / 128.f));
    prepass_step(rig, NDOTL_PASS_PREPASS_LIGHTS, FLOATS(0.28f, 0.14f, 0, spec));
    prepass_step(rig, NDOTL_PASS_PREPASS_FINAL,
                 FLOATS(0.53f * gain, 0.39f * gain, 0.25f * gain, 1));
    rig_close(rig);
}

// Unity's linear luminance of white is 0.03968 + 0.45802 + 0.00610 + 2 sqrt(0.45802 * 0.04578).
TEST(lambert_is_the_same_on_the_prepass) {
    Rig *rig = rig_open("legacy_diffuse");
    set_linear(rig);
    only_ambient(rig, 0);
    add_light(rig, (ndotl_light){.from = {0.96f, 0, -0.28f}});
    expect_grey(rig, 0.28f);
    prepass_step(rig, NDOTL_PASS_PREPASS_BASE, FLOATS(0.5f, 0.5f, 0, 0));
    prepass_step(rig, NDOTL_PASS_PREPASS_LIGHTS, FLOATS(0.28f, 0.28f, 0.28f, 0.793404f));
    prepass_step(rig, NDOTL_PASS_PREPASS_FINAL, FLOATS(0.28f, 0.28f, 0.28f, 1));
    rig_close(rig);
}

// A dLDR lightmap of (0.4, 0.8, 1.2), all of which comes along the first basis direction.
static void use_lightmap(Rig *rig, ndotl_lightmap *lightmap) {
    *lightmap = (ndotl_lightmap){.size = sizeof *lightmap,
                                 .color = add_flat_texture(rig, NULL, TEXELS(51, 102, 153, 51)),
                                 .scale = add_flat_texture(rig, NULL, TEXELS(255, 0, 0, 255))};
    rig->desc.lightmap = lightmap;
    rig->desc.pass = NDOTL_PASS_LIGHTMAP;
}

TEST(a_lightmap_replaces_ambient_and_lights) {
    Rig *rig = rig_open("legacy_diffuse");
    ndotl_lightmap lightmap;
    use_lightmap(rig, &lightmap);
    expect_rgb(rig, 0.4f, 0.8f, 1.2f);
    lightmap.encoding = NDOTL_LIGHTMAP_RGBM;
    expect_rgb(rig, 0.2f, 0.4f, 0.6f);
    set_linear(rig);
    expect_rgb(rig, 0.028991f, 0.133209f, 0.325037f);
    rig_close(rig);
}

// The camera mirrors the first basis direction about the normal, so N.H = 1.
TEST(a_directional_lightmap_has_a_highlight) {
    Rig *rig = rig_open("legacy_specular");
    ndotl_lightmap lightmap;
    use_lightmap(rig, &lightmap);
    set3(rig->desc.camera, -0.81649658f, 0, -0.57735027f);
    expect_rgb(rig, 0.6f, 1.2f, 1.8f);

    // Turn the tangent round, and the light comes from behind the camera: N.H = 1 / sqrt 3.
    rig->tangent[0] = -1;
    float gain = 1 + 0.5f / 243;
    expect_rgb(rig, 0.4f * gain, 0.8f * gain, 1.2f * gain);
    rig_close(rig);
}

struct Properties {
    float4 _Normal;
};

static const ndotl_property properties[] = {VECTOR_PROPERTY(_Normal, 0, 0, -1, 0, "world space")};

static void surf(const Properties *p, Input IN, SurfaceOutput *o) {
    o->Albedo = splat3(1);
    o->Normal = p->_Normal.rgb;
}

SHADER(bent, .surf = surf, .writes_normal = true, .lighting = LightingLambert,
       .lighting_dirlightmap = LightingLambert_DirLightmap);

TEST(a_written_normal_weighs_the_basis_anew) {
    Rig *rig = rig_open_shader(&ndotl_shader_bent);
    ndotl_lightmap lightmap;
    use_lightmap(rig, &lightmap);
    assert_near(shade_on(rig, NDOTL_BACKEND_AUTO).rgba[0], 0.4 * 2 * 0.57735027, 1e-6);
    set_color(rig, "_Normal", 1, 0, 0, 0);
    assert_near(shade_on(rig, NDOTL_BACKEND_AUTO).rgba[0], 0.4 * 2 * 0.81649658, 1e-6);
    set_color(rig, "_Normal", -1, 0, 0, 0);
    assert_near(shade_on(rig, NDOTL_BACKEND_AUTO).rgba[0], 0, 0);
    rig_close(rig);
}

TEST(a_shader_with_no_twin_runs_only_on_the_reference) {
    ndotl_backend backend;
    ndotl_error error;
    assert_ok(ndotl_backend_resolve(&ndotl_shader_bent, NDOTL_BACKEND_FAST, &backend, NULL));
    assert_int_equal(backend, NDOTL_BACKEND_REFERENCE);
    assert_int_equal(
        ndotl_backend_resolve(&ndotl_shader_bent, NDOTL_BACKEND_PORTABLE, &backend, &error),
        NDOTL_UNSUPPORTED);
    assert_contains(error.message, "bent has no vector twin");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_prepass_steps),
        cmocka_unit_test(lambert_is_the_same_on_the_prepass),
        cmocka_unit_test(a_lightmap_replaces_ambient_and_lights),
        cmocka_unit_test(a_directional_lightmap_has_a_highlight),
        cmocka_unit_test(a_written_normal_weighs_the_basis_anew),
        cmocka_unit_test(a_shader_with_no_twin_runs_only_on_the_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
