/* Whole ticks of melee enemies chasing a player, against libraries that only move the bodies. */
#include <stdlib.h>

#include "bench/peers.h"
#include "bench/stage.h"

typedef struct chase {
    const arena *level;
    int ticks_a_run, tick;
    scape_world *world;
} chase;

static void restart(void *state)
{
    chase *ours = state;
    scape_world_destroy(ours->world);
    ours->world = stage_crowd(ours->level, (uint32_t)ours->level->body_count);
    ours->tick = 0;
}

static void advance(void *state)
{
    chase *ours = state;
    for (int i = 0; i < ours->ticks_a_run; i++) {
        stage_place_player(ours->world, 0, arena_target(ours->level, ++ours->tick));
        stage_tick(ours->world, 0);
    }
}

static void read_positions(const chase *ours, vec2 *positions)
{
    uint32_t wanted = (uint32_t)ours->level->body_count;
    scape_view *views = bench_allocate(wanted, sizeof *views);
    uint32_t count;
    MUST(scape_world_entities(ours->world, SCAPE_ENTITY_ENEMY, views, wanted, sizeof *views, &count,
                              &bench_error));
    if (count != wanted) bench_fail("%u of %u enemies are left", count, wanted);
    for (uint32_t i = 0; i < count; i++) positions[i] = views[i].pose.position;
    free(views);
}

static void race_crowds(int bodies, int repetitions, int slices)
{
    arena level = arena_for_crowd(bodies);
    flow_plan *plan = flow_plan_create(&level);
    chase ours = {.level = &level, .ticks_a_run = ARENA_TICKS / slices};
    peer_crowd peers[] = {chipmunk_crowd(plan, ours.ticks_a_run),
                          detour_crowd(plan, ours.ticks_a_run)};
    contender race[] = {{"ours", &ours, restart, advance, 0}, peers[0].race, peers[1].race};
    bench_race_in_slices(race, COUNT_OF(race), repetitions, slices, ARENA_TICKS);

    int faster = race[2].ns < race[1].ns;
    vec2 target = arena_target(&level, ARENA_TICKS);
    vec2 *positions = bench_allocate((size_t)bodies, sizeof *positions);
    read_positions(&ours, positions);
    crowd_quality own = arena_judge(&level, positions, bodies, target);
    peers[faster].read(peers[faster].race.state, positions);
    crowd_quality other = arena_judge(&level, positions, bodies, target);
    bench_report("crowd", bodies, &race[0], &race[1 + faster],
                 "overlap %.1f cm (peer %.1f), in walls %d (peer %d), distance %.1f m (peer %.1f); "
                 "%s %.0f ns",
                 own.overlap * 100, other.overlap * 100, own.in_walls, other.in_walls, own.distance,
                 other.distance, race[2 - faster].name, race[2 - faster].ns);

    free(positions);
    for (size_t i = 0; i < COUNT_OF(peers); i++) peers[i].destroy(peers[i].race.state);
    scape_world_destroy(ours.world);
    flow_plan_destroy(plan);
    arena_destroy(&level);
}

BENCH_CASE(crowd)
{
    race_crowds(30, 101, 1);
    race_crowds(1000, 7, 5);
    race_crowds(10000, 3, 20);
}
