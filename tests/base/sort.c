#include "base/sort.h"

#include "base/random.h"
#include "support/test.h"

TEST_ROUNDS(keys_sort_by_their_upper_half_and_equals_keep_their_order, 33)
{
    enum { COUNT = 200 };
    uint64_t keys[2 * COUNT];
    uint64_t sum = 0;
    for (uint64_t i = 0; i < COUNT; i++)
        sum += keys[i] = (derive(round, i) >> 32 >> round) << 32 | i;
    const uint64_t *sorted = scape_sort_keys(keys, keys + COUNT, COUNT);
    for (int i = 0; i < COUNT; i++) sum -= sorted[i];
    for (int i = 1; i < COUNT; i++) ck_assert_uint_lt(sorted[i - 1], sorted[i]);
    ck_assert_uint_eq(sum, 0);
}
