// 1 / sqrt(x) to nearly a float's precision: the change that rung 6 makes, and rung 7 keeps.
#ifndef NDOTL_BY_HAND_NEON_NEWTON_H
#define NDOTL_BY_HAND_NEON_NEWTON_H

#include "fused.h"

// Newton's method mends y to y (3 - x y y) / 2, and vrsqrtsq_f32(a, b) is that (3 - a b) / 2. Each
// step doubles the number of good bits, so NEON's 8 need two steps where x86's 12 need one. x must
// not be 0, whose y is infinite.
LADDER_INLINE float32x4_t inverse_sqrt(float32x4_t x) {
    float32x4_t y = vrsqrteq_f32(x);
    y = vmulq_f32(y, vrsqrtsq_f32(vmulq_f32(x, y), y));
    return vmulq_f32(y, vrsqrtsq_f32(vmulq_f32(x, y), y));
}

#endif
