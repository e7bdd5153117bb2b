#include "options/refuse.h"

#include <stdarg.h>
#include <stdio.h>

void message_set(ndotl_error *error, const char *format, ...) {
    ndotl_error composed;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(composed.message, sizeof composed.message, format, arguments);
    va_end(arguments);
    if (error)
        *error = composed;
}
