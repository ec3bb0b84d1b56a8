#include <stdlib.h>

#include "../commands.h"
#include "../content.h"
#include "../dropped.h"
#include "../jobs.h"
#include "drawing.h"

enum { MAX_TAKES = 20, MAX_REACTION_MS = 5000 };

/* One move of one enemy, and what came of it in all takes. */
typedef struct trial {
    staging plan;
    scape_known_move known;
    bool is_unfair_alone, remembers_aim; /* settled before any pair is tried */
    followers fair_after;                /* those that may follow it and are not yet found unfair */
    size_t spots;
    trap_report reports[MAX_FOLLOWERS];
    size_t report_count;
} trial;

typedef struct inquiry {
    const scape_content *content;
    human_limits limits;
    uint32_t takes;
    scape_def song;
    trial *trials;
    size_t count, room;
} inquiry;

static double opening_bpm(const scape_content *content, scape_def song)
{
    const scape_song_desc *desc = scape_song_describe(scape_content_song(content, song));
    scape_ratio bpm = desc->tempo_count > 0 ? desc->tempos[0].bpm : desc->bpm;
    return (double)bpm.numerator / (double)bpm.denominator;
}

static scape_def fastest_song(const scape_content *content)
{
    scape_def fastest = 0;
    for (scape_def id = 1; id < scape_content_def_limit(content); id++)
        if (scape_content_song(content, id) &&
            (!fastest || opening_bpm(content, id) > opening_bpm(content, fastest)))
            fastest = id;
    return fastest;
}

static scape_def part_of(const scape_known_move *moves, uint32_t count, scape_def series,
                         uint32_t part)
{
    for (uint32_t i = 0; series && i < count; i++)
        if (moves[i].series == series && moves[i].part == part) return moves[i].move;
    return 0;
}

static void add_trials(inquiry *self, scape_def enemy)
{
    uint32_t count;
    scape_known_move *moves = read_moves(self->content, enemy, &count);
    for (const scape_known_move *known = moves; known < moves + count; known++) {
        staging plan = {self->content, enemy, known->move, .song = self->song,
                        .dropped = json_object()};
        if (known->part != SCAPE_PART_INTRO) {
            plan.intro = part_of(moves, count, known->series, SCAPE_PART_INTRO);
            plan.rest = part_of(moves, count, known->series, SCAPE_PART_REST);
        }
        self->trials = with_room(self->trials, self->count, &self->room, sizeof *self->trials);
        self->trials[self->count++] = (trial){.plan = plan, .known = *known};
    }
    free(moves);
}

static bool can_follow(const trial *first, const trial *second)
{
    const scape_known_move *before = &first->known;
    const scape_known_move *after = &second->known;
    if (!before->series || before->series != after->series ||
        first->plan.enemy != second->plan.enemy || after->part == SCAPE_PART_INTRO)
        return false;
    if (before->part != SCAPE_PART_ATTACK) return after->part == SCAPE_PART_ATTACK;
    /* Without a rest, one draw of attacks runs into the next. */
    return after->part == SCAPE_PART_REST || !first->plan.rest ||
           (before->draw > 1 && first != second);
}

/* With no move, the first of the pair was at fault by itself, so nothing can follow it fairly. */
static void strike_off(followers *list, scape_def move)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i].move != move) list->items[kept++] = list->items[i];
    list->count = move ? kept : 0;
}

/* Searches again without each follower that proves unfair, so that all such pairs are named. */
static int search_take(const inquiry *self, trial *tried, const stage *stage, finding *found)
{
    bool is_alone = tried->fair_after.count == 0;
    if (is_alone) tried->remembers_aim |= stage->remembers_aim;
    do {
        int code = search_stage(stage, &self->limits, &tried->fair_after, found);
        if (code != EXIT_OK) return code;
        if (is_alone) tried->spots += found->spots;
        if (!found->is_trapped) break;
        tried->reports[tried->report_count++] = report_trap(&tried->plan, stage, &found->worst);
        if (is_alone) tried->is_unfair_alone = true;
        strike_off(&tried->fair_after, found->worst.follower);
    } while (tried->fair_after.count > 0);
    return EXIT_OK;
}

static int try_takes(const inquiry *self, trial *tried)
{
    bool is_alone = tried->fair_after.count == 0;
    finding *found = allocated(calloc(1, sizeof *found));
    int code = EXIT_OK;
    for (uint32_t take = 0; take < self->takes && code == EXIT_OK; take++) {
        if (is_alone ? tried->is_unfair_alone : tried->fair_after.count == 0) break;
        stage stage;
        tried->plan.take = take;
        code = set_stage(&stage, &tried->plan);
        if (code == EXIT_OK) code = search_take(self, tried, &stage, found);
        clear_stage(&stage);
    }
    free(found->worst.seen.threats);
    free(found);
    return code;
}

static int try_alone(void *user, size_t index)
{
    const inquiry *self = user;
    return try_takes(self, &self->trials[index]);
}

static int try_in_pairs(void *user, size_t index)
{
    const inquiry *self = user;
    trial *first = &self->trials[index];
    if (first->is_unfair_alone) return EXIT_OK;
    for (const trial *second = self->trials; second < self->trials + self->count; second++)
        if (can_follow(first, second) && !second->is_unfair_alone)
            first->fair_after.items[first->fair_after.count++] =
                (struct follower){second->known.move, second->remembers_aim};
    return first->fair_after.count > 0 ? try_takes(self, first) : EXIT_OK;
}

static void print_trial(const inquiry *self, const trial *tried)
{
    const char *enemy = scape_content_name(self->content, tried->plan.enemy);
    const char *move = scape_content_name(self->content, tried->plan.move);
    if (!tried->is_unfair_alone && tried->spots == 0) {
        printf("untried %s, %s: it found nowhere to go, so it never began\n", enemy, move);
    } else if (!tried->is_unfair_alone) {
        printf("fair    %s, %s: from %zu spots", enemy, move, tried->spots);
        uint32_t pairs = tried->fair_after.count;
        if (pairs > 0) printf(", and before %u other move%s", pairs, pairs > 1 ? "s" : "");
        putchar('\n');
    }
    for (size_t i = 0; i < tried->report_count; i++)
        printf("UNFAIR  %s: %s\n", tried->reports[i].title, tried->reports[i].words);
    const char *warning;
    json_t *times;
    json_object_foreach (tried->plan.dropped, warning, times)
        printf("dropped %s, %s: %s\n", enemy, move, warning);
}

/* The usual name was not on the command line, so it has not been checked yet. */
static bool may_draw_in(const char *path)
{
    scape_error error;
    if (check_outputs(&(output){"svg", OUTPUT_DRAWING, path}, 1, &(const char *){NULL}, 1, &error))
        return true;
    report_error(&error, NULL);
    return false;
}

static int print_verdicts(const inquiry *self, const char *svg_path)
{
    trap_report *all = allocated(calloc(self->count * MAX_FOLLOWERS + 1, sizeof *all));
    size_t unfair = 0;
    for (const trial *tried = self->trials; tried < self->trials + self->count; tried++) {
        print_trial(self, tried);
        for (size_t i = 0; i < tried->report_count; i++) all[unfair++] = tried->reports[i];
    }
    printf("\n%zu tried, %zu unfair, with a reaction time of %d ms and %s. Moves with no song ran "
           "at %g BPM.\n",
           self->count, unfair, (int)(self->limits.reaction / MILLISECOND),
           self->limits.may_defend ? "the dash" : "no dash",
           opening_bpm(self->content, self->song));
    if (unfair > 0 && may_draw_in(svg_path) && save_drawings(all, unfair, svg_path) == EXIT_OK)
        printf("Drawn in %s\n", svg_path);
    free(all);
    return unfair > 0 ? EXIT_BAD_INPUT : EXIT_OK;
}

static int plan_trials(const arguments *args, inquiry *self)
{
    const scape_content *content = self->content;
    const char *song = option_text(args, "song");
    self->song = fastest_song(content);
    int code = song ? find_named(content, SCAPE_KIND_SONG, song, &self->song) : EXIT_OK;
    scape_def only = 0;
    if (code == EXIT_OK && args->operand_count > 0)
        code = find_named(content, SCAPE_KIND_ENEMY, args->operands[0], &only);
    if (code != EXIT_OK) return code;
    for (scape_def id = 1; id < scape_content_def_limit(content); id++)
        if (only ? id == only : scape_content_kind(content, id) == SCAPE_KIND_ENEMY)
            add_trials(self, id);
    return EXIT_OK;
}

static int fairness(const arguments *args)
{
    inquiry self = {0};
    self.limits.reaction = option_integer(args, "reaction", 0, MAX_REACTION_MS, 250) * MILLISECOND;
    self.limits.may_defend = !has_option(args, "no-dash");
    self.takes = (uint32_t)option_integer(args, "takes", 1, MAX_TAKES, 2);
    int threads = option_jobs(args);
    const char *svg_path = option_text(args, "svg");

    scape_content *content = NULL;
    int code = load_content(args, NULL, &content);
    self.content = content;
    if (code == EXIT_OK) code = plan_trials(args, &self);
    if (code == EXIT_OK) code = run_jobs(threads, self.count, "moves", try_alone, &self);
    if (code == EXIT_OK) code = run_jobs(threads, self.count, "in pairs", try_in_pairs, &self);
    if (code == EXIT_OK) code = print_verdicts(&self, svg_path ? svg_path : "unfair.svg");

    for (size_t i = 0; i < self.count; i++) {
        json_decref(self.trials[i].plan.dropped);
        for (size_t each = 0; each < self.trials[i].report_count; each++)
            free_trap_report(&self.trials[i].reports[each]);
    }
    free(self.trials);
    scape_content_destroy(content);
    return code;
}

const command fairness_command = {
    .name = "fairness",
    .operands = "[ENEMY]",
    .max_operands = 1,
    .summary = "Search for attacks that a player cannot avoid",
    .details = "Tries each move of each enemy, and each pair that a boss can play in a row, from\n"
               "every starting spot. The player has its base speed, and its dashes and guards\n"
               "ready. Where there is no way out, it names the move, beat and spot, draws them,\n"
               "and fails.",
    .options =
        {
            {"reaction", "MS", "How long the player takes to answer a new threat; 250", 0},
            {"no-dash", NULL, "Allow only running", 0},
            {"song", "NAME", "The tempo for moves with no song of their own; the fastest", 0},
            {"takes", "N", "How many settings to try: the enemy's place and the seed; 2", 0},
            {"svg", "FILE", "Where to draw what is unfair; unfair.svg", 0},
            JOBS_OPTION,
            CONTENT_OPTIONS,
        },
    .outputs = {{"svg", OUTPUT_DRAWING, NULL}},
    .run = fairness,
};
