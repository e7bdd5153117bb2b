#include "cli/inputs.h"

#include <string.h>

#include "options/properties.h"
#include "plugin/load.h"

static void visit_file(const char *path, InputVisitor *visit, void *context) {
    struct stat file;
    if (stat(path, &file) == 0 && S_ISREG(file.st_mode))
        visit(&file, context);
}

static void visit_option(GivenOption given, InputVisitor *visit, void *context) {
    static const char *const take_a_file[] = {"--mesh", "--ambient", "--lightmap",
                                              "--lightmap-scale", NULL};
    const char *name = given.option->name, *equals = strchr(given.value, '=');
    for (const char *const *each = take_a_file; *each; each++)
        if (strcmp(name, *each) == 0)
            visit_file(given.value, visit, context);
    if (equals && strcmp(name, "--set") == 0)
        visit_file(equals + 1 + strspn(equals + 1, " "), visit, context);
    if (equals && strcmp(name, "--sweep") == 0) {
        Sweep sweep = {0};
        sweep_split(equals + 1, &sweep, NULL);
        for (size_t i = 0; i < sweep.count; i++)
            visit_file(sweep.values[i], visit, context);
        sweep_free(&sweep);
    }
}

void visit_inputs(const Arguments *arguments, InputVisitor *visit, void *context) {
    for (size_t i = 0; i < arguments->operand_count; i++) {
        const char *operand = arguments->operands[i];
        visit_file(operand, visit, context);
        Path twin;
        if (is_shader_file(operand) && twin_path(operand, &twin, NULL))
            visit_file(twin.text, visit, context);
    }
    for (size_t i = 0; i < arguments->option_count; i++)
        visit_option(arguments->options[i], visit, context);
}
