#include "play/recorder.h"

#include "files/clips.h"

bool recorder_open(demo_recorder *recorder, const char *path, scape_error *error)
{
    SF_INFO format = {
        .samplerate = MIX_RATE, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    if (!begin_draft(&recorder->draft, path, error)) return false;
    recorder->file = sf_open(recorder->draft.written, SFM_WRITE, &format);
    return recorder->file || fail_in(error, path, "cannot write it: %s", sf_strerror(NULL));
}

/* Mixes a buffer at a time and ahead of what is heard, as a device would. */
void recorder_advance(demo_recorder *recorder, scape_mixer *mixer, int buffer_frames,
                      scape_time now)
{
    for (int64_t frame = scape_time_to_frames(now, MIX_RATE);
         recorder->file && recorder->recorded < frame;) {
        int64_t used = recorder->recorded % buffer_frames;
        if (used == 0) scape_mixer_render(mixer, 0, recorder->block, (uint32_t)buffer_frames);
        int64_t count = LESSER(frame - recorder->recorded, buffer_frames - used);
        const int16_t *frames = recorder->block[used];
        if (sf_writef_short(recorder->file, frames, count) != count)
            recorder->has_lost_audio = true;
        recorder->recorded += count;
    }
}

void recorder_close(demo_recorder *recorder, demo_notices *notices)
{
    scape_error error;
    if (recorder->file) sf_close(recorder->file);
    if (recorder->has_lost_audio) {
        fail_in(&error, recorder->draft.path, "cannot write all of it; is the disk full?");
        report_failure(notices, NULL, &error);
    }
    if (notices->has_failed) discard_draft(&recorder->draft);
    if (!keep_draft(&recorder->draft, &error)) report_failure(notices, NULL, &error);
}
