/* The beat clock alone, following a pretend sound card for a few seconds.
 *
 *     cc clock.c $(pkg-config --cflags --libs soundscape) */
#include <stdio.h>

#include <soundscape/clock.h>
#include <soundscape/sync.h>

enum { RATE = 48000, BUFFER = 512, FRAMES_PER_SECOND = 60 };

/* A real host notes the time and the frames rendered at the start of each audio callback. */
static void report_audio(scape_sync *sync, scape_time now)
{
    int64_t rendered = scape_time_to_frames(now, RATE) / BUFFER * BUFFER;
    scape_sync_report(sync, scape_frames_to_time(rendered, RATE), rendered, NULL);
}

static void judge_press(const scape_clock *clock, const scape_sync *sync, scape_time stamp)
{
    scape_judgement press;
    scape_clock_judge(clock, scape_sync_press_time(sync, stamp), 1, &press, sizeof press, NULL);
    printf("press: %s, %+.0f ms from beat %d\n", press.verdict == SCAPE_ON_TIME ? "hit" : "miss",
           (double)press.error / 1000, (int)(press.event_beat / SCAPE_BEAT));
}

static void play(scape_clock *clock, scape_sync *sync)
{
    for (int frame = 0; frame < 4 * FRAMES_PER_SECOND; frame++) {
        scape_time now = frame * SCAPE_SECOND / FRAMES_PER_SECOND;
        report_audio(sync, now);
        scape_clock_advance(clock, scape_sync_advance(sync, now));

        for (scape_mark mark; scape_clock_next_mark(clock, &mark, sizeof mark);)
            if (mark.kind == SCAPE_MARK_BEAT)
                printf("beat %d at %.3f s\n", (int)(mark.beat / SCAPE_BEAT),
                       (double)mark.time / 1e6);

        if (frame == 63) judge_press(clock, sync, now - 10000);

        /* A booking gives the exact frame on which to start a sound. */
        scape_boundary next_bar = {.at = SCAPE_AT_BAR};
        scape_booking fanfare;
        if (frame == 70 && scape_clock_sting(clock, &next_bar, 0, &fanfare, NULL) == SCAPE_OK)
            printf("fanfare: start on frame %lld\n",
                   (long long)scape_time_to_frames(fanfare.time, RATE));
    }
}

int main(void)
{
    scape_song_desc song_desc;
    scape_song_desc_init(&song_desc, sizeof song_desc);
    song_desc.bpm = (scape_ratio){120, 1};
    scape_clock_desc clock_desc;
    scape_clock_desc_init(&clock_desc, sizeof clock_desc);

    scape_error error;
    scape_song *song = NULL;
    scape_clock *clock = NULL;
    scape_sync *sync = NULL;
    scape_status status = scape_song_create(&song_desc, NULL, &song, &error);
    clock_desc.song = song;
    if (status == SCAPE_OK) status = scape_clock_create(&clock_desc, &clock, &error);
    if (status == SCAPE_OK) status = scape_sync_create(NULL, &sync, &error);
    if (status == SCAPE_OK)
        play(clock, sync);
    else
        fprintf(stderr, "%s\n", error.message);

    scape_sync_destroy(sync);
    scape_clock_destroy(clock);
    scape_song_destroy(song);
    return status != SCAPE_OK;
}
