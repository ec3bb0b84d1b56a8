#include <stdlib.h>

#include "bench/detour.h"
#include "bench/peers.h"

typedef struct crowd {
    const flow_plan *plan;
    int ticks_a_run, tick;
    detour *agents;
    vec2 *scratch;
} crowd;

static void restart(void *state)
{
    crowd *peer = state;
    peer->tick = 0;
    detour_restart(peer->agents, peer->plan->level->starts, peer->plan->level->body_count);
}

static void advance(void *state)
{
    crowd *peer = state;
    for (int end = peer->tick + peer->ticks_a_run; peer->tick < end; peer->tick++) {
        detour_positions(peer->agents, peer->scratch);
        for (int i = 0; i < peer->plan->level->body_count; i++)
            peer->scratch[i] = flow_plan_velocity(peer->plan, peer->tick, peer->scratch[i]);
        detour_step(peer->agents, peer->scratch, ARENA_TICK);
    }
}

static void read_positions(void *state, vec2 *positions)
{
    detour_positions(((crowd *)state)->agents, positions);
}

static void destroy(void *state)
{
    crowd *peer = state;
    detour_destroy(peer->agents);
    free(peer->scratch);
    free(peer);
}

peer_crowd detour_crowd(const flow_plan *plan, int ticks_a_run)
{
    const arena *level = plan->level;
    crowd *peer = bench_allocate(1, sizeof *peer);
    *peer = (crowd){plan, ticks_a_run, 0,
                    detour_create(level->side, level->cells, BODY_RADIUS, BODY_SPEED),
                    bench_allocate((size_t)level->body_count, sizeof(vec2))};
    if (!peer->agents) bench_fail("Recast could not build the arena's mesh");
    return (peer_crowd){{"detour", peer, restart, advance, 0}, read_positions, destroy};
}
