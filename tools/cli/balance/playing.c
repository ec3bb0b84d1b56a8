/* One bot run, noted down as a row. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "../bot_game.h"
#include "../dropped.h"
#include "../readers.h"
#include "../roster.h"
#include "runs.h"

enum { PLAYER = 1 };

typedef struct run_log {
    scape_world *world;
    const scape_content *content;
    roster actors;
    scape_run room;
    scape_time entered;
    int64_t damage_here;
    scape_time last_fall;
    /* Of the latest blow. */
    const char *killed_by, *killed_with;
    json_t *gear[GEAR_COUNT], *rooms, *hurt_by, *dropped;
} run_log;

static void leave_room(run_log *self, scape_time time)
{
    scape_time tenths = (time - self->entered + SCAPE_SECOND / 20) / (SCAPE_SECOND / 10);
    if (self->room.room)
        json_array_append_new(self->rooms,
                              json_pack("[sfI]", scape_content_name(self->content, self->room.room),
                                        (double)tenths / 10, (json_int_t)self->damage_here));
    self->entered = time;
    self->damage_here = 0;
}

static void note_damage(run_log *self, const scape_event *event)
{
    self->damage_here += event->amount;
    self->killed_by = scape_content_name(self->content, def_in(&self->actors, event->source));
    self->killed_with = scape_content_name(self->content, event->def);
    if (event->time == self->last_fall && !*self->killed_with) self->killed_by = "a fall";
    char *cause = cause_of(self->killed_by, self->killed_with);
    add_to_tally(self->hurt_by, cause, event->amount);
    free(cause);
}

static void note_gear(run_log *self, scape_def def)
{
    bool has_begun = scape_world_time(self->world) > 0;
    json_int_t depth = has_begun ? (json_int_t)self->room.depth : FROM_THE_START;
    for (int gear = 0; gear < GEAR_COUNT; gear++)
        if (gear_kinds[gear].kind == scape_content_kind(self->content, def))
            json_array_append_new(self->gear[gear],
                                  json_pack("[sI]", scape_content_name(self->content, def), depth));
}

static void note(run_log *self, const scape_event *event)
{
    enrol_spawned(&self->actors, event);
    note_dropped(self->dropped, event);
    if (event->kind == SCAPE_EVENT_ROOM_ENTERED) {
        leave_room(self, event->time);
        scape_world_run(self->world, &self->room, sizeof self->room, NULL);
    }
    if (event->kind == SCAPE_EVENT_OFFER_TAKEN &&
        scape_content_kind(self->content, event->def) == SCAPE_KIND_WEAPON)
        note_gear(self, event->def);
    if (event->target != PLAYER) return;
    if (event->kind == SCAPE_EVENT_DAMAGED) note_damage(self, event);
    if (event->kind == SCAPE_EVENT_FELL) self->last_fall = event->time;
    if (event->kind == SCAPE_EVENT_EFFECT_GAINED) note_gear(self, event->def);
}

static char *cell_of(const json_t *value)
{
    return allocated(json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(9)));
}

static void fill_row(run_log *self, const run_order *order, char **cells)
{
    scape_progress progress = progress_of(self->world);
    scape_time now = scape_world_time(self->world);
    if (progress.outcome == SCAPE_OUTCOME_WON) leave_room(self, now);
    bool has_died = progress.outcome == SCAPE_OUTCOME_DIED;

    cells[COLUMN_SIDE] = text_of("%s", side_names[order->side]);
    cells[COLUMN_PACK] = text_of("%s", order->pack);
    cells[COLUMN_CONTENT] =
        text_of("%016" PRIx64 "/%u", scape_content_hash(self->content), scape_rules_version());
    cells[COLUMN_TIMING_SD] = text_of("%.9g", order->bot.timing_sd);
    cells[COLUMN_SEED] = text_of("%" PRIu64, order->world.seed);
    cells[COLUMN_OUTCOME] = text_of("%s", outcome_name(progress.outcome));
    cells[COLUMN_SECONDS] = text_of("%.2f", (double)now / SCAPE_SECOND);
    cells[COLUMN_ROOMS_CLEARED] = text_of("%u", progress.rooms_cleared);
    cells[COLUMN_KILLS] = text_of("%u", progress.kills);
    cells[COLUMN_DAMAGE_TAKEN] = text_of("%" PRIu64, progress.damage_taken);
    cells[COLUMN_ON_BEAT] = text_of("%u", progress.on_beat);
    cells[COLUMN_OFF_BEAT] = text_of("%u", progress.off_beat);
    cells[COLUMN_LAST_ROOM] = text_of("%s", scape_content_name(self->content, self->room.room));
    cells[COLUMN_KILLED_BY] = text_of("%s", has_died ? self->killed_by : "");
    cells[COLUMN_KILLED_WITH] = text_of("%s", has_died ? self->killed_with : "");
    for (int gear = 0; gear < GEAR_COUNT; gear++)
        cells[gear_kinds[gear].column] = cell_of(self->gear[gear]);
    cells[COLUMN_ROOMS] = cell_of(self->rooms);
    cells[COLUMN_SKILL] = text_of("%s", skill_names[order->bot.skill]);
    cells[COLUMN_SETTING] = text_of("%s", order->setting);
    cells[COLUMN_HURT_BY] = cell_of(self->hurt_by);
    cells[COLUMN_CHANGES] = text_of("%s", "");
    cells[COLUMN_DROPPED] = cell_of(self->dropped);
}

/* A coin's toss that depends on nothing else, so that both sides of a comparison get the same. */
static bool is_drawn(const char *name, uint64_t seed)
{
    uint64_t bits = seed;
    for (size_t i = 0, length = strlen(name); i < length + 2; i++) {
        bits = (bits + (i < length ? (unsigned char)name[i] : 1)) * 0x9E3779B97F4A7C15U;
        bits ^= bits >> 31;
    }
    return bits >> 63;
}

static int give_upgrades(const run_order *order, scape_world *world)
{
    const scape_content *content = order->world.content;
    scape_def upgrade;
    for (uint32_t i = 0; (upgrade = scape_content_at(content, SCAPE_KIND_UPGRADE, i)); i++) {
        if (order->upgrades == UPGRADES_RANDOM &&
            !is_drawn(scape_content_name(content, upgrade), order->world.seed))
            continue;
        scape_error error;
        if (scape_world_give(world, PLAYER, upgrade, &error) != SCAPE_OK)
            return report_error(&error, NULL);
    }
    return EXIT_OK;
}

static int start_run(const run_order *order, bot_game *game)
{
    scape_bot_desc bot = bot_of_skill(order->args, order->bot.skill);
    bot.timing_sd = (scape_time)(order->bot.timing_sd * MILLISECOND);
    int code = start_bot_game(game, &order->world, bot);
    if (code == EXIT_OK) code = equip_players(order->args, game->world);
    if (code == EXIT_OK && order->upgrades != UPGRADES_NONE)
        code = give_upgrades(order, game->world);
    return code;
}

int check_start(const run_order *order)
{
    bot_game game = {0};
    int code = start_run(order, &game);
    end_bot_game(&game);
    return code;
}

int play_run(const run_order *order, run *played)
{
    bot_game game = {.limit = order->limit};
    int code = start_run(order, &game);
    run_log self = {game.world,
                    order->world.content,
                    .last_fall = -1,
                    .killed_by = "",
                    .killed_with = "",
                    .rooms = json_array(),
                    .hurt_by = json_object(),
                    .dropped = json_object()};
    for (int gear = 0; gear < GEAR_COUNT; gear++) self.gear[gear] = json_array();
    for (bool over = false; code == EXIT_OK && !over;) {
        for (scape_event event; scape_world_next_event(game.world, &event, sizeof event);)
            note(&self, &event);
        code = step_bot_game(&game, &over);
    }
    if (code == EXIT_OK) {
        fill_row(&self, order, played->cells);
        parse_run(played);
    }
    for (int gear = 0; gear < GEAR_COUNT; gear++) json_decref(self.gear[gear]);
    json_decref(self.rooms);
    json_decref(self.hurt_by);
    json_decref(self.dropped);
    free_roster(&self.actors);
    end_bot_game(&game);
    return code;
}
