#include "statistics.h"

#include <math.h>
#include <stdlib.h>

/* 95% of a normal distribution lies within this many standard deviations. */
#define Z 1.959964

estimate share_of(size_t part, size_t whole)
{
    if (whole == 0) return (estimate){0};
    double n = (double)whole;
    double share = (double)part / n;
    double centre = (share + Z * Z / (2 * n)) / (1 + Z * Z / n);
    double margin = Z * sqrt(share * (1 - share) / n + Z * Z / (4 * n * n)) / (1 + Z * Z / n);
    return (estimate){share, fmax(centre - margin, 0), fmin(centre + margin, 1), whole};
}

static estimate difference(double value, double centre, double deviation, size_t count)
{
    return (estimate){value, fmax(centre - Z * deviation, -1), fmin(centre + Z * deviation, 1),
                      count};
}

estimate paired_change(size_t only_first, size_t only_second, size_t pairs)
{
    if (pairs == 0) return (estimate){0};
    double gap = (double)only_first - (double)only_second;
    /* Half a trial is added to each of the four outcomes. */
    double n = (double)pairs + 2;
    double deviation = sqrt((double)(only_first + only_second + 1) - gap * gap / n) / n;
    return difference(gap / (double)pairs, gap / n, deviation, pairs);
}

static int compare_values(const void *first, const void *second)
{
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

estimate spread_of(double *values, size_t count)
{
    if (count == 0) return (estimate){0};
    qsort(values, count, sizeof *values, compare_values);
    double sum = 0;
    for (size_t i = 0; i < count; i++) sum += values[i];
    return (estimate){sum / (double)count, values[count / 10], values[count - 1 - count / 10],
                      count};
}

void pool_group(pooled_change *pool, record chosen, record group)
{
    if (chosen.tries == 0 || chosen.tries == group.tries) return;
    double with = (double)chosen.tries;
    double without = (double)(group.tries - chosen.tries);
    double weight = with * without / (with + without);
    /* Drawn a little toward a half, so that a group that always won does not claim certainty. */
    double rate = ((double)group.wins + 1) / ((double)group.tries + 2);
    pool->weight += weight;
    pool->sum +=
        weight * ((double)chosen.wins / with - (double)(group.wins - chosen.wins) / without);
    pool->variance += weight * rate * (1 - rate);
    pool->count += chosen.tries;
}

estimate pooled_estimate(const pooled_change *pool)
{
    if (pool->count == 0) return (estimate){0};
    double value = pool->sum / pool->weight;
    return difference(value, value, sqrt(pool->variance) / pool->weight, pool->count);
}
