/* A transport playing a replay, and a lone clock. */
#include <stdlib.h>

#include "host/playing.h"

static scape_replay *replay_of(scene *s)
{
    size_t size;
    ASSERT_OK(scape_world_write_replay(s->world, NULL, 0, &size, &error));
    void *bytes = malloc(size);
    ASSERT_OK(scape_world_write_replay(s->world, bytes, size, &size, &error));
    scape_replay *replay;
    ASSERT_OK(scape_replay_open(&(scape_bytes){bytes, size}, NULL, &replay, &error));
    free(bytes);
    return replay;
}

TEST(a_replay_seeks_either_way_and_stops_at_its_end)
{
    scene *s = open_scene(NULL);
    ASSERT_OK(scape_world_record(s->world, 30, &error));
    spawn_alerted(s, "golem", 4, 0);
    run_ticks(s, 240);
    scape_replay *replay = replay_of(s);
    scape_world *world = scape_replay_world(replay);
    host *game = open_host(transport_desc(SCAPE_AUDIO_DEVICE), 0);
    ASSERT_OK(scape_transport_play_replay(game->transport, replay, &error));
    ck_assert_ptr_eq(scape_transport_world(game->transport), world);
    play_for(game, 2 * SCAPE_SECOND);

    ASSERT_OK(scape_transport_seek(game->transport, 1505 * MS, &error));
    play_for(game, 50 * MS);
    ck_assert_int_eq(scape_world_time(world), 1500 * MS);
    ck_assert_int_eq(nth_seen(game, SCAPE_EVENT_STARTING, 1).time, 1500 * MS);

    play_for(game, 3 * SCAPE_SECOND);
    ck_assert_uint_eq(playback_of(game).state, SCAPE_PLAYBACK_ENDED);
    ck_assert_uint_eq(scape_world_hash(world), scape_world_hash(s->world));
    ASSERT_OK(scape_transport_seek(game->transport, -SCAPE_SECOND, &error));
    play_for(game, SCAPE_SECOND);
    ck_assert_uint_eq(playback_of(game).state, SCAPE_PLAYBACK_PAUSED);
    ck_assert_int_eq(scape_world_time(world), 0);
    scape_replay_destroy(replay);
}

typedef struct metronome {
    scape_song *song;
    scape_clock *clock;
    host *game;
} metronome;

/* At 120 BPM, on a device that has run for ten minutes. */
static metronome start_metronome(void)
{
    metronome made = {.game = open_host(transport_desc(SCAPE_AUDIO_DEVICE), 600 * SCAPE_SECOND)};
    scape_song_desc song;
    scape_song_desc_init(&song, sizeof song);
    song.bpm = (scape_ratio){120, 1};
    ASSERT_OK(scape_song_create(&song, NULL, &made.song, &error));
    scape_clock_desc desc;
    scape_clock_desc_init(&desc, sizeof desc);
    desc.song = made.song;
    desc.marks = SCAPE_MARK_BEAT;
    ASSERT_OK(scape_clock_create(&desc, &made.clock, &error));
    ASSERT_OK(scape_transport_play_clock(made.game->transport, made.clock, &error));
    return made;
}

static void end_metronome(metronome *ended)
{
    scape_clock_destroy(ended->clock);
    scape_song_destroy(ended->song);
}

static void expect_beats(const metronome *played, scape_time first, scape_time spacing, int count)
{
    scape_mark mark;
    for (int beat = 0; beat < count; beat++) {
        ck_assert(scape_clock_next_mark(played->clock, &mark, sizeof mark));
        ck_assert_int_eq(mark.time, first + beat * spacing);
    }
    ck_assert(!scape_clock_next_mark(played->clock, &mark, sizeof mark));
}

TEST(a_clock_is_counted_in_paused_and_slowed_as_a_world_is)
{
    metronome played = start_metronome();
    host *game = played.game;
    ASSERT_OK(scape_transport_resume(game->transport, 2, &error));
    play_for(game, SCAPE_SECOND);
    expect_beats(&played, 0, 0, 0);
    play_for(game, 1300 * MS);
    expect_beats(&played, nth_seen(game, SCAPE_EVENT_COUNT_IN, 1).when + 500 * MS, 500 * MS, 3);

    ASSERT_OK(scape_transport_pause(game->transport, &error));
    ASSERT_OK(scape_transport_set_rate(game->transport, &(scape_ratio){1, 2}, &error));
    play_for(game, 5 * SCAPE_SECOND);
    expect_beats(&played, 0, 0, 0);
    ASSERT_OK(scape_transport_resume(game->transport, 1, &error));
    play_for(game, 2500 * MS);
    scape_time next = nth_seen(game, SCAPE_EVENT_COUNT_IN, 2).when + SCAPE_SECOND;
    expect_beats(&played, next, SCAPE_SECOND, 2);

    scape_judgement judged;
    scape_time pressed = host_time_of(game, next + SCAPE_SECOND + 25 * MS);
    ASSERT_OK(scape_clock_judge(played.clock, scape_transport_stamp(game->transport, pressed), 1,
                                &judged, sizeof judged, &error));
    ASSERT_NEAR(judged.error, 25 * MS, 5);
    end_metronome(&played);
}

TEST_ROUNDS(a_clock_seeks_whether_it_plays_or_is_paused, 2)
{
    metronome played = start_metronome();
    host *game = played.game;
    play_for(game, SCAPE_SECOND);
    if (round) ASSERT_OK(scape_transport_pause(game->transport, &error));
    ASSERT_OK(scape_transport_seek(game->transport, 30 * SCAPE_SECOND, &error));
    ASSERT_OK(scape_transport_resume(game->transport, 0, &error));
    play_for(game, SCAPE_SECOND);
    scape_position position;
    ASSERT_OK(scape_clock_position(played.clock, playback_of(game).time, &position, sizeof position,
                                   &error));
    /* It is heard after a buffer and the lead, and a start is booked by the next frame. */
    ASSERT_NEAR(position.audio_time, 31 * SCAPE_SECOND - 110 * MS - round * FRAME, 3);
    end_metronome(&played);
}

TEST(a_press_in_a_clocks_count_in_is_early_or_meets_nothing)
{
    metronome played = start_metronome();
    host *game = played.game;
    ASSERT_OK(scape_transport_resume(game->transport, 4, &error));
    play_for(game, SCAPE_SECOND);
    scape_time start = nth_seen(game, SCAPE_EVENT_STARTING, 0).when;
    scape_judgement judged;
    ASSERT_OK(scape_clock_judge(played.clock, start - 750 * MS, 1, &judged, sizeof judged, &error));
    ck_assert_int_eq(judged.verdict, SCAPE_NO_EVENT);
    ASSERT_OK(scape_clock_judge(played.clock, start - 30 * MS, 1, &judged, sizeof judged, &error));
    ck_assert_int_eq(judged.error, -30 * MS);
    ck_assert_int_eq(judged.event_time, start);
    end_metronome(&played);
}

TEST(a_clock_that_is_played_again_takes_the_transports_present_rate)
{
    metronome played = start_metronome();
    host *game = played.game;
    ASSERT_OK(scape_transport_set_rate(game->transport, &(scape_ratio){1, 2}, &error));
    play_for(game, SCAPE_SECOND);
    ASSERT_OK(scape_transport_set_rate(game->transport, &(scape_ratio){1, 1}, &error));
    ASSERT_OK(scape_transport_play_clock(game->transport, played.clock, &error));
    play_for(game, SCAPE_SECOND);
    ck_assert_float_eq(nth_seen(game, SCAPE_EVENT_STARTING, 1).values[0], 1);
    end_metronome(&played);
}
