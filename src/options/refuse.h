// How the programs' helpers fail: they return false, and leave a message for the user.
#ifndef NDOTL_OPTIONS_REFUSE_H
#define NDOTL_OPTIONS_REFUSE_H

#include <ndotl/ndotl.h>

#ifdef __cplusplus
extern "C" {
#endif

// For `return REFUSE(error, "format", ...);`. A macro, so that the analyser sees the false.
#define REFUSE(error, ...) (message_set(error, __VA_ARGS__), false)

// The new message may quote the old one, to say where it arose: "--size: %s", error->message.
__attribute__((format(printf, 2, 3))) void message_set(ndotl_error *error, const char *format, ...);

#ifdef __cplusplus
}
#endif

#endif
