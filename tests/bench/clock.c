/* Look-ups in a tempo map against one of ten changes, and a clock's work in a frame. */
#include "soundscape/clock.h"

#include <stdlib.h>

#include "base/random.h"
#include "bench/bench.h"

enum { LOOK_UPS = 100000, FRAMES = 36000, REPETITIONS = 21, FEW_CHANGES = 10 };

typedef struct tempo_map {
    scape_song *song;
    scape_time times[LOOK_UPS];
    int64_t sum;
} tempo_map;

/* Tempos as MIDI has them, in microseconds a beat, a beat apart. */
static tempo_map *make_map(uint32_t changes)
{
    random_stream stream = changes;
    scape_tempo *tempos = bench_allocate(changes, sizeof *tempos);
    for (uint32_t i = 0; i < changes; i++)
        tempos[i] = (scape_tempo){i * SCAPE_BEAT, {60000000, random_int(&stream, 300000, 700000)}};
    scape_song_desc desc;
    scape_song_desc_init(&desc, sizeof desc);
    desc.tempos = tempos;
    desc.tempo_count = changes;
    tempo_map *map = bench_allocate(1, sizeof *map);
    MUST(scape_song_create(&desc, NULL, &map->song, &bench_error));
    free(tempos);
    scape_time end = scape_song_time_of(map->song, changes * SCAPE_BEAT);
    for (int i = 0; i < LOOK_UPS; i++)
        map->times[i] = end / 1000000 * random_int(&stream, 0, 999999);
    return map;
}

static void free_map(tempo_map *map)
{
    scape_song_destroy(map->song);
    free(map);
}

static void look_up(void *state)
{
    tempo_map *map = state;
    for (int i = 0; i < LOOK_UPS; i++) map->sum += scape_song_beat_at(map->song, map->times[i]) & 1;
}

static void run_frames(void *state)
{
    tempo_map *map = state;
    scape_clock_desc desc;
    scape_clock_desc_init(&desc, sizeof desc);
    desc.song = map->song;
    scape_clock *clock;
    MUST(scape_clock_create(&desc, &clock, &bench_error));
    for (int frame = 0; frame < FRAMES; frame++) {
        scape_clock_advance(clock, frame * SCAPE_SECOND / 60);
        for (scape_mark mark; scape_clock_next_mark(clock, &mark, sizeof mark);) map->sum++;
    }
    scape_clock_destroy(clock);
}

BENCH_CASE(tempo)
{
    tempo_map *few = make_map(FEW_CHANGES);
    for (uint32_t changes = 100; changes <= 1000000; changes *= 100) {
        tempo_map *many = make_map(changes);
        contender look_ups[] = {{"ours", many, NULL, look_up, 0},
                                {"10 changes", few, NULL, look_up, 0}};
        bench_race(look_ups, 2, REPETITIONS, LOOK_UPS);
        bench_report("tempo", changes, &look_ups[0], &look_ups[1], "the beat at a random time");
        contender frames = {"ours", many, NULL, run_frames, 0};
        bench_race(&frames, 1, REPETITIONS, FRAMES);
        bench_report("tempo", changes, &frames, NULL,
                     "a frame: advance a clock and take its marks");
        free_map(many);
    }
    free_map(few);
}
