#include "combat/timelines.h"

#include "combat/actions.h"
#include "combat/climbs.h"
#include "combat/paths.h"
#include "state/events.h"
#include "state/pools.h"

#define FURTHEST (1.25f * SCAPE_MAX_COORDINATE)

path *scape_add_path(scape_world *world, uint32_t row)
{
    if (!has_room(world, POOL_PATHS)) return NULL;
    world->shot_paths[row] = world->state.counts[POOL_PATHS]++;
    path_of(world, row)->shot = world->shot_ids[row];
    return path_of(world, row);
}

void scape_drop_path(scape_world *world, uint32_t row)
{
    world->shots[row].direction = travel_direction(world, row);
    const path *last = &world->paths[--world->state.counts[POOL_PATHS]];
    uint32_t freed = world->shot_paths[row];
    world->shot_paths[shot_row(world, last->shot)] = freed;
    world->paths[freed] = *last;
    world->shot_paths[row] = 0;
    world->flights.teams[row] &= ~(SHOT_HAS_PATH | SHOT_IS_INTRICATE);
}

static void note_path(scape_world *world, uint32_t row)
{
    uint32_t *teams = &world->flights.teams[row];
    *teams = (*teams & ~SHOT_IS_INTRICATE) | SHOT_HAS_PATH |
             (is_intricate(path_of(world, row)) ? SHOT_IS_INTRICATE : 0);
}

static bool is_living_body(const void *user, uint32_t body)
{
    const scape_world *world = user;
    return is_alive(&world->actors[body]);
}

actor *scape_nearest_foe_of(const scape_world *world, const cause *why, vec2 place)
{
    body_arrays bodies = world->bodies;
    bodies.count = count_of(world, POOL_ACTORS);
    uint32_t row = nearest_body(world->ground, &bodies, place, FLT_MAX, team_bit(foes_of(why)),
                                (body_filter){is_living_body, world});
    return row == NO_BODY ? NULL : &world->actors[row];
}

/* What a cue fires is one link further along a chain, so that a path which splits ends. */
static bool may_go_deeper(scape_world *world, cause *why)
{
    if (why->depth++ < world->game->chain_cap) return true;
    scape_report_limit(world, SCAPE_LIMIT_CHAIN, why);
    return false;
}

static void do_cue(scape_world *world, uint32_t row, uint32_t index, scape_beat due)
{
    const shot_cue *cue = &kind_of_shot(world, row)->cues.items[index];
    const path *path = path_of(world, row);
    cause why = scape_cause_of_cue(path, &world->shots[row].cause, index, due);
    if ((cue->action->extent.may & MAY_HIT) && !may_go_deeper(world, &why)) return;
    context about = context_at(world, &why, shot_position(world, row), path->heading);
    about.shot = label_of_shot(world, row);
    scape_detach_at_shot(world, row, &about);
    if (!cue->is_foreseeable) about.target = scape_nearest_foe_of(world, &why, about.origin);
    scape_do(world, cue->action, &about);
}

static void do_cues(scape_world *world, uint32_t row)
{
    const projectile_def *kind = kind_of_shot(world, row);
    const cause *why = &world->shots[row].cause;
    scape_beat due = path_of(world, row)->next_cue;
    for (uint32_t index = 0; index < kind->cues.count; index++) {
        const shot_cue *cue = &kind->cues.items[index];
        if (scape_beat_of_cue(world, path_of(world, row), kind, cue, why, due) != due) continue;
        do_cue(world, row, index, due);
        /* It may have been spent, or reflected. */
        if (!has_path(world, row) || path_of(world, row)->next_cue != due) return;
    }
    path *path = path_of(world, row);
    path->next_cue = scape_next_cue_of(world, path, kind, why, MAX(due, world->now) + 1);
    scape_settle_path(path, world->now);
}

void scape_start_on_path(scape_world *world, uint32_t row)
{
    note_path(world, row);
    set_shot_step(world, row, (vec2){0, 0});
    world->shot_life[row] = OUTLIVES_TICK;
    if (path_of(world, row)->next_cue <= world->now) do_cues(world, row);
}

void scape_reach_change(scape_world *world, uint32_t row)
{
    scape_halt_shot(world, row);
    scape_settle_path(path_of(world, row), world->now);
    if (path_of(world, row)->next_cue <= world->now) do_cues(world, row);
    if (!has_path(world, row)) return;
    note_path(world, row);
    if (path_of(world, row)->ends <= world->now)
        scape_spend_shot(world, row, SCAPE_SPENT_OUT_OF_RANGE);
}

static void go_with_owner(const scape_world *world, uint32_t row, path *path)
{
    const actor *owner = find_living(world, world->shots[row].cause.source);
    if (!owner) path->next = path->ends = world->now;
    path->carried = owner ? vec_sub(position_of(world, owner), path->anchor) : (vec2){0, 0};
    if (owner) path->anchor = position_of(world, owner);
}

void scape_aim_along_path(scape_world *world, uint32_t row)
{
    path *path = path_of(world, row);
    if (path->follows) go_with_owner(world, row, path);
    instant now = {world->now, world->now_time};
    instant ends = scape_instant_of(world, path->next);
    double share = scape_share_in_range(path, now, ends);
    if (share < 1) {
        path->next = path->ends = now.beat + (scape_beat)(share * (double)(ends.beat - now.beat));
        ends = scape_instant_of(world, path->next);
    }
    vec2 step = vec_add(scape_fly(path, now, ends), path->carried);
    vec2 place = vec_add(shot_position(world, row), step);
    if (!(MAX(abs_real(place.x), abs_real(place.y)) < FURTHEST)) {
        path->next = path->ends = world->now;
        ends = now;
        step = (vec2){0, 0};
    }
    set_shot_step(world, row, step);
    world->shot_life[row] = path->next > world->state.beat
                                ? OUTLIVES_TICK
                                : share_of_tick(world, ends.time) - leg_starts(world, row);
}

/* A straight shot that is steered has had no path until now. */
static bool put_on_path(scape_world *world, uint32_t row, const shot_at_hand *label)
{
    const shot *flying = &world->shots[row];
    ballistics flight = scape_ballistics_of(world, kind_of_shot(world, row), &flying->cause, label);
    float step = vec_length(shot_step(world, row));
    flight.speed = step * (float)world->settings.tick_rate;
    flight.range = MIN(MIN(world->shot_life[row], 1e12f) * step, flight.range);
    path *path = scape_add_path(world, row);
    if (!path) return false;
    scape_clear_path(path, flying->direction, &flight, world->now);
    world->shot_life[row] = OUTLIVES_TICK;
    return true;
}

/* Whom a `steer` aims at, if anyone. */
static const actor *quarry_of(const scape_world *world, uint32_t row, steer_aim aim)
{
    const cause *why = &world->shots[row].cause;
    if (aim == STEER_AT_FOE) return scape_nearest_foe_of(world, why, shot_position(world, row));
    return aim == STEER_AT_OWNER ? find_living(world, why->source) : NULL;
}

static vec2 bearing_of(const scape_world *world, uint32_t row, steer_aim aim, const actor *quarry)
{
    if (aim == STEER_COMPASS) return (vec2){1, 0};
    vec2 heading = path_of(world, row)->heading;
    vec2 place = shot_position(world, row);
    return quarry ? vec_unit_or(vec_sub(position_of(world, quarry), place), heading) : heading;
}

void scape_steer_shot(scape_world *world, const steer_args *steer, const context *about)
{
    uint32_t row = flying_row(world, about->shot.id);
    if (row == NO_ROW) row = scape_revive_shot(world, about);
    if (row == NO_ROW) return;
    scape_halt_shot(world, row);
    if (!has_path(world, row) && !put_on_path(world, row, &about->shot)) return;
    world->flights.teams[row] |= SHOT_HAS_PATH;
    const actor *quarry = quarry_of(world, row, (steer_aim)steer->aim);
    path *path = path_of(world, row);
    scape_steer_path(world, path, steer, bearing_of(world, row, (steer_aim)steer->aim, quarry),
                     about, world->now);
    note_path(world, row);
    if (quarry && world->state.is_uneven)
        scape_climb_toward(world, row, quarry,
                           path->acceleration != 0 ? path->final_speed : path->speed, 180);
}
