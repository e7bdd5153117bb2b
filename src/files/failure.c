// Formats a message about a file.
#include "files/failure.h"

#include <stdarg.h>
#include <stdio.h>

// The end of a long path, so that the cause always has room in the message.
static const char *tail_of(const char *name) {
    enum {
        LONGEST_NAME = 240
    };
    size_t length = strlen(name);
    if (length <= LONGEST_NAME)
        return name;
    const char *tail = name + length - LONGEST_NAME;
    while ((*tail & 0xc0) == 0x80) // the middle of a UTF-8 character
        tail++;
    return tail;
}

void describe_failure(ndotl_error *error, const char *name, size_t line, const char *format, ...) {
    if (!error)
        return;
    char place[24] = "";
    if (line > 0)
        snprintf(place, sizeof place, ":%zu", line);
    const char *tail = tail_of(name);
    size_t used = (size_t)snprintf(error->message, sizeof error->message,
                                   "%s%s%s: ", tail == name ? "" : "...", tail, place);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
    va_end(arguments);

    // Messages quote from files, whose control characters must not reach a terminal.
    for (char *c = error->message; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = '?';
}
