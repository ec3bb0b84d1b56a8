/* Which shape will hurt where and when. Previews, damage and this forecast read one record, so
 * what is shown is exactly what gets hit. */
#ifndef SCAPE_FORECAST_H
#define SCAPE_FORECAST_H

#include "soundscape/entities.h"

enum {
    SCAPE_STRIKE_ACTIVE = 1 << 0,     /* it hurts now */
    SCAPE_STRIKE_TRACKING = 1 << 1,   /* it still follows someone, so its place may change */
    SCAPE_STRIKE_PROJECTILE = 1 << 2, /* in flight; its id is the projectile's */
    SCAPE_STRIKE_AIM = 1 << 3,    /* the line of a coming shot: a projectile will hurt, not this */
    SCAPE_STRIKE_ARROW = 1 << 4,  /* the way of a coming dash or jump; harmless itself */
    SCAPE_STRIKE_LOBBED = 1 << 5, /* a shell flies from `from` to it */
    SCAPE_STRIKE_ON_GROUND = 1 << 6, /* flyers and jumpers pass over it */
    SCAPE_STRIKE_ON_BEAT = 1 << 7,
    SCAPE_STRIKE_STOPS_AT_WALLS = 1 << 8, /* it spares whoever is behind one */
    SCAPE_STRIKE_UNEVEN = 1 << 9,         /* the music changes pace as it moves: see `lags` */
    SCAPE_STRIKE_LATER = 1 << 10, /* a later stretch of a projectile's path, from `strikes` on */
    SCAPE_STRIKE_THROUGH_WALLS = 1 << 11, /* a projectile, or its AIM, that no wall stops */
    SCAPE_STRIKE_CURVED = 1 << 14,        /* see `acceleration` */
    SCAPE_STRIKE_FILLS_FLOOR = 1 << 15    /* it reaches all who fly or jump over its floor */
};

#define SCAPE_MAX_LAGS 6

/* `after` seconds past its `shape_time`, a strike is `behind` seconds late on its rates. */
typedef struct scape_lag {
    float after;
    float behind;
} scape_lag;

typedef struct scape_strike {
    scape_entity id;
    scape_entity source;
    scape_def def;  /* a hazard or a projectile; for an arrow, 0 */
    uint32_t flags; /* SCAPE_STRIKE_* */
    uint32_t hurts; /* 1 << SCAPE_TEAM_* */
    /* As it will be when it strikes, or as it is now if it has; `shape_time` says which. From then
     * until it ends, it changes at the three rates that follow, on average. */
    scape_shape shape;
    scape_vec2 velocity; /* metres a second; for an AIM, that of the coming projectile */
    float growth;        /* of its reach, metres a second */
    float spin;          /* degrees a second */
    float full_reach;    /* once it has grown; for a projectile, that of its burst */
    scape_vec2 from;     /* where its source stood */
    scape_time shape_time;
    scape_time shown;
    scape_time strikes;
    scape_time ends; /* the same as `strikes` for an instant; INT64_MAX for never */
    scape_beat strike_beat;
    /* If it is UNEVEN, the corners of a line from (0, 0), which scape_strike_shape_at follows. With
     * more stops and changes of tempo than fit, the line is the nearest that does. */
    scape_lag lags[SCAPE_MAX_LAGS];
    scape_vec2 arm;    /* if it orbits: to the shape's origin from the point that it spins round */
    float elevation;   /* of its floor, to draw a warning on */
    float bottom, top; /* the altitudes that it spans at its shape's origin */
    float slope;       /* metres that those rise for each metre along its direction */
    scape_vec2 eye;    /* if it STOPS_AT_WALLS: it hits only those who can be seen from here */
    /* If it is CURVED. After t seconds it has gone
     * velocity x t + acceleration x t^2 / 2 + jerk x t^3 / 6. */
    scape_vec2 acceleration;
    scape_vec2 jerk;
    /* Of a projectile, or an AIM's. After t seconds it has risen climb x t - gravity x t^2 / 2. */
    float climb, gravity;
} scape_strike;

/* A bulk reader, as in entities.h: hazards, then projectiles, that can hurt one of `teams`
 * (1 << SCAPE_TEAM_*). Times follow the music booked so far.
 *
 * A projectile that does not just fly straight has a strike for each stretch of its next three
 * seconds, in order and with one id. So has such a shot that is previewed, after its AIM. */
SCAPE_API scape_status scape_world_forecast(const scape_world *world, uint32_t teams,
                                            scape_strike *strikes, uint32_t capacity, size_t stride,
                                            uint32_t *count, scape_error *error);

/* The same without the PROJECTILE strikes, for a host that draws shots as entities. It spares
 * working out their paths, which among many curving shots is nearly all of a forecast's cost. */
SCAPE_API scape_status scape_world_telegraphs(const scape_world *world, uint32_t teams,
                                              scape_strike *strikes, uint32_t capacity,
                                              size_t stride, uint32_t *count, scape_error *error);

/* The strike's shape at a time, held to its span. Does nothing given a null pointer. */
SCAPE_API void scape_strike_shape_at(const scape_strike *strike, scape_time time,
                                     scape_shape *shape);

/* 1 if the strike as it is at a time touches an actor posed as in the view, and else 0. It heeds
 * heights as the world does, but not walls, teams or invulnerability. */
SCAPE_API int32_t scape_strike_touches(const scape_strike *strike, scape_time time,
                                       const scape_view *actor);

#endif
