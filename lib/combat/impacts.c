/* What happens as a projectile meets a body, a wall or its end. */
#include "combat/actions.h"
#include "combat/arms.h"
#include "combat/climbs.h"
#include "combat/damage.h"
#include "combat/hazards.h"
#include "combat/paths.h"
#include "combat/timelines.h"
#include "state/events.h"
#include "state/music.h"
#include "state/pools.h"

#define LONGEST_CROSSING 60        /* seconds */
#define LONGEST_CROSSING_ON_PATH 1 /* since it may speed up, or come round again */
#define LEAST_FLOOR_NORMAL 0.7f    /* upward: anything steeper is a wall */
#define BACK_FROM_WALL 0.01f       /* metres, so that even a point is on one side of it */

/* Leaves it lying at that share of its step. */
static inline void make_harmless(scape_world *world, uint32_t row, float progress)
{
    if (has_path(world, row)) scape_drop_path(world, row);
    if (world->flights.teams[row] & SHOT_CLIMBS) {
        world->trajectories[row] = scape_trajectory_now(world, row);
        world->trajectories[row].climb = 0;
    }
    shorten_step(world, row, progress);
    world->flights.teams[row] = 0;
    scape_time linger = kind_of_shot(world, row)->linger;
    int64_t whole_ticks = linger * world->settings.tick_rate / SCAPE_SECOND;
    world->shot_life[row] = (float)(1 + whole_ticks);
}

static void follow_end(scape_world *world, uint32_t row, vec2 place, const shot_at_hand *label,
                       const actor *victim)
{
    const shot *spent = &world->shots[row];
    const projectile_def *kind = definition(world, spent->def);
    context about = context_at(world, &spent->cause, place, spent->direction);
    scape_detach_at_shot(world, row, &about);
    /* A burst on a flyer is over the flyer's floor. */
    if (victim && world->state.is_uneven) {
        float floor = floor_of(world, victim);
        about.level = (vertical){floor, snap_tiny(chest_altitude(about.level) - floor - CHEST)};
    }
    steady_contact(world, &about.cause);
    context then = about;
    if (kind->burst && scape_lengthen_chain(world, &about.cause))
        scape_strike_with(world, kind->burst, &about);
    then.cause.key = derive(then.cause.key, SCAPE_EVENT_SHOT_SPENT);
    then.shot = *label;
    scape_follow_with(world, &kind->on_spent, &then);
}

static inline void spend(scape_world *world, uint32_t row, float progress, uint32_t how,
                         const actor *victim)
{
    const shot *spent = &world->shots[row];
    const projectile_def *kind = definition(world, spent->def);
    bool has_sequel = kind->burst || kind->on_spent.count > 0;
    shot_at_hand label = has_sequel ? label_of_shot(world, row) : (shot_at_hand){0};
    vec2 place = vec_step(shot_position(world, row), shot_step(world, row), progress);
    make_harmless(world, row, progress);
    scape_event *event = scape_emit_caused(world, SCAPE_EVENT_SHOT_SPENT, &spent->cause, NULL);
    event->target = world->shot_ids[row];
    event->def = spent->def;
    event->point = place;
    event->detail = how;
    scape_raise_to_shot(world, row, event);
    if (has_sequel) follow_end(world, row, place, &label, victim);
}

void scape_spend_shot(scape_world *world, uint32_t row, uint32_t how)
{
    spend(world, row, scape_shot_progress(world, row), how, NULL);
}

/* A shot that does not stop stays inside a body for several ticks, and must meet it only once. */
static bool pass_through(scape_world *world, uint32_t row, const actor *victim, scape_beat least)
{
    const cause *why = &world->shots[row].cause;
    float across = 2 * (world->flights.radius[row] + radius_of(world, victim));
    float longest = has_path(world, row) ? LONGEST_CROSSING_ON_PATH : LONGEST_CROSSING;
    float seconds = across / MAX(scape_shot_speed(world, row), TINY);
    scape_time crossing = (scape_time)(MIN(seconds, longest) * 1e6f);
    scape_beat leaves = beat_at_time(world, world->now_time + crossing) + CONTACT_GRAIN;
    hit_mark mark = {.victim = entity_of(world, victim),
                     .group = (uint32_t)why->key,
                     .until = MAX(leaves, world->now + least)};
    world->flights.teams[row] |= SHOT_HAS_PASSED;
    return scape_claim_victim(world, &mark, why);
}

void scape_spare_from_shot(scape_world *world, uint32_t row, const actor *spared)
{
    if (world->flights.teams[row] && is_alive(spared)) pass_through(world, row, spared, 0);
}

static bool can_hit(scape_world *world, uint32_t row, const actor *victim, bool ever_pierces)
{
    if (!can_be_hit(world, victim)) {
        if (has_room(world, POOL_MARKS)) scape_spare_from_shot(world, row, victim);
        return false;
    }
    if (ever_pierces) return pass_through(world, row, victim, beats(4));
    uint32_t group = (uint32_t)world->shots[row].cause.key;
    return !(world->flights.teams[row] & SHOT_HAS_PASSED) ||
           scape_marked_until(world, group, entity_of(world, victim)) <= world->now;
}

/* Has a spent one linger until then. */
static void keep_shot(scape_world *world, scape_entity id, scape_time until)
{
    uint32_t row = shot_row(world, id);
    if (row == NO_ROW || world->flights.teams[row]) return;
    int64_t ticks = (until - world->now_time) * world->settings.tick_rate / SCAPE_SECOND;
    world->shot_life[row] = MAX(world->shot_life[row], (float)(3 + ticks));
}

static inline void meet_body(scape_world *world, const shot_contact *contact)
{
    uint32_t row = contact->shot;
    if (world->state.is_uneven && !scape_meets_in_height(world, contact)) return;
    actor *victim = &world->actors[contact->body];
    shot *flying = &world->shots[row];
    const projectile_def *kind = definition(world, flying->def);
    const weapon_def *weapon = definition(world, flying->cause.weapon);
    if (!can_hit(world, row, victim,
                 flying->pierces_left > 0 || kind->pierce.value > 0 ||
                     (weapon && weapon->combined.pierce > 0)))
        return;
    vec2 place = vec_step(shot_position(world, row), shot_step(world, row), contact->share);
    context hit = context_at(world, &flying->cause, place, travel_direction(world, row));
    hit.target = victim;
    hit.is_detached = true;
    if (world->state.is_uneven) scape_detach_at_shot(world, row, &hit);
    hit.shot = label_of_shot(world, row);
    steady_contact(world, &hit.cause);
    blow what = scape_blow_of(&kind->header, flying->damage);
    scape_time held_until = scape_land(world, &what, &hit);

    /* The hit's own actions may have turned it or ended it. */
    uint32_t teams = world->flights.teams[row];
    if (teams & SHOT_WAITS)
        scape_spare_from_shot(world, row, victim);
    else if (teams && flying->pierces_left == 0)
        spend(world, row, contact->share, SCAPE_SPENT_ON_TARGET, victim);
    else if (teams)
        flying->pierces_left--;
    /* A late parry may yet send it back. */
    if (held_until) keep_shot(world, hit.shot.id, held_until);
}

vec2 scape_face_of_wall(const scape_world *world, vec2 place, vec2 direction, float radius)
{
    return scape_space_wall_normal(world->ground, vec_step(place, direction, -BACK_FROM_WALL),
                                   radius);
}

static vec2 face_of_wall_met(const scape_world *world, const shot_contact *contact, vec2 direction)
{
    uint32_t row = contact->shot;
    if (contact->body == NO_BODY)
        return scape_face_of_wall(world, scape_shot_place(world, row), direction,
                                  world->flights.radius[row]);
    vec2 told = world->scratch.legs[row].wall;
    bool is_normal = abs_real(vec_dot(told, told) - 1) < 0.01f && vec_dot(told, direction) < 0;
    return is_normal ? vec_unit_or(told, told) : vec_scale(direction, -1);
}

static void bounce(scape_world *world, uint32_t row, vec2 normal, vec2 onward)
{
    scape_halt_shot(world, row);
    path *way = path_of(world, row);
    scape_bounce(way, normal);
    set_shot_position(world, row, vec_step(shot_position(world, row), normal, CLEAR_OF_WALL));
    cause why = world->shots[row].cause;
    why.key = derive(why.key, way->bounces_left);
    scape_tell_of_turn(world, row, &why, onward, SCAPE_TURNED_BY_WALL);
}

static bool meets_floor_or_ceiling(const scape_world *world, const shot_contact *contact)
{
    return contact->body != NO_BODY && (world->flights.teams[contact->shot] & SHOT_CLIMBS) &&
           abs_real(world->scratch.legs[contact->shot].wall_rise) > LEAST_FLOOR_NORMAL;
}

static void bounce_up_or_down(scape_world *world, uint32_t row)
{
    float away = world->scratch.legs[row].wall_rise > 0 ? 1 : -1;
    trajectory course = scape_trajectory_now(world, row);
    course.climb = away * abs_real(course.climb);
    course.level.lift += away * CLEAR_OF_WALL;
    scape_set_trajectory(world, row, course);
}

static void rebound(scape_world *world, const shot_contact *contact, bool may_bounce)
{
    uint32_t row = contact->shot;
    vec2 direction = travel_direction(world, row);
    bool is_level = meets_floor_or_ceiling(world, contact);
    vec2 normal = is_level ? (vec2){0, 0} : face_of_wall_met(world, contact, direction);
    vec2 place = vec_step(scape_shot_place(world, row), normal, CLEAR_OF_WALL);
    context about =
        context_at(world, &world->shots[row].cause, place, vec_snap(vec_mirror(direction, normal)));
    about.shot = label_of_shot(world, row);
    scape_detach_at_shot(world, row, &about);
    if (is_level) about.slope = 0 - about.slope;
    about.cause.key = key_of_now(world, about.cause.key);
    steady_contact(world, &about.cause);
    /* One that began inside a wall has nothing to bounce off. */
    if (may_bounce && is_level) bounce_up_or_down(world, row);
    if (may_bounce && (is_level || !vec_is_zero(normal)))
        bounce(world, row, normal, about.aim);
    else
        spend(world, row, contact->share, SCAPE_SPENT_ON_WALL, NULL);
    scape_follow_with(world, &kind_of_shot(world, row)->on_wall, &about);
    /* As with a hit, what an effect fires has none of the weapon's other powers. */
    if (about.cause.weapon && !about.cause.effect)
        scape_follow_with_modifiers(world, &about, AT_THE_WALL);
}

static inline void meet_wall(scape_world *world, const shot_contact *contact)
{
    uint32_t row = contact->shot;
    bool may_bounce = has_path(world, row) && path_of(world, row)->bounces_left > 0;
    if (may_bounce || world->content->needs.minds_walls ||
        kind_of_shot(world, row)->on_wall.count > 0)
        rebound(world, contact, may_bounce);
    else
        spend(world, row, contact->share, SCAPE_SPENT_ON_WALL, NULL);
}

static void fly_on(scape_world *world, shot_contact contact)
{
    uint32_t teams = world->flights.teams[contact.shot];
    if (!teams || (teams & SHOT_WAITS)) return;
    if (scape_space_next_contact(world->ground, bodies_of(world), &world->flights, &contact))
        scape_book_shot_contact(world, &contact);
    else
        scape_book_end_of_leg(world, contact.shot);
}

void scape_land_shot(scape_world *world, uint32_t row)
{
    uint32_t teams = world->flights.teams[row];
    scape_advance_queue(world, row);
    if (!teams) return;
    shot_contact contact = {row, world->agenda.current.other, world->agenda.current.share};
    if (contact.body < END_OF_LEG) {
        meet_body(world, &contact);
        fly_on(world, contact);
    } else if (contact.body == NO_BODY || (teams & SHOT_MEETS_WALL)) {
        meet_wall(world, &contact);
    } else if (teams & SHOT_HAS_PATH) {
        scape_reach_change(world, row);
    } else {
        spend(world, row, 1, SCAPE_SPENT_OUT_OF_RANGE, NULL);
    }
}

static uint64_t source_at(const scape_world *world, uint32_t row)
{
    return world->shots[row].cause.source;
}

void scape_end_shots(scape_world *world, scape_entity source)
{
    FOR_EACH_ROW_WITH_KEY (row, world, POOL_SHOTS, source_at, source)
        if (world->flights.teams[row] & BODY_TEAMS)
            make_harmless(world, row, scape_shot_progress(world, row));
}

void scape_end_all_shots(scape_world *world)
{
    FOR_EACH_SHOT_WITH (row, world, BODY_TEAMS, 0, count_of(world, POOL_SHOTS))
        make_harmless(world, row, scape_shot_progress(world, row));
}
