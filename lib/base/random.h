/* Random streams (SplitMix64) and the mixing that derives keys and seeds from one another.
 * Draw once per statement: compilers evaluate arguments in different orders. */
#ifndef SCAPE_BASE_RANDOM_H
#define SCAPE_BASE_RANDOM_H

#include "base/vec.h"

typedef uint64_t random_stream;

#define GOLDEN_GAMMA UINT64_C(0x9E3779B97F4A7C15)

static inline uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

/* A new key, or stream, that depends on both and on their order. */
static inline uint64_t derive(uint64_t parent, uint64_t part)
{
    return scramble((parent + 1) * GOLDEN_GAMMA + part);
}

static inline uint32_t random_bits(random_stream *stream)
{
    *stream += GOLDEN_GAMMA;
    return (uint32_t)(scramble(*stream) >> 32);
}

/* From 0 to count - 1. */
static inline uint32_t random_below(random_stream *stream, uint32_t count)
{
    return (uint32_t)(((uint64_t)random_bits(stream) * count) >> 32);
}

/* Both ends included. */
static inline int32_t random_int(random_stream *stream, int32_t low, int32_t high)
{
    return low + (int32_t)random_below(stream, (uint32_t)(high - low + 1));
}

/* From low up to high. */
static inline float random_real(random_stream *stream, float low, float high)
{
    return low + (float)(random_bits(stream) >> 8) * 0x1p-24f * (high - low);
}

static inline bool random_chance(random_stream *stream, float chance)
{
    return random_real(stream, 0, 1) < chance;
}

/* A point spread evenly over a disc about the origin. */
static inline vec2 random_in_disc(random_stream *stream, float radius)
{
    vec2 direction = scape_direction(random_real(stream, 0, 360));
    return vec_scale(direction, radius * sqrtf(random_real(stream, 0, 1)));
}

#endif
