// Laws that hold for any input, tried on seeded random ones: the claims of the Diffuse and Decal
// tutorial, and things that any lighting must obey.
#include "rig.h"
#include "verify/random.h"

enum {
    TRIALS = 40
};

// The same seed gives two shaders the same scene, and the same values for the properties they
// share.
static Rig *random_rig(const char *shader, uint64_t seed) {
    Random random = {seed};
    Rig *rig = rig_open(shader);
    random_direction(&random, rig->normal);
    random_floats(&random, rig->position, 3, -1, 1);
    random_floats(&random, rig->uv, 2, -2, 2);

    const char *colors[] = {"_Color", "_EmissiveColor", "_AmbientColor"};
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        float color[4];
        random_floats(&random, color, 4, 0.1f, 0.7f);
        ndotl_material_set_vector(rig->material, colors[i], color, NULL); // if it has one
    }
    const char *textures[] = {"_MainTex", "_DecalTex"};
    for (size_t i = 0; i < COUNT_OF(textures); i++) {
        uint8_t texels[3 * 2 * 4];
        for (size_t byte = 0; byte < sizeof texels; byte++)
            texels[byte] = (uint8_t)random_int(&random, 110, 255);
        const ndotl_texture *texture =
            add_texture(rig, NULL, (ndotl_texture_desc){.width = 3, .height = 2, .rgba = texels});
        ndotl_material_set_texture(rig->material, textures[i], texture, NULL);
    }
    return rig;
}

// Legacy Diffuse has a texture, and the hand-written one has none.
static Rig *legacy_twin_of(const char *shader, uint64_t seed) {
    if (strcmp(shader, "decal") == 0)
        return random_rig("legacy_decal", seed);
    Rig *rig = random_rig("legacy_diffuse", seed);
    assert_ok(ndotl_material_set_texture(rig->material, "_MainTex", NULL, NULL));
    return rig;
}

static ndotl_light random_light(Random *random) {
    ndotl_light light = {.size = sizeof light, .intensity = 1, .range = 9, .angle = 120};
    light.type = (ndotl_light_type)random_int(random, 0, 2);
    random_floats(random, light.color, 3, 0.1f, 1);
    random_direction(random, light.from);
    random_floats(random, light.at, 3, -2, 2);
    return light;
}

static Shaded reference(Rig *rig) {
    return shade_on(rig, NDOTL_BACKEND_REFERENCE);
}

static float cosine(const float a[3], const float b[3]) {
    return fmaxf(a[0] * b[0] + a[1] * b[1] + a[2] * b[2], 0);
}

// A change to the scene, which returns how much more light it should bring a surface shader.
typedef void Change(Rig *rig, float extra_light[3]);

static void no_change(Rig *rig, float extra_light[3]) {
    set3(extra_light, 0, 0, 0);
}

static void skybox_ambient(Rig *rig, float extra_light[3]) {
    assert_ok(ndotl_environment_set_ambient_skybox(rig->environment, NULL, NULL));
    float sky[3];
    ndotl_environment_ambient(rig->environment, rig->normal, sky);
    set3(extra_light, sky[0] - 0.212f, sky[1] - 0.227f, sky[2] - 0.259f);
    assert_true(extra_light[0] > 0.1f);
}

static void second_light(Rig *rig, float extra_light[3]) {
    add_light(rig, (ndotl_light){.from = {-1, 0, 0}});
    float diff = cosine(rig->normal, FLOATS(-1, 0, 0));
    set3(extra_light, diff, diff, diff);
}

static void full_shadow(Rig *rig, float extra_light[3]) {
    static const float roof[4] = {0};
    static const ndotl_shadow_map map = {.size = sizeof map,
                                         .side = 2,
                                         .depth = roof,
                                         .world_to_map = {{0, 0, 0, 1}, {0, 0, 0, 1}, {0, 0, 0, 1}},
                                         .strength = 1};
    rig->desc.shadow_map = &map;
    float diff = cosine(rig->normal, FLOATS(0.321394f, 0.766044f, -0.556670f));
    set3(extra_light, -diff, -diff * 244 / 255, -diff * 214 / 255);
}

// The hand-written shader must not notice the change, and Unity's must by albedo x extra light.
static void compare_with_legacy(const char *shader, Change *change) {
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        Rig *by_hand = random_rig(shader, seed), *legacy = legacy_twin_of(shader, seed);
        Shaded before = reference(by_hand);
        float extra_light[3], want[3];
        change(by_hand, extra_light);
        change(legacy, extra_light);
        expect_rgb(by_hand, before.rgba[0], before.rgba[1], before.rgba[2]);

        only_ambient(by_hand, 1);
        Shaded albedo = reference(by_hand);
        for (int c = 0; c < 3; c++)
            want[c] = before.rgba[c] + albedo.rgba[c] * extra_light[c];
        expect_rgb(legacy, want[0], want[1], want[2]);
        rig_close(by_hand);
        rig_close(legacy);
    }
}

TEST(hand_written_shaders_equal_unitys_under_one_light_and_flat_ambient) {
    compare_with_legacy("diffuse", no_change);
    compare_with_legacy("decal", no_change);
}

TEST(hand_written_shaders_miss_the_sky_other_lights_and_shadows) {
    Change *changes[] = {skybox_ambient, second_light, full_shadow};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        compare_with_legacy("diffuse", changes[i]);
        compare_with_legacy("decal", changes[i]);
    }
}

static void for_every_shader(void (*law)(Rig *rig, Random *random)) {
    // By name, because a shader that a reader adds is free to break these laws.
    const char *shaders[] = {"basic_diffuse", "blinn_phong",  "decal",          "diffuse",
                             "half_lambert",  "legacy_decal", "legacy_diffuse", "legacy_specular",
                             "ripple",        "standard"};
    for (size_t i = 0; i < COUNT_OF(shaders); i++) {
        for (uint64_t seed = 0; seed < TRIALS; seed++) {
            Rig *rig = random_rig(shaders[i], seed);
            law(rig, &(Random){~seed});
            rig_close(rig);
        }
    }
}

static void superposition(Rig *rig, Random *random) {
    if (ndotl_shader_get_kind(ndotl_material_shader(rig->material)) != NDOTL_SHADER_SURFACE)
        return;
    ndotl_light first = random_light(random), second = random_light(random);
    only_ambient(rig, 0.3f);
    Shaded neither = reference(rig);
    add_light(rig, first);
    Shaded with_first = reference(rig);
    only_ambient(rig, 0.3f);
    add_light(rig, second);
    Shaded with_second = reference(rig);

    float want[3];
    for (int c = 0; c < 3; c++)
        want[c] = with_first.rgba[c] + with_second.rgba[c] - neither.rgba[c];
    add_light(rig, first);
    expect_rgb(rig, want[0], want[1], want[2]);
}

TEST(each_light_adds_what_it_would_alone) {
    for_every_shader(superposition);
}

// A third of a turn about the diagonal.
static void turn(float v[3]) {
    set3(v, v[2], v[0], v[1]);
}

static void rotation(Rig *rig, Random *random) {
    ndotl_light light = random_light(random);
    only_ambient(rig, 0.3f);
    add_light(rig, light);
    Shaded before = reference(rig);

    float *vectors[] = {light.from, light.at, rig->normal, rig->position, rig->desc.camera};
    for (size_t i = 0; i < COUNT_OF(vectors); i++)
        turn(vectors[i]);
    only_ambient(rig, 0.3f);
    add_light(rig, light);
    expect_rgb(rig, before.rgba[0], before.rgba[1], before.rgba[2]);
}

TEST(turning_the_whole_scene_changes_nothing) {
    for_every_shader(rotation);
}

static void add_term(const ndotl_term *term, void *sum) {
    for (int c = 0; c < 3 && term->adds_to_pixel; c++)
        ((float *)sum)[c] += term->value[c];
}

static void explanation(Rig *rig, Random *random) {
    add_light(rig, random_light(random));
    float sum[3] = {0};
    assert_ok(ndotl_explain(&rig->desc, add_term, sum, NULL));
    expect_rgb(rig, sum[0], sum[1], sum[2]);
}

TEST(the_explained_terms_sum_to_the_pixel) {
    for_every_shader(explanation);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hand_written_shaders_equal_unitys_under_one_light_and_flat_ambient),
        cmocka_unit_test(hand_written_shaders_miss_the_sky_other_lights_and_shadows),
        cmocka_unit_test(each_light_adds_what_it_would_alone),
        cmocka_unit_test(turning_the_whole_scene_changes_nothing),
        cmocka_unit_test(the_explained_terms_sum_to_the_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
