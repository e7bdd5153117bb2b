// The pixel probe. To learn what the rasteriser hands to the shader at one pixel, it draws the mesh
// with a shader that files each Input away and outputs its number in the file as a colour.
#include <ndotl/shader.h>
#include <string.h>

#include "live.h"

void IMPORT(describe_term)(const char *name, const char *meaning, int light, int components,
                           const float value[4]);

enum {
    MOST_INPUTS = 2 * SIDE * SIDE
}; // hidden surfaces may be shaded too

static Input inputs[MOST_INPUTS];
static unsigned input_count;
static uint8_t numbers[SIDE][SIDE][4];

// Numbers start at 1, which leaves black for the background.
static float4 frag(const Properties *p, Input IN, Globals globals) {
    if (input_count == MOST_INPUTS)
        return (float4){{0, 0, 0}, 1};
    inputs[input_count++] = IN;
    float3 bytes = {input_count & 0xff, (input_count >> 8) & 0xff, input_count >> 16};
    return (float4){scale(bytes, 1 / 255.f), 1};
}

// The vertices must go where the shader being probed puts them.
static void vert(const Properties *p, appdata *v) {
    _Static_assert(sizeof(appdata) == sizeof(ndotl_vertex), "both are a position, normal and uv");
    ndotl_vertex moved;
    memcpy(&moved, v, sizeof moved);
    ndotl_material_move_vertices(live.material, &moved, 1);
    memcpy(v, &moved, sizeof moved);
}

static void record_inputs(void) {
    static const ndotl_shader shader = {
        .size = sizeof shader, .name = "recorder", .summary = "", .vert = vert, .frag = frag};
    ndotl_material *recorder;
    require(ndotl_material_create(&shader, &recorder, &live_error));
    input_count = 0;
    draw_mesh_with(recorder, &numbers[0][0][0]);
    ndotl_material_destroy(recorder);
}

// A view keeps its camera, so a recording lasts until the mesh changes or a shader moves it.
static const Input *input_at(int x, int y) {
    static const ndotl_mesh *recorded;
    bool moves = ndotl_shader_moves_vertices(ndotl_material_shader(live.material));
    if (moves || recorded != live.mesh)
        record_inputs();
    recorded = moves ? NULL : live.mesh;

    const uint8_t *bytes = numbers[y][x];
    unsigned number = bytes[0] | bytes[1] << 8 | bytes[2] << 16;
    return number ? &inputs[number - 1] : NULL;
}

static void pass_on(const ndotl_term *term, void *context) {
    describe_term(term->name, term->meaning, term->light, term->components, term->value);
}

// Describes the terms of the pixel in column x and row y, or none if it shows no part of the mesh.
void EXPORT(probe)(int x, int y) {
    const Input *IN = input_at(x, y);
    if (!IN)
        return;
    const float *camera = live.camera.position;
    ndotl_shade_desc pixel = {
        .size = sizeof pixel,
        .material = live.material,
        .environment = live.environment,
        .camera = {camera[0], camera[1], camera[2]},
        .count = 1,
        .normal = {{.data = &IN->worldNormal.x},
                   {.data = &IN->worldNormal.y},
                   {.data = &IN->worldNormal.z}},
        .position = {{.data = &IN->worldPos.x},
                     {.data = &IN->worldPos.y},
                     {.data = &IN->worldPos.z}},
        .uv = {{.data = &IN->uv.x}, {.data = &IN->uv.y}},
        .uv_dx = {{.data = &IN->uv.ddx.x}, {.data = &IN->uv.ddx.y}},
        .uv_dy = {{.data = &IN->uv.ddy.x}, {.data = &IN->uv.ddy.y}},
    };
    require(ndotl_explain(&pixel, pass_on, NULL, &live_error));
}
