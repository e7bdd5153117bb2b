// Tells the page what the library has, so that its controls come from the shaders' own tables.
#include "live.h"

void IMPORT(describe_shader)(const char *name, const char *summary);
void IMPORT(describe_property)(const char *name, const char *help, ndotl_property_type type,
                               const float value[4], float minimum, float maximum,
                               const char *texture);
void IMPORT(describe_mesh)(const char *name);
void IMPORT(describe_pattern)(const char *name);
void IMPORT(describe_default_light)(const float from[3], const float color[3], float intensity);

void EXPORT(describe)(void) {
    for (size_t i = 0; ndotl_shader_at(i); i++) {
        const ndotl_shader *shader = ndotl_shader_at(i);
        describe_shader(ndotl_shader_name(shader), ndotl_shader_summary(shader));
        for (size_t j = 0; ndotl_shader_property_at(shader, j); j++) {
            const ndotl_property *p = ndotl_shader_property_at(shader, j);
            describe_property(p->name, p->help, p->type, p->default_value, p->minimum, p->maximum,
                              p->default_texture ? p->default_texture : "");
        }
    }
    for (size_t i = 0; ndotl_builtin_mesh_name(i); i++)
        describe_mesh(ndotl_builtin_mesh_name(i));
    for (size_t i = 0; ndotl_pattern_name(i); i++)
        describe_pattern(ndotl_pattern_name(i));

    ndotl_environment *defaults;
    require(ndotl_environment_create(&defaults, &live_error));
    const ndotl_light *sun = ndotl_environment_light_at(defaults, 0);
    describe_default_light(sun->from, sun->color, sun->intensity);
    ndotl_environment_destroy(defaults);
}
