/* The level: its grid, its areas, putting bodies in it, and asking about it. */
#ifndef SCAPE_STATE_LEVEL_H
#define SCAPE_STATE_LEVEL_H

#include "state/height.h"

/* Takes the first width x height of `world->cells` as the new grid, clears the areas, and moves
 * actors out of its walls. */
void scape_adopt_grid(scape_world *world, uint32_t width, uint32_t height);

/* The middle of the grid, or the origin if there is none. */
static inline vec2 arena_centre(const scape_world *world)
{
    return (vec2){(float)world->state.grid_width / 2, (float)world->state.grid_height / 2};
}

static inline vec2 within_bounds(vec2 point)
{
    const float most = SCAPE_MAX_COORDINATE;
    return vec_snap((vec2){CLAMP(point.x, -most, most), CLAMP(point.y, -most, most)});
}

/* What stops an enemy of a kind, as SCAPE_BLOCKED_* bits. */
static inline uint32_t terrain_against(const actor_def *kind)
{
    return kind->flight.height > 0 ? SCAPE_BLOCKED_BY_WALLS : SCAPE_BLOCKED_ON_FOOT;
}

/* Puts an actor at a point, with nothing to interpolate. */
void scape_place(scape_world *world, actor *who, vec2 point);

/* The same, at the nearest point where it fits without passing through a wall. */
void scape_place_near(scape_world *world, actor *who, vec2 point);

/* False if there is no room for it. */
bool scape_add_area_part(scape_world *world, const area_part *part);

/* Questions about space are filed in a batch, which the tick has answered and hands back. A batch
 * has room for QUESTIONS_AN_ACTOR from every actor, and if the host answers, for one from every
 * shot. Whoever may have more to ask goes through `ask_in_turn`, so no question is ever dropped. */
#define QUESTIONS_AN_ACTOR 4
#define MOST_QUESTIONS_AT_ONCE 48

static inline bool can_ask(const scape_world *world, uint32_t count)
{
    return count <= world->inquiry.capacity - world->inquiry.count;
}

static inline void ask(scape_world *world, asker who, scape_question question)
{
    inquiry *batch = &world->inquiry;
    if (!can_ask(world, 1)) return;
    batch->askers[batch->count] = who;
    batch->questions[batch->count++] = question;
}

/* Asks now if the batch has room, and else in a later batch of the same instant. Until all are
 * answered, each actor may come only once, and all with the same function. */
static inline void ask_in_turn(scape_world *world, asker who, asking *ask_all)
{
    inquiry *batch = &world->inquiry;
    if (can_ask(world, MOST_QUESTIONS_AT_ONCE)) {
        ask_all(world, who);
        return;
    }
    batch->waiting[batch->waiting_count++] = who;
    batch->ask_later = ask_all;
}

/* Empties a batch that has been heeded, and lets those who wait fill it again. */
void scape_start_next_batch(scape_world *world);

static inline bool host_answers(const scape_world *world)
{
    return world->settings.flags & SCAPE_WORLD_HOST_ANSWERS;
}

/* Of the middle of a ball that is swept over a floor, and must clear it. */
static inline float ball_altitude(vertical level, float radius)
{
    const float clearance = 0.1f;
    return MAX(chest_altitude(level), level.floor + radius + clearance);
}

/* A question about an actor's own body, from where it stands to a point on the same floor. */
static inline scape_question question_for(const scape_world *world, uint32_t row, uint32_t kind,
                                          vec2 to)
{
    float radius = world->bodies.radius[row];
    vertical level = level_of_actor(world, &world->actors[row]);
    float altitude = kind == SCAPE_QUESTION_SWEEP ? ball_altitude(level, radius) : level.floor;
    return (scape_question){kind,
                            world->ids[row],
                            world->bodies.flags[row] & BODY_BLOCKED_BY,
                            radius,
                            position_at(world, row),
                            within_bounds(to),
                            altitude,
                            altitude};
}

/* Whether a ball gets past the walls between two points, at chest height over flat ground. */
static inline scape_question line_question(scape_entity entity, vec2 from, vec2 to, float radius)
{
    return (scape_question){
        SCAPE_QUESTION_SWEEP, entity, SCAPE_BLOCKED_BY_WALLS, radius, from, to, CHEST, CHEST};
}

/* The same line, between two levels. */
static inline scape_question between_levels(scape_question line, vertical from, vertical to)
{
    line.from_altitude = ball_altitude(from, line.radius);
    line.to_altitude = ball_altitude(to, line.radius);
    return line;
}

static inline scape_question line_between(const scape_world *world, const actor *who,
                                          const actor *other, float radius)
{
    scape_question line = line_question(entity_of(world, who), position_of(world, who),
                                        position_of(world, other), radius);
    return between_levels(line, level_of_actor(world, who), level_of_actor(world, other));
}

/* The grid knows of no ceilings, so only a host can say that another floor is in sight. */
static inline bool may_see(const scape_world *world, const actor *who, const actor *other)
{
    return host_answers(world) || share_a_floor(world, who, other);
}

#endif
