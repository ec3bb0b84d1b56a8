/* What an actor's effects make of its body: its speed, its max health, and what it may not do. */
#include "combat/actors.h"
#include "combat/effects.h"
#include "combat/motion.h"
#include "combat/moves.h"
#include "combat/sides.h"
#include "state/events.h"

/* Health that no longer fits is kept aside until it does, so that a modifier which comes and goes
 * neither heals nor hurts. */
static void fit_health(actor *who, int32_t max_health)
{
    int32_t returned = is_alive(who) ? MIN(who->health_withheld, max_health - who->max_health) : 0;
    int32_t change = max_health > who->max_health ? returned : MIN(max_health - who->health, 0);
    who->health += change;
    who->health_withheld = MIN(who->health_withheld - change, INT32_MAX / 2);
    who->max_health = max_health;
}

static void forbid(scape_world *world, actor *who, uint32_t forbidden, const cause *why)
{
    if ((forbidden & FORBIDS_LOYALTY) && !can_change_sides(world, who))
        forbidden &= ~(uint32_t)FORBIDS_LOYALTY;
    uint32_t changed = forbidden ^ who->forbidden;
    if (!changed) return;
    who->forbidden = (uint8_t)forbidden;
    if (changed & FORBIDS_LOYALTY) scape_change_sides(world, who);
    if (changed & forbidden & FORBIDS_THINKING) scape_interrupt(world, who);
    if (changed & forbidden & FORBIDS_MOVING) scape_halt(world, who);
    set_bits(holds_of(world, who), HOLD_ROOTED, forbidden & FORBIDS_MOVING);
    scape_refresh_body(world, who);
    if (changed & FORBIDS_THINKING) {
        scape_emit_caused(world, is_frozen(who) ? SCAPE_EVENT_FROZEN : SCAPE_EVENT_THAWED, why,
                          who);
        if (!is_frozen(who) && is_alive(who)) scape_raise(world, WHEN_THAW, who, NULL, why);
    }
    if (!(changed & ~forbidden & FORBIDS_BEING_HURT)) return;
    /* It may have been kept from dying. */
    if (is_alive(who) && !(who->flags & ACTOR_DYING)) who->health = MAX(who->health, 1);
    scape_book_now(world, DUE_NEWCOMER, 0);
}

void scape_refresh_body_stats(scape_world *world, actor *who, const cause *why)
{
    const skating_def *skating = def_of(world, who)->skating;
    uint32_t forbidden = 0;
    FOR_EACH_HELD (held, world, who) {
        const effect_def *effect = effect_of(world, held);
        if ((!effect->forbids && !effect->skating) || !scape_is_in_force(world, who, held, NULL))
            continue;
        forbidden |= effect->forbids;
        if (effect->skating) skating = effect->skating;
    }
    if (player_of(world, who)) player_of(world, who)->skating = id_of(skating);
    float speed = def_of(world, who)->fixed ? 0 : role_stat(world, who, ROLE_SPEED, NULL);
    mover_of(world, who)->top_speed = MIN(speed, MAX_SPEED);
    int32_t max_health = (int32_t)(role_stat(world, who, ROLE_MAX_HEALTH, NULL) + 0.5f);
    fit_health(who, MAX(max_health, 1));
    if (world->game->belongings.has_ties) scape_refresh_body(world, who);
    forbid(world, who, forbidden, why);
}

scape_beat scape_rooted_until(const scape_world *world, const actor *who)
{
    scape_beat last = 0;
    FOR_EACH_HELD (held, world, who)
        if ((effect_of(world, held)->forbids & FORBIDS_MOVING) &&
            scape_is_in_force(world, who, held, NULL))
            last = MAX(last, held->until ? held->until : NEVER);
    return last;
}

void scape_refresh_live_actors(scape_world *world)
{
    FOR_EACH_RESTLESS (who, world)
        if (who->is_live && is_alive(who))
            scape_refresh_body_stats(world, who, &(cause){.key = key_of_now(world, who->key)});
}
