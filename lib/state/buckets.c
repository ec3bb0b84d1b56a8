#include "state/buckets.h"

#include "base/random.h"

/* Sparse, since a chain that is mostly empty is walked without a wrong guess. */
#define BUCKETS_A_ROW 8
#define SPARE_BUCKETS 64

void scape_carve_buckets(buckets *index, carver *block, uint32_t capacity)
{
    index->most = capacity + SPARE_BUCKETS;
    index->heads = CARVE(block, uint32_t, index->most);
    index->next = CARVE(block, uint32_t, capacity);
}

static uint32_t *head_for(const buckets *index, uint64_t key)
{
    return &index->heads[(derive(0, key) >> 32) * index->size >> 32];
}

uint32_t scape_last_in_bucket(buckets *index, const scape_world *world, uint32_t count,
                              row_key *key_of, uint64_t key)
{
    if (count >= index->size) {
        index->size = MIN(BUCKETS_A_ROW * count + SPARE_BUCKETS, index->most);
        index->filed = 0;
        memset(index->heads, 0xFF, index->size * sizeof *index->heads);
    }
    for (; index->filed < count; index->filed++) {
        uint32_t *head = head_for(index, key_of(world, index->filed));
        index->next[index->filed] = *head;
        *head = index->filed;
    }
    return *head_for(index, key);
}
