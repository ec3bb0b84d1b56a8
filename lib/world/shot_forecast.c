#include "world/shot_forecast.h"

#include "combat/actions.h"
#include "combat/climbs.h"
#include "combat/paths.h"
#include "combat/volleys.h"
#include "pack/defs/move_def.h"
#include "state/music.h"

/* Metres of the line that is shown for a shot that will leave it. */
#define HINT_OF_LINE 1.5f

static scape_strike strike_of_projectile(const projectile_def *kind, const cause *why, vec2 place,
                                         float radius)
{
    return (scape_strike){
        .source = why->source,
        .def = id_of(kind),
        .flags = SCAPE_STRIKE_PROJECTILE |
                 (why->flags & CAUSE_ON_BEAT ? SCAPE_STRIKE_ON_BEAT : 0U) |
                 (kind->through_walls ? SCAPE_STRIKE_THROUGH_WALLS : 0U),
        .hurts = UINT32_C(1) << foes_of(why),
        .shape = circle_at(place, radius),
        .full_reach = kind->burst ? (float)kind->burst->size.reach.value : radius,
        .from = place,
        .gravity = kind->gravity,
    };
}

void scape_raise_strike(scape_strike *strike, const trajectory *course, float radius)
{
    strike->elevation = course->level.floor;
    strike->bottom = chest_altitude(course->level) - radius;
    strike->top = chest_altitude(course->level) + radius;
    strike->climb = course->climb;
}

scape_time scape_time_of_landing(const scape_world *world, const projectile_def *kind,
                                 const trajectory *course, scape_time from, scape_time latest)
{
    double span = (double)scape_seconds_to_land(world, kind, course) * 1e6;
    return span < (double)(latest - from) ? from + (scape_time)span : latest;
}

static void list_shot(const scape_world *world, uint32_t row, const listing *list)
{
    const shot *flying = &world->shots[row];
    const projectile_def *kind = kind_of_shot(world, row);
    instant now = {world->state.beat, world->state.time};
    scape_strike strike = strike_of_projectile(kind, &flying->cause, shot_position(world, row),
                                               world->flights.radius[row]);
    strike.id = world->shot_ids[row];
    strike.flags |= SCAPE_STRIKE_ACTIVE;
    if (world->flights.teams[row] & SHOT_HOMES) strike.flags |= SCAPE_STRIKE_TRACKING;
    strike.shown = now.time;
    if (has_path(world, row)) {
        foresight ahead = {
            kind, flying->cause, label_of_shot(world, row), *path_of(world, row), strike.from,
            now,  strike,        world->trajectories[row]};
        scape_forecast_path(world, &ahead, list);
        return;
    }
    strike.shape.direction = flying->direction;
    strike.velocity = vec_scale(shot_step(world, row), (float)world->settings.tick_rate);
    strike.shape_time = strike.strikes = now.time;
    strike.strike_beat = now.beat;
    strike.ends =
        now.time + (scape_time)((double)world->shot_life[row] * 1e6 / world->settings.tick_rate);
    strike.ends =
        scape_time_of_landing(world, kind, &world->trajectories[row], now.time, strike.ends);
    scape_raise_strike(&strike, &world->trajectories[row], strike.shape.reach);
    add_to_listing(list, &strike, sizeof strike);
}

static bool may_move(const scape_world *world, const volley *pattern)
{
    if (!scape_emitter_of(world, pattern)->is_foreseeable) return true;
    if (!(pattern->flags & VOLLEY_FOLLOWS)) return flying_row(world, pattern->parent.id) != NO_ROW;
    const actor *source = find_present(world, pattern->cause.source);
    return source && !(source->flags & ACTOR_PLANTED) && !def_of(world, source)->fixed;
}

static scape_strike as_line_of_fire(scape_strike strike, vec2 aim, const ballistics *flight,
                                    float length)
{
    strike.flags = (strike.flags & ~(uint32_t)SCAPE_STRIKE_PROJECTILE) | SCAPE_STRIKE_AIM;
    strike.shape.kind = SCAPE_SHAPE_BOX;
    strike.shape.direction = aim;
    strike.shape.reach = strike.full_reach = length;
    strike.shape.width = 2 * flight->radius;
    strike.velocity = vec_scale(aim, flight->speed);
    return strike;
}

static void list_line(const scape_world *world, const volley *pattern, const line_of_fire *line,
                      bool with_path, const listing *list)
{
    const context *about = &line->about;
    const projectile_def *kind = definition(world, pattern->projectile);
    ballistics flight = scape_ballistics_of(world, kind, &about->cause, &about->shot);
    flight.speed *= line->pace;
    scape_beat beat = beat_of_wave(pattern, about->shot.wave);
    foresight ahead = {kind, about->cause, about->shot, .place = about->origin,
                       .when = {beat, time_of_beat(world, beat)}};
    ahead.course = scape_pitch_shot(world, kind, about, &flight);
    bool will_have_path = needs_path(kind, &flight, &about->shot);
    if (will_have_path)
        ahead.place =
            vec_add(ahead.place, scape_begin_path(world, &ahead.way, kind, &flight, about, beat));

    scape_strike *strike = &ahead.strike;
    *strike = strike_of_projectile(kind, &about->cause, ahead.place, flight.radius);
    strike->id = id_of_line(pattern, about->shot.wave, about->shot.index);
    if (may_move(world, pattern)) strike->flags |= SCAPE_STRIKE_TRACKING;
    strike->shown = time_of_beat(world, beat - pattern->preview);
    strike->shape_time = strike->strikes = strike->ends = ahead.when.time;
    strike->strike_beat = beat;
    float length = kind->has_path ? MIN(flight.range, HINT_OF_LINE) : flight.range;
    float seconds = scape_seconds_to_land(world, kind, &ahead.course);
    if (seconds != LANDS_NEVER) length = MIN(length, seconds * flight.speed);
    scape_strike shown = as_line_of_fire(*strike, about->aim, &flight, length);
    scape_raise_strike(&shown, &ahead.course, flight.radius);
    shown.slope = about->slope;
    add_to_listing(list, &shown, sizeof shown);
    if (!will_have_path || !with_path) return;
    strike->flags |= SCAPE_STRIKE_LATER | (flight.homing > 0 ? SCAPE_STRIKE_TRACKING : 0U);
    scape_forecast_path(world, &ahead, list);
}

static void list_volley(const scape_world *world, const volley *pattern, bool with_paths,
                        const listing *list)
{
    context about = scape_context_of_volley(world, pattern);
    scape_aim_wave(world, pattern, &about);
    about.cause.slip = 0;
    for (uint32_t wave = pattern->fired; wave < pattern->shown; wave++) {
        for (uint32_t index = 0; index < pattern->count; index++) {
            line_of_fire line;
            if (scape_lay_line(world, pattern, &about, wave, index, &line))
                list_line(world, pattern, &line, with_paths, list);
        }
    }
}

void scape_forecast_shots(const scape_world *world, uint32_t teams, bool with_projectiles,
                          const listing *list)
{
    FOR_EACH_VOLLEY (waiting, world)
        if ((teams >> foes_of(&waiting->cause) & 1) && !(waiting->flags & VOLLEY_OVER))
            list_volley(world, waiting, with_projectiles, list);
    if (!with_projectiles) return;
    FOR_EACH_SHOT_WITH (row, world, teams << BODY_TEAM_SHIFT & BODY_TEAMS, 0,
                        count_of(world, POOL_SHOTS))
        list_shot(world, row, list);
}
