/* A transport playing a live world. */
#include <stdlib.h>

#include "host/playing.h"

#define TICK (SCAPE_SECOND / 60 + 1)

TEST_ROUNDS(the_music_starts_just_ahead_of_a_device_however_long_that_has_run, 2)
{
    scene *s = open_scene(NULL);
    scape_time opened = round * 600 * SCAPE_SECOND;
    host *game = open_host(transport_desc(SCAPE_AUDIO_DEVICE), opened);
    ASSERT_OK(scape_transport_play(game->transport, s->world, &error));
    play_for(game, 3 * SCAPE_SECOND);

    /* The second report, then its buffer, then the lead. */
    scape_event start = nth_seen(game, SCAPE_EVENT_STARTING, 0);
    ck_assert_int_eq(start.when, opened + 2 * FRAME + FRAME + 100 * MS);
    ck_assert_int_eq(start.time, 0);
    ck_assert_float_eq(start.values[0], 1);
    scape_playback playback = playback_of(game);
    ASSERT_NEAR(playback.time, game->position - start.when, 2);
    ASSERT_NEAR(scape_world_time(s->world) - (1 - playback.blend) * TICK, playback.time, 3);
    ck_assert_uint_eq(playback.state, SCAPE_PLAYBACK_PLAYING);
    ck_assert_int_eq(scape_transport_audio_time(game->transport, 0), start.when);
    ck_assert_int_eq(scape_transport_world_time(game->transport, start.when + 7), 7);
}

TEST(nothing_is_played_until_the_audio_runs)
{
    scene *s = open_scene(NULL);
    host *game = host_playing(s->world, SCAPE_AUDIO_DEVICE);
    for (; game->now < HOST_EPOCH + 5 * SCAPE_SECOND; game->now += FRAME) {
        ASSERT_OK(scape_transport_poll(game->transport, game->now, 0, &error));
        ASSERT_OK(take_events(game, &error));
    }
    ck_assert_int_eq(scape_world_time(s->world), 0);
    ck_assert_uint_eq(playback_of(game).state, SCAPE_PLAYBACK_STARTING);
}

TEST(with_no_audio_the_world_follows_the_hosts_time_from_the_first_frame)
{
    scene *s = open_scene(NULL);
    host *game = host_playing(s->world, SCAPE_AUDIO_NONE);
    play_for(game, FRAME + 2 * SCAPE_SECOND);
    ck_assert_uint_eq(progress_of(s).ticks, 120);
}

TEST_ROUNDS(a_press_is_judged_on_what_was_heard_when_it_was_made, 3)
{
    scene *s = open_scene(NULL);
    scape_transport_desc desc = transport_desc(SCAPE_AUDIO_DEVICE);
    desc.offsets = (scape_offsets){.audio = 200 * MS, .input = 15 * MS};
    host *game = open_host(desc, 0);
    ASSERT_OK(scape_transport_play(game->transport, s->world, &error));
    play_for(game, SCAPE_SECOND);
    scape_time beat = scape_transport_audio_time(game->transport, 4 * BEAT_TIME);
    scape_time pressed = host_time_of(game, beat) + 200 * MS + 15 * MS + 40 * MS;

    /* The frame that notices it is as long as this. */
    const scape_time lengths[] = {0, 100 * MS, 700 * MS};
    play_for(game, pressed - game->now - lengths[round]);
    stall(game, lengths[round]);
    ASSERT_OK(scape_transport_press(game->transport, 0, SCAPE_BUTTON_MELEE, pressed, &error));
    play_for(game, 100 * MS);
    ASSERT_NEAR(nth_seen(game, SCAPE_EVENT_PRESS, 0).when, 40 * MS, 5);
}

TEST(a_short_hitch_is_played_through_and_no_event_is_lost)
{
    scape_world_desc desc = scene_desc("songs: {quick: {bpm: 6000, beats: 64, loop: true}}");
    desc.song = scape_content_find(desc.content, SCAPE_KIND_SONG, "quick");
    desc.max_events = 16;
    scene *s = open_world(&desc);
    host *game = host_playing(s->world, SCAPE_AUDIO_DEVICE);
    play_for(game, 500 * MS);
    game->seen_count = 0;
    scape_time before = scape_world_time(s->world);
    stall(game, 890 * MS);
    play_for(game, FRAME);
    ck_assert_int_eq(scape_world_time(s->world), before + 900 * MS);
    ck_assert_int_eq(count_seen(game, SCAPE_EVENT_BEAT), 90);
    ck_assert_int_eq(count_seen(game, SCAPE_EVENT_EVENTS_LOST), 0);
    ck_assert_int_eq(count_seen(game, SCAPE_EVENT_STOPPED), 0);
}

TEST_ROUNDS(after_a_long_hitch_the_music_goes_back_to_the_world, 2)
{
    scene *s = open_scene(NULL);
    host *game = host_playing(s->world, round ? SCAPE_AUDIO_NONE : SCAPE_AUDIO_DEVICE);
    play_for(game, 2 * SCAPE_SECOND);
    scape_time before = scape_world_time(s->world);
    stall(game, 5 * SCAPE_SECOND);
    ASSERT_OK(scape_transport_press(game->transport, 0, SCAPE_BUTTON_MELEE, game->now, &error));
    play_for(game, FRAME);
    ck_assert_int_eq(scape_world_time(s->world), before);
    ck_assert_int_eq(count_seen(game, SCAPE_EVENT_STOPPED), 1);
    ck_assert_int_eq(nth_seen(game, SCAPE_EVENT_STARTING, 1).time, before);
    play_for(game, 6 * SCAPE_SECOND);
    ck_assert_int_eq(count_seen(game, SCAPE_EVENT_PRESS), 0);
}

TEST(ten_pauses_repeat_no_beat_and_skip_none)
{
    scene *s = open_scene(NULL);
    scape_transport_desc desc = transport_desc(SCAPE_AUDIO_DEVICE);
    desc.offsets.audio = 500 * MS;
    host *game = open_host(desc, 0);
    ASSERT_OK(scape_transport_play(game->transport, s->world, &error));
    for (int pause = 0; pause < 10; pause++) {
        play_for(game, 1300 * MS);
        ASSERT_OK(scape_transport_pause(game->transport, &error));
        scape_time paused = scape_world_time(s->world);
        play_for(game, 2 * SCAPE_SECOND);
        ck_assert_int_eq(playback_of(game).time, paused);
        ck_assert_uint_eq(playback_of(game).state, SCAPE_PLAYBACK_PAUSED);
        ASSERT_OK(scape_transport_resume(game->transport, 0, &error));
    }
    int beats = count_seen(game, SCAPE_EVENT_BEAT);
    ck_assert_int_ge(beats, 10);
    scape_time first = nth_seen(game, SCAPE_EVENT_BEAT, 0).time;
    for (int beat = 0; beat < beats; beat++)
        ck_assert_int_eq(nth_seen(game, SCAPE_EVENT_BEAT, beat).time, first + beat * BEAT_TIME);
}

TEST_ROUNDS(a_count_in_clicks_where_the_songs_beats_would_have_been, 2)
{
    scene *s = open_scene(NULL);
    run_ticks(s, round * 45); /* on a beat, or a quarter of one past it */
    host *game = host_playing(s->world, SCAPE_AUDIO_DEVICE);
    ASSERT_OK(scape_transport_set_rate(game->transport, &(scape_ratio){1, 2}, &error));
    ASSERT_OK(scape_transport_resume(game->transport, 4, &error));
    play_for(game, 2 * SCAPE_SECOND);
    scape_time next_beat = scape_transport_audio_time(game->transport, round * 2 * BEAT_TIME);
    ck_assert_int_eq(count_seen(game, SCAPE_EVENT_COUNT_IN), 4);
    for (int click = 0; click < 4; click++)
        ck_assert_int_eq(nth_seen(game, SCAPE_EVENT_COUNT_IN, click).when,
                         next_beat - (4 - click) * 2 * BEAT_TIME);
    ck_assert_uint_eq(playback_of(game).count, 2);
    ck_assert_float_eq_tol(playback_of(game).count_phase, (2000 - 130 - 1200) / 1200.0f, 1e-3f);
    ck_assert_uint_eq(progress_of(s).ticks, round * 45);
}

TEST(only_the_last_moment_of_a_count_in_takes_a_press)
{
    scene *s = open_scene(NULL);
    host *game = host_playing(s->world, SCAPE_AUDIO_DEVICE);
    ASSERT_OK(scape_transport_resume(game->transport, 2, &error));
    play_for(game, SCAPE_SECOND);
    ASSERT_OK(scape_transport_press(game->transport, 0, SCAPE_BUTTON_MELEE, game->now, &error));
    scape_time start = host_time_of(game, nth_seen(game, SCAPE_EVENT_STARTING, 0).when);
    play_for(game, start - 30 * MS - game->now);
    ASSERT_OK(scape_transport_press(game->transport, 0, SCAPE_BUTTON_MELEE, game->now, &error));
    play_for(game, SCAPE_SECOND);
    ck_assert_int_eq(count_seen(game, SCAPE_EVENT_PRESS), 1);
    ASSERT_NEAR(nth_seen(game, SCAPE_EVENT_PRESS, 0).when, -30 * MS, 5);
}

TEST(tapping_a_button_through_a_pause_fills_no_queue_and_attacks_nobody)
{
    scene *s = open_scene(NULL);
    host *game = host_playing(s->world, SCAPE_AUDIO_DEVICE);
    play_for(game, SCAPE_SECOND);
    ASSERT_OK(scape_transport_press(game->transport, 0, SCAPE_BUTTON_MELEE, game->now, &error));
    play_for(game, 100 * MS);
    ASSERT_OK(scape_transport_pause(game->transport, &error));
    for (int mash = 0; mash < 2 * SCAPE_MAX_QUEUED_PRESSES; mash++) {
        play_for(game, FRAME);
        ASSERT_OK(scape_transport_press(game->transport, 0, SCAPE_BUTTON_MELEE, game->now, &error));
        ASSERT_OK(
            scape_transport_release(game->transport, 0, SCAPE_BUTTON_MELEE, game->now, &error));
    }
    ASSERT_OK(scape_transport_resume(game->transport, 0, &error));
    play_for(game, SCAPE_SECOND);
    ck_assert_int_eq(count_seen(game, SCAPE_EVENT_PRESS), 1);
}

TEST(the_worlds_tempo_multiplies_the_rate_with_no_jump_in_time)
{
    scene *s = open_scene(NULL);
    host *game = host_playing(s->world, SCAPE_AUDIO_DEVICE);
    play_for(game, SCAPE_SECOND);
    ASSERT_OK(scape_transport_set_rate(game->transport, &(scape_ratio){3, 2}, &error));
    ASSERT_OK(scape_world_set_pace(s->world, &(scape_pace){.tempo_percent = 50}, &error));
    play_for(game, 2 * SCAPE_SECOND);
    scape_event change = nth_seen(game, SCAPE_EVENT_RATE_CHANGED, 0);
    ck_assert_float_eq(change.values[0], 0.75f);
    ck_assert_int_eq(change.time, change.when - nth_seen(game, SCAPE_EVENT_STARTING, 0).when);
    ASSERT_NEAR(playback_of(game).time, change.time + (game->position - change.when) * 3 / 4, 3);

    scape_span spans[SCAPE_MAX_SPANS];
    ck_assert_uint_eq(scape_transport_spans(game->transport, spans, SCAPE_MAX_SPANS, sizeof *spans),
                      3);
    ck_assert_int_eq(spans[0].rate.numerator, 0);
    ck_assert_mem_eq(&spans[2], (&(scape_span){change.when, change.time, {3, 4}}), sizeof *spans);
}

TEST_ROUNDS(a_short_rewind_is_caught_up_and_a_long_one_is_played_from, 2)
{
    scene *s = open_scene(NULL);
    host *game = host_playing(s->world, SCAPE_AUDIO_DEVICE);
    play_for(game, SCAPE_SECOND);
    size_t size = scape_world_snapshot_size(s->world);
    void *snapshot = malloc(size);
    ASSERT_OK(scape_world_snapshot(s->world, snapshot, size, &size, &error));
    scape_time kept = scape_world_time(s->world);
    play_for(game, round ? 3 * SCAPE_SECOND : 190 * MS);
    ASSERT_OK(scape_world_restore(s->world, snapshot, size, &error));
    play_for(game, FRAME);
    ck_assert_int_eq(scape_world_time(s->world), round ? kept : kept + 200 * MS);
    ck_assert_int_eq(count_seen(game, SCAPE_EVENT_STARTING), 1 + round);
    free(snapshot);
}

TEST(the_world_goes_on_from_where_it_was_as_a_device_is_lost_and_found)
{
    scene *s = open_scene(NULL);
    host *game = host_playing(s->world, SCAPE_AUDIO_DEVICE);
    for (int change = 1; change <= 4; change++) {
        play_for(game, 2 * SCAPE_SECOND);
        scape_time before = scape_world_time(s->world);
        game->audio = change % 2 ? SCAPE_AUDIO_NONE : SCAPE_AUDIO_DEVICE;
        game->position = 0;
        ASSERT_OK(scape_transport_change_audio(game->transport, game->audio, 48000, &error));
        play_for(game, SCAPE_SECOND);
        ck_assert_int_eq(nth_seen(game, SCAPE_EVENT_STARTING, change).time, before);
        ASSERT_NEAR(playback_of(game).time, before + (change % 2 ? 990 : 870) * MS, 2);
    }
}

static void answer_freely(scape_world *world)
{
    const scape_question *questions;
    scape_answer answers[64];
    uint32_t count;
    ASSERT_OK(scape_world_questions(world, &questions, &count, &error));
    EXPECT(count <= 64, "%u questions", count);
    for (uint32_t index = 0; index < count; index++)
        answers[index] = (scape_answer){1, questions[index].to, 0};
    ASSERT_OK(scape_world_answer(world, answers, count, &error));
}

static scene *open_asking_fight(void)
{
    scape_world_desc desc = scene_desc(NULL);
    desc.flags = SCAPE_WORLD_HOST_ANSWERS;
    scene *s = open_world(&desc);
    spawn_alerted(s, "golem", 6, 0);
    return s;
}

TEST(a_frame_waits_for_answers_and_gives_the_game_that_ticking_by_hand_does)
{
    scene *framed = open_asking_fight(), *by_hand = open_asking_fight();
    host *game = host_playing(framed->world, SCAPE_AUDIO_NONE);
    int asked = 0;
    for (int frame = 0; frame < 40; frame++) {
        stall(game, 90 * MS);
        for (; take_events(game, NULL) == SCAPE_ASKING; asked++) {
            ck_assert_int_eq(take_events(game, NULL), SCAPE_ASKING);
            answer_freely(framed->world);
        }
    }
    while (scape_world_time(by_hand->world) < 39 * 90 * MS)
        while (scape_world_tick(by_hand->world, NULL) == SCAPE_ASKING)
            answer_freely(by_hand->world);
    ck_assert_int_gt(asked, 0);
    ck_assert_uint_eq(scape_world_hash(framed->world), scape_world_hash(by_hand->world));
}

TEST(a_host_that_ticks_is_offered_each_tick_and_may_put_one_off)
{
    scene *s = open_scene(NULL);
    scape_transport_desc desc = transport_desc(SCAPE_AUDIO_NONE);
    desc.flags = SCAPE_TRANSPORT_HOST_TICKS;
    host *game = open_host(desc, 0);
    ASSERT_OK(scape_transport_play(game->transport, s->world, &error));
    play_for(game, FRAME);
    stall(game, 100 * MS);
    ck_assert_int_eq(take_events(game, NULL), SCAPE_TICK_DUE);
    ck_assert_int_eq(take_events(game, NULL), SCAPE_OK);
    ck_assert_uint_eq(progress_of(s).ticks, 0);
    while (take_events(game, NULL) == SCAPE_TICK_DUE) ASSERT_OK(scape_world_tick(s->world, &error));
    ck_assert_uint_eq(progress_of(s).ticks, 6);
}

TEST(a_track_is_the_songs_time_through_a_pause_and_a_long_hitch)
{
    scene *s = open_scene(NULL);
    host *game = host_playing(s->world, SCAPE_AUDIO_TRACK);
    play_for(game, 2 * SCAPE_SECOND);
    game->is_track_paused = 1;
    ASSERT_OK(scape_transport_pause(game->transport, &error));
    play_for(game, 3 * SCAPE_SECOND);
    game->is_track_paused = 0;
    ASSERT_OK(scape_transport_resume(game->transport, 0, &error));
    play_for(game, 2 * SCAPE_SECOND);
    ASSERT_NEAR(playback_of(game).time, 4 * SCAPE_SECOND, 6 * MS);

    stall(game, 2500 * MS);
    play_for(game, FRAME);
    ASSERT_NEAR(scape_world_time(s->world), 5 * SCAPE_SECOND, 2 * TICK);
    play_for(game, 2490 * MS);
    ASSERT_NEAR(playback_of(game).time, 9 * SCAPE_SECOND, 6 * MS);
}

TEST(a_looping_track_is_joined_in_the_pass_that_the_world_is_in)
{
    scape_world_desc world_desc = scene_desc("songs: {short: {bpm: 120, beats: 4, loop: true}}");
    world_desc.song = scape_content_find(world_desc.content, SCAPE_KIND_SONG, "short");
    scene *s = open_world(&world_desc);
    run_to_time(s, 5500 * MS);
    scape_transport_desc desc = transport_desc(SCAPE_AUDIO_TRACK);
    desc.wrap_frames = 2 * 48000;
    host *game = open_host(desc, 1500 * MS);
    ASSERT_OK(scape_transport_play(game->transport, s->world, &error));
    for (int frame = 0; frame < 300; frame++) {
        game->position = (game->position + FRAME) % (2 * SCAPE_SECOND) - FRAME;
        play_for(game, FRAME);
    }
    ASSERT_NEAR(playback_of(game).time, 8500 * MS, 6 * MS);
}

TEST(an_engines_clock_given_as_a_track_is_refused_before_any_tick)
{
    scene *s = open_scene(NULL);
    host *game = open_host(transport_desc(SCAPE_AUDIO_TRACK), 600 * SCAPE_SECOND);
    ASSERT_OK(scape_transport_play(game->transport, s->world, &error));
    play_for(game, SCAPE_SECOND + FRAME);
    ASSERT_FAILS(begin_frame(game, &error), SCAPE_ERROR_STATE, "SCAPE_AUDIO_DEVICE");
    ck_assert_uint_eq(progress_of(s).ticks, 0);
}

TEST(wrong_uses_of_a_transport_are_refused_by_name)
{
    scape_transport *made;
    scape_transport_desc desc = transport_desc(3);
    ASSERT_FAILS(scape_transport_create(&desc, &made, &error), SCAPE_ERROR_ARGUMENT, "audio");
    desc = transport_desc(SCAPE_AUDIO_DEVICE);
    desc.wrap_frames = 48000;
    ASSERT_FAILS(scape_transport_create(&desc, &made, &error), SCAPE_ERROR_ARGUMENT, "wrap_frames");

    scape_transport *track = open_host(transport_desc(SCAPE_AUDIO_TRACK), 0)->transport;
    ASSERT_FAILS(scape_transport_resume(track, 0, &error), SCAPE_ERROR_STATE, "nothing to play");
    ASSERT_FAILS(scape_transport_press(track, 0, 0, 0, &error), SCAPE_ERROR_STATE, "live world");
    ASSERT_OK(scape_transport_play(track, open_scene(NULL)->world, &error));
    ASSERT_FAILS(scape_transport_press(track, 1, 0, 0, &error), SCAPE_ERROR_ARGUMENT, "player");
    ASSERT_FAILS(scape_transport_resume(track, 4, &error), SCAPE_ERROR_STATE, "count it in");
    ASSERT_FAILS(scape_transport_set_rate(track, &(scape_ratio){2, 1}, &error), SCAPE_ERROR_STATE,
                 "own speed");
    ASSERT_FAILS(scape_transport_set_rate(track, &(scape_ratio){1, 0}, &error),
                 SCAPE_ERROR_ARGUMENT, "a rate must be");
    ASSERT_FAILS(scape_transport_frame(track, 0, &(scape_event){0}, sizeof(void *), &error),
                 SCAPE_ERROR_ARGUMENT, "too small");
    ASSERT_FAILS(scape_transport_seek(track, 0, &error), SCAPE_ERROR_STATE, "cannot seek");
}

TEST_ROUNDS(a_transport_that_gets_no_memory_keeps_none, 2)
{
    counting_allocator counter = {.fail_at = round + 1};
    scape_transport_desc desc = transport_desc(SCAPE_AUDIO_DEVICE);
    desc.allocator = counted_by(&counter);
    scape_transport *made;
    ASSERT_FAILS(scape_transport_create(&desc, &made, &error), SCAPE_ERROR_MEMORY, "no memory");
    ck_assert_uint_eq(counter.live_bytes, 0);
}

TEST_ROUNDS(a_display_offset_is_never_taken_for_a_hitch, 2)
{
    scene *s = open_scene(NULL);
    scape_transport_desc desc = transport_desc(SCAPE_AUDIO_NONE);
    desc.catch_up = 50 * MS;
    desc.offsets.display = round ? 300 * MS : -300 * MS;
    host *game = open_host(desc, 0);
    ASSERT_OK(scape_transport_play(game->transport, s->world, &error));
    play_for(game, FRAME + SCAPE_SECOND);
    ck_assert_int_eq(count_seen(game, SCAPE_EVENT_STARTING), 1);
    ck_assert_int_eq(playback_of(game).time, round ? SCAPE_SECOND : 700 * MS);
}

static void change_audio(host *game, uint32_t audio)
{
    game->audio = audio;
    ASSERT_OK(scape_transport_change_audio(game->transport, audio, 48000, &error));
}

TEST(a_count_in_that_has_not_begun_is_dropped_for_a_track)
{
    scene *s = open_scene(NULL);
    run_to_time(s, 500 * MS);
    host *game = host_playing(s->world, SCAPE_AUDIO_DEVICE);
    ASSERT_OK(scape_transport_resume(game->transport, 4, &error));
    change_audio(game, SCAPE_AUDIO_TRACK);
    play_for(game, 100 * MS);
    ck_assert_uint_eq(playback_of(game).count, 0);
    ck_assert_int_eq(count_seen(game, SCAPE_EVENT_COUNT_IN), 0);
}

TEST(the_rate_holds_again_after_a_spell_of_following_a_track)
{
    scene *s = open_scene(NULL);
    host *game = host_playing(s->world, SCAPE_AUDIO_DEVICE);
    ASSERT_OK(scape_transport_set_rate(game->transport, &(scape_ratio){1, 2}, &error));
    play_for(game, 500 * MS);
    change_audio(game, SCAPE_AUDIO_TRACK);
    play_for(game, 500 * MS);
    change_audio(game, SCAPE_AUDIO_DEVICE);
    play_for(game, 500 * MS);
    ck_assert_float_eq(nth_seen(game, SCAPE_EVENT_STARTING, 1).values[0], 1);
    ck_assert_float_eq(nth_seen(game, SCAPE_EVENT_STARTING, 2).values[0], 0.5f);
}

TEST(a_button_that_the_game_lacks_is_refused_in_a_pause_too)
{
    host *game = host_playing(open_scene(NULL)->world, SCAPE_AUDIO_DEVICE);
    ASSERT_OK(scape_transport_pause(game->transport, &error));
    ASSERT_FAILS(scape_transport_press(game->transport, 0, 9, game->now, &error),
                 SCAPE_ERROR_ARGUMENT, "no button 9");
}
