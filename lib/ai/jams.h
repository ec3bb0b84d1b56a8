/* Noticing that a walker gets nowhere, and getting it going again. */
#ifndef SCAPE_AI_JAMS_H
#define SCAPE_AI_JAMS_H

#include "state/world.h"

/* On each beat, which lasted `seconds`: if it is stuck, picks an escape. True if it was cornered as
 * it fled, and has set off aside in place of this beat's decision. */
bool scape_check_progress(scape_world *world, actor *who, float seconds);

typedef enum escape_need { NEEDS_USUAL_ROUTE, NEEDS_NOTHING, NEEDS_DETOUR } escape_need;

/* In the turn for a route of one that has `escapes`: ends those that have served, and says where
 * its next waypoint must come from. */
escape_need scape_review_escape(scape_world *world, uint32_t row);

/* Gives the next waypoint to one that NEEDS_DETOUR. False if it must take its usual route after
 * all. */
bool scape_plan_detour(scape_world *world, uint32_t row);

/* Or has it stand until its next turn, so that the wait does not count as being stuck. */
void scape_wait_for_detour(scape_world *world, uint32_t row);

/* On each tick: the wish of one that squeezes past others, turned aside from those that stand fast.
 */
vec2 scape_squeezing_wish(scape_world *world, uint32_t row, vec2 wish);

#endif
