// One pixel, set up a line at a time and then shaded on every backend that this CPU has.
#ifndef NDOTL_TESTS_RIG_H
#define NDOTL_TESTS_RIG_H

#include "support/testing.h"

#define FLOATS(...) ((const float[]){__VA_ARGS__})
#define TEXELS(...) ((const uint8_t[]){__VA_ARGS__})

// The reference and the backends after it, less those that this CPU lacks.
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare
#define FOR_EACH_BACKEND(backend)                                                                  \
    for (ndotl_backend backend = NDOTL_BACKEND_REFERENCE; ndotl_backend_name(backend); backend++)  \
        if (ndotl_backend_available(backend))
// NOLINTEND(bugprone-macro-parentheses)

// It starts in Unity's default scene, with N = V = (0, 0, -1). Write to the varyings to change
// them.
typedef struct Rig {
    ndotl_material *material;
    ndotl_environment *environment;
    ndotl_shade_desc desc;
    float normal[3], position[3], uv[2], uv_dx[2], uv_dy[2], tangent[4], lightmap_uv[2], buffer[4];
    ndotl_texture *textures[16];
    size_t texture_count;
} Rig;

typedef struct Shaded {
    float rgba[4];
    uint8_t bytes[4];
    bool discarded;
} Shaded;

Rig *rig_open(const char *shader);
Rig *rig_open_shader(const ndotl_shader *shader);
void rig_close(Rig *rig);

void set3(float target[3], float x, float y, float z);
void set_number(Rig *rig, const char *name, float value);
void set_color(Rig *rig, const char *name, float r, float g, float b, float a);
void set_linear(Rig *rig);

// The rig owns the texture. With a name, it also becomes that property.
const ndotl_texture *add_texture(Rig *rig, const char *name, ndotl_texture_desc desc);
const ndotl_texture *add_flat_texture(Rig *rig, const char *name, const uint8_t rgba[4]);

// No lights, and this grey as the ambient.
void only_ambient(Rig *rig, float grey);
// Adds a light. Unless it has a colour, it is white and of intensity 1.
void add_light(Rig *rig, ndotl_light light);

Shaded shade_on(Rig *rig, ndotl_backend backend);

// Exact backends must match to the five digits that the expected values have, fast ones to their
// stated bound.
#define expect_rgb(rig, r, g, b) check_rgb(rig, FLOATS(r, g, b), __FILE__, __LINE__)
#define expect_grey(rig, grey) expect_rgb(rig, grey, grey, grey)
#define expect_red_byte(rig, byte) check_red_byte(rig, byte, __FILE__, __LINE__)
#define expect_discarded(rig, want) check_discarded(rig, want, __FILE__, __LINE__)
void check_rgb(Rig *rig, const float want[3], const char *file, int line);
void check_red_byte(Rig *rig, int want, const char *file, int line);
void check_discarded(Rig *rig, bool want, const char *file, int line);

#endif
