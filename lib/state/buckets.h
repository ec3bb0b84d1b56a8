/* Finding a pool's rows by a key, with no order to keep as rows are added. It is derived: built
 * when first needed, and forgotten when rows move. */
#ifndef SCAPE_STATE_BUCKETS_H
#define SCAPE_STATE_BUCKETS_H

#include "base/memory.h"
#include "soundscape/world.h"

#define NO_ROW UINT32_MAX

typedef struct buckets {
    uint32_t *heads;
    uint32_t *next; /* for each row, the one before it in its bucket, or NO_ROW */
    uint32_t size;  /* 0 until it is built */
    uint32_t most;  /* that `heads` has room for */
    uint32_t filed; /* rows */
} buckets;

typedef uint64_t row_key(const scape_world *world, uint32_t row);

void scape_carve_buckets(buckets *index, carver *block, uint32_t capacity);

/* Files any of `count` rows that are new. Returns the last that may have the key, or NO_ROW. */
uint32_t scape_last_in_bucket(buckets *index, const scape_world *world, uint32_t count,
                              row_key *key_of, uint64_t key);

static inline void forget_buckets(buckets *index)
{
    index->size = 0;
}

#endif
