/* Sending a projectile on its way: from its shooter, or back from whoever reflects it. */
#include "combat/actions.h"
#include "combat/arms.h"
#include "combat/climbs.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/legs.h"
#include "combat/paths.h"
#include "combat/timelines.h"
#include "state/events.h"
#include "state/level.h"
#include "state/pools.h"

#define LEAST_REFLECTED_SPEED 4 /* metres a second, for what stood still */

ballistics scape_ballistics_of(const scape_world *world, const projectile_def *kind,
                               const cause *why, const shot_at_hand *label)
{
    const context about = {.cause = *why, .self = find_actor(world, why->source), .shot = *label};
    ballistics shot = {
        real_of(world, &kind->radius, &about),  real_of(world, &kind->speed, &about),
        real_of(world, &kind->range, &about),   real_of(world, &kind->homing, &about),
        whole_of(world, &kind->pierce, &about), whole_of(world, &kind->bounces, &about)};
    if (!kind->has_path) shot.speed = MAX(shot.speed, (float)LEAST_STRAIGHT_SPEED);
    const weapon_def *weapon = definition(world, why->weapon);
    if (weapon) {
        weapon_figures all = figures_of(world, weapon, &about);
        shot.radius = MIN(shot.radius * all.size, MAX_BODY_RADIUS);
        shot.speed *= all.speed;
        shot.range *= all.range;
        shot.homing += all.homing;
        shot.pierce += all.pierce;
        shot.bounces = MIN(shot.bounces + all.bounces, MOST_BOUNCES);
    }
    if (kind->burst) shot.pierce = 0; /* it would pass through and hurt no one */
    if (about.self) shot.range *= role_stat(world, about.self, ROLE_RANGE, &about);
    if (missed_the_beat(why)) shot.range *= real_of(world, &world->game->off_beat_range, &about);
    shot.range = CLAMP(shot.range, 0.01f, MAX_SHOT_RANGE);
    return shot;
}

/* Straight, along its direction and against the foes of its cause. */
static void send_off(scape_world *world, uint32_t row, const ballistics *flight, trajectory course)
{
    const projectile_def *kind = kind_of_shot(world, row);
    shot *flying = &world->shots[row];
    float step = CLAMP(flight->speed * world->tick_seconds, 1e-8f, MAX_SHOT_RANGE);
    set_shot_step(world, row, vec_scale(flying->direction, step));
    world->shot_life[row] = flight->range / step;
    flying->pierces_left = (uint16_t)flight->pierce;
    uint32_t *teams = &world->flights.teams[row];
    *teams = (*teams & SHOT_IS_LATE) | team_bit(foes_of(&flying->cause)) |
             (flight->homing > 0 ? SHOT_HOMES : 0) | (kind->on_shot.count > 0 ? SHOT_SCREENS : 0) |
             (kind->through_walls ? SHOT_IGNORES_WALLS : 0);
    scape_set_trajectory(world, row, course);
    scape_await_aim(world, row);
}

uint32_t scape_launch_shot(scape_world *world, const projectile_def *kind, float damage, float pace,
                           const context *about)
{
    scape_entity id = scape_claim_id(world, POOL_SHOTS, SCAPE_LIMIT_PROJECTILES, &about->cause);
    if (!id) return NO_ROW;
    const shot_at_hand *label = &about->shot;
    ballistics flight = scape_ballistics_of(world, kind, &about->cause, label);
    flight.speed *= pace;
    trajectory course = scape_pitch_shot(world, kind, about, &flight);
    vec2 origin = within_bounds(about->origin);
    uint32_t row = world->state.counts[POOL_SHOTS]++;
    world->shot_ids[row] = id;
    world->shots[row] =
        (shot){about->cause, id_of(kind), about->aim, 0, 0, damage, label->index, label->wave};
    world->flights.radius[row] = flight.radius;
    world->flights.teams[row] = world->shot_paths[row] = 0;
    path *way = needs_path(kind, &flight, label) ? scape_add_path(world, row) : NULL;
    if (way)
        origin = vec_add(origin, scape_begin_path(world, way, kind, &flight, about, world->now));
    set_shot_position(world, row, origin);
    send_off(world, row, &flight, course);

    scape_event *event = scape_emit_caused(world, SCAPE_EVENT_SHOT, &about->cause, NULL);
    event->target = id;
    event->def = id_of(kind);
    event->point = origin;
    event->detail = about->cause.step;
    scape_raise_to_shot(world, row, event);
    if (way) scape_start_on_path(world, row);
    return row;
}

uint32_t scape_revive_shot(scape_world *world, const context *hit)
{
    uint32_t row = shot_row(world, hit->shot.id);
    if (row == NO_ROW || !hit->at_hand || hit->at_hand->waited == 0) return NO_ROW;
    trajectory course = scape_trajectory_now(world, row);
    scape_halt_shot(world, row);
    shot *spent = &world->shots[row];
    ballistics flight =
        scape_ballistics_of(world, kind_of_shot(world, row), &spent->cause, &hit->shot);
    spent->unflown = 0;
    send_off(world, row, &flight, course);
    const actor *victim = hit->self && player_of(world, hit->self) ? hit->self : hit->target;
    if (victim) scape_spare_from_shot(world, row, victim);
    return row;
}

void scape_tell_of_turn(scape_world *world, uint32_t row, const cause *why, vec2 onward,
                        uint32_t how)
{
    scape_event *event = scape_emit_caused(world, SCAPE_EVENT_SHOT_TURNED, why, NULL);
    event->target = world->shot_ids[row];
    event->def = world->shots[row].def;
    event->point = shot_position(world, row);
    event->detail = how;
    event->values[0] = onward.x;
    event->values[1] = onward.y;
    scape_raise_to_shot(world, row, event);
}

static vec2 way_back(const scape_world *world, uint32_t row, const reflect_args *how, vec2 aim)
{
    if (how->toward == REFLECT_ALONG_AIM) return aim;
    vec2 back = vec_sub((vec2){0, 0}, travel_direction(world, row));
    const actor *shooter = find_living(world, world->shots[row].cause.source);
    if (how->toward == REFLECT_BACK || !shooter) return back;
    vec2 gap = vec_sub(position_of(world, shooter), scape_shot_place(world, row));
    return vec_snap(vec_unit_or(gap, back));
}

/* The context of its new launch, from the level that it is at. */
static context as_sent_back(const scape_world *world, uint32_t row, const context *about)
{
    context back = *about;
    back.origin = scape_shot_place(world, row);
    back.target = find_living(world, world->shots[row].cause.source);
    scape_detach_at_shot(world, row, &back);
    back.slope = 0 - back.slope;
    return back;
}

static float slope_back(scape_world *world, const reflect_args *how, const context *back,
                        const missile *sent)
{
    if (how->toward == REFLECT_ALONG_AIM) return scape_slope_along_aim(world, back, sent);
    if (how->toward == REFLECT_BACK || !back->target) return back->slope;
    return scape_slope_to_hit(world, back, back->target, position_of(world, back->target), sent);
}

/* It keeps the weapon that fired it, and so its damage, but takes the reflector's stats. */
static cause as_reflected(const cause *fired, const cause *reflecting)
{
    cause own = *reflecting;
    own.key = derive(reflecting->key, fired->key);
    own.weapon = fired->weapon;
    own.flags &= (uint8_t) ~(CAUSE_OFF_BEAT | CAUSE_CRIT);
    own.depth = 1;
    own.slip = 0;
    return own;
}

bool scape_reflect_shot(scape_world *world, const reflect_args *how, const context *about)
{
    uint32_t row = shot_row(world, about->shot.id);
    if (row == NO_ROW) return false;
    shot *flying = &world->shots[row];
    vec2 onward = way_back(world, row, how, about->aim);
    float speed = world->flights.teams[row] ? scape_shot_speed(world, row) : 0;
    context back = as_sent_back(world, row, about);
    scape_halt_shot(world, row);
    if (has_path(world, row)) scape_drop_path(world, row);

    const projectile_def *kind = kind_of_shot(world, row);
    ballistics flight = scape_ballistics_of(world, kind, &flying->cause, &about->shot);
    flight.speed = MAX(flight.speed, speed);
    if (kind->has_path) flight.speed = MAX(flight.speed, LEAST_REFLECTED_SPEED);
    flying->cause = as_reflected(&flying->cause, &about->cause);
    forget_keys(world, POOL_SHOTS);
    flying->direction = onward;
    flying->unflown = 0;
    missile sent = missile_of(kind, &flight);
    back.slope = slope_back(world, how, &back, &sent);
    trajectory course = scape_pitch_shot(world, kind, &back, &flight);
    send_off(world, row, &flight, course);
    scape_tell_of_turn(world, row, &flying->cause, onward, SCAPE_TURNED_BY_REFLECTION);
    return true;
}
