// What the three files of live.wasm share. engine.js is the other side of each EXPORT and IMPORT.
#ifndef NDOTL_LIVE_H
#define NDOTL_LIVE_H

#include <ndotl/render.h>

#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name

enum {
    SIDE = 512
}; // pixels

// The scene as the page last described it.
typedef struct LiveScene {
    const ndotl_mesh *mesh;
    ndotl_material *material;
    ndotl_environment *environment;
    ndotl_camera camera;
} LiveScene;

extern LiveScene live;
extern ndotl_error live_error;

// Throws in the page, with live_error's message, unless the status is NDOTL_OK.
void require(ndotl_status status);

// Draws the scene's mesh alone with another material, on the reference backend, against black.
void draw_mesh_with(const ndotl_material *material, uint8_t *rgba);

#endif
