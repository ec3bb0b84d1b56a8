/* Where a lower layer needs a higher one it queues a fact, and here each finds its owner. */
#include "ai/brains.h"
#include "ai/senses.h"
#include "combat/actors.h"
#include "combat/hazards.h"
#include "run/props.h"
#include "run/run.h"
#include "state/music.h"
#include "world/world.h"

void scape_open_work(scape_world *world)
{
    go_to_tick_end(world);
    forget_buckets(&world->scratch.hazards_by_source);
    forget_buckets(&world->scratch.marks_by_pair);
    world->scratch.has_talked = false;
    world->scratch.trigger_budget = 1024 + 16 * count_of(world, POOL_ACTORS);
    world->scratch.action_budget = 65536 + 256 * count_of(world, POOL_ACTORS);
}

static void hand_over(scape_world *world, const fact *news)
{
    if (news->kind == FACT_ALERTED)
        scape_alert(world, news->about.self, NULL);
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

void scape_close_work(scape_world *world)
{
    scape_settle_facts(world);
    /* Most commands end nothing, and should not cost a look at every hazard and mark. */
    bool may_have_spent =
        world->phase != 0 || world->state.dead || world->scratch.has_ended_hazards;
    scape_remove_dead(world);
    if (may_have_spent) scape_remove_spent_hazards(world);
    scape_remove_spent_props(world);
}
