// A scratch folder to work in, files to put there, and measurements of the models that they give.
#ifndef NDOTL_TESTS_FILES_FIXTURES_H
#define NDOTL_TESTS_FILES_FIXTURES_H

#include "files/input.h"
#include "files/model.h"
#include "support/testing.h"

// For cmocka_run_group_tests: they make a scratch folder the current one, and remove it.
int enter_scratch(void **state);
int leave_scratch(void **state);

void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);
Input read_bytes(const char *path);

// A PNG of one texel, with this much red.
void write_texel(const char *path, uint8_t red);

// The warnings of the last load, one to a line.
extern char warnings[4096];

Model load(const char *path);
Model load_text(const char *text); // as the file "model"

// The message with which the load is refused.
const char *refusal(const char *path, ndotl_status status);
const char *text_refusal(const char *text);

size_t triangle_count(const Model *model);
const ndotl_vertex *corner_of(const Model *model, size_t part, size_t corner);

// The area of all triangles, and the part of it that faces the way that its normals point.
double total_area(const Model *model);
double outward_area(const Model *model);

void assert_vector(const float *got, double x, double y, double z);
void assert_same_model(const Model *got, const Model *want);

#endif
