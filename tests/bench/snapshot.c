/* Saving and restoring a fight in a world sized for many more, against copying as many bytes. */
#include <stdlib.h>

#include "bench/bench.h"
#include "bench/stage.h"
#include "soundscape/snapshot.h"

#define SIZED_FOR 10000
#define COPIES 200

typedef struct rollback {
    scape_world *world;
    size_t size;
    void *live, *saved;
} rollback;

static void roll_ours(void *state)
{
    rollback *both = state;
    for (int i = 0; i < COPIES; i++) {
        MUST(scape_world_snapshot(both->world, both->saved, both->size, NULL, &bench_error));
        MUST(scape_world_restore(both->world, both->saved, both->size, &bench_error));
    }
}

static void roll_peer(void *state)
{
    /* Through a volatile pointer, so that the compiler cannot drop a copy. */
    void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    rollback *both = state;
    for (int i = 0; i < COPIES; i++) {
        copy(both->saved, both->live, both->size);
        copy(both->live, both->saved, both->size);
    }
}

static void race_rollback(int enemies)
{
    arena level = arena_for_crowd(enemies);
    rollback both = {.world = stage_crowd(&level, SIZED_FOR)};
    for (int tick = 0; tick < 120; tick++) stage_tick(both.world, 0);
    both.size = scape_world_snapshot_size(both.world);
    both.live = bench_allocate(both.size, 1);
    both.saved = bench_allocate(both.size, 1);
    contender race[] = {{"ours", &both, NULL, roll_ours, 0}, {"memcpy", &both, NULL, roll_peer, 0}};
    bench_race(race, COUNT_OF(race), 31, COPIES);
    bench_report("snapshot", enemies, &race[0], &race[1], "%zu bytes", both.size);
    free(both.live);
    free(both.saved);
    scape_world_destroy(both.world);
    arena_destroy(&level);
}

BENCH_CASE(snapshot)
{
    race_rollback(30);
    race_rollback(1000);
}
