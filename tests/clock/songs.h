/* Shorthands for building songs in tests. */
#ifndef TESTS_CLOCK_SONGS_H
#define TESTS_CLOCK_SONGS_H

#include <math.h>
#include <string.h>

#include "soundscape/clock.h"
#include "support/test.h"

#define BEATS(count) ((scape_beat)llround((count) * (double)SCAPE_BEAT))
#define MS(count) ((scape_time)llround((count)*1000.0))
#define SET_LIST(desc, list, count, array)                                                         \
    ((desc).list = (array), (desc).count = sizeof(array) / sizeof((array)[0]))

static inline scape_song_desc song_at(double bpm)
{
    scape_song_desc desc;
    scape_song_desc_init(&desc, sizeof desc);
    desc.bpm = (scape_ratio){llround(bpm * 1000), 1000};
    return desc;
}

static inline scape_song_desc loop_at(double bpm, double beats)
{
    scape_song_desc desc = song_at(bpm);
    desc.length = BEATS(beats);
    desc.loops = 1;
    return desc;
}

static inline scape_song *make_song(scape_song_desc desc)
{
    scape_song *song = NULL;
    ASSERT_OK(scape_song_create(&desc, NULL, &song, &error));
    return song;
}

/* A clock with the songs that it plays, which end together. */
typedef struct rig {
    scape_clock *clock;
    scape_song *songs[4];
    uint32_t song_count;
} rig;

static inline rig start_rig(scape_song_desc song)
{
    rig made = {.songs = {make_song(song)}, .song_count = 1};
    scape_clock_desc desc;
    scape_clock_desc_init(&desc, sizeof desc);
    desc.song = made.songs[0];
    ASSERT_OK(scape_clock_create(&desc, &made.clock, &error));
    return made;
}

static inline uint32_t add_song(rig *to, scape_song_desc song)
{
    uint32_t id = 0;
    to->songs[to->song_count] = make_song(song);
    ASSERT_OK(scape_clock_add_song(to->clock, to->songs[to->song_count++], &id, &error));
    return id;
}

static inline void end_rig(rig *ended)
{
    scape_clock_destroy(ended->clock);
    for (uint32_t i = 0; i < ended->song_count; i++) scape_song_destroy(ended->songs[i]);
}

typedef struct mark_list {
    uint32_t count;
    scape_mark items[256];
} mark_list;

/* Advances, and keeps the marks of `kinds` that were passed. */
static inline mark_list run_until(scape_clock *clock, scape_time time, uint32_t kinds)
{
    mark_list passed = {0};
    scape_clock_advance(clock, time);
    for (scape_mark mark; scape_clock_next_mark(clock, &mark, sizeof mark);) {
        EXPECT(passed.count < 256, "too many marks");
        if (mark.kind & kinds) passed.items[passed.count++] = mark;
    }
    return passed;
}

static inline scape_position position_at(const scape_clock *clock, scape_time time)
{
    scape_position position;
    ASSERT_OK(scape_clock_position(clock, time, &position, sizeof position, &error));
    return position;
}

static inline scape_judgement judge(const scape_clock *clock, scape_time stamp)
{
    scape_judgement judged;
    ASSERT_OK(scape_clock_judge(clock, stamp, 1, &judged, sizeof judged, &error));
    return judged;
}

#endif
