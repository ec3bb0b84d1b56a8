/* The mixer's two halves.
 *
 * On each update the game's thread writes a plan: every voice of the music and every effect to
 * come, in frames of the output. The audio thread plays the latest plan that it has been handed.
 * It never sees a world, a clock or a song, so those may be destroyed at any time. */
#ifndef SCAPE_MIXER_MIXER_H
#define SCAPE_MIXER_MIXER_H

#include "base/error.h"
#include "base/handover.h"
#include "clock/gain.h"
#include "clock/schedule.h"
#include "mixer/voice.h"

#define MOST_RATE 384000
#define MAX_REQUESTS 1024
/* Nothing starts or stops in mid-sound faster than in 5 ms, or it would click. */
#define EDGES_A_SECOND 200
#define MOST_EDGE_FRAMES (MOST_RATE / EDGES_A_SECOND)
#define SUM_FRAMES 2048
_Static_assert(SUM_FRAMES >= MOST_EDGE_FRAMES, "a crossfade is mixed in one go");
/* The same sound twice within 25 ms is heard once. */
#define MOMENTS_A_SECOND 40

/* An effect as the audio thread needs it. */
typedef struct planned_effect {
    sound *source;
    const filter *filter;
    scape_ratio step;
    int64_t due;
    float sides[2];
    uint32_t slot, serial; /* on beginning it, the audio thread writes one in the other */
} planned_effect;

typedef struct mix_plan {
    uint64_t update; /* counts from 1 */
    voice *stems;
    planned_effect *effects;
    uint32_t stem_count, effect_count;
    float effects_volume;
} mix_plan;

typedef struct booked_effect {
    planned_effect plan;
    scape_time time;    /* for SCAPE_PLAY_AT_MUSIC_TIME, as played; else audio time */
    scape_time heard;   /* the transport's, when it was booked */
    scape_beat strikes; /* that its preview is of */
    scape_time strike_time;
    scape_entity preview;
    uint32_t stinger; /* the id of the clock's booking, or 0 */
    uint32_t when, tag;
    bool is_new; /* since the last update */
} booked_effect;

/* What the transport is playing, as of one call. */
typedef struct score {
    const scape_world *world; /* at most one of these two */
    const scape_clock *clock;
    const song_schedule *schedule; /* NULL with neither */
    song_list songs;
    scape_time played; /* the world's time, or how much the clock has played */
    scape_time heard;  /* audio time */
    bool is_paused;
    int64_t rendered; /* frames */
    uint32_t rate;
    uint32_t span_count;
    scape_span spans[SCAPE_MAX_SPANS];
} score;

typedef struct page_request {
    sound *source;
    int64_t page;
} page_request;

enum { NAME_BUCKETS = 1024 };

/* What only the game's thread touches. */
typedef struct planner {
    uint64_t updates;
    sound *sounds;
    sound *by_name[NAME_BUCKETS]; /* those that are not released */
    bool has_released;            /* some, which wait to be freed */
    filter filters[FILTER_COUNT];
    float music_volume, effects_volume;
    booked_effect *booked; /* in the order of booking; those past the count keep the free slots */
    uint32_t booked_count, last_serial;
    score last; /* of the last update, to tell a jump by; its pointers may be stale */
    uint32_t request_count;
    page_request requests[MAX_REQUESTS];
} planner;

/* What only the audio thread touches. */
typedef struct renderer {
    int64_t frame; /* the next to be rendered */
    voice *stems;
    uint32_t stem_count, sounding_count;
    voice sounding[SCAPE_MIXER_MAX_SOUNDING]; /* effects, oldest first */
    int64_t next_due;
    float effects_volume;
    /* What is left of the music that a jump cut off, less what took its place. */
    float tail[2 * MOST_EDGE_FRAMES];
    int64_t tail_end;
    float sum[2 * SUM_FRAMES];
    resampling_room room;
} renderer;

struct scape_mixer {
    scape_mixer_desc desc;
    size_t size;
    int64_t edge; /* in frames */

    mix_plan plans[HANDOVER_SLOTS];
    handover slots;
    /* The audio thread writes these four. */
    atomic_llong rendered;
    atomic_ullong adopted; /* the update whose plan it plays */
    atomic_uint renders;   /* counts beginnings and ends, so it is odd during one */
    atomic_uint *begun;    /* for each slot, the serial of the last effect begun from it */

    planner game;
    renderer audio;
};

static inline bool has_begun(const scape_mixer *mixer, const planned_effect *effect)
{
    return atomic_load(&mixer->begun[effect->slot]) == effect->serial;
}

/* NULL if there is none. It may be one that is being removed. */
sound *scape_find_sound(const scape_mixer *mixer, const char *name);
scape_status scape_need_sound(const scape_mixer *mixer, const char *name, sound **found,
                              scape_error *error);
/* Frees removed sounds that no plan from `update` on refers to. */
void scape_free_sounds(scape_mixer *mixer, uint64_t update);

score scape_read_score(const scape_mixer *mixer);
/* The frame at which a running span plays, or would play, a time. */
int64_t scape_frame_in_span(const score *music, const scape_span *span, scape_time played);

/* The song's loop, or the sound's own where the song leaves room for that. */
audio_loop scape_loop_of_stem(const scape_song *song, uint32_t stem, const scape_sound *sound);

/* The parts of an update. */
scape_status scape_plan_stems(scape_mixer *mixer, const score *music, mix_plan *plan,
                              scape_error *error);
void scape_plan_effects(scape_mixer *mixer, const score *music, mix_plan *plan);
void scape_plan_streams(scape_mixer *mixer, const score *music, const mix_plan *plan);

#endif
