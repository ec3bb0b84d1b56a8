/* Levels, shapes, and the questions that a world asks about space. */
#ifndef SCAPE_SPACE_H
#define SCAPE_SPACE_H

#include "soundscape/core.h"

/* A level is a grid of 1 m cells, row by row from the origin. Outside it is wall. */
enum {
    SCAPE_CELL_FLOOR = 0,
    SCAPE_CELL_WALL = 1,
    SCAPE_CELL_COVER = 2,      /* low: stops walkers, but not flyers, shots or sight */
    SCAPE_CELL_PIT = 3,        /* enemies on foot keep out; players can fall in */
    SCAPE_CELL_SLOPE_EAST = 4, /* floor that runs downhill toward that side */
    SCAPE_CELL_SLOPE_SOUTH = 5,
    SCAPE_CELL_SLOPE_WEST = 6,
    SCAPE_CELL_SLOPE_NORTH = 7,
    SCAPE_CELL_COUNT = 8
};

/* What stops a traveller: a bit for each kind of cell. */
enum {
    SCAPE_BLOCKED_BY_WALLS = 1 << SCAPE_CELL_WALL,
    SCAPE_BLOCKED_BY_COVER = 1 << SCAPE_CELL_COVER,
    SCAPE_BLOCKED_BY_PITS = 1 << SCAPE_CELL_PIT,
    SCAPE_BLOCKED_ON_FOOT = SCAPE_BLOCKED_BY_WALLS | SCAPE_BLOCKED_BY_COVER | SCAPE_BLOCKED_BY_PITS
};

/* Positions stay within this many metres of the origin, where a float still resolves 2 mm. */
#define SCAPE_MAX_COORDINATE 16384
#define SCAPE_MAX_GRID_SIDE 1024

enum {
    SCAPE_SHAPE_CIRCLE = 1, /* within `reach` of the origin */
    SCAPE_SHAPE_CONE = 2,   /* the part of that circle within `degrees` / 2 of the direction */
    SCAPE_SHAPE_RING = 3,   /* the outer `width` of that circle */
    SCAPE_SHAPE_BOX = 4     /* from the origin `reach` along the direction, `width` across */
};

typedef struct scape_shape {
    uint32_t kind;
    scape_vec2 origin;
    scape_vec2 direction; /* unit length */
    float reach;
    float width;
    float degrees;
} scape_shape;

/* Metres from a point to the shape's edge, negative inside. A body at the shape's height is hit
 * when this is at most its radius: the world decides hits with this same function. */
SCAPE_API float scape_shape_distance(const scape_shape *shape, const scape_vec2 *point);

enum {
    /* How far can a disc go straight from `from` to `to`? Sight is a sweep of radius 0.
     * Answer: `value` is the share of the way that is free, 1 if all of it. A host sets `point` to
     * the unit normal of the wall that it met, and a projectile bounces by that; with zero, it goes
     * straight back. Off a floor or a ceiling, `rise` is the upward part of the normal instead.
     * scape_world_ask gives no normal: its `point` is where the disc stops. */
    SCAPE_QUESTION_SWEEP = 1,
    /* Where should a body at `from` head next to get to `to`?
     * Answer: `point` is the waypoint, `to` itself if the way is straight; `value` is 1, or 0 if
     * there is no way. */
    SCAPE_QUESTION_ROUTE = 2,
    /* The same, toward a goal that many share, such as a player. */
    SCAPE_QUESTION_CHASE = 3,
    /* Can a body at `from` get to `to` and stand there? Answer: `value` is 1 or 0, and `rise`
     * says where the ground is. */
    SCAPE_QUESTION_REACH = 4
};

typedef struct scape_question {
    uint32_t kind;
    uint32_t entity;     /* on whose behalf */
    uint32_t blocked_by; /* SCAPE_BLOCKED_* */
    float radius;
    scape_vec2 from;
    scape_vec2 to;
    /* For a host with more than one floor. A SWEEP's are those of the middle of a ball, and the
     * others' are those of the ground. The grid is flat, and ignores them. */
    float from_altitude;
    float to_altitude;
} scape_question;

typedef struct scape_answer {
    float value;
    scape_vec2 point;
    /* To a REACH: how far the ground at `to` lies above `to_altitude`. Negative for below.
     * To a SWEEP, see there. */
    float rise;
} scape_answer;

#endif
