/* A projectile flies through a tick in straight *legs*. Most have one, which is the whole tick. One
 * that is fired, turned or stopped within the tick begins a new leg at that instant, and is *late*.
 *
 * Its position is where its leg begins, and its step is the leg. Between ticks the step is that of
 * a whole tick. */
#ifndef SCAPE_COMBAT_LEGS_H
#define SCAPE_COMBAT_LEGS_H

#include "combat/shots.h"

#define END_OF_LEG (NO_BODY - 1) /* met in place of a body or a wall */

static inline vec2 shot_position(const scape_world *world, uint32_t row)
{
    return (vec2){world->flights.x[row], world->flights.y[row]};
}

static inline vec2 shot_step(const scape_world *world, uint32_t row)
{
    return (vec2){world->flights.step_x[row], world->flights.step_y[row]};
}

static inline void set_shot_position(scape_world *world, uint32_t row, vec2 place)
{
    world->flights.x[row] = place.x;
    world->flights.y[row] = place.y;
}

static inline void set_shot_step(scape_world *world, uint32_t row, vec2 step)
{
    world->flights.step_x[row] = step.x;
    world->flights.step_y[row] = step.y;
}

static inline void shorten_step(scape_world *world, uint32_t row, float share)
{
    set_shot_step(world, row, vec_snap(vec_scale(shot_step(world, row), share)));
}

static inline bool has_path(const scape_world *world, uint32_t row)
{
    return world->flights.teams[row] & SHOT_HAS_PATH;
}

static inline path *path_of(const scape_world *world, uint32_t row)
{
    return &world->paths[world->shot_paths[row]];
}

static inline const projectile_def *kind_of_shot(const scape_world *world, uint32_t row)
{
    return definition(world, world->shots[row].def);
}

/* Spent or not; NO_ROW once it has been removed. */
static inline uint32_t shot_row(const scape_world *world, scape_entity id)
{
    return scape_find_row(world->shot_ids, count_of(world, POOL_SHOTS), id);
}

static inline uint32_t flying_row(const scape_world *world, scape_entity id)
{
    uint32_t row = shot_row(world, id);
    return row != NO_ROW && world->flights.teams[row] ? row : NO_ROW;
}

/* Whether steps are legs. */
static inline bool are_shots_under_way(const scape_world *world)
{
    return world->agenda.is_open && world->scratch.are_shots_aimed;
}

static inline float share_of_tick(const scape_world *world, scape_time time)
{
    return share_of_span(time, world->tick_starts.time, world->state.time);
}

/* The share of the tick that had passed when its leg began. */
static inline float leg_starts(const scape_world *world, uint32_t row)
{
    return world->flights.teams[row] & SHOT_IS_LATE ? world->scratch.legs[row].starts : 0;
}

/* The share of the tick that its leg takes. */
static inline float leg_lasts(const scape_world *world, uint32_t row)
{
    return MIN(world->shot_life[row], 1 - leg_starts(world, row));
}

/* How many times the `loop` of its timeline has come round by a beat. */
uint32_t scape_lap_of(const projectile_def *kind, const path *way, const cause *why,
                      scape_beat beat);

static inline shot_at_hand label_of_shot(const scape_world *world, uint32_t row)
{
    const shot *flying = &world->shots[row];
    shot_at_hand label = {world->shot_ids[row], flying->index, flying->wave, 0, {0, 0}};
    if (!has_path(world, row)) return label;
    const path *way = path_of(world, row);
    label.lap = scape_lap_of(kind_of_shot(world, row), way, &flying->cause, world->now);
    memcpy(label.numbers, way->numbers, sizeof label.numbers);
    return label;
}

/* The first row from `row` on whose teams word has any of `bits`, or else `end`. */
uint32_t scape_next_shot_with(const scape_world *world, uint32_t bits, uint32_t row, uint32_t end);

#define FOR_EACH_SHOT_WITH(row, world, bits, first, end)                                           \
    for (uint32_t row = scape_next_shot_with(world, bits, first, end); row < (end);                \
         row = scape_next_shot_with(world, bits, row + 1, end))

/* How far along its step it is now, from 0 to 1. */
float scape_shot_progress(const scape_world *world, uint32_t row);

/* These three are as of now. The speed and the heading of one with a path are that path's own,
 * without its drift, weave or orbit. */
vec2 scape_shot_place(const scape_world *world, uint32_t row);
float scape_shot_speed(const scape_world *world, uint32_t row);
vec2 scape_shot_heading(const scape_world *world, uint32_t row);

/* The way that it is really going. */
static inline vec2 travel_direction(const scape_world *world, uint32_t row)
{
    if (!has_path(world, row)) return world->shots[row].direction;
    return vec_snap(vec_unit_or(shot_step(world, row), path_of(world, row)->heading));
}

/* Ends its leg now, and drops what it was going to meet. The caller may then change its course. */
void scape_halt_shot(scape_world *world, uint32_t row);

/* Has a leg begun for it from where it is, later at this instant. */
void scape_await_aim(scape_world *world, uint32_t row);

/* contacts.c. Books the contacts that the first legs of the tick will make, which are in
 * `scratch.contacts`. */
void scape_queue_contacts(scape_world *world, uint32_t count);

/* Goes on to the next of those, if the one that is booked is this row's. */
void scape_advance_queue(scape_world *world, uint32_t row);

void scape_book_shot_contact(scape_world *world, const shot_contact *contact);

/* Books the end of its leg, if that is anything but the end of the tick. */
void scape_book_end_of_leg(scape_world *world, uint32_t row);

#endif
