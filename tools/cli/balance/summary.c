#include <inttypes.h>
#include <string.h>

#include "../bot_game.h"
#include "page.h"

enum { LEADERS = 5, CHANGES = 10 };

static int name_width(const figures *all)
{
    size_t width = strlen("Timing sd");
    for (size_t i = 0; i < all->bot_count; i++)
        if (strlen(all->bots[i].name) > width) width = strlen(all->bots[i].name);
    return (int)width;
}

static void print_results(const figures *all, const char *name, const results *of)
{
    printf("%*s %7zu %6.1f%%  %5.1f to %5.1f %7.1f%% %9zu %6g", name_width(all), name,
           of->wins.count, 100 * of->wins.value, 100 * of->wins.low, 100 * of->wins.high,
           100 * of->on_beat, of->timeouts, of->rooms_cleared.value);
    estimate minutes = of->minutes_to_win;
    if (minutes.count > 0)
        printf("  %4.1f (%4.1f to %4.1f)", minutes.value, minutes.low, minutes.high);
    if (of->shared >= 0) printf("  %3.0f%% of %.0f", 100 * of->shared, of->held);
    putchar('\n');
}

/* Each with its count, or else with its share. */
static void print_leaders(const char *heading, const ranking *table, bool counts, bool is_whole)
{
    size_t i = 0;
    for (; i < table->count && (is_whole || i < LEADERS); i++) {
        estimate share = table->rows[i].sides[SIDE_MAIN];
        if (share.count == 0) break;
        printf("%s%s ", i ? ", " : heading, table->rows[i].name);
        if (counts)
            printf("(%zu)", share.count);
        else
            printf("(%.0f%%)", 100 * share.value);
    }
    if (i > 0) putchar('\n');
}

static void print_lifts(const gear_kind *gear, const ranking *table, bool is_whole)
{
    if (table->count == 0) return;
    printf("\nLift of %s, in points of win rate; * marks an interval that excludes zero\n",
           gear->plural);
    for (size_t i = 0; i < table->count; i++) {
        estimate lift = table->rows[i].sides[SIDE_MAIN];
        bool is_cut = !is_whole && i >= LEADERS && i + LEADERS < table->count;
        if (is_cut && i == LEADERS) puts("    ...");
        if (is_cut || lift.count == 0) continue;
        printf("%+7.1f %c %+6.1f to %+6.1f %6zu runs  %s\n", 100 * lift.value,
               excludes_zero(lift) ? '*' : ' ', 100 * lift.low, 100 * lift.high, lift.count,
               table->rows[i].name);
    }
}

static void print_side(const figures *all, int side)
{
    printf("%s%s, seeds %" PRIu64 "..%" PRIu64 "%s%s\n", side ? "\nAgainst " : "", all->packs[side],
           all->first_seed, all->last_seed, *all->setting ? ", " : "", all->setting);
    printf("%*s    Runs     Won    95%% interval  On beat  Timeouts  Rooms  Minutes to win       "
           "Shared\n",
           name_width(all), "Timing sd");
    for (const bot_figures *at = all->bots; at < all->bots + all->bot_count; at++)
        if (at->sides[side].wins.count > 0) print_results(all, at->name, &at->sides[side]);
    for (uint32_t skill = 0; skill < SKILL_COUNT; skill++)
        if (all->half_won[side][skill] >= 0)
            printf("Half of the %s%sruns are won at %.0f ms\n", skill ? skill_names[skill] : "",
                   skill ? " bot's " : "", all->half_won[side][skill]);
}

static void print_shifts(const char *what, const ranking *table)
{
    for (const row *each = table->rows; each < table->rows + table->count; each++)
        if (shares_differ(each->sides[SIDE_MAIN], each->sides[SIDE_AGAINST]))
            printf("Deaths %s %s: %.0f%% of runs, against %.0f%%\n", what, each->name,
                   100 * each->sides[SIDE_MAIN].value, 100 * each->sides[SIDE_AGAINST].value);
}

static void print_comparison(const figures *all, bool is_whole)
{
    printf("\nWin rate of %s less that of %s, in points\n", all->packs[SIDE_MAIN],
           all->packs[SIDE_AGAINST]);
    for (const bot_figures *at = all->bots; at < all->bots + all->bot_count; at++)
        if (at->change.count > 0)
            printf("%*s %7zu %+7.1f %+6.1f to %+.1f\n", name_width(all), at->name, at->change.count,
                   100 * at->change.value, 100 * at->change.low, 100 * at->change.high);
    print_shifts("to", &all->causes);
    print_shifts("in", &all->death_rooms);
    if (!all->changes) return;
    size_t count = json_array_size(all->changes);
    puts(count > 0 ? "\nWhat differs" : "\nThe content is the same");
    for (size_t i = 0; i < count && (is_whole || i < CHANGES); i++)
        printf("  %s\n", json_string_value(json_array_get(all->changes, i)));
    if (!is_whole && count > CHANGES) puts("  ...");
}

void print_summary(const figures *all, bool is_whole)
{
    if (all->packs[SIDE_MAIN]) {
        print_side(all, SIDE_MAIN);
        print_leaders("Most deaths in: ", &all->death_rooms, true, is_whole);
        print_leaders("Most deaths to: ", &all->causes, true, is_whole);
        print_leaders("Most damage from: ", &all->hurts, false, is_whole);
        for (int gear = 0; gear < GEAR_COUNT; gear++)
            print_lifts(&gear_kinds[gear], &all->lifts[gear], is_whole);
    }
    if (all->packs[SIDE_AGAINST]) print_side(all, SIDE_AGAINST);
    if (is_comparison(all)) print_comparison(all, is_whole);
}
