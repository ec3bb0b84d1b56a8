#include "combat/timers.h"

#include "combat/actors.h"
#include "combat/defence.h"
#include "combat/effects.h"
#include "combat/motion.h"
#include "state/events.h"

static scape_beat first_to_end(const scape_world *world, const actor *who)
{
    uint8_t holds = *holds_of(world, who);
    scape_beat first = NEVER;
    if (holds & HOLD_STUNNED) first = MIN(first, who->stunned_until);
    if (holds & HOLD_DASHING) first = MIN(first, who->dash.ends);
    FOR_EACH_HELD (held, world, who)
        if (held->until != 0 && !scape_stays_for_a_blow(world, who, held))
            first = MIN(first, held->until);
    return first;
}

void scape_wind_timers(scape_world *world, const actor *who)
{
    uint32_t row = row_of(world, who);
    world->timers[row] = first_to_end(world, who);
    scape_book_beat(world, DUE_TIMERS, row, world->timers[row]);
}

void scape_plan_timers(scape_world *world)
{
    const scape_beat *timers = world->timers;
    scape_beat tick_ends = world->state.beat;
    for (uint32_t row = 0, count = count_of(world, POOL_ACTORS); row < count; row++)
        if (timers[row] <= tick_ends) scape_book_beat(world, DUE_TIMERS, row, timers[row]);
}

void scape_run_timers(scape_world *world, uint32_t row)
{
    actor *who = &world->actors[row];
    uint8_t *holds = &world->holds[row];
    if (!is_alive(who)) return;
    cause why = {.key = key_of_now(world, who->key)};
    if (who->stunned_until <= world->now) set_bits(holds, HOLD_STUNNED, false);
    /* A body that the host moves has yet to be given its last stride. */
    if ((*holds & HOLD_DASHING) && who->dash.ends <= world->now && who->dash.share_done >= 1)
        scape_end_dash(world, who);
    scape_wear_off_effects(world, who, &why);
    world->timers[row] = first_to_end(world, who);
    if (world->timers[row] > world->now)
        scape_book_beat(world, DUE_TIMERS, row, world->timers[row]);
}

void scape_beat_actors(scape_world *world)
{
    FOR_EACH_ACTOR (who, world)
        if (awaits(who, WHEN_BEAT) && is_alive(who))
            scape_raise(world, WHEN_BEAT, who, NULL, &(cause){.key = key_of_now(world, who->key)});
}

void scape_plan_subdivisions(scape_world *world)
{
    uint32_t wanted = world->game->belongings.subdivisions;
    for (int32_t parts = 2; wanted >> parts; parts++) {
        if (!(wanted >> parts & 1)) continue;
        scape_book_beat(world, DUE_SUBBEAT, 0, next_subdivision(world->now + 1, parts));
    }
}

void scape_subdivide(scape_world *world)
{
    /* The music has told of whole beats. */
    if (world->now % SCAPE_BEAT != 0) scape_beat_actors(world);
    scape_plan_subdivisions(world);
}
