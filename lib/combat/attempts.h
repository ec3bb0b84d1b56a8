/* From one press, hold or release to the ability that it means: judging it, choosing among those
 * that fit, and using the chosen one now or when it is ready. */
#ifndef SCAPE_COMBAT_ATTEMPTS_H
#define SCAPE_COMBAT_ATTEMPTS_H

#include "state/world.h"

typedef struct input {
    uint64_t key;
    scape_time stamp;
    scape_beat beat; /* of the stamp */
    uint32_t button;
    int32_t kind;  /* SCAPE_INPUT_* */
    bool is_stale; /* too old to judge, and so taken as made now */
} input;

void scape_take_input(scape_world *world, actor *who, const input *made);

/* Uses the buffered attempts whose abilities are ready. */
void scape_use_buffered(scape_world *world, actor *who);

/* With a player's assists, for an ability that may be NULL. */
scape_judgement scape_judge_stamp(const scape_world *world, const player *player,
                                  const ability_def *ability, scape_time stamp);

/* The latest event that has been used up for an ability, if it is played on that button. */
scape_beat scape_used_event(const player *player, const ability_def *ability, uint32_t button);

/* When a `hold` next uses itself after a beat, or NEVER. Its button must be down. */
scape_beat scape_next_hold(const player *player, const ability_def *ability, scape_beat after);

#endif
