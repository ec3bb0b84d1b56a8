/* The standalone clock: a schedule, a deck, and what has been booked besides songs. */
#ifndef SCAPE_CLOCK_CLOCK_H
#define SCAPE_CLOCK_CLOCK_H

#include "clock/deck.h"
#include "clock/gain.h"
#include "clock/segment.h"
#include "soundscape/clock.h"

_Static_assert(SCAPE_CLOCK_MAX_CHANGES == MAX_SEGMENTS - 1, "one segment is the song that plays");

/* Besides those to come, each channel keeps the fade that it is in. */
#define FADE_ROOM (SCAPE_CLOCK_MAX_FADES + SCAPE_CLOCK_CHANNELS)

/* A stinger, or a fade of the channel `tag`. */
typedef struct booked {
    scape_beat beat;
    scape_beat length;
    uint32_t id;
    uint32_t tag;
    float gain;
} booked;

/* How a segment was entered. */
typedef struct entrance {
    scape_beat fade_in, fade_out;
    scape_time sought_at; /* which a pause hides from the schedule */
    bool by_seeking;
} entrance;

struct scape_clock {
    scape_clock_desc desc;
    const scape_song **songs;
    uint32_t song_count, song_room;
    play_deck deck;
    song_schedule schedule;
    entrance entrances[MAX_SEGMENTS];
    mark_walk walk; /* its `last` is the present beat */
    uint32_t stinger_count, fade_count;
    booked stingers[SCAPE_CLOCK_MAX_STINGERS]; /* both in order of beat */
    booked fades[FADE_ROOM];
    float gains[SCAPE_CLOCK_CHANNELS]; /* before the first fade kept */
};

#define MAX_CHANNEL_CHANGES (FADE_ROOM + 1)

/* Writes a channel's first gain and then each of its fades, and returns how many that makes. A
 * channel past the last is always at 1. */
uint32_t scape_channel_changes(const scape_clock *clock, uint32_t channel,
                               gain_change changes[MAX_CHANNEL_CHANGES]);

static inline void remove_booked(booked *list, uint32_t *count, uint32_t index)
{
    memmove(list + index, list + index + 1, (--*count - index) * sizeof *list);
}

#endif
