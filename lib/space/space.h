/* The default answerer for everything spatial. All it holds is derived from the grid and the
 * bodies it is given, so its caches change how fast an answer comes and never the answer. */
#ifndef SCAPE_SPACE_SPACE_H
#define SCAPE_SPACE_SPACE_H

#include "base/memory.h"
#include "base/vec.h"
#include "soundscape/space.h"

typedef struct space space;

typedef struct space_limits {
    uint32_t cells; /* the most width times height */
    uint32_t bodies;
} space_limits;

/* Arrays handed to the kernels are readable and writable this far past their count. */
#define LANE_SLACK 8
#define MAX_BODY_RADIUS 4

/* NULL while the block is being measured. Starts with no grid: open, endless ground. */
space *scape_space_carve(carver *block, const space_limits *limits);

/* Copies the cells. A width of 0 removes the grid. */
void scape_space_set_grid(space *ground, uint32_t width, uint32_t height, const uint8_t *cells);

uint8_t scape_space_cell(const space *ground, vec2 point);
bool scape_space_fits(const space *ground, vec2 point, float radius, uint32_t blocked_by);

/* The direction in which the wall that a disc touches faces it, or zero if it touches none. */
vec2 scape_space_wall_normal(const space *ground, vec2 point, float radius);

/* The nearest point at which a body fits, on the point's own side of every wall if it fits anywhere
 * there. */
vec2 scape_space_settle(space *ground, vec2 point, float radius, uint32_t blocked_by);

/* The point nearest to `to` that a body settled at `from` could get to and stand at. */
vec2 scape_space_land(space *ground, vec2 from, vec2 to, float radius, uint32_t blocked_by);

/* The answer to one SCAPE_QUESTION_REACH. */
bool scape_space_connects(space *ground, vec2 from, vec2 to, float radius, uint32_t blocked_by);

/* Does now what the first question about such a body would, for a caller with time to spare. */
void scape_space_expect(space *ground, float radius, uint32_t blocked_by);

/* A route with no way still has a waypoint, which leads as near to the goal as the body can get. */
void scape_space_answer(space *ground, const scape_question *questions, scape_answer *answers,
                        uint32_t count);

/* A shortest path over cell centres (cell corners for a body an even number of cells wide), with
 * eight neighbours and no corner cutting. Writes at most `capacity` of its corners, both ends
 * included, and returns how many it has: 0 if there is no way. */
uint32_t scape_space_path(space *ground, vec2 from, vec2 to, float radius, uint32_t blocked_by,
                          vec2 *corners, uint32_t capacity, float *length);

/* Metres from every cell to the goal's, row by row; negative where there is no way. */
void scape_space_distances(space *ground, vec2 goal, float radius, uint32_t blocked_by,
                           float *distances);

/* The low byte of a body's flags is its SCAPE_BLOCKED_* bits, and the second its team's bit. */
enum {
    BODY_BLOCKED_BY = 0xFF,
    BODY_TEAM_SHIFT = 8, /* a body with no team bit cannot be hit */
    BODY_TEAMS = 0xFF << BODY_TEAM_SHIFT,
    BODY_GHOST = 1 << 16,   /* neither pushes nor is pushed nor brakes: dashing, in the air */
    BODY_PLANTED = 1 << 17, /* pushes others, but is not pushed and does not brake */
    BODY_HOSTED = 1 << 18,  /* planted, and never moved at all: the host sets its position */
    BODY_DRIVEN = 1 << 19   /* a player: pushed, but never brakes for the bodies ahead */
};

typedef struct body_arrays {
    uint32_t count;
    float *x, *y;
    float *wish_x, *wish_y; /* metres a second */
    float *radius;
    /* Metres taken off its next step: the crowd step's memory between ticks, 0 for a new body. */
    float *brake_x, *brake_y;
    uint32_t *flags;
    float *feet, *top; /* altitudes */
    bool is_uneven;    /* some may be above or below others; else those two are not read */
} body_arrays;

/* Whether two bodies would touch if they stood on one spot. */
static inline bool share_heights(const body_arrays *bodies, uint32_t a, uint32_t b)
{
    return !bodies->is_uneven ||
           ((bodies->feet[a] < bodies->top[b]) & (bodies->feet[b] < bodies->top[a]));
}

/* Moves every body by its wish, keeps bodies apart, and slides them along what blocks them.
 * No speed carries a body through a wall. */
void scape_space_move(space *ground, body_arrays *bodies, float seconds);

/* The same for one ghost, while the others stand still. */
void scape_space_move_ghost(space *ground, body_arrays *bodies, uint32_t body, float seconds);

/* Call after bodies were added, removed, reordered, resized, given a team bit, or placed by
 * anything but scape_space_move. */
void scape_space_bodies_changed(space *ground);

/* The same for one body that was added, placed or given a team bit, which costs far less. */
void scape_space_body_changed(space *ground, uint32_t body);

/* The indices, ascending, of bodies that touch the shape and have one of `teams` (BODY_TEAMS
 * bits). `found` has room for every body. */
uint32_t scape_space_touching(space *ground, const body_arrays *bodies, const scape_shape *shape,
                              uint32_t teams, uint32_t *found);

/* The same for every body, of a team or not, whose rim is within some metres of a point. */
uint32_t scape_space_near(space *ground, const body_arrays *bodies, vec2 point, float metres,
                          uint32_t *found);

#define NO_BODY UINT32_MAX

typedef struct body_filter {
    bool (*accepts)(const void *user, uint32_t body);
    const void *user;
} body_filter;

#define MOST_NEAREST 64

typedef struct nearest_request {
    vec2 point;
    float reach;   /* to a body's rim; FLT_MAX for any distance */
    uint32_t team; /* its bit */
    uint32_t most; /* up to MOST_NEAREST */
    /* It is asked about only some bodies, in any order, so it must change nothing. */
    body_filter filter;
} nearest_request;

/* The bodies whose centres are nearest, nearest first, with ties to the lower body. Returns how
 * many it has found. */
uint32_t scape_space_nearest(space *ground, const body_arrays *bodies,
                             const nearest_request *request, uint32_t *found);

/* The same for one, or NO_BODY. */
static inline uint32_t nearest_body(space *ground, const body_arrays *bodies, vec2 point,
                                    float reach, uint32_t team, body_filter filter)
{
    uint32_t found = NO_BODY;
    scape_space_nearest(ground, bodies, &(nearest_request){point, reach, team, 1, filter}, &found);
    return found;
}

/* Within this many metres of a detour's waypoint, a walker asks for the next. */
#define DETOUR_ARRIVAL 0.1f

typedef struct detour_request {
    scape_question route;
    body_filter stands_fast;
    bool is_forced; /* only its centre need keep clear, and only of their inner halves */
    float stop;     /* it may end this far from its goal */
} detour_request;

typedef enum detour_result { DETOUR_FOUND, DETOUR_NOT_NEEDED, DETOUR_SHUT } detour_result;

/* The next waypoint on a route that also keeps clear of some bodies. It needs a grid. */
detour_result scape_space_detour(space *ground, const body_arrays *bodies,
                                 const detour_request *request, vec2 *waypoint);

#define SHOT_IGNORES_WALLS (UINT32_C(1) << 16) /* beside its teams */

typedef struct shot_arrays {
    uint32_t count;
    float *x, *y;
    float *step_x, *step_y; /* this tick's travel */
    float *radius;
    uint32_t *teams; /* BODY_TEAMS bits that it can hit; 0 for a spent shot, which is skipped */
} shot_arrays;

typedef struct shot_contact {
    uint32_t shot;
    uint32_t body; /* NO_BODY for a wall */
    float share;   /* of the step */
} shot_contact;

/* The first thing that each shot meets on its step, for those that meet any, by ascending shot.
 * Ties go to the wall, then the lower body. Moves nothing. `contacts` has room for every shot. */
uint32_t scape_space_sweep_shots(space *ground, const body_arrays *bodies, const shot_arrays *shots,
                                 shot_contact *contacts);

/* What one shot meets next after `contact`, in that same order, for a shot that passed through.
 * False if nothing. */
bool scape_space_next_contact(space *ground, const body_arrays *bodies, const shot_arrays *shots,
                              shot_contact *contact);

#endif
