/* Ticks full of bullets among 1,000 standing bodies, against Chipmunk2D's segment queries. Between
 * ticks, untimed, each side replaces the bullets that it lost from the same list. */
#include <chipmunk/chipmunk.h>
#include <stdlib.h>

#include "bench/peers.h"
#include "bench/stage.h"

#define STANDING 1000
#define TICKS 120
#define BULLET_RADIUS 0.1f
#define BULLET_STEP (20 * ARENA_TICK)

typedef struct bullet {
    vec2 at, heading;
} bullet;

typedef struct range {
    arena level;         /* a copy, for a random stream of its own */
    const bool *crowded; /* the cells that hold a body, from which nothing is fired */
    uint32_t wanted, flying;
    long hits;
    scape_world *world;
    cpSpace *space;
    bullet *bullets;
} range;

static bullet next_bullet(range *side)
{
    vec2 at = arena_open_cell(&side->level);
    while (side->crowded[(int)at.y * side->level.side + (int)at.x])
        at = arena_open_cell(&side->level);
    at.x += random_real(&side->level.random, -0.35f, 0.35f);
    at.y += random_real(&side->level.random, -0.35f, 0.35f);
    return (bullet){at, scape_direction(random_real(&side->level.random, 0, 360))};
}

static void reload_ours(void *state)
{
    range *ours = state;
    scape_def kind = stage_find(SCAPE_KIND_PROJECTILE, "bullet");
    MUST(scape_world_entities(ours->world, SCAPE_ENTITY_PROJECTILE, NULL, 0, sizeof(scape_view),
                              &ours->flying, &bench_error));
    for (; ours->flying < ours->wanted; ours->flying++) {
        bullet fired = next_bullet(ours);
        MUST(scape_world_fire(ours->world, 1, kind, &fired.at, &fired.heading, &bench_error));
    }
    for (scape_event event; scape_world_next_event(ours->world, &event, sizeof event);) continue;
}

static void fly_ours(void *state)
{
    range *ours = state;
    ours->hits += stage_tick(ours->world, SCAPE_EVENT_DAMAGED);
}

static void reload_peer(void *state)
{
    range *peer = state;
    while (peer->flying < peer->wanted) peer->bullets[peer->flying++] = next_bullet(peer);
}

static void fly_peer(void *state)
{
    range *peer = state;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < peer->flying; i++) {
        bullet flown = peer->bullets[i];
        cpVect from = cpv(flown.at.x, flown.at.y);
        flown.at = vec_step(flown.at, flown.heading, BULLET_STEP);
        const cpShape *met = cpSpaceSegmentQueryFirst(
            peer->space, from, cpv(flown.at.x, flown.at.y), 0, CP_SHAPE_FILTER_ALL, NULL);
        if (met)
            peer->hits += cpShapeGetCollisionType(met) == 1;
        else
            peer->bullets[kept++] = flown;
    }
    peer->flying = kept;
}

/* Chipmunk2D's hash follows only a query's centre line, so everything else is grown instead. */
static cpSpace *peer_range(const arena *level)
{
    cpSpace *space = chipmunk_arena(level, BULLET_RADIUS - 0.001);
    for (int i = 0; i < level->body_count; i++) {
        cpShape *body = cpCircleShapeNew(cpSpaceGetStaticBody(space), BODY_RADIUS + BULLET_RADIUS,
                                         cpv(level->starts[i].x, level->starts[i].y));
        cpShapeSetCollisionType(cpSpaceAddShape(space, body), 1);
    }
    cpSpaceUseSpatialHash(space, 0.75, 40 * STANDING);
    return space;
}

static void race_bullets(uint32_t count)
{
    arena level = arena_for_crowd(STANDING);
    scape_world_desc desc = stage_desc(STANDING);
    desc.max_projectiles = count;
    bool *crowded = bench_allocate((size_t)level.side * (size_t)level.side, sizeof *crowded);
    for (int i = 0; i < STANDING; i++)
        crowded[(int)level.starts[i].y * level.side + (int)level.starts[i].x] = true;
    range ours = {.level = level, .crowded = crowded, .wanted = count};
    range peer = ours;
    ours.world = stage_create(desc, level.side, level.side, level.cells);
    stage_place_player(ours.world, 0, (vec2){-9, -9});
    for (int i = 0; i < STANDING; i++)
        stage_spawn(ours.world, stage_find(SCAPE_KIND_ENEMY, "post"), level.starts[i]);
    peer.space = peer_range(&level);
    peer.bullets = bench_allocate(count, sizeof(bullet));

    contender race[] = {{"ours", &ours, reload_ours, fly_ours, 0},
                        {"chipmunk", &peer, reload_peer, fly_peer, 0}};
    bench_race(race, COUNT_OF(race), TICKS, 1);
    bench_report("projectiles", count, &race[0], &race[1], "hits %ld (peer %ld)", ours.hits,
                 peer.hits);

    free(crowded);
    free(peer.bullets);
    chipmunk_destroy(peer.space);
    scape_world_destroy(ours.world);
    arena_destroy(&level);
}

BENCH_CASE(projectiles)
{
    race_bullets(10000);
    race_bullets(50000);
}
