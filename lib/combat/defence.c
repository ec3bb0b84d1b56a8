#include "combat/defence.h"

#include "combat/actions.h"
#include "combat/effects.h"
#include "combat/hazards.h"
#include "combat/timers.h"
#include "state/events.h"
#include "state/height.h"
#include "state/pools.h"

/* A frame for the host to hear of a press, and a tick by which the world may be ahead of it. */
#define DELIVERY_TIME 40000

#define FOR_EACH_BLOW(held, world)                                                                 \
    for (held_blow *held = (world)->blows; held < (world)->blows + count_of(world, POOL_BLOWS);    \
         held++)

/* A lasting hazard that was dodged may hurt once the dodge is over, as it would an early one. */
static void undo(scape_world *world, const held_blow *held, actor *victim)
{
    if (held->group && scape_marked_until(world, held->group, held->victim) == held->marked_until) {
        scape_unmark(world, held->group, held->victim);
        scape_book_now(world, DUE_NEWCOMER, 0);
    }
    if (held->struck >= victim->protected_until) return;
    scape_event *event = scape_emit_caused(world, SCAPE_EVENT_DODGED, &held->cause, victim);
    event->def = held->by;
    event->when = held->struck_time;
}

static void deal(scape_world *world, const held_blow *held)
{
    actor *victim = find_actor(world, held->victim);
    if (!can_be_hurt(victim) || held->struck < victim->protected_until ||
        held->struck_time < victim->mercy_until) {
        undo(world, held, victim);
        return;
    }
    context hit = context_at(world, &held->cause, held->origin, held->aim);
    hit.cause.slip = CLAMP(held->cause.slip + held->struck - world->now, -MOST_SLIP, MOST_SLIP);
    hit.target = victim;
    hit.point = held->point;
    hit.shot = held->shot;
    detach(&hit, held->level, held->slope);
    blow what = scape_blow_of(definition(world, held->by), held->settled);
    what.waited = world->now_time - held->struck_time;
    scape_deal(world, &what, &hit);
}

static void settle(scape_world *world, held_blow *held)
{
    held_blow taken = *held;
    world->state.counts[POOL_BLOWS]--;
    memmove(held, held + 1,
            (size_t)(world->blows + count_of(world, POOL_BLOWS) - held) * sizeof *held);
    if (taken.by) deal(world, &taken);
    scape_run_timers(world, taken.victim - 1);
    scape_wind_timers(world, find_actor(world, taken.victim));
}

/* The first on a player, or with 0 on any, whose time is up. Dealing one may drop others. */
static held_blow *first_due(scape_world *world, scape_entity victim, scape_time heard)
{
    FOR_EACH_BLOW (held, world)
        if (victim ? held->victim == victim && held->last_defence < heard
                   : held->due <= world->now_time)
            return held;
    return NULL;
}

scape_time scape_hold_blow(scape_world *world, const blow *what, const context *hit)
{
    const player *player = player_of(world, hit->target);
    scape_time wait = world->game->defence_wait;
    if (wait == 0) return 0;
    if (!has_room(world, POOL_BLOWS)) {
        scape_report_limit(world, SCAPE_LIMIT_BLOWS, &hit->cause);
        return 0;
    }
    scape_time late =
        scape_schedule_late_window(&world->schedule, world->content->songs, world->now) *
        player->assists.window_percent / 100;
    if (wait < 0) wait = late + DELIVERY_TIME;
    scape_entity victim = entity_of(world, hit->target);
    held_blow *held = &world->blows[world->state.counts[POOL_BLOWS]++];
    *held = (held_blow){
        .cause = hit->cause,
        .struck = world->now,
        .struck_time = world->now_time,
        .last_defence = world->now_time + MIN(late, wait),
        .due = world->now_time + wait + MAX(player->assists.offset, 0),
        .marked_until = what->group ? scape_marked_until(world, what->group, victim) : 0,
        .origin = hit->origin,
        .point = hit->point,
        .aim = hit->aim,
        .shot = hit->shot,
        .level = level_of(world, hit),
        .slope = hit->slope,
        .by = what->by,
        .victim = victim,
        .settled = what->settled,
        .group = what->group,
    };
    scape_wind_timers(world, hit->target);
    scape_book_time(world, DUE_BLOWS, 0, held->due);
    return held->due;
}

bool scape_is_touched(const scape_world *world, const actor *who)
{
    FOR_EACH_BLOW (held, world)
        if (held->victim == entity_of(world, who)) return true;
    return false;
}

void scape_plan_blows(scape_world *world)
{
    FOR_EACH_BLOW (held, world) scape_book_time(world, DUE_BLOWS, 0, held->due);
}

void scape_settle_due_blows(scape_world *world)
{
    for (held_blow *held; (held = first_due(world, 0, 0));) settle(world, held);
    scape_plan_blows(world);
}

void scape_settle_blows_before(scape_world *world, actor *who, scape_time heard)
{
    for (held_blow *held; (held = first_due(world, entity_of(world, who), heard));)
        settle(world, held);
}

bool scape_stays_for_a_blow(const scape_world *world, const actor *who, const held_effect *held)
{
    FOR_EACH_BLOW (waiting, world)
        if (waiting->victim == entity_of(world, who) && waiting->struck < held->until)
            return effect_of(world, held)->defends;
    return false;
}
