#include "combat/delays.h"

#include "combat/actions.h"
#include "state/events.h"
#include "state/pools.h"

void scape_delay(scape_world *world, const action *action, const context *about, scape_beat wait)
{
    if (!has_room_to_cause(world, POOL_DELAYS, &about->cause)) {
        scape_report_limit(world, SCAPE_LIMIT_DELAYS, &about->cause);
        return;
    }
    const actor *self = about->self;
    delay *waiting = &world->delays[scape_add_row(world, POOL_DELAYS)];
    *waiting = (delay){
        .cause = about->cause,
        .lands = about->lands,
        .move_key = about->lands && self && !about->follows_song ? self->move.cause.key : 0,
        .origin = about->origin,
        .point = about->point,
        .aim = about->aim,
        .level = level_of(world, about),
        .slope = about->slope,
        .shot = about->shot,
        .action = id_of(action),
        .self = entity_of(world, self),
        .target = entity_of(world, about->target),
        .goes_with_self = self && vec_is_zero(vec_sub(position_of(world, self), about->origin)) &&
                          is_on_floor(world, self, level_of(world, about)),
        .has_no_other = about->has_no_other,
    };
    if (about->at_hand) waiting->at_hand = *about->at_hand;
    waiting->due = put_off(world, &waiting->cause, wait);
    /* Time has passed, so it begins a chain of its own, and a trigger can keep itself going. */
    if (waiting->due > world->now) waiting->cause.depth = 1;
    scape_book_beat(world, DUE_DELAYS, 0, waiting->due);
}

void scape_plan_delays(scape_world *world)
{
    scape_beat first = NEVER;
    FOR_EACH_DELAY (waiting, world) first = MIN(first, waiting->due);
    scape_book_beat(world, DUE_DELAYS, 0, first);
}

static void run(scape_world *world, delay waiting)
{
    actor *self = find_living(world, waiting.self);
    if (waiting.lands && (!self || is_frozen(self))) return;
    if (waiting.move_key && (!self || self->move.cause.key != waiting.move_key)) return;
    context about = {
        .cause = waiting.cause,
        .self = self,
        .target = find_actor(world, waiting.target),
        .origin = self && waiting.goes_with_self ? position_of(world, self) : waiting.origin,
        .point = waiting.point,
        .aim = waiting.aim,
        .lands = waiting.lands,
        .at_hand = &waiting.at_hand,
        .shot = waiting.shot,
        .has_no_other = waiting.has_no_other,
        .follows_song = waiting.lands && !waiting.move_key,
        .is_detached = !waiting.goes_with_self,
        .level = waiting.level,
        .slope = waiting.slope,
    };
    scape_do(world, definition(world, waiting.action), &about);
}

void scape_run_delays(scape_world *world)
{
    FOR_EACH_DELAY (waiting, world) {
        if (!waiting->action || waiting->due > world->now) continue;
        delay due = *waiting;
        waiting->action = 0;
        run(world, due);
    }
    delay *kept = world->delays;
    FOR_EACH_DELAY (waiting, world)
        if (waiting->action) *kept++ = *waiting;
    world->state.counts[POOL_DELAYS] = (uint32_t)(kept - world->delays);
    forget_keys(world, POOL_DELAYS);
    scape_plan_delays(world);
}

static uint64_t owner_at(const scape_world *world, uint32_t row)
{
    return world->delays[row].self;
}

void scape_drop_delays(scape_world *world, scape_entity actor)
{
    FOR_EACH_ROW_WITH_KEY (row, world, POOL_DELAYS, owner_at, actor) world->delays[row].action = 0;
}
