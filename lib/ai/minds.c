#include "ai/minds.h"

#include "combat/moves.h"
#include "state/events.h"
#include "state/news.h"

void scape_set_cycle(scape_world *world, actor *who, uint8_t cycle)
{
    mind *mind = mind_of(world, who);
    if (mind->cycle == cycle) return;
    /* One instant may end a cycle, begin the next and cut that short. */
    uint64_t change = derive((uint32_t)mind->cycle_ends,
                             (uint32_t)(mind->move_rule << 16 | mind->cycle << 8 | cycle));
    mind->cycle = cycle;
    if (is_alive(who))
        scape_emit(world, SCAPE_EVENT_CYCLE, key_of_now(world, change), who, NULL)->detail = cycle;
}

void scape_set_awareness(scape_world *world, actor *who, uint8_t awareness, uint32_t sense)
{
    mind *mind = mind_of(world, who);
    if (mind->awareness == awareness) return;
    if (who->team == SCAPE_TEAM_ENEMIES) {
        world->state.engaged -= mind->awareness == SCAPE_AWARE_ENGAGED;
        world->state.engaged += awareness == SCAPE_AWARE_ENGAGED;
    }
    mind->awareness = awareness;
    if (is_alive(who))
        scape_emit_own(world, SCAPE_EVENT_AWARENESS, who, awareness)->amount = (int32_t)sense;
}

void scape_return_token(scape_world *world, actor *who)
{
    mind *mind = mind_of(world, who);
    if (!mind->token) return;
    scape_emit_own(world, SCAPE_EVENT_TOKEN_RETURNED, who, 0)->def = mind->token;
    mind->token = 0;
}

static void start_over(scape_world *world, actor *who)
{
    mind *mind = mind_of(world, who);
    scape_return_token(world, who);
    mind->rule = NO_RULE;
    set_bits(&mind->flags, MIND_WAITING | MIND_ORDERED, false);
    set_bits(&who->flags, ACTOR_OWES_RELOAD, false);
    scape_set_cycle(world, who, SCAPE_CYCLE_MOVE);
}

static void heed(scape_world *world, actor *who, const body_news *news)
{
    mind *mind = mind_of(world, who);
    if (news->kinds & NEWS_BORN) {
        mind->rule = NO_RULE;
        mind->area = news->area;
        mind->series = id_of(def_of(world, who)->series);
        mind->checkpoint = position_of(world, who);
    }
    if (news->kinds & NEWS_SETTLED) mind->home = position_of(world, who);
    if (news->kinds & NEWS_INTERRUPTED) start_over(world, who);
    if (news->kinds & NEWS_HALTED) set_bits(&mind->flags, MIND_ON_ERRAND, false);
    /* An interruption since then has undone the stagger. */
    if ((news->kinds & NEWS_STAGGERED) && (who->flags & ACTOR_STAGGERED)) {
        if (mind->cycle == SCAPE_CYCLE_RELOAD)
            mind->cycle_ends++;
        else
            who->flags |= ACTOR_OWES_RELOAD;
    }
    if (news->kinds & NEWS_HURT)
        remember(world, who, SCAPE_SENSE_DAMAGE, news->hurt_from, news->hurt_from_floor);
    if (news->kinds & NEWS_GONE)
        scape_set_awareness(world, who, SCAPE_AWARE_IDLE, SCAPE_SENSE_COUNT);
}

void scape_heed_all_news(scape_world *world)
{
    scratch *scratch = &world->scratch;
    for (uint32_t index = 0; index < scratch->news_count; index++) {
        uint32_t row = scratch->news_rows[index];
        heed(world, &world->actors[row], &scratch->news[row]);
        scratch->news[row].kinds = 0;
    }
    scratch->news_count = 0;
}

void scape_break_off(scape_world *world, actor *who)
{
    scape_interrupt(world, who);
    heed_news(world);
}
