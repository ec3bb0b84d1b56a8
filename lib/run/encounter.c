#include "run/encounter.h"

#include "ai/senses.h"
#include "combat/actors.h"
#include "combat/delays.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/hazards.h"
#include "combat/shots.h"
#include "combat/sides.h"
#include "run/props.h"
#include "run/scenes.h"
#include "run/squads.h"
#include "run/stalemates.h"
#include "state/music.h"

static const encounter_def *fight_of(const scape_world *world)
{
    static const encounter_def duel = {.has_foes = true};
    const room_def *room = room_of(world);
    return room && !is_duel(world) ? &room->encounter : &duel;
}

static inline scape_beat work_out(const scape_world *world, const quantity *number)
{
    /* Asked on every tick, and nearly always a plain number, which needs no context. */
    if (!number->formula) return span_of(world, number, NULL);
    context about =
        context_of_nobody(key_in_room(world, PART_TIMERS, world->state.run.encounter.wave));
    return span_of(world, number, &about);
}

/* A timer's formula is worked out as it starts. A plain number follows the content if it changes.
 */
static inline scape_beat span_of_timer(const scape_world *world, const quantity *span,
                                       scape_beat settled)
{
    if (!span->formula) return (scape_beat)(span->value + 0.5);
    return world->state.run.phase == SCAPE_ROOM_WAITING ? work_out(world, span) : settled;
}

static inline scape_beat survival_of(const scape_world *world)
{
    return span_of_timer(world, &fight_of(world)->survive, world->state.run.encounter.survive);
}

static inline scape_beat wave_timer_of(const scape_world *world)
{
    return span_of_timer(world, &fight_of(world)->wave_timer,
                         world->state.run.encounter.wave_timer);
}

static inline bool is_hostile(const scape_world *world, const actor *who)
{
    return is_alive(who) && true_team(who) == SCAPE_TEAM_ENEMIES && is_fighter(def_of(world, who));
}

/* Unless the players are to outlast it, one that can never die has fallen once it is beaten. */
static inline bool has_fallen(const scape_world *world, const actor *who)
{
    return !is_alive(who) || (is_turncoat(who) && scape_is_won_over(world, who)) ||
           (scape_is_beaten_for_good(world, who) && survival_of(world) == 0);
}

/* Whether an enemy has put off an action that may do any of these. */
static bool is_threatening(const scape_world *world, const delay *waiting, uint32_t may)
{
    const action *action = definition(world, waiting->action);
    return action && !side_of(&waiting->cause) && (action->extent.may & may);
}

uint32_t scape_enemies_left(const scape_world *world, uint32_t most)
{
    uint32_t count = world->state.run.encounter.arriving;
    FOR_EACH_DELAY (waiting, world) count += is_threatening(world, waiting, MAY_SUMMON_FIGHTERS);
    FOR_EACH_ENEMY (who, world) {
        if (count >= most) break;
        count += is_hostile(world, who) && !has_fallen(world, who);
    }
    return count;
}

static bool has_leader(const scape_world *world)
{
    FOR_EACH_ENEMY (who, world)
        if (who->group && !has_fallen(world, who)) return true;
    return false;
}

static bool is_at_work(const scape_world *world, uint32_t index)
{
    return !(world->state.run.encounter.idle_spawners >> index & 1);
}

void scape_choose_spawners(scape_world *world)
{
    const encounter_def *fight = fight_of(world);
    uint64_t idle = 0;
    for (uint32_t index = 0; index < fight->spawners.count; index++) {
        context about = context_of_nobody(key_in_room(world, PART_SPAWNERS, index));
        if (failed_condition(world, &fight->spawners.items[index].checks, &about))
            idle |= UINT64_C(1) << index;
    }
    world->state.run.encounter.idle_spawners = idle;
}

uint32_t scape_wave_count(const scape_world *world)
{
    uint32_t count = 0;
    const encounter_def *fight = fight_of(world);
    for (uint32_t index = 0; index < fight->spawners.count; index++)
        if (is_at_work(world, index)) count = MAX(count, fight->spawners.items[index].waves.count);
    return count;
}

scape_beat scape_survival_ends(const scape_world *world)
{
    const run_state *run = &world->state.run;
    scape_beat span = survival_of(world);
    bool has_begun = run->phase == SCAPE_ROOM_FIGHTING || run->encounter.was_won;
    return span > 0 && has_begun ? run->encounter.started + span : 0;
}

scape_beat scape_next_encounter_timer(const scape_world *world)
{
    const encounter_state *state = &world->state.run.encounter;
    if (world->state.run.phase != SCAPE_ROOM_FIGHTING) return NEVER;
    if (state->wave == 0 && scape_wave_count(world) > 0) return world->now;
    scape_beat first = survival_of(world) > 0 ? state->started + survival_of(world) : NEVER;
    if (wave_timer_of(world) > 0 && state->wave < scape_wave_count(world))
        first = MIN(first, state->wave_called + wave_timer_of(world));
    return first;
}

void scape_start_encounter(scape_world *world)
{
    run_state *run = &world->state.run;
    if (run->phase != SCAPE_ROOM_WAITING) return;
    run->encounter.survive = survival_of(world);
    run->encounter.wave_timer = wave_timer_of(world);
    run->phase = SCAPE_ROOM_FIGHTING;
    run->encounter.started = run->encounter.wave_called = next_whole_beat(world->now);
    scape_event *event = scape_emit_in_room(world, SCAPE_EVENT_ENCOUNTER_STARTED, 0, run->room);
    scape_beat ends = scape_survival_ends(world);
    if (ends) event->when = time_of_beat(world, ends);
    scape_book_now(world, DUE_ROOM, 0);
}

static void call_wave(scape_world *world, const encounter_def *fight)
{
    encounter_state *state = &world->state.run.encounter;
    uint32_t wave = state->wave++;
    uint32_t count = 0;
    state->wave_called = world->now;
    state->wave_timer = work_out(world, &fight->wave_timer);
    for (uint32_t index = 0; index < fight->spawners.count; index++) {
        const spawner *source = &fight->spawners.items[index];
        if (wave >= source->waves.count || !is_at_work(world, index)) continue;
        count += scape_send_wave(world, source, &source->waves.items[wave],
                                 derive(key_in_room(world, PART_WAVES, wave), index));
    }
    scape_event *event = scape_emit_in_room(world, SCAPE_EVENT_WAVE, wave, world->state.run.room);
    event->detail = state->wave;
    event->amount = (int32_t)count;
    scape_raise_for_all(world, WHEN_WAVE, derive(key_in_room(world, PART_WAVES, wave), UINT32_MAX));
}

static bool holds_up_the_fight(const scape_world *world, const actor *who)
{
    return (who->group || is_hostile(world, who)) && !has_fallen(world, who);
}

static bool is_anyone_awake(const scape_world *world)
{
    FOR_EACH_ENEMY (who, world)
        if (!(who->flags & ACTOR_ASLEEP) && holds_up_the_fight(world, who)) return true;
    return world->state.run.encounter.arriving > 0;
}

/* A finale has no door to leave by, so it cannot wait for what will never come. */
static bool waits_in_vain(const scape_world *world)
{
    return scape_stage_played(world) == SCAPE_STAGE_FINALE && !host_builds_rooms(world) &&
           !is_anyone_awake(world) && !scape_may_be_roused(world, true);
}

/* Sleepers take no hit, so they wake when they are all that keeps the doors locked. */
static void wake_the_last(scape_world *world)
{
    bool has_timer =
        survival_of(world) > 0 ||
        (wave_timer_of(world) > 0 && world->state.run.encounter.wave < scape_wave_count(world));
    if (has_timer || is_anyone_awake(world) || scape_may_be_roused(world, false)) return;
    FOR_EACH_ENEMY (who, world)
        if (holds_up_the_fight(world, who)) scape_alert(world, who, NULL);
}

bool scape_direct_encounter(scape_world *world)
{
    const run_state *run = &world->state.run;
    const encounter_state *state = &run->encounter;
    /* Looking for a stalemate can wait for a beat. */
    bool is_beat = world->tick_beat != NEVER && world->tick_beat > 0;
    if (run->phase == SCAPE_ROOM_WAITING &&
        (world->state.engaged > 0 || (is_beat && waits_in_vain(world)) ||
         (state->had_residents && scape_enemies_left(world, 1) == 0)))
        scape_start_encounter(world);
    if (run->phase != SCAPE_ROOM_FIGHTING) return false;

    const encounter_def *fight = fight_of(world);
    if (state->has_leaders && !has_leader(world)) return true;
    if (survival_of(world) > 0 && world->now >= state->started + survival_of(world)) return true;
    uint32_t few = (uint32_t)work_out(world, &fight->few_left);
    uint32_t left = scape_enemies_left(world, few + 1);
    bool is_time =
        wave_timer_of(world) > 0 && world->now >= state->wave_called + wave_timer_of(world);
    bool is_due = left <= few || is_time;
    if (is_due && state->wave < scape_wave_count(world)) {
        call_wave(world, fight);
        return false;
    }
    if (left == 0 && survival_of(world) == 0 && !state->has_leaders) return true;
    if (is_beat) wake_the_last(world);
    return false;
}

void scape_end_encounter(scape_world *world, const cause *why)
{
    FOR_EACH_ENEMY (who, world)
        if (is_hostile(world, who)) scape_vanish(world, who, why);
    FOR_EACH_PROP (thing, world)
        if (thing->kind == SCAPE_PROP_ARRIVAL) scape_remove_prop(world, thing);
    world->state.run.encounter.arriving = 0;
    FOR_EACH_DELAY (waiting, world)
        if (is_threatening(world, waiting, MAY_HIT | MAY_SUMMON_FIGHTERS)) waiting->action = 0;
    scape_end_all_hazards(world);
    scape_end_all_shots(world);
}
