#include "base/base.h"
#include "base/random.h"
#include "clock/songs.h"

static const scape_boundary at_bar = {.at = SCAPE_AT_BAR}, at_beat = {.at = SCAPE_AT_BEAT};

static scape_booking play(rig *it, scape_transition transition)
{
    scape_booking booking;
    ASSERT_OK(scape_clock_play(it->clock, &transition, &booking, &error));
    return booking;
}

static scape_beat quantised(const rig *it, scape_boundary boundary, double ms)
{
    scape_booking found;
    ASSERT_OK(scape_clock_quantise(it->clock, &boundary, MS(ms), &found, &error));
    return found.beat;
}

TEST(every_grid_gives_its_next_line)
{
    scape_song_desc desc = loop_at(60, 16);
    const scape_cue cues[] = {{BEATS(1), "a"}, {BEATS(7), "b"}};
    SET_LIST(desc, cues, cue_count, cues);
    rig it = start_rig(desc);
    const struct {
        scape_boundary boundary;
        double beat;
    } lines[] = {
        {{.at = SCAPE_AT_BAR}, 8},
        {{.at = SCAPE_AT_BAR, .multiple = 3}, 12},
        {{.at = SCAPE_AT_BAR, .from = SCAPE_FROM_NOW}, 8.3},
        {{.at = SCAPE_AT_BEAT}, 5},
        {{.at = SCAPE_AT_BEAT, .multiple = 3}, 6},
        {{.at = SCAPE_AT_BEAT, .from = SCAPE_FROM_BAR, .multiple = 3}, 7},
        {{.at = SCAPE_AT_GRID, .step = SCAPE_NOTE_32ND}, 4.375},
        {{.at = SCAPE_AT_GRID, .step = SCAPE_NOTE_8TH * 2 / 3}, 13.0 / 3},
        {{.at = SCAPE_AT_GRID, .step = SCAPE_NOTE_QUARTER * 3 / 2}, 4.5},
        {{.at = SCAPE_AT_GRID, .from = SCAPE_FROM_BAR, .step = SCAPE_NOTE_QUARTER * 3 / 2}, 5.5},
        {{.at = SCAPE_AT_GRID, .from = SCAPE_FROM_NOW, .step = SCAPE_NOTE_16TH, .multiple = 2},
         4.8},
        {{.at = SCAPE_AT_CUE}, 7},
        {{.at = SCAPE_AT_CUE, .cue = "a"}, 17},
        {{.at = SCAPE_AT_CUE, .cue = "absent"}, 16},
        {{.at = SCAPE_AT_END}, 16},
        {{.at = SCAPE_AT_ONCE}, 4.3},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        ck_assert_int_eq(quantised(&it, lines[i].boundary, 4300), BEATS(lines[i].beat));
    ck_assert_int_eq(quantised(&it, at_bar, 4000), BEATS(4));
    end_rig(&it);
}

TEST(swing_moves_eighths_but_not_triplets)
{
    scape_song_desc desc = song_at(60);
    desc.swing = (scape_ratio){3, 5};
    const scape_timing_event eighths[] = {{.every = SCAPE_NOTE_8TH}};
    SET_LIST(desc, events, event_count, eighths);
    rig it = start_rig(desc);
    scape_boundary grid = {SCAPE_AT_GRID, .step = SCAPE_NOTE_8TH};
    ck_assert_int_eq(quantised(&it, grid, 1550), BEATS(1.6));
    ck_assert_int_eq(quantised(&it, grid, 1601), BEATS(2));
    grid.step = SCAPE_BEAT / 3;
    ck_assert_int_eq(quantised(&it, grid, 1100), SCAPE_BEAT * 4 / 3);
    ck_assert_int_eq(judge(it.clock, MS(1600)).error, 0);
    end_rig(&it);
}

TEST(a_bridge_leads_into_a_song_by_its_pickup)
{
    rig it = start_rig(loop_at(120, 8));
    scape_song_desc bridge = song_at(60), next = song_at(120);
    bridge.length = BEATS(2);
    next.lead_in = BEATS(1);
    next.offset = MS(700);
    run_until(it.clock, MS(100), 0);
    ck_assert_int_eq(play(&it, (scape_transition){.song = add_song(&it, bridge)}).time, MS(2000));
    ck_assert_int_eq(
        play(&it, (scape_transition){{.at = SCAPE_AT_END}, .song = add_song(&it, next)}).time,
        MS(4000));
    scape_position position = position_at(it.clock, MS(4500));
    ck_assert_int_eq(position.beat, BEATS(7));
    ck_assert_int_eq(position.song_beat, 0);
    ck_assert_int_eq(position.audio_time, MS(700));
    end_rig(&it);
}

TEST(a_crossfade_enters_at_the_same_position)
{
    rig it = start_rig(loop_at(120, 8));
    run_until(it.clock, MS(5100), 0);
    play(&it, (scape_transition){at_beat, BEATS(2), BEATS(4), add_song(&it, loop_at(60, 8)),
                                 SCAPE_ENTER_SAME_POSITION});
    scape_voice voices[3];
    ck_assert_uint_eq(scape_clock_voices(it.clock, MS(6500), voices, 3, sizeof *voices), 2);
    ck_assert_int_eq(voices[0].song_time, MS(4000));
    ck_assert_float_eq(voices[0].gain, 0.5f);
    ck_assert_int_eq(voices[1].song_time, MS(6500));
    ck_assert_float_eq(voices[1].gain, 0.75f);
    ck_assert_uint_eq(scape_clock_voices(it.clock, MS(9500), voices, 3, sizeof *voices), 1);
    end_rig(&it);
}

TEST(a_booking_can_be_cancelled_until_it_begins)
{
    rig it = start_rig(song_at(120));
    uint32_t slow = add_song(&it, song_at(60));
    run_until(it.clock, MS(100), 0);
    scape_booking change = play(&it, (scape_transition){.song = slow}), stinger;
    ASSERT_OK(scape_clock_sting(it.clock, &at_beat, 1, &stinger, &error));
    ASSERT_OK(scape_clock_cancel(it.clock, change.id, &error));
    ASSERT_OK(scape_clock_cancel(it.clock, stinger.id, &error));
    ck_assert_uint_eq(run_until(it.clock, MS(3000), SCAPE_MARK_SEGMENT | SCAPE_MARK_STINGER).count,
                      0);
    change = play(&it, (scape_transition){.song = slow});
    run_until(it.clock, MS(4000), 0);
    ASSERT_FAILS(scape_clock_cancel(it.clock, change.id, &error), SCAPE_ERROR_NOT_FOUND, "begun");
    ck_assert_int_eq(scape_clock_beat_at(it.clock, MS(5000)), BEATS(9));
    end_rig(&it);
}

TEST(a_fade_takes_over_from_where_the_last_had_got_to)
{
    rig it = start_rig(song_at(60));
    for (int bar = 0; bar < 300; bar += 2) {
        run_until(it.clock, MS(4000) * bar + 1, 0);
        ASSERT_OK(scape_clock_fade(it.clock, &at_beat, 3, 0, BEATS(4), NULL, &error));
        ASSERT_OK(scape_clock_fade(it.clock, &at_bar, 3, 1, BEATS(2), NULL, &error));
        ck_assert_float_eq(scape_clock_gain(it.clock, 3, MS(4000) * bar + MS(3000)), 0.5f);
        ck_assert_float_eq(scape_clock_gain(it.clock, 3, MS(4000) * bar + MS(5000)), 0.625f);
    }
    ck_assert_float_eq(scape_clock_gain(it.clock, 2, MS(3000)), 1);
    end_rig(&it);
}

TEST(the_count_in_precedes_the_audio_and_the_lead_skips_a_near_beat)
{
    scape_clock_desc desc;
    scape_clock_desc_init(&desc, sizeof desc);
    rig it = {.songs = {make_song(song_at(120))}, .song_count = 1};
    desc.song = it.songs[0];
    desc.origin = MS(2000);
    desc.count_in = BEATS(4);
    desc.lead = MS(100);
    ASSERT_OK(scape_clock_create(&desc, &it.clock, &error));
    mark_list beats = run_until(it.clock, MS(2450), SCAPE_MARK_BEAT);
    ck_assert_uint_eq(beats.count, 5);
    ck_assert_int_eq(beats.items[0].beat, BEATS(-4));
    ck_assert_int_eq(beats.items[0].time, 0);
    ASSERT_OK(scape_clock_sting(it.clock, &at_beat, 7, NULL, &error));
    mark_list stingers = run_until(it.clock, MS(9000), SCAPE_MARK_STINGER);
    ck_assert_uint_eq(stingers.count, 1);
    ck_assert_int_eq(stingers.items[0].time, MS(3000));
    ck_assert_uint_eq(stingers.items[0].index, 7);
    end_rig(&it);
}

TEST(at_half_rate_beats_stretch_but_windows_do_not)
{
    rig it = start_rig(song_at(120));
    ASSERT_OK(scape_clock_set_rate(it.clock, MS(1000), &(scape_ratio){1, 2}, &error));
    ck_assert_int_eq(scape_clock_time_of(it.clock, BEATS(4)), MS(3000));
    ck_assert_int_eq(position_at(it.clock, MS(3000)).beat_length, MS(1000));
    ck_assert_int_eq(judge(it.clock, MS(3100)).verdict, SCAPE_ON_TIME);
    ck_assert_int_eq(judge(it.clock, MS(3110)).verdict, SCAPE_LATE);
    ck_assert_int_eq(judge(it.clock, MS(3110)).error, MS(110));
    end_rig(&it);
}

TEST(seeking_back_to_a_beat_sounds_it_again_and_the_count_goes_on)
{
    rig it = start_rig(song_at(137.5));
    run_until(it.clock, MS(10000), 0);
    ASSERT_OK(
        scape_clock_seek(it.clock, MS(10000), scape_song_time_of(it.songs[0], BEATS(4)), &error));
    mark_list beats = run_until(it.clock, MS(10100), SCAPE_MARK_BEAT);
    ck_assert_uint_eq(beats.count, 1);
    ck_assert_int_eq(beats.items[0].song_beat, BEATS(4));
    ck_assert_int_eq(beats.items[0].time, MS(10000));
    ck_assert_int_gt(beats.items[0].beat, BEATS(22));
    end_rig(&it);
}

TEST(scrubbing_while_paused_never_runs_out_of_room)
{
    rig it = start_rig(song_at(120));
    run_until(it.clock, MS(700), 0);
    ASSERT_OK(scape_clock_pause(it.clock, 0, &error));
    for (int i = 1; i <= 100; i++) ASSERT_OK(scape_clock_seek(it.clock, 0, MS(333) * i, &error));
    ASSERT_OK(scape_clock_resume(it.clock, MS(5000), &error));
    ck_assert_int_eq(position_at(it.clock, MS(5100)).audio_time, MS(33400));
    end_rig(&it);
}

static void act_at_random(rig *it, random_stream *stream, scape_time now)
{
    scape_transition change = {.boundary.step = SCAPE_BEAT / 3};
    change.boundary.at = random_int(stream, SCAPE_AT_BAR, SCAPE_AT_ONCE);
    change.boundary.from = random_int(stream, SCAPE_FROM_START, SCAPE_FROM_NOW);
    change.song = random_int(stream, 0, 2);
    change.enter = random_int(stream, 0, 1);
    switch (random_int(stream, 0, 30)) {
    case 0:
    case 1: scape_clock_play(it->clock, &change, NULL, NULL); break;
    case 2: scape_clock_sting(it->clock, &change.boundary, 0, NULL, NULL); break;
    case 3: scape_clock_seek(it->clock, now + 1, random_int(stream, -99999, 9999999), NULL); break;
    case 4: scape_clock_pause(it->clock, now + 1, NULL); break;
    case 5:
    case 6:
    case 7: scape_clock_resume(it->clock, now + 1, NULL); break;
    case 8:
        scape_clock_set_rate(it->clock, now + 1, &(scape_ratio){random_int(stream, 2, 9), 5}, NULL);
        break;
    case 9: scape_clock_cancel(it->clock, random_int(stream, 1, 60), NULL); break;
    default: break;
    }
}

TEST_ROUNDS(whatever_is_booked_marks_come_once_in_order_and_as_foretold, 30)
{
    random_stream stream = round;
    scape_song_desc odd = loop_at(128, 7.5), brief = song_at(93);
    const scape_hold holds[] = {{BEATS(0), MS(80)}, {BEATS(2.5), MS(200)}};
    const scape_warp warps[] = {{BEATS(3), BEATS(1.25)}};
    const scape_cue cues[] = {{0, "a"}, {BEATS(2.5), "b"}, {BEATS(2.5), "c"}};
    SET_LIST(odd, stops, stop_count, holds);
    SET_LIST(odd, warps, warp_count, warps);
    SET_LIST(odd, cues, cue_count, cues);
    SET_LIST(brief, delays, delay_count, holds);
    brief.length = BEATS(5);
    brief.lead_in = BEATS(0.5);
    rig it = start_rig(loop_at(137.5, 8));
    add_song(&it, odd);
    add_song(&it, brief);
    scape_mark last = {.beat = -1}, foretold[256];
    scape_beat reached = -1;
    for (scape_time before = -1, now = 0; now < MS(60000);
         before = now, now += random_int(&stream, 2, 200000)) {
        uint32_t count = scape_clock_look_ahead(it.clock, SCAPE_MARK_ALL, before + 1, now + 1,
                                                foretold, 256, sizeof *foretold);
        mark_list passed = run_until(it.clock, now, SCAPE_MARK_ALL);
        EXPECT(passed.count == count, "%u for %u at %lld", passed.count, count, (long long)now);
        for (uint32_t i = 0; i < passed.count; last = passed.items[i++]) {
            scape_mark mark = passed.items[i];
            EXPECT(mark.beat == foretold[i].beat && mark.time == foretold[i].time, "%lld",
                   (long long)now);
            EXPECT(mark.beat > last.beat || (mark.beat == last.beat && mark.kind >= last.kind),
                   "%lld", (long long)now);
            EXPECT(mark.beat > last.beat || mark.kind > last.kind || mark.kind >= SCAPE_MARK_CUE,
                   "%lld", (long long)now);
            EXPECT((mark.beat - mark.song_beat) % SCAPE_BEAT == 0, "%lld", (long long)now);
        }
        EXPECT(scape_clock_beat_at(it.clock, now) >= reached, "%lld", (long long)now);
        reached = scape_clock_beat_at(it.clock, now);
        act_at_random(&it, &stream, now);
    }
    end_rig(&it);
}

TEST_ROUNDS(the_ends_of_every_range_overflow_nothing, 4)
{
    const int64_t far = round % 2 ? INT64_MAX : INT64_MIN;
    rig it = start_rig(round / 2 ? loop_at(9999999, 10000) : song_at(0.001));
    scape_mark mark;
    scape_voice voice;
    scape_booking found;
    ck_assert((scape_clock_beat_at(it.clock, far) > 0) == (far > 0));
    ck_assert((scape_clock_time_of(it.clock, far) > 0) == (far > 0));
    position_at(it.clock, far);
    judge(it.clock, far);
    scape_song_layer_frame(it.songs[0], 0, far, UINT32_MAX);
    scape_clock_voices(it.clock, far, &voice, 1, sizeof voice);
    scape_clock_look_ahead(it.clock, SCAPE_MARK_ALL, far, INT64_MAX, &mark, 1, sizeof mark);
    ASSERT_OK(scape_clock_quantise(it.clock, &at_bar, far, &found, &error));
    scape_clock_seek(it.clock, far, far, NULL);
    scape_clock_advance(it.clock, far);
    scape_clock_play(it.clock, &(scape_transition){0}, NULL, NULL);
    end_rig(&it);
}

TEST(bad_bookings_are_refused_and_change_nothing)
{
    rig it = start_rig(song_at(120));
    scape_transition change = {.song = 5};
    ASSERT_FAILS(scape_clock_play(it.clock, &change, NULL, &error), SCAPE_ERROR_NOT_FOUND,
                 "song 5");
    change = (scape_transition){{.at = SCAPE_AT_GRID}, .song = 0};
    ASSERT_FAILS(scape_clock_play(it.clock, &change, NULL, &error), SCAPE_ERROR_ARGUMENT, "step");
    ASSERT_FAILS(scape_clock_fade(it.clock, &at_bar, 0, NAN, 0, NULL, &error), SCAPE_ERROR_ARGUMENT,
                 "gain");
    ASSERT_FAILS(scape_clock_pause(NULL, 0, &error), SCAPE_ERROR_ARGUMENT, "clock is null");
    change.boundary = (scape_boundary){SCAPE_AT_BAR, .from = SCAPE_FROM_NOW};
    for (int i = 0; i < SCAPE_CLOCK_MAX_CHANGES; i++) play(&it, change);
    ASSERT_FAILS(scape_clock_play(it.clock, &change, NULL, &error), SCAPE_ERROR_LIMIT, "full");
    ck_assert_uint_eq(run_until(it.clock, MS(99000), SCAPE_MARK_SEGMENT).count,
                      SCAPE_CLOCK_MAX_CHANGES + 1);
    end_rig(&it);
}

TEST_ROUNDS(a_refused_allocation_leaks_nothing, 2)
{
    counting_allocator counter = {.fail_at = round + 1};
    scape_song *song = make_song(song_at(120));
    scape_clock_desc desc;
    scape_clock_desc_init(&desc, sizeof desc);
    desc.song = song;
    desc.allocator = counted_by(&counter);
    scape_clock *clock = NULL;
    ASSERT_FAILS(scape_clock_create(&desc, &clock, &error), SCAPE_ERROR_MEMORY, "memory");
    ck_assert_uint_eq(counter.live_bytes, 0);
    scape_song_destroy(song);
}

TEST_ROUNDS(a_stamp_from_before_what_the_clock_remembers_is_never_on_time, 2)
{
    rig it = start_rig(loop_at(60, 16));
    for (int second = 1; second <= 40; second++) {
        scape_time now = second * SCAPE_SECOND;
        scape_clock_advance(it.clock, now);
        if (round)
            ASSERT_OK(
                scape_clock_set_rate(it.clock, now, &(scape_ratio){1 + second % 2, 1}, &error));
        else
            ASSERT_OK(scape_clock_seek(it.clock, now, 0, &error));
    }
    for (scape_time stamp = 0; stamp < 10 * SCAPE_SECOND; stamp += MS(50)) {
        scape_judgement judged;
        ASSERT_OK(scape_clock_judge(it.clock, stamp, 1, &judged, sizeof judged, &error));
        ck_assert_int_eq(judged.verdict, SCAPE_NO_EVENT);
    }
    end_rig(&it);
}

TEST(a_press_in_a_pause_counts_only_just_before_the_music_goes_on)
{
    rig it = start_rig(song_at(120));
    ASSERT_OK(scape_clock_pause(it.clock, MS(1000), &error));
    ck_assert_int_eq(judge(it.clock, MS(3000)).verdict, SCAPE_NO_EVENT);
    ASSERT_OK(scape_clock_set_rate(it.clock, MS(4950), &(scape_ratio){1, 2}, &error));
    ASSERT_OK(scape_clock_resume(it.clock, MS(5000), &error));
    ck_assert_int_eq(judge(it.clock, MS(4900) - 1).verdict, SCAPE_NO_EVENT);
    scape_judgement judged = judge(it.clock, MS(4920));
    ck_assert_int_eq(judged.verdict, SCAPE_ON_TIME);
    ck_assert_int_eq(judged.event_beat, BEATS(2));
    ck_assert_int_eq(judged.error, MS(-80));
    end_rig(&it);
}

TEST(stingers_that_are_not_wanted_as_marks_make_way_once_they_have_passed)
{
    rig it = {.songs = {make_song(song_at(60))}, .song_count = 1};
    scape_clock_desc desc;
    scape_clock_desc_init(&desc, sizeof desc);
    desc.song = it.songs[0];
    desc.marks = 0;
    ASSERT_OK(scape_clock_create(&desc, &it.clock, &error));
    for (int i = 0; i < SCAPE_CLOCK_MAX_STINGERS; i++)
        ASSERT_OK(scape_clock_sting(it.clock, &at_bar, 1, NULL, &error));
    ASSERT_FAILS(scape_clock_sting(it.clock, &at_bar, 1, NULL, &error), SCAPE_ERROR_LIMIT, "64");
    scape_clock_advance(it.clock, MS(100));
    for (int i = 0; i < SCAPE_CLOCK_MAX_STINGERS; i++)
        ASSERT_OK(scape_clock_sting(it.clock, &at_bar, 1, NULL, &error));
    end_rig(&it);
}
