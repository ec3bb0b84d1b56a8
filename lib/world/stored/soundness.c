/* What must hold across a loaded state's fields for a tick to be safe and to finish. */
#include "combat/volleys.h"
#include "run/props.h"
#include "state/music.h"
#include "state/pools.h"
#include "world/stored/save.h"

/* Each change of song may fall on a warp. */
#define BEAT_SLACK (SCAPE_BEAT * (MAX_SEGMENTS + 1) * 2 * MOST_BEATS_A_SECOND)

static bool is_near(scape_beat first, scape_beat second)
{
    return first - second <= BEAT_SLACK && second - first <= BEAT_SLACK;
}

bool scape_has_stale_music(const scape_world *world, const name_reader *names)
{
    for (uint32_t index = 0; index < world->schedule.count; index++) {
        scape_def song = world->schedule.segments[index].song;
        if (!song || has_changed(names, song)) return true;
    }
    return false;
}

static bool joins_smoothly(const scape_world *world, const song_segment *segment)
{
    scape_time time = segment_time(segment);
    return is_near(beat_at_time(world, time - 1), segment->cut) &&
           is_near(beat_at_time(world, time), segment->beat);
}

static scape_status check_music(const scape_world *world, const name_reader *names,
                                scape_error *error)
{
    const world_state *state = &world->state;
    const song_schedule *schedule = &world->schedule;
    DEMAND(state->time == (scape_time)state->ticks * SCAPE_SECOND / world->settings.tick_rate,
           "its time does not match its ticks");
    DEMAND(schedule->count > 0, "it has no song");
    DEMAND(state->next_mark >= state->beat - SCAPE_BEAT, "its music lags behind its beat");
    for (const song_segment *segment = schedule->segments; segment <= last_segment(schedule);
         segment++) {
        DEMAND(segment->beat >= segment->cut && segment->beat - segment->cut < SCAPE_BEAT,
               "a song starts away from its cut");
        DEMAND(segment == schedule->segments ||
                   (segment->start >= segment[-1].start && segment->cut >= segment[-1].beat),
               "its songs are out of order");
    }
    if (scape_has_stale_music(world, names)) return SCAPE_OK;
    DEMAND(is_near(beat_at_time(world, state->time), state->beat),
           "its beat does not match its time");
    for (uint32_t index = 1; index < schedule->count; index++)
        DEMAND(joins_smoothly(world, &schedule->segments[index]), "its songs do not join");
    return SCAPE_OK;
}

static scape_status check_ids(const scape_world *world, scape_error *error)
{
    FOR_EACH_COLUMN (column) {
        scape_entity last = 0;
        scape_entity id;
        const uint8_t *rows = column_bytes(world, column);
        for (uint32_t row = 0;
             row < count_of(world, column->pool) && scape_id_in(column, rows, row, &id); row++) {
            DEMAND(id > last && id <= world->state.last_id, "its ids are out of order");
            last = id;
        }
    }
    return SCAPE_OK;
}

static scape_status check_actor(const scape_world *world, const actor *who, scape_error *error)
{
    scape_kind kind = scape_content_kind(world->content, who->def);
    DEMAND(who->max_health > 0 && who->health <= who->max_health, "an actor's health is amiss");
    if (player_of(world, who)) {
        DEMAND(entity_of(world, who) == row_of(world, who) + 1 && kind != SCAPE_KIND_ENEMY &&
                   who->team == SCAPE_TEAM_PLAYERS,
               "a player is not one");
        return SCAPE_OK;
    }
    DEMAND(kind != SCAPE_KIND_PLAYER, "an enemy is not one");
    return SCAPE_OK;
}

static scape_status check_things_in_flight(const scape_world *world, scape_error *error)
{
    for (uint32_t row = 0; row < count_of(world, POOL_SHOTS); row++) {
        uint32_t teams = world->flights.teams[row];
        uint32_t foes = team_bit(foes_of(&world->shots[row].cause));
        DEMAND(teams == 0 || (teams & ~SHOT_LASTING_FLAGS) == foes, "a projectile is on no team");
        DEMAND(world->state.is_uneven || !(teams & SHOT_CLIMBS),
               "a projectile climbs in a flat world");
    }
    FOR_EACH_VOLLEY (waiting, world)
        DEMAND(waiting->fired <= waiting->shown && waiting->shown <= waiting->waves &&
                   (waiting->fired < waiting->waves || (waiting->flags & VOLLEY_OVER)),
               "a volley has lost count of its waves");
    for (uint32_t row = 0; row < count_of(world, POOL_HAZARDS); row++) {
        const hazard *hazard = &world->hazards[row];
        DEMAND(hazard->shape.kind != 0 && !(hazard->def && hazard->launches),
               "a hazard is of no one kind");
        DEMAND(!hazard->launches ||
                   (hazard->flags & (HAZARD_STRUCK | HAZARD_OVER)) != HAZARD_STRUCK,
               "a launch has outlived its start");
        DEMAND(hazard->strikes <= hazard->ends, "a hazard ends before it strikes");
    }
    for (uint32_t row = 0; row < count_of(world, POOL_BLOWS); row++)
        DEMAND(world->blows[row].victim - 1 < count_of(world, POOL_PLAYERS),
               "a blow is on no player");
    return SCAPE_OK;
}

/* Whether a definition is of a kind, or is none or gone and so of no other. */
static bool could_be(const scape_world *world, scape_def id, const field_table *table)
{
    const def *found = content_def(world->content, id);
    return !found || found->table == table;
}

static bool could_be_goods(const scape_world *world, scape_def id)
{
    for (const field_table *const *kind = scape_effect_tables; *kind; kind++)
        if (could_be(world, id, *kind)) return true;
    return could_be(world, id, &scape_weapon_table) || could_be(world, id, &scape_edit_table) ||
           could_be(world, id, &scape_reroll_table);
}

static bool suits_its_kind(const scape_world *world, const prop *thing)
{
    uint32_t scene = world->settings.scene;
    switch (thing->kind) {
    case SCAPE_PROP_PICKUP: return could_be(world, thing->def, &scape_pickup_table);
    case SCAPE_PROP_PLATFORM: return could_be(world, thing->def, &scape_platform_table);
    case SCAPE_PROP_FIXTURE: return could_be(world, thing->def, &scape_fixture_table);
    case SCAPE_PROP_TRIGGER: return could_be(world, thing->def, &scape_volume_table);
    case SCAPE_PROP_OFFER:
        return could_be_goods(world, thing->def) && could_be(world, thing->with, &scape_shop_table);
    case SCAPE_PROP_ARRIVAL:
        return could_be(world, thing->def, &scape_enemy_table) &&
               could_be(world, thing->with, &scape_trait_table);
    case SCAPE_PROP_DOOR:
        return (scene == SCAPE_SCENE_RUN || (scene == SCAPE_SCENE_ROOM && !thing->def)) &&
               could_be(world, thing->def, &scape_room_table) &&
               could_be(world, thing->with, &scape_region_table);
    default: return false;
    }
}

static scape_status check_run(const scape_world *world, scape_error *error)
{
    const run_state *run = &world->state.run;
    uint32_t scene = world->settings.scene;
    DEMAND(could_be(world, world->settings.subject,
                    scene == SCAPE_SCENE_ROOM ? &scape_room_table : &scape_enemy_table),
           "its subject does not suit its scene");
    DEMAND((scene == SCAPE_SCENE_RUN) == (run->stage != SCAPE_STAGE_NONE) &&
               (scene == SCAPE_SCENE_EMPTY) == (run->phase == SCAPE_ROOM_NONE),
           "its room does not suit its scene");
    FOR_EACH_PROP (thing, world) {
        DEMAND(suits_its_kind(world, thing), "a prop does not suit its kind");
        DEMAND(thing->id != run->door_taken || thing->kind == SCAPE_PROP_DOOR,
               "the door taken is no door");
    }
    DEMAND(run->door_taken <= world->state.last_id, "the door taken is no door");
    return SCAPE_OK;
}

scape_status scape_check_soundness(const scape_world *world, const name_reader *names,
                                   scape_error *error)
{
    const world_state *state = &world->state;
    uint32_t players = count_of(world, POOL_PLAYERS);
    DEMAND(players == world->capacities[POOL_PLAYERS] && players <= count_of(world, POOL_ACTORS),
           "a player is missing");
    DEMAND(count_of(world, POOL_CELLS) == state->grid_width * state->grid_height &&
               (state->grid_width == 0) == (state->grid_height == 0),
           "its cells do not match its grid's size");
    TRY(check_music(world, names, error));
    TRY(check_ids(world, error));
    FOR_EACH_ACTOR (who, world) TRY(check_actor(world, who, error));
    TRY(check_things_in_flight(world, error));
    return check_run(world, error);
}
