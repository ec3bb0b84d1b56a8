/* Where a lower layer needs a higher one it queues a fact, and here each finds its owner. */
#include "ai/brains.h"
#include "ai/senses.h"
#include "run/run.h"
#include "world/world.h"

static void hand_over(scape_world *world, const fact *news)
{
    if (news->kind == FACT_ALERTED)
        scape_alert_newcomer(world, news->about.self);
    else if (news->kind == FACT_ACTION && news->deed->verb < FIRST_RUN_VERB)
        scape_do_brain_action(world, news->deed, &news->about);
    else
        scape_heed_fact(world, news);
}

void scape_settle_facts(scape_world *world)
{
    /* The queue is emptied only at the end, so its capacity bounds facts that beget facts. */
    scratch *pad = &world->scratch;
    for (uint32_t index = 0; index < pad->fact_count; index++) hand_over(world, &pad->facts[index]);
    pad->fact_count = 0;
}
