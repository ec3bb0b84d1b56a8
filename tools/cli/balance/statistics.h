#ifndef CLI_BALANCE_STATISTICS_H
#define CLI_BALANCE_STATISTICS_H

#include "figures.h"

/* A share, with Wilson's interval. */
estimate share_of(size_t part, size_t whole);

/* The first's share less the second's over the same trials, with Agresti and Min's interval. */
estimate paired_change(size_t only_first, size_t only_second, size_t pairs);

/* The mean, from the 10th to the 90th percentile. Sorts the values. */
estimate spread_of(double *values, size_t count);

typedef struct record {
    size_t wins, tries;
} record;

/* A difference in win rate, pooled over groups with Mantel and Haenszel's weights. */
typedef struct pooled_change {
    double weight, sum, variance;
    size_t count;
} pooled_change;

/* `chosen` is a part of `group`, and is compared with the rest of it. */
void pool_group(pooled_change *pool, record chosen, record group);
estimate pooled_estimate(const pooled_change *pool);

#endif
