#include "state/minds.h"

#include "state/events.h"

void scape_set_cycle(scape_world *world, actor *who, uint8_t cycle)
{
    mind *head = mind_of(world, who);
    if (head->cycle == cycle) return;
    /* One instant may end a cycle, begin the next and cut that short. */
    uint64_t change = derive((uint32_t)head->cycle_ends,
                             (uint32_t)(head->move_rule << 16 | head->cycle << 8 | cycle));
    head->cycle = cycle;
    scape_emit(world, SCAPE_EVENT_CYCLE, key_of_now(world, change), who, NULL)->detail = cycle;
}

void scape_set_awareness(scape_world *world, actor *who, uint8_t awareness, uint32_t sense)
{
    mind *head = mind_of(world, who);
    if (head->awareness == awareness) return;
    if (who->team == SCAPE_TEAM_ENEMIES) {
        world->state.engaged -= head->awareness == SCAPE_AWARE_ENGAGED;
        world->state.engaged += awareness == SCAPE_AWARE_ENGAGED;
    }
    head->awareness = awareness;
    if (is_alive(who))
        scape_emit_own(world, SCAPE_EVENT_AWARENESS, who, awareness)->amount = (int32_t)sense;
}

void scape_return_token(scape_world *world, actor *who)
{
    mind *head = mind_of(world, who);
    if (!head->token) return;
    scape_emit_own(world, SCAPE_EVENT_TOKEN_RETURNED, who, 0)->def = head->token;
    head->token = 0;
}
