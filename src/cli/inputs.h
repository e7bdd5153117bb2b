// The files that a command line names for reading.
#ifndef NDOTL_CLI_INPUTS_H
#define NDOTL_CLI_INPUTS_H

#include <sys/stat.h>

#include "options/arguments.h"

typedef void InputVisitor(const struct stat *file, void *context);

// Visits those that exist: operands, a shader's twin, textures, the mesh, panorama and lightmaps.
void visit_inputs(const Arguments *arguments, InputVisitor *visit, void *context);

#endif
