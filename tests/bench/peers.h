/* Crowds in other libraries. They only move bodies: even their flow fields are made beforehand. */
#ifndef TESTS_BENCH_PEERS_H
#define TESTS_BENCH_PEERS_H

#include "bench/arena.h"
#include "bench/bench.h"

/* For each tick of the target's round, the step to take from each cell. */
typedef struct flow_plan {
    const arena *level;
    uint8_t *steps[ARENA_TICKS]; /* shared by ticks on which the target is in the same cell */
    vec2 targets[ARENA_TICKS];
} flow_plan;

flow_plan *flow_plan_create(const arena *level);
void flow_plan_destroy(flow_plan *plan);
vec2 flow_plan_velocity(const flow_plan *plan, int tick, vec2 position);

/* `race.prepare` puts the bodies at their starts, and each `race.run` goes on by so many ticks. */
typedef struct peer_crowd {
    contender race;
    void (*read)(void *state, vec2 *positions);
    void (*destroy)(void *state);
} peer_crowd;

peer_crowd chipmunk_crowd(const flow_plan *plan, int ticks_a_run);
peer_crowd detour_crowd(const flow_plan *plan, int ticks_a_run);

/* The arena's walls in a Chipmunk2D space, grown by `margin`. */
struct cpSpace *chipmunk_arena(const arena *level, double margin);
void chipmunk_destroy(struct cpSpace *space);

#endif
