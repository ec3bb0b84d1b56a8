/* All that baking and checking ask of audio. They reach it only through this table, so that a
 * program which bakes links no decoder unless it wants one. */
#ifndef SCAPE_AUTHOR_LISTENER_H
#define SCAPE_AUTHOR_LISTENER_H

#include "base/dictionary.h"
#include "pack/song_def.h"
#include "soundscape/audio_file.h"
#include "soundscape/author.h"
#include "soundscape/beat_finder.h"

struct scape_listener {
    scape_status (*measure)(const scape_bytes *bytes, const char *name, scape_audio_info *info,
                            size_t size, scape_error *error);
    scape_status (*find_song)(const scape_bytes *bytes, const char *name, uint32_t grid,
                              const scape_allocator *allocator, scape_song **song,
                              scape_error *error);
    /* Fills in how the song plainly does not fit its stems' files, if so. Any may be empty. */
    void (*find_misfit)(const song_def *song, const scape_bytes *stems,
                        const scape_allocator *allocator, song_misfit *misfit);
};

/* beats/misfits.c */
void scape_find_misfit(const song_def *song, const scape_bytes *stems,
                       const scape_allocator *allocator, song_misfit *misfit);

/* stems.c. By its ending. Anything else is a name in the host's own terms. */
bool scape_is_audio_name(const char *name);
/* Where a stem's file is in a content folder, or NULL. One that leads outside it counts as none. */
const char *scape_find_stem(arena *memory, const char *folder, const char *name);
/* The same among files in memory, by their paths. */
const scape_file *scape_find_stem_among(arena *memory, const dictionary *files, const char *name);
/* The whole file, for scape_unload_stem; empty if it cannot be read. */
scape_bytes scape_load_stem(const scape_allocator *allocator, const char *path);
void scape_unload_stem(const scape_allocator *allocator, scape_bytes bytes);

#endif
