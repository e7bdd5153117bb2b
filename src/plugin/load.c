#include "plugin/load.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <ndotl/shader.h>

#include "options/names.h"
#include "options/refuse.h"
#include "options/text.h"
#include "plugin/compile.h"
#include "plugin/paths.h"

typedef struct Plugin {
    void *library;
    ndotl_shader shader;
} Plugin;

static const char *shader_name_at(const void *list, size_t index) {
    const ndotl_shader *shader = ndotl_shader_at(index);
    return shader ? ndotl_shader_name(shader) : NULL;
}

static bool load_file(const char *path, const Path *scratch, Plugin *plugin, ndotl_error *error) {
    Path library;
    if (access(path, R_OK) != 0)
        return REFUSE(error, "%s: %s", path, strerror(errno));
    if (!path_format(&library, error, "%s/shader.so", scratch->text) ||
        !compile_c(&(CompileDesc){.sources = (const char *[]){path, NULL},
                                  .flags = (const char *[]){"-DNDOTL_PLUGIN", NULL},
                                  .output = library.text,
                                  .shared = true},
                   error))
        return false;
    plugin->library = dlopen(library.text, RTLD_NOW);
    if (!plugin->library)
        return REFUSE(error, "%s: %s", path, dlerror());
    const ndotl_shader *shader = dlsym(plugin->library, "ndotl_plugin_shader");
    if (!shader)
        return REFUSE(error, "%s defines no shader: end it with SHADER(name, ...)", path);
    plugin->shader = *shader;
    return true;
}

ndotl_status shader_load(const char *name_or_path, LoadedShader *loaded, ndotl_error *error) {
    *loaded = (LoadedShader){0};
    if (!ends_with(name_or_path, ".c")) {
        size_t index;
        if (!parse_name(name_or_path, "shader", shader_name_at, NULL, &index, error))
            return NDOTL_UNKNOWN_NAME;
        loaded->shader = ndotl_shader_at(index);
        return NDOTL_OK;
    }
    Path scratch;
    if (!scratch_create(&scratch, error))
        return NDOTL_INVALID_ARGUMENT;
    loaded->plugin = calloc(1, sizeof(Plugin));
    bool ok = loaded->plugin ? load_file(name_or_path, &scratch, loaded->plugin, error)
                             : REFUSE(error, "out of memory");
    scratch_remove(&scratch);
    if (!ok) {
        shader_unload(loaded);
        return NDOTL_INVALID_ARGUMENT;
    }
    loaded->shader = &loaded->plugin->shader;
    return NDOTL_OK;
}

ndotl_status shader_load_for(const char *name_or_path, ndotl_backend backend, LoadedShader *loaded,
                             ndotl_error *error) {
    return shader_load(name_or_path, loaded, error);
}

void shader_unload(LoadedShader *loaded) {
    if (loaded->plugin && loaded->plugin->library)
        dlclose(loaded->plugin->library);
    free(loaded->plugin);
    *loaded = (LoadedShader){0};
}
