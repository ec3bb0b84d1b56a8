/* Audio files, decoded whole and kept by name. */
#ifndef DEMO_FILES_CLIPS_H
#define DEMO_FILES_CLIPS_H

#include "files/folders.h"
#include "soundscape/audio_file.h"

enum { MIX_RATE = 48000 };

/* Kept as integers, which take half the memory. */
typedef struct clip {
    int16_t (*frames)[2];
    int64_t length;
    int64_t loop_start, loop_end;
    uint32_t rate;
} clip;

typedef struct clip_shelf clip_shelf;

/* WAV, Ogg, FLAC, Opus or MP3, at the file's own rate. Free `audio->frames`. */
bool clip_decode(clip *audio, const char *path, scape_error *error);

/* `where` must outlive the shelf. */
clip_shelf *clips_create(const folders *where);
void clips_destroy(clip_shelf *shelf);

/* Looks for `name` as folders_find_audio does, and decodes it if that is still to do. NULL, with
 * one message on standard error, if it is missing, refused or damaged. */
const clip *clips_get(clip_shelf *shelf, const char *name);

/* Decodes a file on another thread, so that clips_get need not wait. */
void clips_prepare(clip_shelf *shelf, const char *name);

/* Drops the clips whose files have changed, from the mixer too. */
void clips_refresh(clip_shelf *shelf, scape_mixer *mixer);

#endif
