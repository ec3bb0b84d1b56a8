/* An in-place sort that needs no memory and no libc, for items of any layout. */
#ifndef SCAPE_BASE_SORT_H
#define SCAPE_BASE_SORT_H

#include "base/base.h"

/* Heapsort. It is not stable, so `is_before` must break every tie. */
void scape_sort(void *items, uint32_t count, size_t stride,
                bool (*is_before)(const void *a, const void *b));

/* Sorts by the upper 32 bits, keeping the order of equals, in linear time. `spare` has room for as
 * many keys. Returns whichever of the two holds the result. */
uint64_t *scape_sort_keys(uint64_t *keys, uint64_t *spare, uint32_t count);

#endif
