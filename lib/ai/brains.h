/* Brains: a cycle on the beat (move, charge, attack, reload) and ordered rules. */
#ifndef SCAPE_AI_BRAINS_H
#define SCAPE_AI_BRAINS_H

#include "ai/director.h"
#include "combat/verbs.h"
#include "pack/defs/move_def.h"

/* Every enemy's decision on the world's `now`, a beat. Position queries are left to be answered. */
void scape_think(scape_world *world);

/* Starts a move and the cycle that goes with it, after finding its spot if it has one. */
void scape_attempt_move(scape_world *world, actor *who, const move_def *move);
void scape_begin_move(scape_world *world, actor *who, const move_def *move, const vec2 *spot,
                      float floor);

typedef enum choice_limit {
    ANY_RULE,
    NO_MOVES /* it is between states, or in a move that lets it walk */
} choice_limit;

/* Follows the first rule that it can, or queues for that rule's token. */
void scape_choose(scape_world *world, actor *who, choice_limit limit, direction *director);

/* The same for one whose turn in the queue has come. */
void scape_choose_in_turn(scape_world *world, actor *who, direction *director);

/* Whether, in its move's decision part, it would no longer choose that move. */
bool scape_has_second_thoughts(scape_world *world, actor *who);

float scape_pace_of(const scape_world *world, actor *who, const rule *rule);
int32_t scape_draw_cooldown(scape_world *world, actor *who, const rule *rule);

/* The rule that it chose found no spot. */
void scape_give_up_rule(scape_world *world, actor *who);

/* What an engaged enemy's rules and actions are about. */
context scape_brain_context(const scape_world *world, actor *who);

BRAIN_VERBS(DECLARE_VERB)

#endif
