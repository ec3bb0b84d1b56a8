#include "runs.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "../bot_game.h"

#define MAX_FIGURE 1e15

const char *const side_names[SIDE_COUNT] = {"main", "against"};

const gear_kind gear_kinds[GEAR_COUNT] = {
    [GEAR_POWERUPS] = {"power-ups", SCAPE_KIND_POWERUP, COLUMN_POWERUPS, true},
    [GEAR_WEAPONS] = {"weapons", SCAPE_KIND_WEAPON, COLUMN_WEAPONS, false},
    [GEAR_ITEMS] = {"items", SCAPE_KIND_ITEM, COLUMN_ITEMS, true},
    [GEAR_UPGRADES] = {"upgrades", SCAPE_KIND_UPGRADE, COLUMN_UPGRADES, false},
};

char *cause_of(const char *by, const char *with)
{
    if (*with) return text_of("%.*s", (int)strcspn(with, "."), with);
    return text_of("%s", *by ? by : "something");
}

static bool read_number(const char *text, double most, double *value)
{
    char *end;
    *value = strtod(text, &end);
    return end != text && !*end && *value >= 0 && *value <= most;
}

static bool read_seed(const char *text, uint64_t *seed)
{
    char *end;
    errno = 0;
    *seed = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && !*end && !errno;
}

static bool is_list_of(const char *text, const char *form)
{
    json_t *list = json_loads(text, 0, NULL);
    bool is_valid = json_is_array(list);
    for (size_t i = 0; i < json_array_size(list) && is_valid; i++)
        is_valid = json_unpack_ex(json_array_get(list, i), NULL, JSON_VALIDATE_ONLY, form) == 0;
    json_decref(list);
    return is_valid;
}

static bool is_a_tally(const char *text)
{
    json_t *tally = json_loads(text, 0, NULL);
    bool is_valid = json_is_object(tally);
    const char *name;
    json_t *count;
    json_object_foreach (tally, name, count)
        is_valid &= json_is_integer(count) && json_integer_value(count) >= 0 &&
                    json_number_value(count) <= MAX_FIGURE;
    json_decref(tally);
    return is_valid;
}

static bool read_skill(const char *text, uint32_t *skill)
{
    for (*skill = 0; *skill < SKILL_COUNT; ++*skill)
        if (strcmp(text, skill_names[*skill]) == 0) return true;
    return false;
}

static bool has_outcome(const run *self, uint32_t outcome)
{
    return strcmp(self->cells[COLUMN_OUTCOME], outcome_name(outcome)) == 0;
}

int parse_run(run *self)
{
    char *const *cells = self->cells;
    self->side = strcmp(cells[COLUMN_SIDE], side_names[SIDE_MAIN]) == 0 ? SIDE_MAIN : SIDE_AGAINST;
    self->has_won = has_outcome(self, SCAPE_OUTCOME_WON);
    self->has_died = has_outcome(self, SCAPE_OUTCOME_DIED);
    if (strcmp(cells[COLUMN_SIDE], side_names[self->side]) != 0) return COLUMN_SIDE;
    if (!read_number(cells[COLUMN_TIMING_SD], MAX_TIMING_MS, &self->bot.timing_sd))
        return COLUMN_TIMING_SD;
    if (!read_seed(cells[COLUMN_SEED], &self->seed)) return COLUMN_SEED;
    if (!self->has_won && !self->has_died && !has_outcome(self, SCAPE_OUTCOME_PLAYING))
        return COLUMN_OUTCOME;
    if (!read_number(cells[COLUMN_SECONDS], MAX_FIGURE, &self->seconds)) return COLUMN_SECONDS;
    if (!read_number(cells[COLUMN_ROOMS_CLEARED], MAX_FIGURE, &self->rooms_cleared))
        return COLUMN_ROOMS_CLEARED;
    if (!read_number(cells[COLUMN_ON_BEAT], MAX_FIGURE, &self->on_beat)) return COLUMN_ON_BEAT;
    if (!read_number(cells[COLUMN_OFF_BEAT], MAX_FIGURE, &self->off_beat)) return COLUMN_OFF_BEAT;
    for (const gear_kind *gear = gear_kinds; gear < gear_kinds + GEAR_COUNT; gear++)
        if (!is_list_of(cells[gear->column], "[si]")) return gear->column;
    if (!is_list_of(cells[COLUMN_ROOMS], "[sFF]")) return COLUMN_ROOMS;
    if (!read_skill(cells[COLUMN_SKILL], &self->bot.skill)) return COLUMN_SKILL;
    if (!is_a_tally(cells[COLUMN_HURT_BY])) return COLUMN_HURT_BY;
    if (*cells[COLUMN_CHANGES] && !is_list_of(cells[COLUMN_CHANGES], "s")) return COLUMN_CHANGES;
    return is_a_tally(cells[COLUMN_DROPPED]) ? COLUMN_COUNT : COLUMN_DROPPED;
}

int compare_bots(bot_type a, bot_type b)
{
    if (a.skill != b.skill) return a.skill < b.skill ? -1 : 1;
    return (a.timing_sd > b.timing_sd) - (a.timing_sd < b.timing_sd);
}

static int compare_runs(const void *first, const void *second)
{
    const run *a = first;
    const run *b = second;
    if (a->side != b->side) return a->side - b->side;
    int order = compare_bots(a->bot, b->bot);
    return order ? order : (a->seed > b->seed) - (a->seed < b->seed);
}

static bool differ(const run *a, const run *b, int column)
{
    return strcmp(a->cells[column], b->cells[column]) != 0;
}

static int check_neighbours(const run *a, const run *b)
{
    if (a->side == b->side && differ(a, b, COLUMN_CONTENT))
        return report(NULL, "runs of different content or rules do not merge: %s (%s) and %s (%s)",
                      a->cells[COLUMN_PACK], a->cells[COLUMN_CONTENT], b->cells[COLUMN_PACK],
                      b->cells[COLUMN_CONTENT]);
    if (differ(a, b, COLUMN_SETTING))
        return report(NULL, "runs played with different options do not merge: \"%s\" and \"%s\"",
                      a->cells[COLUMN_SETTING], b->cells[COLUMN_SETTING]);
    if (compare_runs(a, b) == 0 && (differ(a, b, COLUMN_OUTCOME) || a->seconds != b->seconds))
        return report(NULL, "seed %" PRIu64 " at %g ms has two results; was --seconds the same?",
                      a->seed, a->bot.timing_sd);
    return EXIT_OK;
}

/* Each file of a comparison has them once, and so will the whole. */
static void move_changes_first(run_list *runs)
{
    char **first = &runs->items[0].cells[COLUMN_CHANGES];
    for (size_t i = 1; i < runs->count; i++) {
        char **own = &runs->items[i].cells[COLUMN_CHANGES];
        if (!**first) {
            char *empty = *first;
            *first = *own;
            *own = empty;
        }
        **own = '\0';
    }
}

static void free_run(run *self)
{
    for (int column = 0; column < COLUMN_COUNT; column++) free(self->cells[column]);
}

int merge_runs(run_list *runs)
{
    if (runs->count == 0) return report(NULL, "there are no runs to report on");
    qsort(runs->items, runs->count, sizeof *runs->items, compare_runs);
    for (size_t i = 1; i < runs->count; i++)
        if (check_neighbours(&runs->items[i - 1], &runs->items[i]) != EXIT_OK)
            return EXIT_BAD_INPUT;
    move_changes_first(runs);
    size_t kept = 1;
    for (size_t i = 1; i < runs->count; i++) {
        if (compare_runs(&runs->items[kept - 1], &runs->items[i]) == 0)
            free_run(&runs->items[i]);
        else
            runs->items[kept++] = runs->items[i];
    }
    runs->count = kept;
    return EXIT_OK;
}

void free_runs(run_list *runs)
{
    for (size_t i = 0; i < runs->count; i++) free_run(&runs->items[i]);
    free(runs->items);
}
