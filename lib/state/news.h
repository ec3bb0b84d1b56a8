/* The facts that tell an enemy's brain what has happened to its body. There can be several for
 * every enemy at once, and none may be lost, so each is a bit in the enemy's row of a table, not a
 * place in the queue of facts. ai/minds.c heeds them, before the present moves on. */
#ifndef SCAPE_STATE_NEWS_H
#define SCAPE_STATE_NEWS_H

#include "state/world.h"

enum {
    NEWS_BORN = 1 << 0,    /* into `area` */
    NEWS_SETTLED = 1 << 1, /* where it stands is its home */
    NEWS_INTERRUPTED = 1 << 2,
    NEWS_HALTED = 1 << 3,
    NEWS_STAGGERED = 1 << 4,
    NEWS_HURT = 1 << 5, /* by a foe at `hurt_from` */
    NEWS_GONE = 1 << 6
};

/* Returns its row, for what goes with the news. A player has no brain, and its row is never read.
 */
static inline body_news *tell_brain(scape_world *world, const actor *who, uint32_t kinds)
{
    scratch *scratch = &world->scratch;
    uint32_t row = row_of(world, who);
    body_news *news = &scratch->news[row];
    if (row < count_of(world, POOL_PLAYERS)) return news;
    if (!news->kinds) scratch->news_rows[scratch->news_count++] = row;
    news->kinds |= kinds;
    return news;
}

/* Whether some enemy is engaged, leaving out those whose brains have yet to hear of their end. */
static inline bool is_in_combat(const scape_world *world)
{
    const scratch *scratch = &world->scratch;
    uint32_t engaged = world->state.engaged;
    if (engaged > scratch->news_count) return true;
    for (uint32_t index = 0; index < scratch->news_count; index++) {
        const actor *who = &world->actors[scratch->news_rows[index]];
        engaged -= !is_alive(who) && who->team == SCAPE_TEAM_ENEMIES &&
                   mind_of(world, who)->awareness == SCAPE_AWARE_ENGAGED;
    }
    return engaged > 0;
}

#endif
