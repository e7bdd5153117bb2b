// The vector layer on x86 with AVX-512: sixteen pixels at a time, for the fast backend only. simd.h
// says what each function does.
//
// It needs the extensions of Ice Lake and Zen 4. VBMI's byte permute reaches across two whole
// registers, where AVX2's shuffles stay within 128 bits, and VNNI adds as it multiplies.
#ifndef NDOTL_SIMD_AVX512_H
#define NDOTL_SIMD_AVX512_H

#include <immintrin.h>

// These return the second operand whenever the comparison is false, and so for a NaN.
NDOTL_INLINE vfloat max(vfloat a, vfloat b) {
    return _mm512_max_ps(a, b);
}

NDOTL_INLINE vfloat min(vfloat a, vfloat b) {
    return _mm512_min_ps(a, b);
}

NDOTL_INLINE vfloat vfloor(vfloat x) {
    return _mm512_floor_ps(x);
}

NDOTL_INLINE vfloat vsqrt(vfloat x) {
    return _mm512_sqrt_ps(x);
}

// The CPU keeps a mask as one bit a lane, in a register of its own. Written with operators, this
// lets the compiler leave a comparison's result there.
NDOTL_INLINE vfloat choose(vint mask, vfloat if_set, vfloat if_clear) {
    return (vfloat)((mask & (vint)if_set) | (~mask & (vint)if_clear));
}

NDOTL_INLINE bool all_lanes(vint mask) {
    return _mm512_movepi32_mask((__m512i)mask) == 0xffff;
}

NDOTL_INLINE vfloat precise(vfloat x) {
    __asm__("" : "+v"(x)); // no instruction, but the compiler cannot see through it
    return x;
}

NDOTL_INLINE vint lookup16(const int32_t table[16], vint index) {
    return (vint)_mm512_permutexvar_epi32((__m512i)index, _mm512_loadu_si512(table));
}

NDOTL_INLINE __m256i load_pair(const void *base, uint32_t index) {
    return _mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)((const uint32_t *)base + index)));
}

NDOTL_INLINE __m256i load_four_pairs(const void *base, const uint32_t index[4]) {
    return _mm256_blend_epi32(
        _mm256_blend_epi32(load_pair(base, index[0]), load_pair(base, index[1]), 0xcc),
        _mm256_blend_epi32(load_pair(base, index[2]), load_pair(base, index[3]), 0xcc), 0xf0);
}

// As on AVX2, loads and blends are faster than a gather instruction.
NDOTL_INLINE __m512i load_eight_pairs(const void *base, const uint32_t index[8]) {
    return _mm512_inserti64x4(_mm512_castsi256_si512(load_four_pairs(base, index)),
                              load_four_pairs(base, index + 4), 1);
}

#define LANE_NUMBERS ((vint){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})

// Lane i of the result is lane from[i] of the 32 in `low` and `high`.
NDOTL_INLINE vint permute(__m512i low, __m512i high, vint from) {
    return (vint)_mm512_permutex2var_epi32(low, (__m512i)from, high);
}

NDOTL_INLINE vpair load_pairs(const void *base, const uint32_t index[LANES]) {
    __m512i low = load_eight_pairs(base, index), high = load_eight_pairs(base, index + 8);
    return (vpair){permute(low, high, 2 * LANE_NUMBERS), permute(low, high, 2 * LANE_NUMBERS + 1)};
}

// a0 b0 a1 b1 ... in `left`, and a8 b8 a9 b9 ... in `right`.
NDOTL_INLINE vpair zip(vint a, vint b) {
    vint from = (LANE_NUMBERS >> 1) + (LANE_NUMBERS & 1) * LANES;
    return (vpair){permute((__m512i)a, (__m512i)b, from),
                   permute((__m512i)a, (__m512i)b, from + LANES / 2)};
}

NDOTL_INLINE void store_interleaved(void *output, vfloat4 c) {
    vpair rb = zip((vint)c.rgb.x, (vint)c.rgb.z), ga = zip((vint)c.rgb.y, (vint)c.a);
    vpair first = zip(rb.left, ga.left), second = zip(rb.right, ga.right);

    float *floats = output;
    _mm512_storeu_ps(floats, (vfloat)first.left);
    _mm512_storeu_ps(floats + 16, (vfloat)first.right);
    _mm512_storeu_ps(floats + 32, (vfloat)second.left);
    _mm512_storeu_ps(floats + 48, (vfloat)second.right);
}

NDOTL_INLINE void store_streaming(void *output, vint x) {
    _mm512_stream_si512(output, (__m512i)x);
}

NDOTL_INLINE void finish_streaming(void) {
    _mm_sfence();
}

NDOTL_INLINE void store_flags(uint8_t flags[LANES], vint mask) {
    _mm_storeu_si128((void *)flags, _mm512_cvtepi32_epi8((__m512i)(mask & 1)));
}

NDOTL_INLINE vfloat multiply_add(vfloat a, vfloat b, vfloat c) {
    return _mm512_fmadd_ps(a, b, c);
}

NDOTL_INLINE vfloat reciprocal_fast(vfloat x) {
    return _mm512_rcp14_ps(x);
}

// The estimate is good to 14 bits, which a high power would still show. With one Newton step, for
// normal x > 0 the relative error is under 3e-7.
NDOTL_INLINE vfloat rsqrt_fast(vfloat x) {
    vfloat estimate = _mm512_rsqrt14_ps(x);
    return 0.5f * estimate * _mm512_fnmadd_ps(x * estimate, estimate, splat(3));
}

NDOTL_INLINE vint round_to_int(vfloat x) {
    return (vint)_mm512_cvtps_epi32(x);
}

// The same byte shuffle for each 128 bits.
#define SHUFFLE_BYTES(x, ...)                                                                      \
    _mm512_shuffle_epi8(x, _mm512_broadcast_i32x4(_mm_setr_epi8(__VA_ARGS__)))

// As on AVX2: the packs saturate, and the min keeps a huge value from converting to INT_MIN.
NDOTL_INLINE vint pack_rgba8_fast(vfloat4 c) {
    __m512i r = _mm512_cvtps_epi32(_mm512_min_ps(splat(255), c.rgb.x));
    __m512i g = _mm512_cvtps_epi32(_mm512_min_ps(splat(255), c.rgb.y));
    __m512i b = _mm512_cvtps_epi32(_mm512_min_ps(splat(255), c.rgb.z));
    __m512i a = _mm512_cvtps_epi32(_mm512_min_ps(splat(255), c.a));
    __m512i planar = _mm512_packus_epi16(_mm512_packs_epi32(r, g), _mm512_packs_epi32(b, a));
    return (vint)SHUFFLE_BYTES(planar, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
}

// One row of the 2 x 2 texels: the pairs of lanes 0 to 7, and of lanes 8 to 15.
typedef struct Row {
    __m512i low, high;
} Row;

// In each lane, one channel of the left and the right texel as two 16-bit numbers. They are bytes
// 8 lane + channel and 8 lane + channel + 4 of the row, and the mask zeroes the bytes between.
NDOTL_INLINE __m512i pick_channel(Row row, int channel) {
    vint from = (8 * LANE_NUMBERS + channel) * 0x00010001 + 0x00040000;
    return _mm512_maskz_permutex2var_epi8(0x5555555555555555, row.low, (__m512i)from, row.high);
}

NDOTL_INLINE vfloat weigh(Row lower, Row upper, int channel, __m512i lower_weights,
                          __m512i upper_weights) {
    __m512i sum = _mm512_madd_epi16(pick_channel(lower, channel), lower_weights);
    sum = _mm512_dpwssd_epi32(sum, pick_channel(upper, channel), upper_weights);
    return to_float((vint)sum) * FILTERED_TO_UNIT;
}

// The low 16 bits of each lane, twice.
NDOTL_INLINE __m512i repeat_fraction(vint x) {
    return SHUFFLE_BYTES((__m512i)x, 0, 1, 0, 1, 4, 5, 4, 5, 8, 9, 8, 9, 12, 13, 12, 13);
}

// `index` is each lane's lower left texel, and the low 16 bits of x and y are how far it is from
// there to the next. The lower weights are what the upper ones leave, so no rounding is lost.
NDOTL_INLINE vfloat4 filter_bilinear_fast(const void *lower_row, const void *upper_row,
                                          const uint32_t index[LANES], vint x, vint y) {
    __m512i left_right = _mm512_srli_epi16((__m512i)((vint)repeat_fraction(x) ^ 0xffff), 1);
    __m512i upper_weights = _mm512_mulhi_epu16(left_right, repeat_fraction(y));
    __m512i lower_weights = _mm512_sub_epi16(left_right, upper_weights);

    // Eight indices at a time, as sixteen would not fit the integer registers. The asm is no
    // instruction, but keeps the compiler to that order.
    Row lower, upper;
    lower.low = load_eight_pairs(lower_row, index);
    upper.low = load_eight_pairs(upper_row, index);
    __asm__("" : "+v"(lower.low), "+v"(upper.low)::"memory");
    lower.high = load_eight_pairs(lower_row, index + 8);
    upper.high = load_eight_pairs(upper_row, index + 8);
    return (vfloat4){{weigh(lower, upper, 0, lower_weights, upper_weights),
                      weigh(lower, upper, 1, lower_weights, upper_weights),
                      weigh(lower, upper, 2, lower_weights, upper_weights)},
                     weigh(lower, upper, 3, lower_weights, upper_weights)};
}

#endif
