/* Four floats or integers at a time. Each operation is listed once with its SSE2, NEON and plain
 * forms, which give the same bits. Define SCAPE_PLAIN_LANES to force the plain ones. */
#ifndef SCAPE_SPACE_LANES_H
#define SCAPE_SPACE_LANES_H

#include "base/vec.h"

#define LANES 4

#if !defined(SCAPE_PLAIN_LANES) && (defined(__SSE2__) || defined(_M_X64))
#include <emmintrin.h>
typedef __m128 lanes;
typedef __m128i int_lanes;
#define LANE_FORMS(type, sse2, neon, plain) return sse2
#elif !defined(SCAPE_PLAIN_LANES) && defined(__aarch64__)
#include <arm_neon.h>
typedef float32x4_t lanes;
typedef uint32x4_t int_lanes;
#define LANE_FORMS(type, sse2, neon, plain) return neon
#else
typedef struct lanes {
    float at[LANES];
} lanes;
typedef struct int_lanes {
    uint32_t at[LANES];
} int_lanes;
#define LANE_FORMS(type, sse2, neon, plain)                                                        \
    type result;                                                                                   \
    for (int i = 0; i < LANES; i++) result.at[i] = plain;                                          \
    return result
#endif

#define LANE_OP(type, signature, sse2, neon, plain)                                                \
    static inline type signature                                                                   \
    {                                                                                              \
        LANE_FORMS(type, sse2, neon, plain);                                                       \
    }

/* clang-format off */
LANE_OP(lanes, lanes_all(float a), _mm_set1_ps(a), vdupq_n_f32(a), a)
LANE_OP(lanes, lanes_of(float a, float b, float c, float d),
        _mm_setr_ps(a, b, c, d), vld1q_f32(((float[]){a, b, c, d})), ((float[]){a, b, c, d})[i])
LANE_OP(lanes, lanes_load(const float *a), _mm_loadu_ps(a), vld1q_f32(a), a[i])
LANE_OP(lanes, lanes_load_shorts(const int16_t *a),
        _mm_cvtepi32_ps(_mm_srai_epi32(
            _mm_unpacklo_epi16(_mm_setzero_si128(), _mm_loadl_epi64((const __m128i *)a)), 16)),
        vcvtq_f32_s32(vmovl_s16(vld1_s16(a))), (float)a[i])
LANE_OP(lanes, lanes_add(lanes a, lanes b), _mm_add_ps(a, b), vaddq_f32(a, b), a.at[i] + b.at[i])
LANE_OP(lanes, lanes_sub(lanes a, lanes b), _mm_sub_ps(a, b), vsubq_f32(a, b), a.at[i] - b.at[i])
LANE_OP(lanes, lanes_mul(lanes a, lanes b), _mm_mul_ps(a, b), vmulq_f32(a, b), a.at[i] * b.at[i])
LANE_OP(lanes, lanes_div(lanes a, lanes b), _mm_div_ps(a, b), vdivq_f32(a, b), a.at[i] / b.at[i])
LANE_OP(lanes, lanes_sqrt(lanes a), _mm_sqrt_ps(a), vsqrtq_f32(a), sqrtf(a.at[i]))
LANE_OP(lanes, lanes_abs(lanes a),
        _mm_andnot_ps(_mm_set1_ps(-0.0f), a), vabsq_f32(a), a.at[i] <= 0 ? 0 - a.at[i] : a.at[i])
LANE_OP(lanes, lanes_min(lanes a, lanes b),
        _mm_min_ps(a, b), vbslq_f32(vcltq_f32(a, b), a, b), MIN(a.at[i], b.at[i]))
LANE_OP(lanes, lanes_max(lanes a, lanes b),
        _mm_max_ps(a, b), vbslq_f32(vcgtq_f32(a, b), a, b), MAX(a.at[i], b.at[i]))

/* a0 b0 a1 b1, and a2 b2 a3 b3. */
LANE_OP(lanes, lanes_zip_low(lanes a, lanes b),
        _mm_unpacklo_ps(a, b), vzip1q_f32(a, b), (i % 2 ? b : a).at[i / 2])
LANE_OP(lanes, lanes_zip_high(lanes a, lanes b),
        _mm_unpackhi_ps(a, b), vzip2q_f32(a, b), (i % 2 ? b : a).at[i / 2 + 2])

LANE_OP(int_lanes, ints_all(uint32_t a), _mm_set1_epi32((int)a), vdupq_n_u32(a), a)
LANE_OP(int_lanes, ints_of(uint32_t a, uint32_t b, uint32_t c, uint32_t d),
        _mm_setr_epi32((int)a, (int)b, (int)c, (int)d), vld1q_u32(((uint32_t[]){a, b, c, d})),
        ((uint32_t[]){a, b, c, d})[i])
LANE_OP(int_lanes, ints_load(const uint32_t *a),
        _mm_loadu_si128((const __m128i *)a), vld1q_u32(a), a[i])
LANE_OP(int_lanes, ints_add(int_lanes a, int_lanes b),
        _mm_add_epi32(a, b), vaddq_u32(a, b), a.at[i] + b.at[i])
LANE_OP(int_lanes, ints_and(int_lanes a, int_lanes b),
        _mm_and_si128(a, b), vandq_u32(a, b), a.at[i] & b.at[i])
LANE_OP(int_lanes, ints_or(int_lanes a, int_lanes b),
        _mm_or_si128(a, b), vorrq_u32(a, b), a.at[i] | b.at[i])
LANE_OP(int_lanes, ints_and_not(int_lanes a, int_lanes b),
        _mm_andnot_si128(b, a), vbicq_u32(a, b), a.at[i] & ~b.at[i])
/* For numbers below 32,768. */
LANE_OP(int_lanes, ints_mul_small(int_lanes a, int_lanes b),
        _mm_madd_epi16(a, b), vmulq_u32(a, b), a.at[i] * b.at[i])

/* Conversions are signed, and round toward zero. */
LANE_OP(int_lanes, lanes_to_ints(lanes a),
        _mm_cvttps_epi32(a), vreinterpretq_u32_s32(vcvtq_s32_f32(a)), (uint32_t)(int32_t)a.at[i])
LANE_OP(lanes, ints_to_lanes(int_lanes a),
        _mm_cvtepi32_ps(a), vcvtq_f32_s32(vreinterpretq_s32_u32(a)), (float)(int32_t)a.at[i])

/* A comparison gives a mask: every bit set in the lanes where it holds. */
LANE_OP(int_lanes, lanes_less(lanes a, lanes b),
        _mm_castps_si128(_mm_cmplt_ps(a, b)), vcltq_f32(a, b), a.at[i] < b.at[i] ? UINT32_MAX : 0)
LANE_OP(int_lanes, ints_are_zero(int_lanes a),
        _mm_cmpeq_epi32(a, _mm_setzero_si128()), vceqzq_u32(a), a.at[i] ? 0 : UINT32_MAX)
LANE_OP(lanes, lanes_keep(int_lanes mask, lanes a),
        _mm_and_ps(_mm_castsi128_ps(mask), a), vbslq_f32(mask, a, vdupq_n_f32(0)),
        mask.at[i] ? a.at[i] : 0)
LANE_OP(lanes, lanes_choose(int_lanes mask, lanes a, lanes b),
        _mm_xor_ps(b, _mm_and_ps(_mm_castsi128_ps(mask), _mm_xor_ps(a, b))), vbslq_f32(mask, a, b),
        mask.at[i] ? a.at[i] : b.at[i])
/* clang-format on */

static inline void lanes_store(float *to, lanes a)
{
    memcpy(to, &a, sizeof a);
}

static inline void ints_store(uint32_t *to, int_lanes a)
{
    memcpy(to, &a, sizeof a);
}

/* Four rows of four, which turn into their columns and back. */
typedef struct lane_square {
    lanes a, b, c, d;
} lane_square;

static inline lane_square transposed(lanes a, lanes b, lanes c, lanes d)
{
    lanes low_ac = lanes_zip_low(a, c);
    lanes low_bd = lanes_zip_low(b, d);
    lanes high_ac = lanes_zip_high(a, c);
    lanes high_bd = lanes_zip_high(b, d);
    return (lane_square){lanes_zip_low(low_ac, low_bd), lanes_zip_high(low_ac, low_bd),
                         lanes_zip_low(high_ac, high_bd), lanes_zip_high(high_ac, high_bd)};
}

static inline lanes lanes_gather(const float *from, const uint32_t *places)
{
    return lanes_of(from[places[0]], from[places[1]], from[places[2]], from[places[3]]);
}

static inline int_lanes ints_gather(const uint32_t *from, const uint32_t *places)
{
    return ints_of(from[places[0]], from[places[1]], from[places[2]], from[places[3]]);
}

/* One bit for each lane of a mask. */
static inline uint32_t mask_bits(int_lanes mask)
{
#if !defined(SCAPE_PLAIN_LANES) && (defined(__SSE2__) || defined(_M_X64))
    return (uint32_t)_mm_movemask_ps(_mm_castsi128_ps(mask));
#else
    uint32_t at[LANES];
    ints_store(at, mask);
    return (at[0] & 1) | (at[1] & 2) | (at[2] & 4) | (at[3] & 8);
#endif
}

static inline int_lanes mask_of(uint32_t bits)
{
    return ints_are_zero(ints_and_not(ints_of(1, 2, 4, 8), ints_all(bits)));
}

/* The bits of the lanes that hold something, when `left` items remain. */
static inline uint32_t live_bits(uint32_t left)
{
    static const uint8_t bits[LANES + 1] = {0, 1, 3, 7, 15};
    return bits[MIN(left, LANES)];
}

/* Writes `first` plus the number of each lane in `bits`, and returns how many those are. It does
 * not branch, and so always writes four. */
static inline uint32_t list_lanes(uint32_t *list, uint32_t first, uint32_t bits)
{
    static const uint32_t numbers[16][LANES] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    ints_store(list, ints_add(ints_all(first), ints_load(numbers[bits])));
    return counts[bits];
}

static inline lanes lanes_clamp(lanes a, float low, float high)
{
    return lanes_min(lanes_max(a, lanes_all(low)), lanes_all(high));
}

static inline float lane_at(lanes a, int32_t lane)
{
    float at[LANES];
    lanes_store(at, a);
    return at[lane];
}

static inline float greatest_lane(lanes a)
{
    lanes pairs = lanes_max(lanes_zip_low(a, a), lanes_zip_high(a, a));
    return lane_at(lanes_max(pairs, lanes_zip_high(pairs, pairs)), 0);
}

/* Compilers tend to branch for CLAMP, and the kernels' branches are unpredictable. */
static inline float clamp_real(float a, float low, float high)
{
    return lane_at(lanes_clamp(lanes_all(a), low, high), 0);
}

/* Rounds toward zero. */
static inline lanes lanes_whole(lanes a)
{
    return ints_to_lanes(lanes_to_ints(a));
}

static inline lanes lanes_length_squared(lanes x, lanes y)
{
    return lanes_add(lanes_mul(x, x), lanes_mul(y, y));
}

/* Which of the offsets (x, y) are shorter than `reach`. */
static inline uint32_t within_bits(lanes x, lanes y, lanes reach)
{
    return mask_bits(lanes_less(lanes_length_squared(x, y), lanes_mul(reach, reach)));
}

/* A hint that memory is about to be read. */
static inline void prefetch(const void *address)
{
#if defined(__GNUC__)
    __builtin_prefetch(address);
#else
    (void)address;
#endif
}

/* These two take a word that is not zero. */
static inline int32_t lowest_bit(uint64_t bits)
{
#if defined(__GNUC__)
    return __builtin_ctzll(bits);
#else
    int32_t place = 0;
    while (!(bits >> place & 1)) place++;
    return place;
#endif
}

static inline int32_t highest_bit(uint64_t bits)
{
#if defined(__GNUC__)
    return 63 - __builtin_clzll(bits);
#else
    int32_t place = 0;
    while (bits >>= 1) place++;
    return place;
#endif
}

/* The first place from `first` on whose word has any of `bits`, or else `end`. It reads up to seven
 * words past the end. */
static inline uint32_t next_with_bits(const uint32_t *words, uint32_t bits, size_t first,
                                      uint32_t end)
{
    for (; first < end; first += 2 * (size_t)LANES) {
        int_lanes low = ints_and(ints_load(words + first), ints_all(bits));
        int_lanes high = ints_and(ints_load(words + first + LANES), ints_all(bits));
        if (mask_bits(ints_are_zero(ints_or(low, high))) == 0xF) continue;
        uint32_t lacking = mask_bits(ints_are_zero(low)) | mask_bits(ints_are_zero(high)) << LANES;
        return MIN((uint32_t)first + (uint32_t)lowest_bit(~lacking), end);
    }
    return end;
}

#endif
