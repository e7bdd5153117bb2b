// The ndotl program: finds the command, sorts its arguments, and prints help.
#include <errno.h>
#include <string.h>

#include "cli/command.h"
#include "options/names.h"

static const Command *const commands[] = {
#ifdef NDOTL_HAS_VERIFY
    &verify_command,
#endif
#ifdef NDOTL_HAS_CHECK
    &check_command,
#endif
    NULL,
};

static const Option help_option[] = {{"--help", NULL, "show this help", "-h"}, {0}};

static const char *command_name_at(const void *list, size_t index) {
    return commands[index] ? commands[index]->name : NULL;
}

static ExitStatus run_command(const Command *command, size_t count, char *const *words) {
    const Option *tables[] = {help_option, command->options, NULL};
    Arguments arguments;
    ndotl_error error;
    ExitStatus status = STATUS_OK;
    if (!arguments_parse(count, words, tables, &arguments, &error))
        status = usage_error("%s", error.message);
    else if (arguments_has(&arguments, "--help"))
        printf("usage: ndotl %s %s\n", command->name, command->usage);
    else if (arguments.operand_count < command->fewest_operands ||
             arguments.operand_count > command->most_operands)
        status = usage_error("usage: ndotl %s %s", command->name, command->usage);
    else
        status = command->run(&arguments);
    arguments_free(&arguments);
    return status;
}

int main(int argc, char **argv) {
    size_t index;
    ndotl_error error;
    if (!parse_name(argc > 1 ? argv[1] : "", "command", command_name_at, NULL, &index, &error))
        return usage_error("%s", error.message);
    return run_command(commands[index], (size_t)argc - 2, argv + 2);
}
