#include "base/random.h"
#include "clock/exact.h"
#include "clock/songs.h"

#define DAY_MS 86400000

TEST(wide_scaling_agrees_with_128_bit_arithmetic)
{
#ifdef __SIZEOF_INT128__
    random_stream stream = 1;
    for (int i = 0; i < 300000; i++) {
        int64_t parts[3];
        for (int j = 0; j < 3; j++) {
            uint64_t bits = 0;
            for (int k = 0; k < 4; k++)
                bits = bits << 16 |
                       (random_int(&stream, 0, 3) ? random_int(&stream, 0, 0xffff) : 0xffff);
            parts[j] = (int64_t)(bits >> random_int(&stream, 1, 50));
        }
        int64_t value = i % 2 ? parts[0] : -parts[0], divisor = parts[2] | 1;
        __int128 product = (__int128)value * parts[1];
        __int128 expected = product / divisor - (product % divisor < 0);
        EXPECT(scale_down(value, parts[1], divisor) == CLAMP(expected, -EXACT_LIMIT, EXACT_LIMIT),
               "%d", i);
    }
#endif
    ck_assert_int_eq(scale_down(INT64_C(3) << 58, INT64_C(5) << 40, INT64_C(15) << 50), INT64_C(1)
                                                                                            << 48);
}

TEST_ROUNDS(time_to_beat_and_back_is_exact_for_a_day, 24)
{
    random_stream stream = round;
    scape_tempo tempos[50];
    for (int i = 0; i < 50; i++)
        tempos[i] =
            (scape_tempo){BEATS(i * 1.25), {60000000, random_int(&stream, 200000, 2000000)}};
    scape_song_desc desc = round % 2 ? loop_at(137.5, 64) : song_at(128);
    if (round % 3) SET_LIST(desc, tempos, tempo_count, tempos);
    if (round % 4 == 3) desc.loop_start = BEATS(3);
    if (round == 9) desc.loop_seconds = (scape_ratio){1231593, 44100};
    desc.offset = random_int(&stream, -999999, 999999);
    scape_song *song = make_song(desc);
    for (int i = 0; i < 5000; i++) {
        scape_time time = MS(random_int(&stream, -5000, DAY_MS));
        time += random_int(&stream, 0, 999);
        EXPECT(scape_song_time_of(song, scape_song_beat_at(song, time)) == time, "%lld",
               (long long)time);
        scape_beat beat = BEATS(random_int(&stream, -8, 100000));
        time = scape_song_time_of(song, beat);
        EXPECT(scape_song_beat_at(song, time) >= beat && scape_song_beat_at(song, time - 1) < beat,
               "%lld", (long long)time);
        EXPECT(scape_song_time_of(song, scape_song_beat_at(song, time - 1)) == time - 1, "%lld",
               (long long)time);
    }
    scape_song_destroy(song);
}

TEST(a_loop_of_an_awkward_length_never_drifts)
{
    scape_song *song = make_song(loop_at(137.5, 4));
    ck_assert_int_eq(scape_song_describe(song)->loop_seconds.numerator, 96);
    ck_assert_int_eq(scape_song_describe(song)->loop_seconds.denominator, 55);
    ck_assert_int_eq(scape_song_time_of(song, BEATS(137.5 * 60 * 24 * 30)), MS(DAY_MS) * 30);
    ck_assert_int_eq(scape_song_layer_frame(song, 0, INT64_C(96) * 48000 * 1000 + 7, 48000), 7);
    scape_song_destroy(song);
}

TEST(a_beat_sounds_before_its_stop_and_after_its_delay)
{
    scape_song_desc desc = song_at(120);
    const scape_hold stops[] = {{BEATS(4), MS(300)}}, delays[] = {{BEATS(1), MS(250)}};
    const scape_warp warps[] = {{BEATS(2), BEATS(0.5)}};
    SET_LIST(desc, stops, stop_count, stops);
    SET_LIST(desc, delays, delay_count, delays);
    SET_LIST(desc, warps, warp_count, warps);
    scape_song *song = make_song(desc);
    const double times[][2] = {{-1, -500}, {1, 750}, {2, 1250}, {2.5, 1250}, {4, 2000}, {5, 2800}};
    for (int i = 0; i < 6; i++)
        ck_assert_int_eq(scape_song_time_of(song, BEATS(times[i][0])), MS(times[i][1]));
    ck_assert_int_eq(scape_song_beat_at(song, MS(600)), BEATS(1) - 1);
    ck_assert_int_eq(scape_song_beat_at(song, MS(1250)), BEATS(2.5));
    ck_assert_int_eq(scape_song_beat_at(song, MS(2299)), BEATS(4));
    scape_song_destroy(song);
}

TEST(an_intro_plays_once_and_a_loop_of_seven_eighths_keeps_whole_beats)
{
    scape_song_desc desc = loop_at(120, 7.5);
    desc.loop_start = BEATS(4);
    rig it = start_rig(desc);
    mark_list wraps = run_until(it.clock, MS(5500), SCAPE_MARK_LOOP);
    ck_assert_uint_eq(wraps.count, 2);
    ck_assert_int_eq(wraps.items[1].time, MS(5500));
    ck_assert_int_eq(wraps.items[1].beat, BEATS(12));
    ck_assert_int_eq(wraps.items[1].song_beat, BEATS(4));
    ck_assert_int_eq(position_at(it.clock, MS(5600)).audio_time, MS(2100));
    ck_assert_int_eq(scape_song_layer_frame(it.songs[0], 0, 5600, 1000), 2100);
    end_rig(&it);
}

TEST(the_curve_joins_its_points_and_wraps_at_the_bar)
{
    scape_song_desc desc = song_at(60);
    const scape_curve_point curve[] = {{BEATS(1), 0, 0}, {BEATS(2), 6, 0}};
    SET_LIST(desc, curve, curve_count, curve);
    rig it = start_rig(desc), plain = start_rig(song_at(60));
    const float values[][2] = {{0, 2}, {1500, 3}, {2000, 6}, {3000, 4}, {4500, 1}};
    for (int i = 0; i < 5; i++)
        ck_assert_float_eq_tol(position_at(it.clock, MS(values[i][0])).curve, values[i][1], 1e-5);
    scape_position position = position_at(plain.clock, MS(5250));
    ck_assert_float_eq_tol(position.curve, 1.25 / 4, 1e-6);
    ck_assert_float_eq_tol(position.phase, 0.25, 1e-6);
    ck_assert_int_eq(position.beat_length, MS(1000));
    end_rig(&it);
    end_rig(&plain);
}

TEST(each_event_has_its_own_windows_and_only_some_types_reward)
{
    scape_song_desc desc = song_at(60);
    const scape_timing_event events[] = {
        {.early = MS(50), .late = MS(150), .grades = {MS(40), MS(10)}},
        {BEATS(2), 0, MS(20), MS(20), .type = SCAPE_UP_BEAT},
        {BEATS(0.5), BEATS(1), MS(99), MS(99), .type = SCAPE_OFF_BEAT}};
    SET_LIST(desc, events, event_count, events);
    rig it = start_rig(desc);
    const struct {
        scape_time stamp;
        int beat, verdict, grade;
    } presses[] = {{MS(3950), 4, SCAPE_ON_TIME, 0},   {MS(3950) - 1, 4, SCAPE_EARLY, 0},
                   {MS(4150), 4, SCAPE_ON_TIME, 0},   {MS(4150) + 1, 4, SCAPE_LATE, 0},
                   {MS(4040), 4, SCAPE_ON_TIME, 1},   {MS(3990), 4, SCAPE_ON_TIME, 2},
                   {MS(4500), 4, SCAPE_LATE, 0},      {MS(5000), 4, SCAPE_LATE, 0},
                   {MS(5000) + 1, 6, SCAPE_EARLY, 0}, {MS(6021), 6, SCAPE_LATE, 0},
                   {MS(-30), 0, SCAPE_ON_TIME, 1}};
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        scape_judgement judged = judge(it.clock, presses[i].stamp);
        ck_assert_int_eq(judged.event_beat, BEATS(presses[i].beat));
        ck_assert_int_eq(judged.error, presses[i].stamp - presses[i].beat * SCAPE_SECOND);
        ck_assert_int_eq(judged.verdict, presses[i].verdict);
        ck_assert_int_eq(judged.grade, presses[i].grade);
    }
    end_rig(&it);
    desc.rewarding = 1 << SCAPE_OFF_BEAT;
    it = start_rig(desc);
    ck_assert_int_eq(judge(it.clock, MS(4500)).event_type, SCAPE_OFF_BEAT);
    end_rig(&it);
    desc.rewarding = 0;
    it = start_rig(desc);
    ck_assert_int_eq(judge(it.clock, MS(4000)).verdict, SCAPE_NO_EVENT);
    end_rig(&it);
}

static void assert_song_refused(scape_song_desc desc, const char *words)
{
    scape_song *song = NULL;
    ASSERT_FAILS(scape_song_create(&desc, NULL, &song, &error), SCAPE_ERROR_ARGUMENT, words);
    ck_assert_ptr_null(song);
}

TEST(a_mistake_in_a_song_is_named)
{
    assert_song_refused(song_at(0), "the tempo at beat 0");
    assert_song_refused(loop_at(120, 0), "needs its length");
    assert_song_refused((scape_song_desc){0}, "scape_song_desc_init");
    scape_song_desc desc = loop_at(120, 16);
    desc.loop_seconds = (scape_ratio){10, 1};
    assert_song_refused(desc, "declared as 10 s, but its beats last 8 s");
    desc = loop_at(120, 16);
    const scape_cue cues[] = {{BEATS(16), "drop"}};
    SET_LIST(desc, cues, cue_count, cues);
    assert_song_refused(desc, "cue \"drop\" at beat 16");
    const scape_tempo tempos[] = {{BEATS(8), {120, 1}}, {BEATS(4), {90, 1}}};
    SET_LIST(desc, tempos, tempo_count, tempos);
    assert_song_refused(desc, "in order");
}

TEST(a_grade_may_be_as_wide_as_the_wider_side_of_its_window)
{
    scape_song_desc desc = song_at(60);
    scape_timing_event events[] = {{.early = MS(50), .late = MS(150), .grades = {MS(150)}}};
    SET_LIST(desc, events, event_count, events);
    scape_song_destroy(make_song(desc));
    events[0].grades[0]++;
    assert_song_refused(desc, "a grade must be tighter");
}

TEST(a_timing_event_or_a_layer_at_fault_is_told_from_its_fellows)
{
    scape_song_desc desc = song_at(60);
    scape_timing_event events[] = {{0}, {.late = -1}};
    SET_LIST(desc, events, event_count, events);
    assert_song_refused(desc, "the windows of timing event 1");
    events[1] = (scape_timing_event){.every = -SCAPE_BEAT};
    assert_song_refused(desc, "timing event 1 must repeat every 1/64 to");
    desc = song_at(60);
    const scape_layer layers[] = {{"base", "a", {0}}, {"drums", "b", {1, 0}}};
    SET_LIST(desc, layers, layer_count, layers);
    assert_song_refused(desc, "layer \"drums\"");
}
