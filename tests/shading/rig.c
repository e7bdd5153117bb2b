#include "rig.h"

static void point_at(ndotl_stream *streams, const float *values, int count) {
    for (int c = 0; c < count; c++)
        streams[c] = (ndotl_stream){values + c, 0};
}

Rig *rig_open(const char *shader) {
    return rig_open_shader(ndotl_shader_find(shader));
}

Rig *rig_open_shader(const ndotl_shader *shader) {
    Rig *rig = test_malloc(sizeof *rig);
    *rig = (Rig){.normal = {0, 0, -1}, .uv = {0.5f, 0.5f}, .tangent = {1, 0, 0, 1}};
    assert_ok(ndotl_material_create(shader, &rig->material, NULL));
    assert_ok(ndotl_environment_create(&rig->environment, NULL));
    rig->desc = (ndotl_shade_desc){.size = sizeof rig->desc,
                                   .material = rig->material,
                                   .environment = rig->environment,
                                   .camera = {0, 0, -2},
                                   .count = 1};
    point_at(rig->desc.normal, rig->normal, 3);
    point_at(rig->desc.position, rig->position, 3);
    point_at(rig->desc.uv, rig->uv, 2);
    point_at(rig->desc.uv_dx, rig->uv_dx, 2);
    point_at(rig->desc.uv_dy, rig->uv_dy, 2);
    point_at(rig->desc.tangent, rig->tangent, 4);
    point_at(rig->desc.lightmap_uv, rig->lightmap_uv, 2);
    point_at(rig->desc.buffer, rig->buffer, 4);
    return rig;
}

void rig_close(Rig *rig) {
    ndotl_material_destroy(rig->material);
    ndotl_environment_destroy(rig->environment);
    for (size_t i = 0; i < rig->texture_count; i++)
        ndotl_texture_destroy(rig->textures[i]);
    test_free(rig);
}

void set3(float target[3], float x, float y, float z) {
    memcpy(target, FLOATS(x, y, z), 3 * sizeof(float));
}

void set_number(Rig *rig, const char *name, float value) {
    assert_ok(ndotl_material_set_float(rig->material, name, value, NULL));
}

void set_color(Rig *rig, const char *name, float r, float g, float b, float a) {
    assert_ok(ndotl_material_set_vector(rig->material, name, FLOATS(r, g, b, a), NULL));
}

void set_linear(Rig *rig) {
    assert_ok(ndotl_environment_set_color_space(rig->environment, NDOTL_COLOR_SPACE_LINEAR, NULL));
}

const ndotl_texture *add_texture(Rig *rig, const char *name, ndotl_texture_desc desc) {
    assert_true(rig->texture_count < COUNT_OF(rig->textures));
    ndotl_texture **texture = &rig->textures[rig->texture_count++];
    desc.size = sizeof desc;
    assert_ok(ndotl_texture_create(&desc, texture, NULL));
    if (name)
        assert_ok(ndotl_material_set_texture(rig->material, name, *texture, NULL));
    return *texture;
}

// Two texels wide, because a single texel is not filtered.
const ndotl_texture *add_flat_texture(Rig *rig, const char *name, const uint8_t rgba[4]) {
    uint8_t texels[8];
    memcpy(texels, rgba, 4);
    memcpy(texels + 4, rgba, 4);
    return add_texture(rig, name, (ndotl_texture_desc){.width = 2, .height = 1, .rgba = texels});
}

void only_ambient(Rig *rig, float grey) {
    ndotl_environment_clear_lights(rig->environment);
    assert_ok(
        ndotl_environment_set_ambient_color(rig->environment, FLOATS(grey, grey, grey), NULL));
}

void add_light(Rig *rig, ndotl_light light) {
    light.size = sizeof light;
    if (light.color[0] + light.color[1] + light.color[2] == 0) {
        set3(light.color, 1, 1, 1);
        light.intensity = 1;
    }
    assert_ok(ndotl_environment_add_light(rig->environment, &light, NULL));
}

Shaded shade_on(Rig *rig, ndotl_backend backend) {
    Shaded shaded = {0};
    uint8_t discarded[2];
    ndotl_shade_desc desc = rig->desc;
    desc.backend = backend;

    desc.format = NDOTL_FORMAT_RGBA_FLOAT;
    desc.output = shaded.rgba;
    desc.discarded = &discarded[0];
    assert_ok(ndotl_shade(&desc, NULL));

    desc.format = NDOTL_FORMAT_RGBA8;
    desc.output = shaded.bytes;
    desc.discarded = &discarded[1];
    assert_ok(ndotl_shade(&desc, NULL));

    assert_int_equal(discarded[0], discarded[1]);
    shaded.discarded = discarded[0];
    return shaded;
}

void check_rgb(Rig *rig, const float want[3], const char *file, int line) {
    FOR_EACH_BACKEND(backend) {
        Shaded shaded = shade_on(rig, backend);
        double tolerance = ndotl_backend_is_fast(backend) ? 1 / 512. : 1e-5;
        check_near(shaded.discarded, false, 0, "discarded", file, line);
        for (int c = 0; c < 3; c++)
            check_near(shaded.rgba[c], want[c], tolerance * fmaxf(1, fabsf(want[c])),
                       ndotl_backend_name(backend), file, line);
    }
}

void check_red_byte(Rig *rig, int want, const char *file, int line) {
    FOR_EACH_BACKEND(backend)
        check_near(shade_on(rig, backend).bytes[0], want, 0, ndotl_backend_name(backend), file,
                   line);
}

void check_discarded(Rig *rig, bool want, const char *file, int line) {
    FOR_EACH_BACKEND(backend)
        check_near(shade_on(rig, backend).discarded, want, 0, ndotl_backend_name(backend), file,
                   line);
}
