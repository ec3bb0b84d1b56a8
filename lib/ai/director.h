/* The director: who may attack on which beat, and who stands where around a player.
 * It keeps nothing between beats. A token is held exactly while a mind says so, so none can leak.
 */
#ifndef SCAPE_AI_DIRECTOR_H
#define SCAPE_AI_DIRECTOR_H

#include "pack/defs/move_def.h"
#include "state/world.h"

/* One beat's business. */
typedef struct direction {
    uint32_t waiters;
    /* While they are served: the bookings for beats past TOKEN_HORIZON, each as token and beat. */
    uint64_t *far_landings;
    uint32_t far_count;
    uint32_t places_taken[SCAPE_MAX_PLAYERS];
    vec2 toward_places[MAX_PLACES]; /* zero until one is claimed */
} direction;

void scape_queue_for_token(scape_world *world, actor *who, direction *director);

/* Lets each waiter choose, longest waiting first. */
void scape_serve_waiters(scape_world *world, direction *director);

/* While waiters are served: books the move's token for the beat on which it would land. */
bool scape_book_token(scape_world *world, actor *who, const move_def *move, direction *director);

/* Sends an enemy to the nearest free place around its target, or to wait behind them. */
void scape_take_place(scape_world *world, actor *who, float pace, direction *director);

#endif
