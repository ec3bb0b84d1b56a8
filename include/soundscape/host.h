/* Space: reading the level, and letting the host own movement, the level, or both. */
#ifndef SCAPE_HOST_H
#define SCAPE_HOST_H

#include "soundscape/entities.h"

typedef struct scape_grid {
    uint32_t width; /* 0 for no grid: open, endless ground */
    uint32_t height;
    const uint8_t *cells; /* SCAPE_CELL_*, row by row */
} scape_grid;

/* The cells stay valid until the next tick, command or restore. */
SCAPE_API scape_status scape_world_grid(const scape_world *world, scape_grid *grid,
                                        scape_error *error);

/* Copies the host's level in. Actors left inside walls move to the nearest place that they fit. */
SCAPE_API scape_status scape_world_set_grid(scape_world *world, const scape_grid *grid,
                                            scape_error *error);

typedef struct scape_placement {
    scape_entity actor;
    scape_pose pose;     /* a zero facing leaves turning to the world */
    scape_vec2 velocity; /* of a hosted actor: what enemies lead their aim by, and hear */
    float elevation;     /* of the ground under it; its feet are `pose.height` above that */
} scape_placement;

/* Teleports actors that the world moves, and poses those with SCAPE_CONTROL_HOST_MOVES: each tick,
 * move those by the `wish` in their views and report here where they ended, and carry
 * your body along on SCAPE_EVENT_TELEPORTED. An actor that the world moves takes the `elevation`,
 * and keeps its own height. All or none apply. */
SCAPE_API scape_status scape_world_place(scape_world *world, const scape_placement *placements,
                                         uint32_t count, size_t stride, scape_error *error);

/* After a tick returns SCAPE_ASKING: its questions, valid until they are answered. Until that tick
 * is finished the world can be read, but takes no other command. */
SCAPE_API scape_status scape_world_questions(const scape_world *world,
                                             const scape_question **questions, uint32_t *count,
                                             scape_error *error);

/* One answer for each question, in order. They are recorded, so a replay needs no host. */
SCAPE_API scape_status scape_world_answer(scape_world *world, const scape_answer *answers,
                                          uint32_t count, scape_error *error);

/* The calls below put the host's own questions to the grid. They change no state, but share the
 * world's caches. */

/* To a SWEEP, `point` is where the disc stops, whereas scape_world_answer wants the wall's normal
 * there. If you pass such an answer on, put the normal in its place. Or put zero, and a bouncing
 * projectile goes straight back. */
SCAPE_API scape_status scape_world_ask(scape_world *world, const scape_question *questions,
                                       scape_answer *answers, uint32_t count, scape_error *error);

/* A shortest path for the body that `route` describes (its kind is ignored), over cell centres,
 * with eight neighbours and no corner cutting. `count` is 0 if there is none, and may be more
 * than `capacity`. */
SCAPE_API scape_status scape_world_path(scape_world *world, const scape_question *route,
                                        scape_vec2 *corners, uint32_t capacity, uint32_t *count,
                                        float *length, scape_error *error);

/* Metres from every cell to `route->to`, negative where there is no way. `capacity` must cover
 * the grid. */
SCAPE_API scape_status scape_world_distances(scape_world *world, const scape_question *route,
                                             float *distances, uint32_t capacity,
                                             scape_error *error);

/* The actors of `teams` (1 << SCAPE_TEAM_*) that a shape covers, on any floor, by id. `count` may
 * be more than `capacity`. */
SCAPE_API scape_status scape_world_touching(scape_world *world, const scape_shape *shape,
                                            uint32_t teams, scape_entity *actors, uint32_t capacity,
                                            uint32_t *count, scape_error *error);

#endif
