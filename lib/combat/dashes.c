/* Dashes, jumps and teleports. */
#include "combat/actions.h"
#include "combat/actors.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/hazards.h"
#include "combat/motion.h"
#include "combat/sweeps.h"
#include "combat/timers.h"
#include "combat/watches.h"
#include "state/events.h"
#include "state/level.h"
#include "state/music.h"

static vec2 travel_of(const scape_world *world, const actor *who, const dash_def *dash,
                      const context *about, vec2 walking)
{
    if (dash->heading == HEADING_POINT) return vec_sub(about->point, position_of(world, who));
    vec2 direction = about->aim;
    if (dash->heading == HEADING_MOVEMENT) {
        const player *player = player_of(world, who);
        direction = vec_unit_or(player ? player->move : walking, direction);
    }
    return vec_scale(direction, real_of(world, &dash->distance, about));
}

static void show_arrow(scape_world *world, const actor *who, const dash_def *dash,
                       const context *about, vec2 travel, scape_beat starts, scape_beat duration)
{
    hazard arrow = {
        .cause = about->cause,
        .shown = world->now,
        .strikes = starts,
        .ends = starts,
        .period = duration,
        .shape = {SCAPE_SHAPE_BOX, about->origin, about->aim, vec_length(travel),
                  2 * radius_of(world, who), 0},
        .from = about->origin,
        .level = level_of_actor(world, who),
        .from_level = level_of_actor(world, who),
        .travel = travel,
        .launches = id_of(dash),
        .flags = HAZARD_BOUND,
    };
    scape_add_hazard(world, &arrow);
}

/* A dodge takes its full time, however its press was timed or delivered. Any other dash keeps to
 * the music. */
static scape_beat end_of_dash(scape_beat duration, scape_beat starts, const cause *why)
{
    if (why->ability && why->step == 0) return starts + MAX(duration, 1);
    return starts + MAX(why->slip + duration, 1);
}

/* A dash takes the place of the walking that was done for the rest of the tick. */
static void take_back_stride(scape_world *world, const actor *who)
{
    uint32_t row = row_of(world, who);
    vec2 place = scape_place_at(world, row, world->now);
    if ((who->flags & ACTOR_HOSTED) || vec_is_zero(vec_sub(place, position_at(world, row)))) return;
    world->bodies.x[row] = place.x;
    world->bodies.y[row] = place.y;
    scape_space_body_changed(world->ground, row);
}

void scape_prepare_dash(scape_world *world, actor *who, const dash_def *dash, const context *about)
{
    context own = *about;
    scape_beat starts =
        put_off(world, &own.cause, scape_landing_delay(world, about, dash->preview));
    scape_beat duration = span_of(world, &dash->beats, about);
    scape_beat ends = end_of_dash(duration, starts, &own.cause);
    vec2 walking = velocity_of(world, who);
    if (starts == world->now) take_back_stride(world, who);
    vec2 travel = vec_snap(travel_of(world, who, dash, about, walking));
    own.self = who;
    own.is_detached = false;
    own.cause.source = entity_of(world, who);
    own.origin = position_of(world, who);
    own.aim = vec_unit_or(travel, about->aim);
    if (!player_of(world, who)) mover_of(world, who)->facing = own.aim;
    if (starts > world->now)
        show_arrow(world, who, dash, &own, travel, starts, duration);
    else
        scape_start_dash(world, who, dash, travel, duration, &own.cause);

    if (dash->touch) {
        own.cause.key = derive(about->cause.key, 1);
        scape_strike_in_dash(world, dash->touch, &own, &(dash_course){starts, ends, travel, true});
    }
    if (dash->landing) {
        own.cause.key = derive(about->cause.key, 2);
        own.cause.slip += starts + duration - ends;
        own.origin = vec_add(own.origin, travel);
        if (dash->heading == HEADING_POINT && (who->flags & ACTOR_HOSTED))
            detach(&own, (vertical){scape_floor_of_point(world, about), 0}, 0);
        scape_strike_in_dash(world, dash->landing, &own,
                             &(dash_course){starts, ends, travel, false});
    }
}

void scape_start_dash(scape_world *world, actor *who, const dash_def *dash, vec2 travel,
                      scape_beat duration, const cause *why)
{
    context about = scape_context_of(world, who, NULL, why);
    scape_beat invulnerable = span_of(world, &dash->invulnerable, &about);
    who->dash = (dashing){world->now, end_of_dash(duration, world->now, why), travel, 0,
                          real_of(world, &dash->height, &about)};
    if (invulnerable > 0)
        who->protected_until = MAX(who->protected_until, beat_of_cause(world, why) + invulnerable);
    *holds_of(world, who) |= HOLD_DASHING;
    scape_refresh_body(world, who);
    scape_wind_timers(world, who);
    scape_watch_dash(world, who);
    scape_book_now(world, DUE_TAKEOFF, row_of(world, who));

    scape_event *event = scape_emit_caused(world, SCAPE_EVENT_DASHED, why, who);
    event->def = id_of(dash);
    event->when = time_of_beat(world, who->dash.ends);
    event->values[0] = travel.x;
    event->values[1] = travel.y;
    event->values[2] = who->dash.height;

    about.aim = vec_unit_or(travel, about.aim);
    about.cause.key = derive(why->key, SCAPE_EVENT_DASHED);
    scape_follow_with(world, &dash->on_takeoff, &about);
    scape_run_triggers(world, WHEN_DASH, &about, 0);
}

void scape_teleport(scape_world *world, actor *who, vec2 point, float floor, const cause *why)
{
    scape_event *event = scape_emit_caused(world, SCAPE_EVENT_TELEPORTED, why, who);
    if (floor != floor_of(world, who)) {
        who->previous_height = MIN(who->wish_height, def_of(world, who)->flight.height);
        scape_set_altitude(world, who, floor, who->previous_height);
    }
    scape_place_near(world, who, point);
    scape_book_now(world, DUE_NEWCOMER, 0);
    event->values[0] = position_of(world, who).x;
    event->values[1] = position_of(world, who).y;
    event->values[2] = floor_of(world, who);
}

void scape_swap_places(scape_world *world, actor *who, const actor_def *kind, const cause *why)
{
    actor *partner = NULL;
    uint32_t seen = 0;
    /* The nth that could be it takes the place by a chance of 1 in n, so all are equally likely. */
    FOR_EACH_ENEMY (other, world)
        if (other != who && is_alive(other) && other->def == id_of(kind) &&
            scape_space_connects(world->ground, position_of(world, who), position_of(world, other),
                                 0, SCAPE_BLOCKED_BY_WALLS) &&
            random_below(stream_of(world, STREAM_AI), ++seen) == 0)
            partner = other;
    if (!partner) return;
    vec2 here = position_of(world, who);
    float floor = floor_of(world, who);
    scape_teleport(world, who, position_of(world, partner), floor_of(world, partner), why);
    scape_teleport(world, partner, here, floor, why);
}
