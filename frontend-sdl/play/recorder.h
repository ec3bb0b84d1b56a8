/* --audio-out: a WAV file in place of an audio device. */
#ifndef DEMO_PLAY_RECORDER_H
#define DEMO_PLAY_RECORDER_H

#include <sndfile.h>

#include "basics/notices.h"
#include "files/settings.h"
#include "outputs.h"

typedef struct demo_recorder {
    output_draft draft;
    SNDFILE *file;
    int64_t recorded;
    bool has_lost_audio;
    int16_t block[MOST_BUFFER_FRAMES][2]; /* the last one mixed */
} demo_recorder;

/* The others do nothing to one that was never opened. */
bool recorder_open(demo_recorder *recorder, const char *path, scape_error *error);
void recorder_advance(demo_recorder *recorder, scape_mixer *mixer, int buffer_frames,
                      scape_time now);
/* What a failed run made replaces nothing. */
void recorder_close(demo_recorder *recorder, demo_notices *notices);

#endif
