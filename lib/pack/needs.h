/* How much of each of a world's pools the content can use at once. */
#ifndef SCAPE_PACK_NEEDS_H
#define SCAPE_PACK_NEEDS_H

#include "base/arena.h"
#include "soundscape/content.h"

typedef enum need {
    NEED_ACTORS,
    NEED_SHOTS,
    NEED_HAZARDS,
    NEED_MARKS,       /* bodies that a hazard or a shot remembers hitting */
    NEED_DROPS,       /* pickups, and the other actions that wait in the queue of facts */
    NEED_EXTRA_SHOTS, /* added to each volley */
    NEED_DELAYS,      /* actions that wait for their beat */
    NEED_COUNT
} need;

/* Every figure stops here, so that products of two cannot overflow. */
#define MOST_NEED (UINT32_C(1) << 24)

enum { NEEDS_SIGHT = 1 << 0, NEEDS_CLEAR_SHOT = 1 << 1 };

typedef struct content_needs {
    uint32_t enemies[NEED_COUNT]; /* all together, in the most demanding room */
    uint32_t player[NEED_COUNT];  /* one player who has everything, and its summons */
    uint32_t arrivals;            /* enemies that are announced and yet to come */
    uint32_t furniture;           /* a room's own props and offers */
    uint32_t lines;               /* NEEDS_*: what formulas read outside the conditions of rules */
    uint32_t cells;
    scape_def largest_layout;
    bool has_paths;   /* some projectile may do other than fly straight */
    bool minds_walls; /* some modifier has an `on_wall` */
    bool has_screens; /* something has an `on_shot` */
} content_needs;

/* Fills in `content->needs`, for content that has linked with no mistake. */
void scape_measure_needs(scape_content *content, arena *scratch);

#endif
