/* The changes to a mind that combat can force, each with its event. */
#ifndef SCAPE_STATE_MINDS_H
#define SCAPE_STATE_MINDS_H

#include "state/world.h"

void scape_set_cycle(scape_world *world, actor *who, uint8_t cycle);

/* `sense` is the SCAPE_SENSE_* responsible, or SCAPE_SENSE_COUNT. */
void scape_set_awareness(scape_world *world, actor *who, uint8_t awareness, uint32_t sense);

void scape_return_token(scape_world *world, actor *who);

/* Notes a stimulus, for the senses to react to. */
static inline void remember(scape_world *world, const actor *who, uint32_t sense, vec2 point)
{
    mind *head = mind_of(world, who);
    head->memories[sense] = (stimulus){world->now, point};
    head->known |= (uint8_t)(1 << sense);
    head->fresh |= (uint8_t)(1 << sense);
}

static inline void set_bits(uint8_t *flags, uint32_t bits, bool on)
{
    *flags = (uint8_t)(on ? *flags | bits : *flags & ~bits);
}

#endif
