/* Occasions that nothing announces, so they must be watched for: a skipped beat, standing still and
 * moving off, and hitting a wall. Only actors that wait for one are looked at. */
#ifndef SCAPE_COMBAT_WATCHES_H
#define SCAPE_COMBAT_WATCHES_H

#include "state/world.h"

/* Its effects have changed. `awaited` are the occasions that it waited for until then. */
void scape_begin_watching(scape_world *world, actor *who, uint32_t awaited);

/* It has begun to dash. */
void scape_watch_dash(scape_world *world, actor *who);

void scape_plan_watches(scape_world *world);
void scape_keep_watch(scape_world *world, uint32_t row);

void scape_ask_about_walls(scape_world *world);
void scape_heed_walls(scape_world *world);

/* Whether it has stood for as long as the trigger waits. A `still` one gets each stand once. */
bool scape_claim_stand(scape_world *world, actor *who, const held_effect *held,
                       const trigger *trigger);

#endif
