/* Finding actors by what they hold, without a pass over them all: those who wait for a signal or a
 * variable, those tied to a giver, and how many answer to a word.
 *
 * It is derived. It is built when first asked, kept up as actors change, and forgotten when rows
 * move. Entries are only ever added, so each is checked as it is read. */
#ifndef SCAPE_STATE_REGISTRY_H
#define SCAPE_STATE_REGISTRY_H

#include "state/belongings.h"

typedef uint64_t interest;

/* Of a trigger that waits for this signal or variable. */
static inline interest interest_in(scape_def subject)
{
    return UINT64_C(2) << 32 | subject;
}

static inline interest tie_to(scape_entity giver)
{
    return UINT64_C(3) << 32 | giver;
}

/* NULL while the block is being measured. */
struct registry *scape_carve_registry(carver *block, uint32_t actors);

/* After rows have moved. */
void scape_forget_interests(const scape_world *world);
/* After the state was replaced. */
void scape_forget_registry(const scape_world *world);

/* After an actor has been given an effect, or has become live. */
void scape_register_effect(const scape_world *world, const actor *who, const held_effect *held);
void scape_register_live(const scape_world *world, const actor *who);

/* The rows, ascending, of the actors with an interest, dead or alive. `with_the_live` adds those
 * whose stats may follow from anything. They last until the next call. */
const uint32_t *scape_find_interested(const scape_world *world, interest what, bool with_the_live,
                                      uint32_t *count);

#define STILLNESS_OCCASIONS (UINT32_C(1) << WHEN_STILL | UINT32_C(1) << WHEN_MOVED)
#define WATCHED_OCCASIONS                                                                          \
    (STILLNESS_OCCASIONS | UINT32_C(1) << WHEN_SKIPPED_BEAT | UINT32_C(1) << WHEN_WALL)

/* The *restless* must be looked at on every tick: the live, and those who wait for one of the
 * occasions above. Call this after an actor's effects have changed. */
void scape_register_restless(const scape_world *world, const actor *who);

/* The first from a row on, dead or alive, or NULL. */
actor *scape_next_restless(const scape_world *world, uint32_t row);

#define FOR_EACH_RESTLESS(who, world)                                                              \
    for (actor *who = scape_next_restless(world, 0); who;                                          \
         who = scape_next_restless(world, row_of(world, who) + 1))

/* Whether its definition, or any effect that it holds, has that name or tag. */
bool scape_actor_answers_to(const scape_world *world, const actor *who, const char *word);

/* Of the living. */
uint32_t scape_count_answering(const scape_world *world, const char *word);

/* Call with -1 before an actor dies or its effects change, and with 1 after they have changed or it
 * has come to life. */
void scape_count_in_census(const scape_world *world, const actor *who, int32_t change);

#endif
