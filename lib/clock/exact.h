/* Integer arithmetic that stays exact where a product outgrows 64 bits. */
#ifndef SCAPE_CLOCK_EXACT_H
#define SCAPE_CLOCK_EXACT_H

#include "base/base.h"

/* Tempo changes and joins fall between microseconds, so they are kept in finer units and rounded
 * only when read. */
typedef int64_t fine_time;
#define FINE INT64_C(65536)

/* About 200 days. Times are held to this, which leaves room to add them as fine times. */
#define TIME_LIMIT (INT64_C(1) << 44)
/* Quotients and beats are held to this. */
#define EXACT_LIMIT (INT64_C(1) << 60)

/* value * numerator / denominator, rounded down. The numerator is not negative; the denominator is
 * positive. */
int64_t scape_scale_wide(int64_t value, int64_t numerator, int64_t denominator);

static inline int64_t scale_down(int64_t value, int64_t numerator, int64_t denominator)
{
    bool fits = (uint64_t)value >> 46 == 0 && numerator >> 14 == 0;
    return fits ? value * numerator / denominator : scape_scale_wide(value, numerator, denominator);
}

static inline int64_t scale_up(int64_t value, int64_t numerator, int64_t denominator)
{
    return -scape_scale_wide(-value, numerator, denominator);
}

/* Halves round up. */
static inline int64_t scale_nearest(int64_t value, int64_t numerator, int64_t denominator)
{
    return floor_div(scape_scale_wide(2 * value, numerator, denominator) + 1, 2);
}

static inline int64_t floor_mod(int64_t value, int64_t divisor)
{
    return value - floor_div(value, divisor) * divisor;
}

static inline int64_t held_exact(int64_t value)
{
    return CLAMP(value, -EXACT_LIMIT, EXACT_LIMIT);
}

/* As many frames at the rate `to` as last as long as these do at the rate `from`. */
static inline int64_t frames_at_rate(int64_t frames, uint32_t from, uint32_t to)
{
    return scale_nearest(held_exact(frames), to, from);
}

static inline fine_time to_fine(scape_time time)
{
    return CLAMP(time, -TIME_LIMIT, TIME_LIMIT) * FINE;
}

/* Rounding up makes "this beat has been reached" and "its time has come" the same test. */
static inline scape_time from_fine(fine_time time)
{
    return ceil_div(time, FINE);
}

/* In lowest terms. The numerator is not negative; the denominator is positive. */
scape_ratio scape_reduce(int64_t numerator, int64_t denominator);

#endif
