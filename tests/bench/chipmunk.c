#include <chipmunk/chipmunk.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/peers.h"

#define ITERATIONS 3

typedef struct crowd {
    const flow_plan *plan;
    int ticks_a_run, tick;
    cpSpace *space;
    cpBody **bodies;
} crowd;

/* Chipmunk2D greets on standard output, where only the table belongs. */
static cpSpace *quiet_space(void)
{
    fflush(stdout);
    int table = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    cpSpace *space = cpSpaceNew();
    fflush(stdout);
    dup2(table, STDOUT_FILENO);
    close(table);
    return space;
}

static void add_wall(cpSpace *space, cpBB box, double margin)
{
    cpSpaceAddShape(space, cpBoxShapeNew2(cpSpaceGetStaticBody(space), box, margin));
}

cpSpace *chipmunk_arena(const arena *level, double margin)
{
    cpSpace *space = quiet_space();
    for (int i = 0; i < level->pillar_count; i++)
        add_wall(space, cpBBNewForExtents(cpv(level->pillars[i].x, level->pillars[i].y), 1, 1),
                 margin);
    double side = level->side;
    add_wall(space, cpBBNew(-2, -2, 0, side + 2), margin);
    add_wall(space, cpBBNew(side, -2, side + 2, side + 2), margin);
    add_wall(space, cpBBNew(0, -2, side, 0), margin);
    add_wall(space, cpBBNew(0, side, side, side + 2), margin);
    return space;
}

static void gather_shape(cpShape *shape, void *list)
{
    cpShapeSetUserData(shape, *(cpShape **)list);
    *(cpShape **)list = shape;
}

void chipmunk_destroy(cpSpace *space)
{
    if (!space) return;
    cpShape *shapes = NULL;
    cpSpaceEachShape(space, gather_shape, (void *)&shapes);
    const cpBody *ground = cpSpaceGetStaticBody(space);
    cpSpaceFree(space);
    while (shapes) {
        cpShape *shape = shapes;
        shapes = cpShapeGetUserData(shape);
        if (cpShapeGetBody(shape) != ground) cpBodyFree(cpShapeGetBody(shape));
        cpShapeFree(shape);
    }
}

static vec2 position_of(const cpBody *body)
{
    cpVect at = cpBodyGetPosition(body);
    return (vec2){(float)at.x, (float)at.y};
}

/* Steering where gravity would act lets the solver stop a body before it moves. */
static void steer(cpBody *body, cpVect gravity, cpFloat damping, cpFloat seconds)
{
    (void)gravity, (void)damping, (void)seconds;
    const crowd *peer = cpBodyGetUserData(body);
    vec2 velocity = flow_plan_velocity(peer->plan, peer->tick, position_of(body));
    cpBodySetVelocity(body, cpv(velocity.x, velocity.y));
}

static void restart(void *state)
{
    crowd *peer = state;
    const arena *level = peer->plan->level;
    chipmunk_destroy(peer->space);
    peer->tick = 0;
    peer->space = chipmunk_arena(level, 0);
    cpSpaceSetIterations(peer->space, ITERATIONS);
    cpSpaceSetCollisionSlop(peer->space, 0.01);
    for (int i = 0; i < level->body_count; i++) {
        cpBody *body = peer->bodies[i] = cpSpaceAddBody(peer->space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(body, cpv(level->starts[i].x, level->starts[i].y));
        cpBodySetUserData(body, peer);
        cpBodySetVelocityUpdateFunc(body, steer);
        cpSpaceAddShape(peer->space, cpCircleShapeNew(body, BODY_RADIUS, cpvzero));
    }
}

static void advance(void *state)
{
    crowd *peer = state;
    for (int i = 0; i < peer->ticks_a_run; i++, peer->tick++) cpSpaceStep(peer->space, ARENA_TICK);
}

static void read_positions(void *state, vec2 *positions)
{
    const crowd *peer = state;
    for (int i = 0; i < peer->plan->level->body_count; i++)
        positions[i] = position_of(peer->bodies[i]);
}

static void destroy(void *state)
{
    crowd *peer = state;
    chipmunk_destroy(peer->space);
    free((void *)peer->bodies);
    free(peer);
}

peer_crowd chipmunk_crowd(const flow_plan *plan, int ticks_a_run)
{
    crowd *peer = bench_allocate(1, sizeof *peer);
    *peer = (crowd){.plan = plan, .ticks_a_run = ticks_a_run};
    peer->bodies = (cpBody **)bench_allocate((size_t)plan->level->body_count, sizeof(cpBody *));
    return (peer_crowd){{"chipmunk", peer, restart, advance, 0}, read_positions, destroy};
}
