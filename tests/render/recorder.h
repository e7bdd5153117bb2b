// A shader that writes down every input that it is given, and paints the pixel with the number of
// that entry. It keeps a fragment if u is at least its _MinU property. For one thread only.
#ifndef NDOTL_TESTS_RENDER_RECORDER_H
#define NDOTL_TESTS_RENDER_RECORDER_H

#include <ndotl/ndotl.h>

typedef struct Record {
    float position[3], normal[3], uv[2], uv_dx[2], uv_dy[2];
} Record;

extern const ndotl_shader ndotl_shader_recorder;
extern Record recorded[];
extern int recorded_count;

// The inputs of the fragment that the stage's picture shows, or NULL for the background.
const Record *record_at(int x, int y);

#endif
