/* Aiming the legs of projectiles, sweeping them, and taking their steps. A tick's common path reads
 * only their packed columns. */
#include "combat/actions.h"
#include "combat/climbs.h"
#include "combat/paths.h"
#include "combat/screens.h"
#include "combat/timelines.h"
#include "space/lanes.h"
#include "state/arc_legs.h"
#include "state/level.h"
#include "state/pools.h"

#define HOMING_SIGHT 8.0f
#define SWEPT_AT_ONCE 256 /* late shots */

typedef struct shot_view {
    const scape_world *world;
    uint32_t row;
    scape_shape ahead;
} shot_view;

static bool is_in_view(const void *user, uint32_t body)
{
    const shot_view *view = user;
    const scape_world *world = view->world;
    const actor *foe = &world->actors[body];
    vec2 place = position_at(world, body);
    return is_alive(foe) && scape_shape_distance(&view->ahead, &place) <= radius_of(world, foe) &&
           (!world->state.is_uneven ||
            is_on_floor(world, foe, scape_level_of_shot(world, view->row)));
}

/* Turns a direction toward the nearest foe ahead, for a share of the tick. False with no foe. */
static bool home_in(scape_world *world, uint32_t row, vec2 *direction, float share)
{
    const cause *why = &world->shots[row].cause;
    vec2 place = shot_position(world, row);
    shot_view view = {world, row, {SCAPE_SHAPE_CONE, place, *direction, HOMING_SIGHT, 0, 180}};
    uint32_t nearest = nearest_body(world->ground, bodies_of(world), place, HOMING_SIGHT,
                                    team_bit(foes_of(why)), (body_filter){is_in_view, &view});
    if (nearest == NO_BODY) return false;
    const actor *foe = &world->actors[nearest];
    vec2 toward = vec_unit_or(vec_sub(position_of(world, foe), place), *direction);
    shot_at_hand label = label_of_shot(world, row);
    float rate = scape_ballistics_of(world, kind_of_shot(world, row), why, &label).homing;
    float degrees = rate * (world->tick_seconds * share);
    *direction = scape_turn_toward(*direction, toward, degrees);
    if (!world->state.is_uneven) return true;
    float speed = has_path(world, row) ? path_of(world, row)->speed
                                       : vec_length(shot_step(world, row)) / world->tick_seconds;
    scape_climb_toward(world, row, foe, speed, degrees);
    return true;
}

static void aim_straight(scape_world *world, uint32_t row)
{
    vec2 *direction = &world->shots[row].direction;
    float lasts = leg_lasts(world, row);
    if ((world->flights.teams[row] & SHOT_HOMES) && home_in(world, row, direction, lasts))
        set_shot_step(world, row, vec_scale(*direction, vec_length(shot_step(world, row))));
    if (lasts < 1) shorten_step(world, row, lasts);
}

static void aim_on_path(scape_world *world, uint32_t row)
{
    path *way = path_of(world, row);
    if (world->flights.teams[row] & SHOT_HOMES) {
        float ends = share_of_tick(world, scape_instant_of(world, way->next).time);
        home_in(world, row, &way->heading, ends - leg_starts(world, row));
    }
    scape_aim_along_path(world, row);
}

/* Cuts its leg short at a wall, a floor or a ceiling, as told by the answer to a sweep. */
static void stop_short(scape_world *world, uint32_t row, const scape_answer *told)
{
    shorten_step(world, row, told->value);
    world->shot_life[row] = snap_tiny(leg_lasts(world, row) * told->value);
    world->flights.teams[row] |= SHOT_MEETS_WALL;
    world->scratch.legs[row].wall = told->point;
    world->scratch.legs[row].wall_rise = told->rise;
}

static void stop_at_ground(scape_world *world, uint32_t row)
{
    trajectory course = scape_trajectory_now(world, row);
    float seconds = scape_seconds_to_land(world, kind_of_shot(world, row), &course);
    float lasts = leg_lasts(world, row) * world->tick_seconds;
    if (seconds < lasts)
        stop_short(world, row, &(scape_answer){snap_tiny(seconds / lasts), {0, 0}, 1});
}

static void aim(scape_world *world, uint32_t row)
{
    uint32_t *teams = &world->flights.teams[row];
    if (!*teams) {
        set_shot_step(world, row, (vec2){0, 0});
        return;
    }
    if (*teams & SHOT_IS_NEW) world->shots[row].unflown = 0;
    *teams &= ~SHOT_IS_NEW;
    if (*teams & SHOT_HAS_PATH)
        aim_on_path(world, row);
    else
        aim_straight(world, row);
    if (*teams & SHOT_CLIMBS) stop_at_ground(world, row);
    scape_book_end_of_leg(world, row);
}

static void aim_for_whole_tick(scape_world *world, uint32_t count)
{
    uint32_t *rows = scape_borrow_rows(world, count);
    uint32_t listed = scape_aim_plain_shots(world, rows);
    keep_rows(world, rows, listed);
    for (uint32_t index = 0; index < listed; index++) aim(world, rows[index]);
    release_rows(world, rows);
}

#define FOR_EACH_WAITING(row, world)                                                               \
    FOR_EACH_SHOT_WITH (row, world, SHOT_WAITS, (world)->scratch.first_waiting,                    \
                        (world)->scratch.end_of_waiting)

static void aim_those_waiting(scape_world *world)
{
    float share = share_of_tick(world, world->now_time);
    FOR_EACH_WAITING (row, world) {
        world->scratch.legs[row].starts = share;
        world->scratch.legs[row].step = vec_length(shot_step(world, row));
        aim(world, row);
    }
}

static uint32_t sweep_rows(scape_world *world, uint32_t first, uint32_t end, shot_contact *contacts)
{
    const shot_arrays *all = &world->flights;
    shot_arrays some = {end - first,         all->x + first,      all->y + first,
                        all->step_x + first, all->step_y + first, all->radius + first,
                        all->teams + first};
    return scape_space_sweep_shots(world->ground, bodies_of(world), &some, contacts);
}

/* Those that were fired together lie together, and are swept together. */
static void sweep_those_waiting(scape_world *world)
{
    uint32_t *teams = world->flights.teams;
    FOR_EACH_WAITING (first, world) {
        uint32_t end = first;
        uint32_t most = MIN(first + SWEPT_AT_ONCE, world->scratch.end_of_waiting);
        for (; end < most && (teams[end] & SHOT_WAITS); end++) teams[end] &= ~SHOT_WAITS;
        shot_contact contacts[SWEPT_AT_ONCE + LANE_SLACK];
        uint32_t met = sweep_rows(world, first, end, contacts);
        for (shot_contact *contact = contacts; contact < contacts + met; contact++) {
            contact->shot += first;
            scape_book_shot_contact(world, contact);
        }
    }
}

static void sweep_aimed(scape_world *world)
{
    scratch *scratch = &world->scratch;
    uint32_t first = scratch->are_shots_aimed ? scratch->first_waiting : 0;
    uint32_t end = scratch->are_shots_aimed ? scratch->end_of_waiting : count_of(world, POOL_SHOTS);
    world->flights.count = count_of(world, POOL_SHOTS);
    if (scratch->are_shots_aimed)
        sweep_those_waiting(world);
    else
        scape_queue_contacts(world, sweep_rows(world, 0, end, scratch->contacts));
    scratch->are_shots_aimed = true;
    scratch->first_waiting = NO_ROW;
    scratch->end_of_waiting = 0;
    if (world->content->needs.has_screens) scape_book_screens(world, first, end);
}

void scape_plan_shots(scape_world *world)
{
    scratch *scratch = &world->scratch;
    scratch->are_shots_aimed = count_of(world, POOL_SHOTS) == 0;
    scratch->first_late_shot = scratch->first_waiting = NO_ROW;
    scratch->queued_count = scratch->end_of_waiting = 0;
    if (!scratch->are_shots_aimed) scape_book_now(world, DUE_FLIGHT, 0);
}

static void ask_about_walls(scape_world *world)
{
    const scratch *scratch = &world->scratch;
    uint32_t first = scratch->are_shots_aimed ? scratch->first_waiting : 0;
    uint32_t chosen = scratch->are_shots_aimed ? SHOT_WAITS : BODY_TEAMS;
    FOR_EACH_SHOT_WITH (row, world, chosen, first, count_of(world, POOL_SHOTS)) {
        if (world->flights.teams[row] & SHOT_IGNORES_WALLS) continue;
        vec2 from = shot_position(world, row);
        scape_question sweep =
            line_question(world->shot_ids[row], from, vec_add(from, shot_step(world, row)),
                          world->flights.radius[row]);
        if (world->state.is_uneven) {
            sweep.from_altitude = scape_altitude_on_leg(world, row, 0);
            sweep.to_altitude = scape_altitude_on_leg(world, row, 1);
        }
        ask(world, (asker){row, 0}, sweep);
    }
}

void scape_aim_shots(scape_world *world)
{
    if (world->scratch.are_shots_aimed)
        aim_those_waiting(world);
    else
        aim_for_whole_tick(world, count_of(world, POOL_SHOTS));
    /* The grid's own sweep meets walls and bodies in one pass, with no questions. */
    if (host_answers(world)) ask_about_walls(world);
    if (world->inquiry.count == 0) sweep_aimed(world);
}

void scape_heed_shot_answers(scape_world *world)
{
    const inquiry *batch = &world->inquiry;
    for (uint32_t index = 0; index < batch->count; index++) {
        uint32_t row = batch->askers[index].row;
        if (batch->answers[index].value >= 1) continue;
        stop_short(world, row, &batch->answers[index]);
        scape_unbook(world, DUE_SHOT, row);
        scape_book_end_of_leg(world, row);
    }
    sweep_aimed(world);
}

static inline lanes add_to_four(float *values, lanes added)
{
    lanes after = lanes_add(lanes_load(values), added);
    lanes_store(values, after);
    return after;
}

/* Returns how many have lingered long enough, and lists them in `gone`. */
static uint32_t take_steps(scape_world *world, uint32_t count, uint32_t *gone)
{
    const shot_arrays flights = world->flights;
    float *life = world->shot_life;
    uint32_t ended = 0;
    size_t first = 0;
    for (; first + LANES <= count; first += LANES) {
        add_to_four(flights.x + first, lanes_load(flights.step_x + first));
        add_to_four(flights.y + first, lanes_load(flights.step_y + first));
        lanes left = add_to_four(life + first, lanes_all(-1));
        ended += list_lanes(gone + ended, (uint32_t)first,
                            mask_bits(lanes_less(lanes_all(TINY), left)) ^ 0xF);
    }
    for (; first < count; first++) {
        flights.x[first] += flights.step_x[first];
        flights.y[first] += flights.step_y[first];
        if (--life[first] <= TINY) gone[ended++] = (uint32_t)first;
    }
    uint32_t lingered = 0;
    for (uint32_t index = 0; index < ended; index++)
        if (!flights.teams[gone[index]]) gone[lingered++] = gone[index];
    return lingered;
}

/* Takes a last leg that was only part of the tick, and leaves the shot as if it had come in one
 * step, so that it steps with all the rest. A straight one comes from behind its muzzle. */
static void fall_into_step(scape_world *world, uint32_t row)
{
    const leg *last = &world->scratch.legs[row];
    vec2 ends = vec_add(shot_position(world, row), shot_step(world, row));
    vec2 step = vec_sub(ends, last->from);
    world->flights.teams[row] &= ~SHOT_IS_LATE;
    if (!has_path(world, row)) {
        step = vec_scale(world->shots[row].direction, last->step);
        world->shot_life[row] += last->starts;
        world->flights.teams[row] |= SHOT_IS_NEW;
        world->shots[row].unflown = (uint16_t)(last->starts * UINT16_MAX);
    }
    set_shot_position(world, row, vec_sub(ends, step));
    set_shot_step(world, row, step);
}

void scape_step_shots(scape_world *world)
{
    uint32_t count = count_of(world, POOL_SHOTS);
    if (count == 0) return;
    FOR_EACH_SHOT_WITH (row, world, SHOT_IS_LATE, world->scratch.first_late_shot, count)
        fall_into_step(world, row);
    if (world->state.is_uneven) scape_step_climbs(world);
    uint32_t *gone = scape_borrow_rows(world, count);
    scape_remove_rows(world, POOL_SHOTS, gone, take_steps(world, count, gone));
}
