/* The runs behind a report. Each is kept as its row of the CSV, and every figure is worked out from
 * that, so runs that were read back give the same report as runs just played. */
#ifndef CLI_BALANCE_RUNS_H
#define CLI_BALANCE_RUNS_H

#include "../cli.h"
#include "soundscape/bot.h"
#include "soundscape/content.h"

enum {
    COLUMN_SIDE,
    COLUMN_PACK,
    COLUMN_CONTENT, /* its hash, and the version of the rules */
    COLUMN_TIMING_SD,
    COLUMN_SEED,
    COLUMN_OUTCOME,
    COLUMN_SECONDS,
    COLUMN_ROOMS_CLEARED,
    COLUMN_KILLS,
    COLUMN_DAMAGE_TAKEN,
    COLUMN_ON_BEAT,
    COLUMN_OFF_BEAT,
    COLUMN_LAST_ROOM,
    COLUMN_KILLED_BY,
    COLUMN_KILLED_WITH,
    COLUMN_POWERUPS, /* JSON: [name, depth at which it was taken] for each */
    COLUMN_ROOMS,    /* JSON: [name, seconds, damage taken] for each that was finished */
    /* Files from 0.1.0 lack the rest. */
    COLUMN_SKILL,
    COLUMN_SETTING, /* the other options that `play` needs to play it again */
    COLUMN_WEAPONS, /* these three as COLUMN_POWERUPS */
    COLUMN_ITEMS,
    COLUMN_UPGRADES,
    COLUMN_HURT_BY, /* JSON: each cause, and the damage that it did */
    COLUMN_CHANGES, /* JSON: lines that say how the sides' content differs. Only one run has it */
    COLUMN_DROPPED, /* JSON: each warning, and its count */
    COLUMN_COUNT
};

enum { SIDE_MAIN, SIDE_AGAINST, SIDE_COUNT };
enum { MAX_TIMINGS = 32, MAX_TIMING_MS = 1000, MAX_RUNS = 1000000 };
enum { SKILL_COUNT = SCAPE_SKILL_EXPERT + 1, MAX_BOTS = SKILL_COUNT * MAX_TIMINGS };

/* The depth of what a player was given before the run began. */
enum { FROM_THE_START = -1 };

extern const char *const side_names[SIDE_COUNT];

/* The kinds of thing that a report rates. */
enum { GEAR_POWERUPS, GEAR_WEAPONS, GEAR_ITEMS, GEAR_UPGRADES, GEAR_COUNT };

typedef struct gear_kind {
    const char *plural;
    scape_kind kind;
    int column;
    /* Whether taking one is compared with taking another, or else with going on without it. */
    bool is_a_choice;
} gear_kind;

extern const gear_kind gear_kinds[GEAR_COUNT];

/* Who played a run. */
typedef struct bot_type {
    uint32_t skill;   /* SCAPE_SKILL_*, or 0 */
    double timing_sd; /* milliseconds */
} bot_type;

typedef struct run {
    char *cells[COLUMN_COUNT];
    /* Read from the cells by parse_run. */
    int side;
    bot_type bot;
    uint64_t seed;
    bool has_won, has_died;
    double seconds, rooms_cleared, on_beat, off_beat;
} run;

typedef struct run_list {
    run *items;
    size_t count, room;
} run_list;

/* Runs that are next to each other. */
typedef struct span {
    const run *first, *end;
} span;

static inline size_t length_of(span runs)
{
    return (size_t)(runs.end - runs.first);
}

/* runs.c */

int compare_bots(bot_type a, bot_type b);

/* What a blow is put down to, for free(). That is its hazard, projectile or effect, whoever used
 * it; one that is written inline counts for the definition that holds it. */
char *cause_of(const char *by, const char *with);

/* Returns the first column that does not hold what it should, or COLUMN_COUNT. */
int parse_run(run *self);

/* Sorts by side, bot and seed, and drops repeats. Refuses runs that do not belong together. */
int merge_runs(run_list *runs);
void free_runs(run_list *runs);

/* csv.c. Both return exit codes. */
int read_runs(const char *path, run_list *runs);
int write_runs(const char *path, const run_list *runs);

/* playing.c */

enum { UPGRADES_NONE, UPGRADES_RANDOM, UPGRADES_ALL };

typedef struct run_order {
    const arguments *args; /* for --assist, --give and --reaction */
    int side;
    const char *pack, *setting;
    scape_world_desc world;
    bot_type bot;
    int upgrades;
    scape_time limit;
} run_order;

/* Both return exit codes. The first finds a mistake, such as in --give, before hours are played. */
int check_start(const run_order *order);
int play_run(const run_order *order, run *played);

/* changes.c */

/* The cell COLUMN_CHANGES, for free(). */
char *list_changes(const scape_content *ours, const scape_content *theirs);

#endif
