/* The pool of what stands in a room, and what every kind of prop shares. */
#ifndef SCAPE_RUN_PROPS_H
#define SCAPE_RUN_PROPS_H

#include "state/height.h"
#include "state/landing.h"

#define PEDESTAL_RADIUS 0.5f
/* The radius of firm ground that a prop is put down on. */
#define PROP_FOOTING 0.4f

/* Removed props are among them, with no kind, until the tick ends. */
#define FOR_EACH_PROP(thing, world)                                                                \
    for (prop *thing = (world)->props; thing < (world)->props + count_of(world, POOL_PROPS);       \
         thing++)

/* Each part of a room has a stream of its own, so that editing one leaves the others alone. */
typedef enum room_part {
    PART_NEXT_ROOM,
    PART_VARIANT,
    PART_LAYOUT,
    PART_DOORS,
    PART_PROPS,
    PART_RESIDENTS,
    PART_WAVES,
    PART_OFFERS,
    PART_ENTERING,
    PART_CLEARING,
    PART_LEAVING,
    PART_SPAWNERS,
    PART_TIMERS
} room_part;

static inline uint64_t key_of_part(const run_state *run, room_part part, uint64_t index)
{
    return derive(derive(run->room_key, part), index);
}

static inline uint64_t key_in_room(const scape_world *world, room_part part, uint64_t index)
{
    return key_of_part(&world->state.run, part, index);
}

/* NULL in an empty scene, or on open ground. */
static inline const room_def *room_of(const scape_world *world)
{
    return definition(world, world->state.run.room);
}

static inline bool host_builds_rooms(const scape_world *world)
{
    return world->settings.flags & SCAPE_WORLD_HOST_ROOMS;
}

static inline uint8_t player_bit(const scape_world *world, const actor *who)
{
    return (uint8_t)(1 << row_of(world, who));
}

static inline uint8_t all_players(const scape_world *world)
{
    return (uint8_t)((1 << count_of(world, POOL_PLAYERS)) - 1);
}

static inline bool prop_covers(const prop *thing, vec2 point)
{
    return abs_real(point.x - thing->position.x) <= thing->half_size.x &&
           abs_real(point.y - thing->position.y) <= thing->half_size.y;
}

static inline bool is_on_floor_of(const scape_world *world, const actor *who, const prop *thing)
{
    return (!world->state.is_uneven && thing->elevation == 0) ||
           is_on_floor(world, who, (vertical){thing->elevation, 0});
}

/* Adds a draft that has its key, kind, def and position. NULL, after a limit event, if it cannot.
 */
prop *scape_add_prop(scape_world *world, const prop *draft);

/* Sets a draft's position, where it can be reached on foot. */
void scape_land_prop(scape_world *world, prop *draft, toss way);

void scape_remove_prop(scape_world *world, prop *thing);

/* Closes the gaps that those left. It ends all pointers to props. */
void scape_remove_spent_props(scape_world *world);

/* NULL if there is none. */
prop *scape_find_prop(const scape_world *world, scape_entity id);

/* A player's reach is measured to this rim. */
float scape_prop_radius(const scape_world *world, const prop *thing);

/* An event about a prop, for the caller to finish. `who` may be NULL. */
scape_event *scape_emit_about(scape_world *world, uint32_t kind, uint64_t key, const prop *thing,
                              const actor *who);

/* An event about the room or the run. */
scape_event *scape_emit_in_room(scape_world *world, uint32_t kind, uint64_t index, scape_def about);

/* Has a player do a list of actions. */
void scape_have_done(scape_world *world, actor *who, const action_list *actions, uint64_t key);

#endif
