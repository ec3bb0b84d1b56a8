/* The combat ticks of stock runs, replayed from a bot's recorded input, against one Chipmunk2D step
 * of 30 bodies. */
#include <stdlib.h>

#include "bench/peers.h"
#include "bench/stage.h"
#include "soundscape/bot.h"
#include "soundscape/replay.h"
#include "soundscape/run.h"

#define SEEDS 5
#define MOST_TICKS (20 * 60 * 60)
#define RAREST_CHECKS 65536
#define REPETITIONS 7
#define WORST_TICK_REPETITIONS 3
#define PEER_BODIES 30
#define PEER_RUNS 8 /* after each replay */

typedef struct recording {
    scape_bytes bytes;
    int ticks;
    bool *is_combat; /* by tick */
    long combat_ticks, enemies;
} recording;

static recording record_run(const scape_content *content, uint64_t seed)
{
    scape_world_desc desc;
    scape_world_desc_init(&desc, sizeof desc);
    desc.content = content;
    desc.seed = seed;
    scape_bot_desc player;
    scape_bot_desc_init(&player, sizeof player);
    player.seed = seed;
    scape_world *world;
    scape_bot *bot;
    MUST(scape_world_create(&desc, &world, &bench_error));
    MUST(scape_bot_create(&player, &bot, &bench_error));
    MUST(scape_world_record(world, RAREST_CHECKS, &bench_error));

    recording made = {.is_combat = bench_allocate(MOST_TICKS, sizeof(bool))};
    scape_progress progress = {0};
    for (; made.ticks < MOST_TICKS && progress.outcome == SCAPE_OUTCOME_PLAYING; made.ticks++) {
        MUST(scape_bot_play(bot, world, &bench_error));
        stage_tick(world, 0);
        MUST(scape_world_progress(world, &progress, sizeof progress, &bench_error));
        made.is_combat[made.ticks] = progress.combat_ticks > (uint64_t)made.combat_ticks;
        made.combat_ticks = (long)progress.combat_ticks;
        made.enemies += made.is_combat[made.ticks] ? progress.enemies : 0;
    }
    MUST(scape_world_write_replay(world, NULL, 0, &made.bytes.size, &bench_error));
    void *bytes = bench_allocate(made.bytes.size, 1);
    MUST(scape_world_write_replay(world, bytes, made.bytes.size, &made.bytes.size, &bench_error));
    made.bytes.data = bytes;
    scape_bot_destroy(bot);
    scape_world_destroy(world);
    return made;
}

/* The clock is read only where a fight starts or ends: it costs a good part of a tick. */
static double combat_ns(const recording *run)
{
    scape_replay *replay;
    MUST(scape_replay_open(&run->bytes, NULL, &replay, &bench_error));
    double total = 0;
    for (int tick = 0; tick < run->ticks;) {
        bool is_combat = run->is_combat[tick];
        double start = bench_now_ns();
        for (; tick < run->ticks && run->is_combat[tick] == is_combat; tick++) {
            MUST(scape_replay_step(replay, &bench_error));
            stage_read_events(scape_replay_world(replay), 0);
        }
        if (is_combat) total += bench_now_ns() - start;
    }
    scape_replay_destroy(replay);
    return total;
}

/* Each tick's least time in several replays, and the worst of those with and without a new room. */
static void note_worst_ticks(const recording *run, double worst[2])
{
    double *times = bench_allocate((size_t)run->ticks, sizeof *times);
    for (int repetition = 0; repetition < WORST_TICK_REPETITIONS; repetition++) {
        scape_replay *replay;
        MUST(scape_replay_open(&run->bytes, NULL, &replay, &bench_error));
        for (int tick = 0; tick < run->ticks; tick++) {
            double start = bench_now_ns();
            MUST(scape_replay_step(replay, &bench_error));
            bool is_new = stage_read_events(scape_replay_world(replay), SCAPE_EVENT_ROOM_ENTERED);
            double taken = bench_now_ns() - start;
            times[tick] = repetition ? MIN(times[tick], taken) : taken;
            if (repetition == WORST_TICK_REPETITIONS - 1)
                worst[is_new] = MAX(worst[is_new], times[tick]);
        }
        scape_replay_destroy(replay);
    }
    free(times);
}

BENCH_CASE(run)
{
    scape_content *content;
    MUST(scape_content_load_stock(NULL, &content, &bench_error));
    recording runs[SEEDS];
    long combat_ticks = 0;
    long enemies = 0;
    for (int i = 0; i < SEEDS; i++) {
        runs[i] = record_run(content, (uint64_t)i + 1);
        combat_ticks += runs[i].combat_ticks;
        enemies += runs[i].enemies;
    }
    if (!combat_ticks) bench_fail("the stock runs had no fight");
    arena level = arena_for_crowd(PEER_BODIES);
    flow_plan *plan = flow_plan_create(&level);
    peer_crowd peer = chipmunk_crowd(plan, ARENA_TICKS);

    double own[REPETITIONS] = {0};
    double other[REPETITIONS] = {0};
    for (int repetition = 0; repetition < REPETITIONS; repetition++) {
        for (int i = 0; i < SEEDS; i++) {
            own[repetition] += combat_ns(&runs[i]) / (double)combat_ticks;
            bench_race(&peer.race, 1, PEER_RUNS, ARENA_TICKS);
            other[repetition] += peer.race.ns / SEEDS;
        }
    }
    contender ours = {.ns = bench_median(own, REPETITIONS)};
    peer.race.ns = bench_median(other, REPETITIONS);
    double worst[2] = {0, 0};
    for (int i = 0; i < SEEDS; i++) note_worst_ticks(&runs[i], worst);
    bench_report("run", SEEDS, &ours, &peer.race,
                 "%ld combat ticks, with %.1f enemies on average; "
                 "worst tick %.0f us, or %.0f us with a change of room",
                 combat_ticks, (double)enemies / (double)combat_ticks, worst[0] / 1000,
                 worst[1] / 1000);

    peer.destroy(peer.race.state);
    flow_plan_destroy(plan);
    arena_destroy(&level);
    for (int i = 0; i < SEEDS; i++) {
        free((void *)runs[i].bytes.data);
        free(runs[i].is_combat);
    }
    scape_content_destroy(content);
}
