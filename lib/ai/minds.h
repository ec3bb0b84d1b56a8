/* The changes to a mind that have events, and what it makes of news of its body. */
#ifndef SCAPE_AI_MINDS_H
#define SCAPE_AI_MINDS_H

#include "state/world.h"

void scape_set_cycle(scape_world *world, actor *who, uint8_t cycle);

/* `sense` is the SCAPE_SENSE_* responsible, or SCAPE_SENSE_COUNT. */
void scape_set_awareness(scape_world *world, actor *who, uint8_t awareness, uint32_t sense);

void scape_return_token(scape_world *world, actor *who);

/* Notes a stimulus, for the senses to react to. */
static inline void remember(scape_world *world, const actor *who, uint32_t sense, vec2 point,
                            float floor)
{
    mind *mind = mind_of(world, who);
    mind->memories[sense] = (stimulus){world->now, point};
    mind->noticed_floor = floor;
    mind->known |= (uint8_t)(1 << sense);
    mind->fresh |= (uint8_t)(1 << sense);
}

void scape_heed_all_news(scape_world *world);

/* Brings minds up to date with state/news.h. A brain that has had combat do something calls this
 * before it decides anything more. */
static inline void heed_news(scape_world *world)
{
    if (world->scratch.news_count > 0) scape_heed_all_news(world);
}

/* Cancels its move, returns its token, and restarts its cycle. */
void scape_break_off(scape_world *world, actor *who);

#endif
