#include "run/run.h"

#include "combat/effects.h"
#include "run/deck.h"
#include "run/encounter.h"
#include "run/interaction.h"
#include "run/keeping.h"
#include "run/pickups.h"
#include "run/platforms.h"
#include "run/props.h"
#include "run/rooms.h"
#include "run/scenes.h"
#include "run/shops.h"
#include "run/squads.h"
#include "state/events.h"

void scape_begin_scene(scape_world *world, const scape_profile *profile)
{
    uint64_t key = *stream_of(world, STREAM_ROOMS);
    FOR_EACH_PLAYER (who, world)
        if (profile) scape_give_kept_effects(world, profile, who, &(cause){.key = key});
    if (world->settings.scene == SCAPE_SCENE_EMPTY) return;
    scape_add_cards(world, &world->game->run.deck);
    scape_enter_room(world, scape_first_room(world->content, &world->settings, profile), key);
}

void scape_tend_props(scape_world *world)
{
    scape_move_platforms(world);
    FOR_EACH_PROP (thing, world) {
        if (thing->kind == SCAPE_PROP_PICKUP)
            scape_attract_pickup(world, thing);
        else if (thing->kind == SCAPE_PROP_TRIGGER)
            scape_watch_trigger(world, thing);
        else if (thing->kind == SCAPE_PROP_OFFER)
            thing->price = scape_price_of(world, thing);
    }
    scape_check_footing(world);
}

static bool all_have_fallen(const scape_world *world)
{
    FOR_EACH_PLAYER (who, world)
        if (is_alive(who)) return false;
    return count_of(world, POOL_PLAYERS) > 0;
}

static void end_run(scape_world *world, uint32_t outcome)
{
    if (world->state.outcome != SCAPE_OUTCOME_PLAYING) return;
    world->state.outcome = outcome;
    if (world->settings.scene == SCAPE_SCENE_EMPTY) return;
    scape_emit_in_room(world, SCAPE_EVENT_RUN_ENDED, 0, world->state.run.room)->detail = outcome;
    scape_note_earnings(world, world->state.run.room_key);
}

static void complete_region(scape_world *world)
{
    run_state *run = &world->state.run;
    uint32_t index = region_index(&world->game->run, definition(world, run->region));
    run->earnings.regions_completed = MAX(run->earnings.regions_completed, index + 1);
    scape_emit_in_room(world, SCAPE_EVENT_REGION_COMPLETED, 0, run->region);
    if (scape_is_last_fight(world)) return;
    scape_note_earnings(world, key_in_room(world, PART_CLEARING, 0));
    scape_hang_doors(world);
}

static void go_through(scape_world *world, prop door)
{
    run_state *run = &world->state.run;
    scape_leave_room(world);
    run->depth++;
    run->step =
        door.stage == SCAPE_STAGE_DECK || door.stage == SCAPE_STAGE_FINALE ? run->step + 1 : 0;
    scape_enter_room(
        world, (destination){definition(world, door.def), definition(world, door.with), door.stage},
        door.key);
}

static void direct_fight(scape_world *world)
{
    if (!scape_direct_encounter(world)) return;
    /* Falling together with the last foe of all is a win; anywhere else it is a death. */
    if (all_have_fallen(world) && !scape_is_last_fight(world)) return;
    scape_clear_room(world);
    if (world->state.run.stage == SCAPE_STAGE_FINALE) complete_region(world);
}

/* Nothing is booked before `from`, so a timer that is still overdue waits for the next tick. */
static void book_room(scape_world *world, scape_beat from)
{
    scape_beat timer = scape_next_encounter_timer(world);
    scape_beat first = timer >= from ? timer : NEVER;
    if (world->state.run.encounter.arriving > 0) {
        FOR_EACH_PROP (thing, world)
            if (thing->kind == SCAPE_PROP_ARRIVAL && thing->due >= from)
                first = MIN(first, thing->due);
    }
    scape_book_beat(world, DUE_ROOM, 0, first);
}

void scape_plan_room(scape_world *world)
{
    book_room(world, -NEVER);
}

void scape_run_room(scape_world *world)
{
    const run_state *run = &world->state.run;
    if (run->phase == SCAPE_ROOM_NONE) return;
    if (world->state.outcome != SCAPE_OUTCOME_DIED && !run->door_taken) direct_fight(world);
    FOR_EACH_PROP (thing, world)
        if (thing->kind == SCAPE_PROP_ARRIVAL && thing->due <= world->now)
            scape_arrive(world, thing);
    book_room(world, world->now + 1);
}

void scape_advance_room(scape_world *world)
{
    run_state *run = &world->state.run;
    if (run->phase == SCAPE_ROOM_NONE || world->state.outcome == SCAPE_OUTCOME_DIED) return;
    if (run->door_taken) {
        const prop *door = scape_find_prop(world, run->door_taken);
        run->door_taken = 0;
        if (!door || all_have_fallen(world)) return;
        if (door->def)
            go_through(world, *door);
        else
            end_run(world, SCAPE_OUTCOME_WON);
    } else {
        direct_fight(world);
    }
}

static void win(scape_world *world)
{
    run_state *run = &world->state.run;
    scape_gather_currency(world);
    if (run->stage == SCAPE_STAGE_FINALE)
        scape_do_in_room(world, &world->game->run.on_victory, key_in_room(world, PART_CLEARING, 1));
    run->has_ending = scape_deserves_ending(world);
    end_run(world, SCAPE_OUTCOME_WON);
    if (!run->has_ending) return;
    scape_emit_in_room(world, SCAPE_EVENT_ENDING, 0, id_of(world->game->run.ending));
    scape_hang_doors(world);
}

/* A scene that has no fight is won by its door instead. */
static bool is_won(const scape_world *world)
{
    const run_state *run = &world->state.run;
    if (run->phase != SCAPE_ROOM_CLEAR) return false;
    return is_scene(world) ? run->encounter.was_won : scape_is_last_fight(world);
}

void scape_judge_outcome(scape_world *world)
{
    world->state.tally.combat_ticks += world->state.engaged > 0;
    /* Poison outlasts the last fight, and the dead could not walk to the ending's door. */
    if (world->state.run.has_ending)
        scape_revive_the_fallen(world, &(cause){.key = key_of_now(world, SCAPE_EVENT_ENDING)});
    if (world->state.outcome != SCAPE_OUTCOME_PLAYING) return;
    if (is_won(world))
        win(world);
    else if (all_have_fallen(world))
        end_run(world, SCAPE_OUTCOME_DIED);
}
