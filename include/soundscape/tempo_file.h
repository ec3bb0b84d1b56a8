/* Songs from the files that composers and charters already have. Part of libsoundscape-author.
 *
 * Standard MIDI: tempos and time signatures from every track (of format 2, the first); markers and
 * cue points as cues. StepMania .sm and .ssc: the song's timing, or the first chart's if the song
 * has none; labels as cues. osu!: beat 0 is the first timing point, and each later one begins a new
 * beat and bar; bookmarks and kiai become the cues "bookmark", "kiai" and "kiai_end".
 *
 * The song's length is the file's. To loop it or give it layers, copy scape_song_describe's
 * descriptor, change that, and create another. */
#ifndef SCAPE_TEMPO_FILE_H
#define SCAPE_TEMPO_FILE_H

#include "soundscape/song.h"

#define SCAPE_MAX_TEMPO_FILE_MEGABYTES 64

/* The bytes decide the format; `name`, which may be NULL, is for errors. `allocator` may be NULL.
 * A damaged file, or one without a tempo, is SCAPE_ERROR_CONTENT with its line and column, or for
 * MIDI its track and byte in the message. Release the song with scape_song_destroy. */
SCAPE_API scape_status scape_song_read(const scape_bytes *bytes, const char *name,
                                       const scape_allocator *allocator, scape_song **song,
                                       scape_error *error);

#endif
