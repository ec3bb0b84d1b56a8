#include "spectator.h"

#include <inttypes.h>
#include <stdlib.h>

#include "bot_game.h"
#include "dropped.h"
#include "soundscape/soundscape.h"
#include "variables.h"

typedef struct spectator {
    scape_world *world;
    const scape_content *content;
    bool narrates;
    FILE *events;     /* or NULL */
    json_t *powerups; /* name to the times it took effect */
    json_t *dropped;
} spectator;

/* As text, since many JSON readers keep only 53 bits of a number. */
static json_t *hexadecimal(uint64_t value)
{
    return json_sprintf("%016" PRIx64, value);
}

static json_t *flag_names(uint32_t flags)
{
    static const struct {
        uint32_t flag;
        const char *name;
    } known[] = {
        {SCAPE_EVENT_ON_BEAT, "on_beat"}, {SCAPE_EVENT_PERFECT, "perfect"},
        {SCAPE_EVENT_CRIT, "crit"},       {SCAPE_EVENT_SHIELDED, "shielded"},
        {SCAPE_EVENT_FATAL, "fatal"},     {SCAPE_EVENT_USED_UP, "used_up"},
    };
    json_t *names = json_array();
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (flags & known[i].flag) json_array_append_new(names, json_string(known[i].name));
    return names;
}

/* What `detail` or `when` stands for, where that is a number that only this content knows. */
static const char *subject_of(const scape_content *content, const scape_event *event)
{
    const scape_formula *formula = scape_content_formula(content, (uint32_t)event->when);
    switch (event->kind) {
    case SCAPE_EVENT_PICKED_UP:
    case SCAPE_EVENT_OFFER_TAKEN:
    case SCAPE_EVENT_VARIABLE_CHANGED:
    case SCAPE_EVENT_TRACE_MODIFIER: return scape_content_name(content, event->detail);
    case SCAPE_EVENT_TRACE_RULE:
    case SCAPE_EVENT_TRACE_TRIGGER:
    case SCAPE_EVENT_TRACE_DAMAGE: return scape_formula_text(formula);
    case SCAPE_EVENT_TRACE_TERM: return scape_formula_name(formula, (uint32_t)event->amount);
    default: return "";
    }
}

static json_t *event_object(const spectator *self, const scape_event *event)
{
    const float *values = event->values;
    const char *subject = subject_of(self->content, event);
    /* clang-format off */
    return json_pack("{sI ss sI sf sI sI ss? ss* sI si sI so s[ff] s[ffffff] sI so}",
        "tick", (json_int_t)progress_of(self->world).ticks,
        "kind", scape_event_name(event->kind),
        "time_us", (json_int_t)event->time,
        "beat", (double)event->beat / SCAPE_BEAT,
        "source", (json_int_t)event->source,
        "target", (json_int_t)event->target,
        "def", event->def ? scape_content_name(self->content, event->def) : NULL,
        "about", *subject ? subject : NULL,
        "detail", (json_int_t)event->detail,
        "amount", event->amount,
        "when_us", (json_int_t)event->when,
        "flags", flag_names(event->flags),
        "point", event->point.x, event->point.y,
        "values", values[0], values[1], values[2], values[3], values[4], values[5],
        "tag", (json_int_t)event->tag,
        "key", hexadecimal(event->key));
    /* clang-format on */
}

static void print_clock(scape_time time)
{
    int64_t seconds = time / SCAPE_SECOND;
    printf("%3" PRId64 ":%02" PRId64 "  ", seconds / 60, seconds % 60);
}

static void narrate(const spectator *self, const scape_event *event)
{
    /* A recording begins after the first room was entered. */
    if (event->time == 0) return;
    const char *verb = NULL;
    switch (event->kind) {
    case SCAPE_EVENT_ROOM_ENTERED: verb = "entered"; break;
    case SCAPE_EVENT_ROOM_CLEARED: verb = "cleared"; break;
    case SCAPE_EVENT_REGION_COMPLETED: verb = "completed"; break;
    case SCAPE_EVENT_OFFER_TAKEN: verb = event->amount ? "bought" : "took"; break;
    default: return;
    }
    print_clock(event->time);
    printf("%s %s", verb, scape_content_name(self->content, event->def));
    if (event->kind == SCAPE_EVENT_OFFER_TAKEN && event->amount)
        printf(" for %d %s", event->amount, subject_of(self->content, event));
    putchar('\n');
}

/* One that is gained and never set off is listed too, with 0. */
static void count_powerup(const spectator *self, const scape_event *event)
{
    bool triggered = event->kind == SCAPE_EVENT_EFFECT_TRIGGERED;
    if (!triggered && event->kind != SCAPE_EVENT_EFFECT_GAINED) return;
    if (scape_content_kind(self->content, event->def) != SCAPE_KIND_POWERUP) return;
    add_to_tally(self->powerups, scape_content_name(self->content, event->def), triggered);
}

static int take_events(const spectator *self)
{
    int code = EXIT_OK;
    scape_event event;
    while (code == EXIT_OK && scape_world_next_event(self->world, &event, sizeof event)) {
        count_powerup(self, &event);
        note_dropped(self->dropped, &event);
        if (self->narrates) narrate(self, &event);
        if (self->events) code = print_json(self->events, event_object(self, &event));
    }
    return code;
}

static json_t *upgrades_held(const spectator *self)
{
    json_t *names = json_array();
    scape_player first = {0};
    scape_world_player(self->world, 0, &first, sizeof first, NULL);
    uint32_t count;
    scape_effect *held = read_effects(self->world, first.entity, &count);
    for (uint32_t i = 0; i < count; i++)
        if (scape_content_kind(self->content, held[i].def) == SCAPE_KIND_UPGRADE)
            json_array_append_new(names,
                                  json_string(scape_content_name(self->content, held[i].def)));
    free(held);
    return names;
}

static json_t *result_object(const spectator *self, uint64_t seed)
{
    scape_progress progress = progress_of(self->world);
    /* clang-format off */
    return json_pack("{so ss sI sI sI sI sI sI sI sI sI sI so sO so so sO}",
        "seed", seed <= INT64_MAX ? json_integer((json_int_t)seed) : json_sprintf("%" PRIu64, seed),
        "outcome", outcome_name(progress.outcome),
        "players", (json_int_t)progress.players,
        "tick_rate", (json_int_t)progress.tick_rate,
        "ticks", (json_int_t)progress.ticks,
        "combat_ticks", (json_int_t)progress.combat_ticks,
        "rooms_cleared", (json_int_t)progress.rooms_cleared,
        "kills", (json_int_t)progress.kills,
        "on_beat", (json_int_t)progress.on_beat,
        "off_beat", (json_int_t)progress.off_beat,
        "damage_dealt", (json_int_t)progress.damage_dealt,
        "damage_taken", (json_int_t)progress.damage_taken,
        "hash", hexadecimal(scape_world_hash(self->world)),
        "powerups", self->powerups,
        "upgrades", upgrades_held(self),
        "variables", variables_as_json(self->world),
        "dropped", self->dropped);
    /* clang-format on */
}

static void print_result(const spectator *self, uint64_t seed)
{
    scape_progress progress = progress_of(self->world);
    print_clock(scape_world_time(self->world));
    printf("%s\n\n", outcome_name(progress.outcome));
    printf("Rooms cleared  %u\n", progress.rooms_cleared);
    printf("Kills          %u\n", progress.kills);
    printf("Attacks        %u on the beat, %u off\n", progress.on_beat, progress.off_beat);
    printf("Damage         %" PRIu64 " dealt, %" PRIu64 " taken\n", progress.damage_dealt,
           progress.damage_taken);
    print_variables(self->world);
    printf("Ticks          %" PRIu64 ", %" PRIu64 " in combat\n", progress.ticks,
           progress.combat_ticks);
    printf("Seed           %" PRIu64 "\n", seed);
    printf("Hash           %016" PRIx64 "\n", scape_world_hash(self->world));
    print_dropped(self->dropped);
}

static int watch(const spectator *self, game_step step, void *game)
{
    int code = EXIT_OK;
    for (bool over = false; code == EXIT_OK && !over;) {
        code = take_events(self);
        if (code == EXIT_OK) code = step(game, &over);
    }
    return code;
}

void check_spectator_options(const arguments *args)
{
    if (has_option(args, "trace") && !has_option(args, "events"))
        usage_error(args, "--trace adds to the events; name a file for them with --events");
}

int spectate(const arguments *args, scape_world *world, uint64_t seed, game_step step, void *game)
{
    spectator self = {world, scape_world_content(world), .narrates = !has_option(args, "json")};
    const char *path = option_text(args, "events");
    output_draft draft = {0};
    scape_error error;
    if (path) self.events = open_draft(&draft, path, &error);
    if (path && !self.events) return report_error(&error, NULL);
    scape_world_set_tracing(world, has_option(args, "trace"), NULL);
    self.powerups = json_object();
    self.dropped = json_object();

    int code = watch(&self, step, game);
    /* The events that led up to a failure are worth having, but not in place of earlier ones. */
    if (code != EXIT_OK && draft.replaces) discard_draft(&draft);
    if (self.events && !close_draft(&draft, self.events, &error) && code == EXIT_OK)
        code = report_error(&error, NULL);
    if (code == EXIT_OK && self.narrates) print_result(&self, seed);
    if (code == EXIT_OK && !self.narrates) code = print_json(stdout, result_object(&self, seed));
    json_decref(self.powerups);
    json_decref(self.dropped);
    return code;
}
