#include <inttypes.h>

#include "page.h"

enum { LEADERS = 3 };

static void print_leaders(const char *heading, const ranking *table)
{
    size_t i = 0;
    for (; i < table->count && i < LEADERS && table->rows[i].sides[SIDE_MAIN].count > 0; i++)
        printf("%s%s (%zu)", i ? ", " : heading, table->rows[i].name,
               table->rows[i].sides[SIDE_MAIN].count);
    if (i > 0) putchar('\n');
}

void print_summary(const figures *all)
{
    const timing_figures *end = all->timings + all->timing_count;
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (!all->packs[side]) continue;
        printf("%s%s, seeds %" PRIu64 "..%" PRIu64 "\n", side ? "\nAgainst " : "", all->packs[side],
               all->first_seed, all->last_seed);
        puts("Timing sd    Runs     Won    95% interval  On beat  Timeouts");
        for (const timing_figures *at = all->timings; at < end; at++) {
            const estimate *wins = &at->wins[side];
            if (wins->count > 0)
                printf("%6g ms %7zu %6.1f%%  %5.1f to %5.1f %7.1f%% %9zu\n", at->timing_sd,
                       wins->count, 100 * wins->value, 100 * wins->low, 100 * wins->high,
                       100 * at->on_beat[side], at->timeouts[side]);
        }
        if (side != SIDE_MAIN) continue;
        print_leaders("Most deaths in: ", &all->death_rooms);
        print_leaders("Most deaths to: ", &all->killers);
    }
    if (!is_comparison(all)) return;
    printf("\nWin rate of %s less that of %s, in points\n", all->packs[SIDE_MAIN],
           all->packs[SIDE_AGAINST]);
    for (const timing_figures *at = all->timings; at < end; at++)
        if (at->change.count > 0)
            printf("%6g ms %7zu %+7.1f %+6.1f to %+.1f\n", at->timing_sd, at->change.count,
                   100 * at->change.value, 100 * at->change.low, 100 * at->change.high);
}
