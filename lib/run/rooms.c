#include "run/rooms.h"

#include "ai/minds.h"
#include "combat/actions.h"
#include "combat/actors.h"
#include "combat/damage.h"
#include "combat/delays.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/motion.h"
#include "combat/moves.h"
#include "combat/variables.h"
#include "run/deck.h"
#include "run/encounter.h"
#include "run/interaction.h"
#include "run/pickups.h"
#include "run/platforms.h"
#include "run/props.h"
#include "run/scenes.h"
#include "run/sections.h"
#include "run/shops.h"
#include "run/sites.h"
#include "run/squads.h"
#include "state/level.h"
#include "state/music.h"
#include "state/pools.h"

#define PLAYER_SPACING 1.2f

void scape_enter_room(scape_world *world, destination where, uint64_t key)
{
    run_state *run = &world->state.run;
    run->room_key = key;
    run->stage = where.stage;
    run->region = id_of(where.region);
    run->card = id_of(where.card);
    const room_def *room = where.card ? scape_draw_variant(run, where.card) : NULL;
    run->room = id_of(room);
    run->tier = scape_tier_here(world, room);
    scape_start_variables(world, OF_ROOM, (variable_place){0});
    scape_choose_spawners(world);
    if (room && host_builds_rooms(world)) {
        run->phase = SCAPE_ROOM_WANTED;
        scape_emit_in_room(world, SCAPE_EVENT_ROOM_WANTED, 0, run->room);
        return;
    }
    if (room) scape_build_ground(world, room, scape_doors_needed(world));
    scape_furnish_room(world);
}

static void bring_in_players(scape_world *world, const cause *why)
{
    const room_def *room = room_of(world);
    FOR_EACH_PLAYER (who, world) {
        uint32_t row = row_of(world, who);
        scape_site entry = scape_site_at(world, SCAPE_SITE_ENTRY, 0);
        vec2 place = entry.point;
        place.y += ((float)row - (float)(count_of(world, POOL_PLAYERS) - 1) / 2) * PLAYER_SPACING;
        scape_interrupt(world, who);
        scape_halt(world, who);
        if (!(who->flags & ACTOR_HOSTED)) {
            landing spot = scape_land_body(world, (toss){entry.point, place, entry.elevation},
                                           radius_of(world, who), SCAPE_BLOCKED_ON_FOOT);
            scape_place(world, who, spot.place);
            scape_set_altitude(world, who, spot.floor, who->height);
            who->unconfirmed_way = spot.unconfirmed_way;
        }
        world->state.run.holds_on[row] = false;
        world->state.run.firm_ground[row] = position_of(world, who);
        world->players[row].trail_count = 0;
        if (!room) continue;
        FOR_EACH (const effect_def *, trait, room->player_traits)
            scape_give(world, who, one_stack_of(*trait), why);
    }
}

static void place_prop(scape_world *world, const placed_prop *placed, uint64_t key)
{
    /* The host's ground has its own pits and volumes, and places that ours know nothing of. */
    bool is_tied_to_ground =
        placed->kind == SCAPE_PROP_PLATFORM || placed->kind == SCAPE_PROP_TRIGGER;
    if (host_builds_rooms(world) && is_tied_to_ground) return;
    vec2 place = is_tied_to_ground ? scape_place_in_room(world, placed->at)
                                   : scape_open_place(world, placed->at);
    toss way = host_builds_rooms(world) ? scape_claim_counter(world) : (toss){place, place, 0};
    prop draft = {.key = key, .position = way.to, .elevation = way.floor};
    if (!vec_is_zero(vec_sub(way.to, way.from))) scape_land_prop(world, &draft, way);
    if (placed->kind == SCAPE_PROP_OFFER) {
        scape_stock(world, placed->shop, way);
    } else if (placed->kind == SCAPE_PROP_PLATFORM) {
        scape_add_platform(world, placed, place, key);
    } else if (placed->kind == SCAPE_PROP_PICKUP) {
        scape_add_pickup(world, placed->pickup, draft);
    } else {
        draft.kind = (uint8_t)placed->kind;
        draft.def = id_of(placed->fixture);
        draft.half_size = vec_scale(placed->size, 0.5f);
        scape_add_prop(world, &draft);
    }
}

void scape_do_in_room(scape_world *world, const action_list *actions, uint64_t key)
{
    cause why = {.key = key, .dealt = 1, .flags = CAUSE_BY_PLAYERS};
    scape_site middle = scape_site_at(world, SCAPE_SITE_COUNTER, 0);
    context about = context_at(world, &why, middle.point, (vec2){1, 0});
    detach(&about, (vertical){middle.elevation, 0}, 0);
    scape_do_all(world, actions, &about);
}

/* True if the players' run begins in this room. A scene past the hub is a run of one room. */
static bool start_run(scape_world *world, uint64_t key)
{
    run_state *run = &world->state.run;
    const region_def *region = definition(world, run->region);
    uint32_t stage = scape_stage_played(world);
    bool starts_region = stage == SCAPE_STAGE_START && region;
    if (run->has_started || !(starts_region || (is_scene(world) && stage != SCAPE_STAGE_HUB)))
        return false;
    run->has_started = true;
    run->hub_ticks = (uint32_t)world->state.ticks;
    if (!starts_region) return true;
    scape_emit_in_room(world, SCAPE_EVENT_RUN_STARTED, 0, id_of(region));
    FOR_EACH_PLAYER (who, world)
        scape_have_done(world, who, &region->head_start, derive(key, region->header.key));
    return true;
}

static void tell_of_start(scape_world *world, bool starts_run)
{
    uint64_t key = key_in_room(world, PART_ENTERING, 0);
    if (starts_run) scape_raise_for_all(world, WHEN_RUN_START, key);
    scape_raise_for_all(world, WHEN_ROOM_START, key);
}

void scape_start_first_room(scape_world *world)
{
    world->state.run.awaits_first_tick = false;
    tell_of_start(world, world->state.run.has_started);
}

static bool starts_the_fight(const placed_prop *placed)
{
    return placed->kind == SCAPE_PROP_TRIGGER &&
           (scape_what_may_be_done(&placed->fixture->actions) & MAY_START_FIGHT);
}

/* The host's ground has none of our triggers, and an ambush's also brings in its music. */
static void spring_ambush(scape_world *world, const room_def *room)
{
    for (uint32_t index = 0; index < room->props.count; index++)
        if (starts_the_fight(&room->props.items[index]))
            scape_have_done(world, world->actors, &room->props.items[index].fixture->actions,
                            key_in_room(world, PART_PROPS, index));
}

static void set_up_duel(scape_world *world, uint64_t key)
{
    scape_house_duellist(world, definition(world, world->settings.subject), key);
    world->state.run.phase = SCAPE_ROOM_WAITING;
    scape_start_encounter(world);
}

static void set_up_encounter(scape_world *world, const room_def *room)
{
    run_state *run = &world->state.run;
    const encounter_def *fight = &room->encounter;
    scape_house_residents(world, fight);
    /* A finale is completed by clearing it, even if nobody defends it. */
    bool is_finale = scape_stage_played(world) == SCAPE_STAGE_FINALE;
    bool can_wait = run->encounter.had_residents || !host_builds_rooms(world);
    run->phase = fight->has_foes || is_finale ? SCAPE_ROOM_WAITING : SCAPE_ROOM_CLEAR;
    if (!fight->waits || !can_wait) scape_start_encounter(world);
    if (!can_wait) spring_ambush(world, room);
    /* A finale cannot be sneaked through: its door appears with the win. */
    if (!is_finale) scape_hang_doors(world);
}

static void set_up_room(scape_world *world, const room_def *room, const cause *why)
{
    const run_state *run = &world->state.run;
    const song_def *song = song_of(room, definition(world, run->region));
    /* The first room's song is the one that the world was made with. */
    if (song && run->depth > 0) scape_enter_song(world, song, why);
    for (uint32_t index = 0; index < room->props.count; index++)
        place_prop(world, &room->props.items[index], key_in_room(world, PART_PROPS, index));
    if (is_duel(world))
        set_up_duel(world, why->key);
    else
        set_up_encounter(world, room);
    scape_do_in_room(world, &room->on_enter, why->key);
    scape_choose_spawners(world);
}

void scape_furnish_room(scape_world *world)
{
    run_state *run = &world->state.run;
    const room_def *room = room_of(world);
    cause why = {.key = key_in_room(world, PART_ENTERING, 0)};
    scape_event *event = scape_emit_in_room(world, SCAPE_EVENT_ROOM_ENTERED, 0, run->room);
    event->detail = run->stage;
    event->amount = (int32_t)run->depth;
    bring_in_players(world, &why);
    if (room)
        set_up_room(world, room, &why);
    else
        set_up_duel(world, why.key);
    bool starts_run = start_run(world, why.key);
    run->awaits_first_tick = world->state.ticks == 0;
    if (!run->awaits_first_tick) tell_of_start(world, starts_run);
}

void scape_revive_the_fallen(scape_world *world, const cause *why)
{
    FOR_EACH_PLAYER (who, world) {
        if (is_alive(who)) continue;
        context about = scape_context_of(world, who, NULL, why);
        float share = real_of(world, &world->game->run.revive_share, &about);
        scape_revive(world, who, round_points(share * (float)who->max_health), why);
        scape_bring_to_firm_ground(world, who);
    }
}

void scape_clear_room(scape_world *world)
{
    run_state *run = &world->state.run;
    const room_def *room = room_of(world);
    cause why = {.key = key_in_room(world, PART_CLEARING, 0)};
    scape_end_encounter(world, &why);
    run->phase = SCAPE_ROOM_CLEAR;
    run->encounter.was_won = true;
    world->state.tally.rooms_cleared++;
    scape_emit_in_room(world, SCAPE_EVENT_ROOM_CLEARED, 0, run->room);
    scape_revive_the_fallen(world, &why);
    if (room) {
        if (room->reward) scape_stock(world, room->reward, scape_claim_counter(world));
        scape_do_in_room(world, &room->on_clear, why.key);
    }
    scape_raise_for_all(world, WHEN_ROOM_CLEAR, why.key);
}

/* Whether it was born with the trait or given it by someone, and the room added nothing. */
static bool is_its_own(const scape_world *world, const actor *who, const effect_def *trait)
{
    FOR_EACH (const effect_def *, own, def_of(world, who)->traits)
        if (*own == trait) return true;
    const held_effect *held = find_effect(world, who, id_of(trait));
    return held && held->source && held->stacks == 1;
}

/* Statuses end with the room, so that what a room's start applies never adds up. */
static void take_what_belongs_to_room(scape_world *world, actor *who, const cause *why)
{
    scape_cure_statuses(world, who, why);
    if (!room_of(world)) return;
    FOR_EACH (const effect_def *, trait, room_of(world)->player_traits)
        if (!is_its_own(world, who, *trait)) scape_take_effect(world, who, id_of(*trait), 1, why);
}

void scape_leave_room(scape_world *world)
{
    world_state *state = &world->state;
    cause why = {.key = key_in_room(world, PART_LEAVING, 0)};
    scape_break_off_dialogue(world);
    scape_end_encounter(world, &why);
    scape_revive_the_fallen(world, &why);
    FOR_EACH_ENEMY (who, world) scape_vanish(world, who, &why);
    FOR_EACH_PLAYER (who, world) take_what_belongs_to_room(world, who, &why);
    /* Only what a player takes along can happen in the next room. */
    FOR_EACH_DELAY (waiting, world)
        if (!waiting->goes_with_self || waiting->self > count_of(world, POOL_PLAYERS))
            waiting->action = 0;
    heed_news(world);
    scape_remove_dead(world);
    state->counts[POOL_SHOTS] = state->counts[POOL_PROPS] = state->counts[POOL_SITES] = 0;
    forget_keys(world, POOL_SHOTS);
    state->counts[POOL_PATHS] = state->counts[POOL_AREA_PARTS] = 0;
    state->run.spent_props = state->run.counters_used = state->run.offers_drawn = 0;
    state->run.encounter = (encounter_state){0};
}
