/* Whom a bot fights, and from where. */
#include "bot/bot.h"

/* Metres by which it favours the target it has, and one that is awake over one that is not. */
#define LOYALTY 2.0f
#define UNAWARE_PENALTY 6.0f
/* Of its shortest reach: near enough that a swing that misses the beat still lands. */
#define FIGHTING_SHARE 0.6f
#define FURTHEST_STAND 6.0f /* metres */
#define SHOT_LEAD_SECONDS_PER_METRE 0.04f

static bool is_fair_game(const scape_view *enemy)
{
    return enemy->team == SCAPE_TEAM_ENEMIES &&
           !(enemy->flags & (SCAPE_IS_FROZEN | SCAPE_IS_ASLEEP | SCAPE_IS_PASSIVE));
}

const scape_view *scape_bot_pick_target(scape_bot *bot)
{
    const glance *seen = &bot->seen;
    const scape_view *best = NULL;
    float least = FLT_MAX;
    for (const scape_view *enemy = seen->enemies; enemy < seen->enemies + seen->enemy_count;
         enemy++) {
        if (!is_fair_game(enemy)) continue;
        float cost = vec_distance(seen->self.pose.position, enemy->pose.position);
        if (enemy->id == bot->target) cost -= LOYALTY;
        if (enemy->awareness == SCAPE_AWARE_IDLE) cost += UNAWARE_PENALTY;
        if (cost >= least) continue;
        least = cost;
        best = enemy;
    }
    bot->target = best ? best->id : 0;
    return best;
}

scape_sticks scape_bot_approach(const scape_bot *bot, scape_world *world, const scape_view *target)
{
    const glance *seen = &bot->seen;
    float reach = bot->abilities.shortest_reach;
    float gap = gap_to(seen, target);
    float lead = gap > MIN(reach, CLOSE_QUARTERS) ? gap * SHOT_LEAD_SECONDS_PER_METRE : 0;
    vec2 mark = vec_step(target->pose.position, target->velocity, lead);
    float near =
        MAX(MIN(reach * FIGHTING_SHARE, FURTHEST_STAND), 2 * seen->self.radius) + target->radius;
    /* Near is no use with the corner of a wall between them. */
    if (gap + target->radius <= near && !scape_bot_has_line(seen, world, target)) near = 0;
    return (scape_sticks){
        .move = scape_bot_way_to(seen, world, target->pose.position, near),
        .aim = vec_unit_or(vec_sub(mark, seen->self.pose.position), seen->self.pose.facing),
    };
}
