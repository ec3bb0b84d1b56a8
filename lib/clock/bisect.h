/* Binary searches of ascending lists, whose items are or begin with an int64_t key. */
#ifndef SCAPE_CLOCK_BISECT_H
#define SCAPE_CLOCK_BISECT_H

#include "base/base.h"

static inline int64_t key_in_list(const void *items, size_t stride, uint32_t index)
{
    return *(const int64_t *)((const char *)items + index * stride);
}

static inline uint32_t last_at_most(const void *items, size_t stride, uint32_t count, int64_t value)
{
    uint32_t low = 0;
    while (count > 1) {
        uint32_t half = count / 2;
        low += key_in_list(items, stride, low + half) <= value ? half : 0;
        count -= half;
    }
    return low;
}

static inline uint32_t first_from(const void *items, size_t stride, uint32_t count, int64_t value)
{
    if (count == 0 || key_in_list(items, stride, 0) >= value) return 0;
    return last_at_most(items, stride, count, value - 1) + 1;
}

/* The index of the last item whose key is at most `value`, or else 0. */
#define LAST_AT_MOST(items, count, value) last_at_most(items, sizeof *(items), count, value)

/* The index of the first item whose key is at least `value`, or else `count`. */
#define FIRST_FROM(items, count, value) first_from(items, sizeof *(items), count, value)

#endif
