/* Sequences. A player remembers its latest steps, and an ability's sequence fits if they end with
 * it. There is no place in a tree to keep, so abilities can come and go in mid-sequence. */
#ifndef SCAPE_COMBAT_SEQUENCES_H
#define SCAPE_COMBAT_SEQUENCES_H

#include "state/world.h"

/* Whether the steps played end with the first `count` of an ability's. `newest`, unless it is NULL,
 * counts as played last. Returns the last of them, or NULL if they do not. */
const played_step *scape_match_steps(const scape_world *world, const player *player,
                                     const ability_def *ability, uint32_t count,
                                     const played_step *newest);

/* The judged beats on which a step may follow another. */
beat_range scape_beats_for_step(const scape_world *world, const sequence_step *step,
                                const played_step *before);

void scape_note_step(const scape_world *world, player *player, played_step step);

/* The latest steps were those of this ability, so none but their first can begin another. */
void scape_claim_steps(const scape_world *world, player *player, const ability_def *ability);

#endif
