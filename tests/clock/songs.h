/* Shorthands for building songs in tests. */
#ifndef TESTS_CLOCK_SONGS_H
#define TESTS_CLOCK_SONGS_H

#include <math.h>
#include <string.h>

#include "soundscape/song.h"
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

#endif
