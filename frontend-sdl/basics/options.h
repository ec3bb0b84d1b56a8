/* The command line. */
#ifndef DEMO_BASICS_OPTIONS_H
#define DEMO_BASICS_OPTIONS_H

#include "basics/common.h"

enum { EXIT_USAGE = 2, MAX_PACKS = 16, MAX_REPEATS = 64 };

typedef struct text_list {
    const char *items[MAX_REPEATS];
    int count;
} text_list;

/* Texts are NULL where not given. */
typedef struct options {
    uint64_t seed;
    bool has_seed;
    text_list packs;
    bool no_stock;
    const char *scene;
    text_list gifts;
    uint32_t players;
    bool bot;
    const char *replay;
    const char *test;
    const char *record;
    text_list stems;
    double bpm;
    double offset_ms;
    const char *timing;
    bool finds_beats; /* so the tempo, the offset and these two come from the audio */
    int beats_per_bar, pickup_beats;
    uint32_t grid; /* SCAPE_GRID_* */
    text_list assignments;
    bool debug;
    bool software;
    int width;
    int height;
    int64_t frames; /* 0 for real time */
    int64_t every;
    const char *screenshot;
    const char *audio_out;
    const char *trace;
} options;

static inline bool skips_menus(const options *given)
{
    return given->bot || given->scene || given->replay || given->test;
}

#endif
