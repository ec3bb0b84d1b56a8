/* What a shop's slot may offer to whom, and drawing it. */
#ifndef SCAPE_RUN_GOODS_H
#define SCAPE_RUN_GOODS_H

#include "state/world.h"

/* For the formulas of an offer that has its key. It points to `at_hand`, which it fills. */
context scape_context_of_offer(const prop *offer, particulars *at_hand);

/* The player has what an effect or an edit requires and nothing that it excludes, is not immune to
 * it, and does not hold all its stacks. */
bool scape_can_receive(const scape_world *world, actor *who, const def *goods);

/* For an offer that has its slot and its key, and whose rarity it sets. NULL if they have run out.
 * An offer that has goods already is being rerolled. */
const def *scape_draw_goods(const scape_world *world, prop *offer);

#endif
