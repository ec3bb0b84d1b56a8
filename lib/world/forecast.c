/* soundscape/forecast.h */
#include "soundscape/forecast.h"

#include "combat/actions.h"
#include "combat/hazards.h"
#include "state/music.h"
#include "world/lags.h"
#include "world/shot_forecast.h"
#include "world/world.h"

/* Over which the rate of an endless spin is taken. */
#define SPIN_HORIZON (8 * SCAPE_BEAT)

static float seconds_between(scape_time from, scape_time to)
{
    return (float)((double)(to - from) / (double)SCAPE_SECOND);
}

static void add_motion(const scape_world *world, const hazard *hazard, const hazard_def *kind,
                       scape_beat from, scape_strike *strike)
{
    if (hazard->spin == 0 && !kind->grows && vec_is_zero(hazard->travel)) return;
    bool is_endless = hazard->ends == NEVER;
    scape_beat until = is_endless ? from + SPIN_HORIZON : hazard->ends;
    scape_time ends = is_endless ? time_of_beat(world, until) : strike->ends;
    /* Beats in a warp take no time. */
    if (until <= from || ends <= strike->shape_time) return;
    float seconds = seconds_between(strike->shape_time, ends);
    strike->spin = hazard->spin * (float)((double)(until - from) / (double)SCAPE_BEAT) / seconds;
    strike->arm = vec_rotate(hazard->arm, scape_hazard_turn(hazard, from));
    if (!is_endless) {
        float share_a_second = (1 - share_of_span(from, hazard->strikes, until)) / seconds;
        strike->velocity = vec_scale(hazard->travel, share_a_second);
        if (kind->grows) strike->growth = hazard->shape.reach * share_a_second;
    }
    scape_note_lags(world, from, until, ends, strike);
}

static uint32_t flags_of(const scape_world *world, const hazard *hazard, const hazard_def *kind)
{
    uint32_t flags = hazard->flags & HAZARD_STRUCK ? SCAPE_STRIKE_ACTIVE : 0;
    if (hazard->cause.flags & CAUSE_ON_BEAT) flags |= SCAPE_STRIKE_ON_BEAT;
    const actor *source = find_present(world, hazard->cause.source);
    bool source_roams = source && !(source->flags & ACTOR_PLANTED) && !def_of(world, source)->fixed;
    if ((hazard->flags & HAZARD_FOLLOWS) && source_roams) flags |= SCAPE_STRIKE_TRACKING;
    if (!kind) return flags;
    if (chases(kind) && world->state.beat < hazard->strikes - kind->chase.lock)
        flags |= SCAPE_STRIKE_TRACKING;
    if (kind->arc > 0) flags |= SCAPE_STRIKE_LOBBED;
    if (kind->walls == WALLS_STOP) flags |= SCAPE_STRIKE_STOPS_AT_WALLS;
    if (kind->on_ground) flags |= SCAPE_STRIKE_ON_GROUND;
    if (fills_its_floor(hazard)) flags |= SCAPE_STRIKE_FILLS_FLOOR;
    return flags;
}

static scape_strike strike_of_hazard(const scape_world *world, const hazard *hazard)
{
    const hazard_def *kind = definition(world, hazard->def);
    scape_beat from = MAX(hazard->strikes, world->state.beat);
    scape_strike strike = {
        .id = hazard->id,
        .source = hazard->cause.source,
        .def = hazard->def,
        .flags = flags_of(world, hazard, kind),
        .hurts = UINT32_C(1) << foes_of(&hazard->cause),
        .shape = scape_hazard_shape(world, hazard, from),
        .full_reach = hazard->shape.reach,
        .from = hazard->from,
        .shown = time_of_beat(world, hazard->shown),
        .strikes = time_of_beat(world, hazard->strikes),
        .ends = hazard->ends == NEVER ? INT64_MAX : time_of_beat(world, hazard->ends),
        .strike_beat = hazard->strikes,
        .elevation = hazard->level.floor,
        .bottom = band_of_hazard(hazard).bottom,
        .top = band_of_hazard(hazard).top,
        .slope = hazard->slope,
    };
    strike.shape_time = MAX(strike.strikes, world->state.time);
    if (kind) {
        add_motion(world, hazard, kind, from, &strike);
        strike.eye = scape_hazard_eye(hazard, kind, &strike.shape);
    } else {
        strike.flags |= SCAPE_STRIKE_ARROW;
    }
    return strike;
}

static scape_status list_strikes(const scape_world *world, uint32_t teams, bool with_projectiles,
                                 scape_strike *strikes, uint32_t capacity, size_t stride,
                                 uint32_t *count, scape_error *error)
{
    REQUIRE(world, error);
    listing list;
    TRY(scape_open_listing(&list, strikes, capacity, stride, count, error));
    FOR_EACH_HAZARD (hazard, world) {
        if (!(teams >> foes_of(&hazard->cause) & 1) || (hazard->flags & HAZARD_OVER)) continue;
        scape_strike strike = strike_of_hazard(world, hazard);
        /* A program built with an older header has no room for the lags. */
        if (stride < sizeof strike) strike.flags &= ~(uint32_t)SCAPE_STRIKE_UNEVEN;
        add_to_listing(&list, &strike, sizeof strike);
    }
    scape_forecast_shots(world, teams, with_projectiles, &list);
    return SCAPE_OK;
}

scape_status scape_world_forecast(const scape_world *world, uint32_t teams, scape_strike *strikes,
                                  uint32_t capacity, size_t stride, uint32_t *count,
                                  scape_error *error)
{
    return list_strikes(world, teams, true, strikes, capacity, stride, count, error);
}

scape_status scape_world_telegraphs(const scape_world *world, uint32_t teams, scape_strike *strikes,
                                    uint32_t capacity, size_t stride, uint32_t *count,
                                    scape_error *error)
{
    return list_strikes(world, teams, false, strikes, capacity, stride, count, error);
}

void scape_strike_shape_at(const scape_strike *strike, scape_time time, scape_shape *shape)
{
    if (!strike || !shape) return;
    *shape = strike->shape;
    scape_time held = MIN(time, strike->ends);
    if (held <= strike->strikes && strike->shape_time <= strike->strikes) return;
    float seconds =
        (float)(((double)MAX(held, strike->strikes) - (double)strike->shape_time) / 1e6);
    seconds -= scape_lag_after(strike, seconds);
    shape->origin = vec_step(shape->origin, strike->velocity, seconds);
    if (strike->flags & SCAPE_STRIKE_CURVED) {
        vec2 bend = vec_step(strike->acceleration, strike->jerk, seconds / 3);
        shape->origin = vec_step(shape->origin, bend, seconds * seconds / 2);
    }
    shape->reach = MAX(shape->reach + strike->growth * seconds, 0);
    float degrees = strike->spin * seconds;
    if (degrees == 0 || !(abs_real(degrees) < 1e9f)) return;
    vec2 turn = scape_direction(degrees);
    shape->direction = vec_rotate(shape->direction, turn);
    shape->origin = vec_add(shape->origin, vec_sub(vec_rotate(strike->arm, turn), strike->arm));
}
