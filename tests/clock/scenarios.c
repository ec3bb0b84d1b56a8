/* Faults that rhythm games have shipped. */
#include "clock/songs.h"
#include "soundscape/sync.h"

static scape_sync *make_sync(uint32_t rate, scape_time latency, int64_t wrap_frames)
{
    scape_sync_desc desc;
    scape_sync_desc_init(&desc, sizeof desc);
    desc.rate = rate;
    desc.offsets.audio = latency;
    desc.wrap_frames = wrap_frames;
    scape_sync *sync = NULL;
    ASSERT_OK(scape_sync_create(&desc, &sync, &error));
    return sync;
}

/* A callback every 10 ms from `from` to `until`, counting on from `frames`. Returns the time heard.
 */
static scape_time play(scape_sync *sync, scape_time from, scape_time until, int64_t frames,
                       double rate)
{
    scape_time heard = scape_sync_advance(sync, from - 1);
    for (scape_time host = from; host <= until; host += MS(10)) {
        scape_sync_report(sync, host, frames + llround((host - from) * rate / 1e6), NULL);
        scape_time before = heard;
        heard = scape_sync_advance(sync, host);
        EXPECT(heard >= before, "at %lld", (long long)host);
    }
    return heard;
}

TEST(song_time_follows_audio_that_runs_100_ppm_fast)
{
    scape_sync *sync = make_sync(48000, 0, 0);
    ck_assert_double_eq_tol(play(sync, 0, MS(600000), 0, 48004.8), MS(600060), 10);
    ck_assert_double_eq_tol(scape_sync_speed(sync), 1.0001, 1e-6);
    scape_sync_destroy(sync);
}

TEST(a_stall_costs_the_song_just_its_length)
{
    scape_sync *sync = make_sync(48000, 0, 0);
    scape_song *song = make_song(song_at(100));
    scape_time heard = play(sync, 0, MS(10000), 0, 48000);
    for (scape_time host = MS(10010); host < MS(10300); host += MS(10)) {
        scape_time before = heard;
        heard = scape_sync_advance(sync, host);
        EXPECT(heard >= before && heard < MS(10060), "at %lld", (long long)host);
    }
    heard = play(sync, MS(10300), MS(12000), 480000, 48000);
    ck_assert_double_eq_tol(scape_song_beat_at(song, heard), BEATS(19.5), BEATS(0.0005));
    scape_song_destroy(song);
    scape_sync_destroy(sync);
}

TEST(a_long_frame_yields_every_beat_with_its_own_time)
{
    rig it = start_rig(song_at(120));
    mark_list first = run_until(it.clock, MS(900), SCAPE_MARK_BEAT);
    ck_assert_uint_eq(first.count, 2);
    ck_assert_int_eq(first.items[0].beat, 0);
    mark_list second = run_until(it.clock, MS(2600), SCAPE_MARK_BEAT);
    ck_assert_uint_eq(second.count, 4);
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(second.items[i].beat, BEATS(2 + i));
        ck_assert_int_eq(second.items[i].time, MS(1000 + 500 * i));
    }
    end_rig(&it);
}

TEST(a_loop_repeats_no_beat_or_bar)
{
    rig it = start_rig(loop_at(120, 8));
    int beats = 0, bars = 0;
    for (scape_time time = 0; time < MS(12000); time += MS(10)) {
        mark_list passed = run_until(it.clock, time, SCAPE_MARK_BEAT | SCAPE_MARK_BAR);
        for (scape_mark *mark = passed.items; mark < passed.items + passed.count; mark++)
            ck_assert_int_eq(mark->time,
                             mark->kind == SCAPE_MARK_BAR ? MS(2000) * bars++ : MS(500) * beats++);
    }
    ck_assert_int_eq(beats, 24);
    ck_assert_int_eq(bars, 6);
    end_rig(&it);
}

TEST(a_loop_keeps_to_its_declared_length_in_frames)
{
    scape_song_desc desc = loop_at(130, 16);
    desc.loop_seconds = (scape_ratio){325662, 44100};
    scape_song *song = make_song(desc);
    ck_assert_int_eq(scape_time_to_frames(scape_song_time_of(song, BEATS(16000)), 44100),
                     325662000);
    ck_assert_int_eq(scape_song_time_of(song, BEATS(13)), MS(6000));
    scape_song_destroy(song);
}

TEST(a_decoder_that_wraps_early_leaves_the_listener_in_the_first_pass)
{
    scape_sync *sync = make_sync(48000, MS(712), 480000);
    rig it = start_rig(loop_at(120, 20));
    play(sync, 0, MS(9990), 0, 48000);
    scape_position heard = position_at(it.clock, play(sync, MS(10000), MS(10000), 0, 48000));
    ck_assert_int_eq(heard.audio_time, MS(9288));
    ck_assert_int_eq(heard.pass, 0);
    heard = position_at(it.clock, play(sync, MS(10010), MS(11000), 480, 48000));
    ck_assert_int_eq(heard.audio_time, MS(288));
    ck_assert_int_eq(heard.pass, 1);
    end_rig(&it);
    scape_sync_destroy(sync);
}

TEST(a_position_that_wobbles_back_over_the_wrap_gains_no_pass)
{
    scape_sync *sync = make_sync(48000, 0, 192000);
    play(sync, 0, MS(3990), 0, 48000);
    ASSERT_OK(scape_sync_report(sync, MS(4000), 0, &error));
    ASSERT_OK(scape_sync_report(sync, MS(4005), 191900, &error));
    ck_assert_double_eq_tol(play(sync, MS(4010), MS(5000), 480, 48000), MS(5000), 10);
    scape_sync_destroy(sync);
}

TEST(a_frame_that_lasts_most_of_a_loop_keeps_the_place_in_it)
{
    scape_sync *sync = make_sync(48000, 0, 192000);
    play(sync, 0, MS(2000), 0, 48000);
    ASSERT_OK(scape_sync_report(sync, MS(5000), 48000, &error));
    ck_assert_double_eq_tol(play(sync, MS(5010), MS(7000), 48480, 48000), MS(7000), 10);
    scape_sync_destroy(sync);
}

TEST(pausing_never_applies_the_offset_again)
{
    scape_song_desc desc = song_at(120);
    desc.offset = MS(500);
    rig it = start_rig(desc);
    run_until(it.clock, MS(1500), 0);
    for (scape_time now = MS(1500); now < MS(11500); now += MS(1000)) {
        ASSERT_OK(scape_clock_pause(it.clock, now, &error));
        ck_assert_uint_eq(run_until(it.clock, now + MS(1000), SCAPE_MARK_ALL).count, 0);
        ASSERT_OK(scape_clock_resume(it.clock, now + MS(1000), &error));
    }
    ck_assert_int_eq(position_at(it.clock, MS(11500)).audio_time, MS(1500));
    mark_list next = run_until(it.clock, MS(12000), SCAPE_MARK_BEAT);
    ck_assert_uint_eq(next.count, 1);
    ck_assert_int_eq(next.items[0].beat, BEATS(3));
    ck_assert_int_eq(next.items[0].time, MS(12000));
    end_rig(&it);
}

TEST(a_tempo_change_leaves_earlier_beats_alone)
{
    scape_song_desc desc = song_at(120);
    const scape_tempo tempos[] = {{0, {120, 1}}, {BEATS(8), {180, 1}}};
    SET_LIST(desc, tempos, tempo_count, tempos);
    scape_song *song = make_song(desc);
    ck_assert_int_eq(scape_song_beat_at(song, MS(5000)), BEATS(11));
    scape_song_destroy(song);
}

TEST(bars_count_on_from_a_change_of_meter)
{
    scape_song_desc desc = song_at(120);
    const scape_meter meters[] = {{BEATS(8), 3, 4}};
    SET_LIST(desc, meters, meter_count, meters);
    rig it = start_rig(desc);
    mark_list bars = run_until(it.clock, MS(7000), SCAPE_MARK_BAR);
    const int starts[] = {0, 4, 8, 11, 14};
    ck_assert_uint_eq(bars.count, 5);
    for (int i = 0; i < 5; i++) {
        ck_assert_int_eq(bars.items[i].beat, BEATS(starts[i]));
        ck_assert_int_eq(bars.items[i].bar, i);
    }
    end_rig(&it);
}

TEST(an_output_delay_over_a_beat_long_judges_the_right_beat)
{
    scape_sync *sync = make_sync(48000, MS(650), 0);
    rig it = start_rig(song_at(100));
    play(sync, 0, MS(6660), 0, 48000);
    scape_judgement judged = judge(it.clock, scape_sync_press_time(sync, MS(6650)));
    ck_assert_int_eq(judged.event_beat, BEATS(10));
    ck_assert_int_eq(judged.error, 0);
    end_rig(&it);
    scape_sync_destroy(sync);
}

TEST(a_new_device_carries_the_time_on_at_its_own_rate)
{
    scape_sync *sync = make_sync(48000, 0, 0);
    play(sync, 0, MS(29990), 0, 48000);
    ASSERT_OK(scape_sync_change_device(sync, MS(30000), 44100, &error));
    ck_assert_double_eq_tol(play(sync, MS(30000), MS(31000), 0, 44100), MS(31000), 2);
    scape_sync_destroy(sync);
}

TEST_ROUNDS(a_press_is_judged_alike_at_any_frame_rate, 3)
{
    const int frame_rate = (const int[]){30, 60, 144}[round];
    rig it = start_rig(song_at(100));
    for (int frame = 0; scape_clock_time(it.clock) < MS(640); frame++)
        run_until(it.clock, frame * SCAPE_SECOND / frame_rate, 0);
    ck_assert_int_eq(judge(it.clock, MS(640)).error, MS(40));
    end_rig(&it);
}

TEST(a_day_of_beats_loses_no_frame)
{
    scape_song *song = make_song(loop_at(100, 32));
    ck_assert_int_eq(scape_time_to_frames(scape_song_time_of(song, BEATS(144000)), 48000),
                     4147200000);
    scape_song_destroy(song);
}

static scape_song_desc layered(const scape_layer layers[2])
{
    scape_song_desc desc = song_at(120);
    desc.layers = layers;
    desc.layer_count = 2;
    return desc;
}

TEST(a_seek_puts_each_layer_in_its_own_loop)
{
    rig it =
        start_rig(layered((const scape_layer[]){{"base", "a", {16, 1}}, {"combat", "b", {32, 1}}}));
    ASSERT_OK(scape_clock_seek(it.clock, MS(1234), MS(20000), &error));
    scape_voice voice;
    ck_assert_uint_eq(scape_clock_voices(it.clock, MS(1234), &voice, 1, sizeof voice), 1);
    ck_assert_int_eq(scape_song_layer_frame(it.songs[0], 0, voice.song_time, SCAPE_SECOND),
                     MS(4000));
    ck_assert_int_eq(scape_song_layer_frame(it.songs[0], 1, voice.song_time, SCAPE_SECOND),
                     MS(20000));
    end_rig(&it);
}

TEST(loops_that_end_inside_a_buffer_stay_together)
{
    scape_song *song = make_song(layered(
        (const scape_layer[]){{"base", "a", {96000, 48000}}, {"combat", "b", {192000, 48000}}}));
    for (int64_t frame = 0; frame <= 1920000; frame += 1024) {
        EXPECT(scape_song_layer_frame(song, 0, frame, 48000) == frame % 96000, "%lld",
               (long long)frame);
        EXPECT(scape_song_layer_frame(song, 1, frame, 48000) == frame % 192000, "%lld",
               (long long)frame);
    }
    scape_song_destroy(song);
}

TEST(a_loop_lasts_as_long_on_a_device_of_another_rate)
{
    scape_sync *sync = make_sync(48000, 0, 4 * 48000);
    play(sync, 0, MS(3990), 0, 48000);
    ASSERT_OK(scape_sync_change_device(sync, MS(4000), 44100, &error));
    play(sync, MS(4000), MS(7990), 0, 44100);
    ck_assert_double_eq_tol(play(sync, MS(8000), MS(10000), 0, 44100), MS(10000), 10);
    scape_sync_destroy(sync);
}
