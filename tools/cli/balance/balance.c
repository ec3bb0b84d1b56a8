#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "../bot_game.h"
#include "../commands.h"
#include "../content.h"
#include "../document.h"
#include "../jobs.h"
#include "page.h"

enum { DEFAULT_RUNS = 100 };

#define DEFAULT_TIMINGS "20,60,100,140"

static const char *const layer_options[SIDE_COUNT] = {"pack", "against"};

static const char *const upgrade_choices[] = {
    [UPGRADES_NONE] = "none", [UPGRADES_RANDOM] = "random", [UPGRADES_ALL] = "all", NULL};

typedef struct trials {
    size_t seed_count;
    bot_type bots[MAX_BOTS];
    size_t bot_count;
    size_t side_count;
    int threads;
    run_order firsts[SIDE_COUNT]; /* each side's first run, but for its bot */
    run_list *runs;
} trials;

/* The skill's bots begin at `first`. */
static void add_timings(const arguments *args, const char *list, uint32_t skill, size_t first,
                        trials *self)
{
    char *end;
    for (const char *next = list;; next = end + 1) {
        double value = strtod(next, &end);
        if (end == next || (*end && *end != ',') || !(value >= 0 && value <= MAX_TIMING_MS) ||
            self->bot_count - first == MAX_TIMINGS)
            usage_error(args,
                        "--timing-sd takes up to %d numbers from 0 to %d, as in %s, not \"%s\"",
                        MAX_TIMINGS, MAX_TIMING_MS, DEFAULT_TIMINGS, list);
        self->bots[self->bot_count++] = (bot_type){skill, value};
        if (!*end) return;
    }
}

static void read_skills(const arguments *args, bool *is_chosen)
{
    is_chosen[0] = !has_option(args, "skill");
    const char *next;
    for (int i = 0; (next = option_at(args, "skill", i)); i++) {
        do {
            char word[64];
            size_t length = strcspn(next, ",");
            snprintf(word, sizeof word, "%.*s", (int)length, next);
            is_chosen[choose(args, "skill", word, skill_names)] = true;
            next += length;
        } while (*next++);
    }
}

/* Each skill at each timing error, or else at its own. */
static void read_bots(const arguments *args, trials *self)
{
    bool is_chosen[SKILL_COUNT] = {0};
    read_skills(args, is_chosen);
    for (uint32_t skill = 0; skill < SKILL_COUNT; skill++) {
        double own_timing = (double)bot_of_skill(args, skill).timing_sd / MILLISECOND;
        if (!is_chosen[skill]) continue;
        size_t first = self->bot_count;
        const char *list;
        for (int i = 0; (list = option_at(args, "timing-sd", i)); i++)
            add_timings(args, list, skill, first, self);
        if (self->bot_count > first) continue;
        if (skill == 0)
            add_timings(args, DEFAULT_TIMINGS, skill, first, self);
        else
            self->bots[self->bot_count++] = (bot_type){skill, own_timing};
    }
}

/* Returns how many there are. */
static uint64_t read_seeds(const arguments *args, const char *range, uint64_t *first_seed)
{
    char *dots;
    char *end = NULL;
    errno = 0;
    int64_t first = strtoll(range, &dots, 10);
    int64_t last = strncmp(dots, "..", 2) == 0 ? strtoll(dots + 2, &end, 10) : -1;
    if (dots == range || !end || end == dots + 2 || *end || errno || first < 0 || last < first)
        usage_error(args, "--seeds takes a rising range such as 1..500, not \"%s\"", range);
    *first_seed = (uint64_t)first;
    return (uint64_t)(last - first) + 1;
}

static trials read_trials(const arguments *args)
{
    trials self = {.side_count = has_option(args, "against") ? 2 : 1, .threads = option_jobs(args)};
    read_bots(args, &self);

    run_order first = {.args = args, .limit = option_time_limit(args)};
    const char *upgrades = option_text(args, "upgrades");
    if (upgrades) first.upgrades = choose(args, "--upgrades", upgrades, upgrade_choices);
    scape_world_desc_init(&first.world, sizeof first.world);
    read_scene(args, &first.world);
    first.world.seed = 1;

    const char *range = option_text(args, "seeds");
    uint64_t seeds = (uint64_t)option_integer(args, "runs", 1, MAX_RUNS, DEFAULT_RUNS);
    uint64_t in_range = range ? read_seeds(args, range, &first.world.seed) : seeds;
    if (!has_option(args, "runs") || in_range < seeds) seeds = in_range;
    if (seeds > MAX_RUNS / (self.bot_count * self.side_count))
        usage_error(args, "that is more than %d runs in all", MAX_RUNS);
    self.seed_count = (size_t)seeds;
    for (int side = 0; side < SIDE_COUNT; side++) {
        first.side = side;
        self.firsts[side] = first;
    }
    return self;
}

/* In one order however they were typed, so that files can be told to belong together. */
static char *name_setting(const arguments *args)
{
    static const char *const options[] = {"scene", "tier",     "assist", "reaction",
                                          "give",  "upgrades", "seconds"};
    document setting;
    FILE *out = open_document(&setting);
    const char *gap = "";
    for (size_t option = 0; option < sizeof options / sizeof *options; option++) {
        const char *value;
        for (int i = 0; (value = option_at(args, options[option], i)); i++) {
            fprintf(out, "%s--%s%s%s", gap, options[option], *value ? " " : "", value);
            gap = " ";
        }
    }
    return close_document(&setting);
}

static char *name_layers(const arguments *args, const char *option)
{
    document name;
    FILE *out = open_document(&name);
    if (!has_option(args, option)) fputs("the stock game", out);
    for (int i = 0; option_at(args, option, i); i++)
        fprintf(out, "%s%s", i ? " + " : "", option_at(args, option, i));
    return close_document(&name);
}

static int play_one(void *user, size_t index)
{
    const trials *self = user;
    size_t series = index / self->seed_count;
    run_order order = self->firsts[series / self->bot_count];
    order.bot = self->bots[series % self->bot_count];
    order.world.seed += index % self->seed_count;
    return play_run(&order, &self->runs->items[index]);
}

static int play_all(const arguments *args, run_list *runs)
{
    trials self = read_trials(args);
    self.runs = runs;
    runs->count = runs->room = self.side_count * self.bot_count * self.seed_count;
    runs->items = allocated(calloc(runs->count, sizeof *runs->items));
    char *setting = name_setting(args);
    char *packs[SIDE_COUNT] = {0};
    scape_content *contents[SIDE_COUNT] = {0};
    int code = EXIT_OK;
    for (size_t side = 0; side < SIDE_COUNT && side < self.side_count && code == EXIT_OK; side++) {
        run_order *first = &self.firsts[side];
        first->setting = setting;
        first->pack = packs[side] = name_layers(args, layer_options[side]);
        code = load_layers(args, layer_options[side], NULL, &contents[side]);
        first->world.content = contents[side];
        if (code == EXIT_OK) code = find_subject(args, &first->world);
        if (code == EXIT_OK) code = check_start(first);
    }
    if (code == EXIT_OK) code = run_jobs(self.threads, runs->count, "runs", play_one, &self);
    if (code == EXIT_OK && contents[SIDE_AGAINST]) {
        char **changes = &runs->items[0].cells[COLUMN_CHANGES];
        free(*changes);
        *changes = list_changes(contents[SIDE_MAIN], contents[SIDE_AGAINST]);
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        scape_content_destroy(contents[side]);
        free(packs[side]);
    }
    free(setting);
    return code;
}

static int read_all(const arguments *args, run_list *runs)
{
    for (int i = 0; i < args->given_count; i++) {
        const char *name = args->given[i].name;
        if (strcmp(name, "csv") != 0 && strcmp(name, "html") != 0 && strcmp(name, "all") != 0)
            usage_error(args, "--%s is for playing runs, and \"%s\" is taken for a CSV to merge",
                        name, args->operands[0]);
    }
    int code = EXIT_OK;
    for (int i = 0; i < args->operand_count && code == EXIT_OK; i++)
        code = read_runs(args->operands[i], runs);
    return code;
}

/* Each output is tried whatever became of the others, since the runs may have taken hours. */
static int publish(const arguments *args, const run_list *runs)
{
    const char *csv = option_text(args, "csv");
    const char *html = option_text(args, "html");
    int csv_code = csv ? write_runs(csv, runs) : EXIT_OK;
    figures all;
    int code = work_out(runs, &all);
    if (code == EXIT_OK) print_summary(&all, has_option(args, "all"));
    if (code == EXIT_OK) print_dropped(all.dropped);
    if (code == EXIT_OK && html) code = write_page(html, &all);
    free_figures(&all);
    return code != EXIT_OK ? code : csv_code;
}

static int balance(const arguments *args)
{
    run_list runs = {0};
    int code = args->operand_count > 0 ? read_all(args, &runs) : play_all(args, &runs);
    if (code == EXIT_OK) code = merge_runs(&runs);
    if (code == EXIT_OK) code = publish(args, &runs);
    free_runs(&runs);
    return code;
}

const command balance_command = {
    .name = "balance",
    .operands = "[CSV]...",
    .max_operands = INT_MAX,
    .summary = "Let bots play many runs, and report what wins and what kills",
    .details = "Given CSV files that it wrote, it plays nothing, and merges them into one report.\n"
               "`play` with the same --seed and options plays any one of the runs again.",
    .options =
        {
            {"runs", "N", "How many seeds to play with each bot; 100, or all of --seeds", 0},
            {"seeds", "A..B", "Which seeds; from 1", 0},
            {"skill", "LIST", "Bots that err as people do: any of novice,average,expert", 0},
            {"timing-sd", "LIST", "Timing errors in ms; each skill's, or " DEFAULT_TIMINGS, 0},
            HELP_OPTIONS,
            {"upgrades", "WHICH", "Start with none, all, or a random half, which rates them", 0},
            SCENE_OPTIONS,
            {"against", "PATH", "Also play with this in place of --pack, and compare; may repeat",
             0},
            {"csv", "FILE", "Write a row for each run", 0},
            {"html", "FILE", "Write the report, with plots, as one page", 0},
            {"all", NULL, "Print every row, not only the first and last few", 0},
            JOBS_OPTION,
            TIME_LIMIT_OPTION,
            CONTENT_OPTIONS,
        },
    .outputs = {{"csv", OUTPUT_RUNS, NULL}, {"html", OUTPUT_REPORT, NULL}},
    .run = balance,
};
