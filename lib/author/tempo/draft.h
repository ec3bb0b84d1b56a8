/* A song being read from a tempo file, and what the readers share. */
#ifndef SCAPE_AUTHOR_TEMPO_DRAFT_H
#define SCAPE_AUTHOR_TEMPO_DRAFT_H

#include "base/arena.h"
#include "base/error.h"
#include "clock/song.h"
#include "soundscape/author.h"
#include "soundscape/tempo_file.h"

/* One item of any of a song's lists. */
typedef struct change {
    scape_beat beat;    /* or while reading, the format's own position */
    scape_ratio ratio;  /* a tempo; a meter's count and unit */
    int64_t amount;     /* a hold's time; a warp's beats */
    const char *name;   /* a cue's */
    const char *source; /* where it stands in the file */
} change;

typedef struct changes {
    change *items;
    uint32_t count;
} changes;

/* After the first failure, every step does nothing. */
typedef struct draft {
    arena memory;
    const char *name;
    const char *start, *end; /* the file; text is terminated, with \n for every line end */
    bool is_text;
    changes tempos, meters, stops, delays, warps, cues;
    scape_time offset;
    scape_beat lead_in, length;
    scape_read_desc wanted;
    const void *refused; /* `wanted` or one of its note cues, if that is at fault */
    scape_status status;
    scape_error *error;
} draft;

/* A run of the file's text. */
typedef struct slice {
    const char *start, *end;
} slice;

/* A list for a message, which ends in "..." if it is too long. Starts as all zeros. */
typedef struct phrase {
    char text[160];
} phrase;

static inline bool draft_ok(const draft *song)
{
    return song->status == SCAPE_OK && song->memory.status == SCAPE_OK;
}

/* `source` points into the file, or is NULL for the file as a whole. */
#define scape_draft_fail(song, source, ...) scape_draft_blame(song, source, NULL, __VA_ARGS__)
/* For a choice that the file cannot meet. */
#define scape_draft_refuse(song, choice, ...) scape_draft_blame(song, NULL, choice, __VA_ARGS__)

/* draft.c */
void scape_draft_blame(draft *song, const char *source, const void *choice, const char *format, ...)
    FORMAT_AT(4);
void scape_add_to_phrase(phrase *list, const char *format, ...) FORMAT_AT(2);
void scape_draft_add(draft *song, changes *list, change added);
/* By beat, and on one beat as in the file. */
void scape_sort_changes(changes *list);
/* Sorts, and keeps only the last on each beat. */
void scape_keep_last_changes(changes *list);
scape_status scape_draft_finish(draft *song, const scape_allocator *allocator, scape_song **built);

/* text.c */
void scape_draft_decode(draft *song);
/* A terminated copy, as UTF-8 on one line. */
const char *scape_draft_label(draft *song, slice text);
slice scape_trim(slice text);
/* Takes all up to the next `separator`, trimmed, and steps past it. */
slice scape_take_until(slice *text, char separator);
/* Whatever the letter case. */
bool scape_slices_match(slice first, slice second);
bool scape_slice_is(slice text, const char *word);
/* The number written, times `unit`. `what` names it if it is no number, which gives 0. */
int64_t scape_draft_number(draft *song, slice text, int64_t unit, const char *what);
/* For what does not affect timing, where nonsense counts as 0. */
int64_t scape_lenient_number(slice text, int64_t unit);

static inline bool is_empty(slice text)
{
    return text.start == text.end;
}

static inline slice slice_of(const char *text)
{
    return (slice){text, text + strlen(text)};
}

typedef enum tempo_format {
    FORMAT_UNKNOWN,
    FORMAT_MIDI,
    FORMAT_STEPMANIA,
    FORMAT_OSU,
    FORMAT_ZIP,
    FORMAT_AUDIO
} tempo_format;

/* read.c */
bool scape_begins_as_audio(const scape_bytes *bytes);

typedef struct tempo_reading {
    scape_song *song;
    tempo_format format;
    /* The note cue that the file cannot meet, or `wanted` itself for the rest of it; else NULL. */
    const void *refused;
} tempo_reading;

/* scape_song_read_with, once its arguments are checked. */
scape_status scape_read_tempo_file(const scape_read_desc *wanted, const scape_file *file,
                                   const scape_allocator *allocator, tempo_reading *reading,
                                   scape_error *error);

/* One file each. */
void scape_read_midi(draft *song);
void scape_read_stepmania(draft *song);
void scape_read_osu(draft *song);

#endif
