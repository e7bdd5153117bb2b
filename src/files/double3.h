// Vectors in double precision, where no product of two floats overflows or vanishes. That keeps
// areas and normals right for a model of any size.
#ifndef NDOTL_FILES_DOUBLE3_H
#define NDOTL_FILES_DOUBLE3_H

#include <math.h>

#include <ndotl/shader_types.h>

typedef struct double3 {
    double x, y, z;
} double3;

static inline double3 widen(float3 v) {
    return (double3){v.x, v.y, v.z};
}

static inline double3 add(double3 a, double3 b) {
    return (double3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline double3 subtract(double3 a, double3 b) {
    return (double3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline double3 scale(double3 v, double k) {
    return (double3){v.x * k, v.y * k, v.z * k};
}

static inline double dot(double3 a, double3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline double3 cross(double3 a, double3 b) {
    return (double3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double length(double3 v) {
    return sqrt(dot(v, v));
}

// v made one unit long, or zero if it is zero.
static inline float3 direction_of(double3 v) {
    double size = length(v);
    double3 unit = scale(v, size > 0 ? 1 / size : 0);
    return (float3){(float)unit.x, (float)unit.y, (float)unit.z};
}

#endif
