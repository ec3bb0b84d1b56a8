/* Where a lower layer needs a higher one it queues a fact, and here each finds its owner. */
#include "ai/brains.h"
#include "ai/minds.h"
#include "ai/senses.h"
#include "run/pickups.h"
#include "run/run.h"
#include "world/world.h"

static void hand_over(scape_world *world, const fact *fact)
{
    static verb_function *const functions[VERB_END] = {BRAIN_VERBS(AS_VERB_FUNCTION)
                                                           RUN_VERBS(AS_VERB_FUNCTION)};
    if (fact->kind == FACT_ALERTED)
        scape_alert(world, fact->about.self, NULL);
    else if (fact->kind == FACT_ACTION)
        functions[fact->deed->verb](world, fact->deed, &fact->about, fact->whom);
    else
        scape_drop_remains(world, &fact->about);
}

void scape_hand_over_facts(scape_world *world)
{
    /* The queue is emptied only at the end, so its capacity bounds facts that beget facts. */
    scratch *scratch = &world->scratch;
    heed_news(world);
    for (uint32_t index = 0; index < scratch->fact_count; index++) {
        hand_over(world, &scratch->facts[index]);
        heed_news(world);
    }
    scratch->fact_count = 0;
}
