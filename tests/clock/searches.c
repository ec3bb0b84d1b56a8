/* Searches of a song's lists, against plain ones and at their limits. */
#include <stdlib.h>

#include "base/random.h"
#include "clock/songs.h"

#define STEP SCAPE_NOTE_16TH

static scape_beat any_steps(random_stream *stream, int32_t least, int32_t most)
{
    return STEP * random_int(stream, least, most);
}

/* At 3/5, the first eighth of each beat lasts 0.6 of it and the second 0.4. */
static scape_beat swung(scape_beat straight)
{
    scape_beat into = straight % SCAPE_BEAT;
    return straight + MIN(into, SCAPE_BEAT - into) / 5;
}

static bool falls_on(const scape_timing_event *event, bool swings, scape_position at)
{
    if (!event->every) return at.beat_in_bar == (swings ? swung(event->position) : event->position);
    for (scape_beat beat = event->position % event->every; beat < at.beat + SCAPE_BEAT;
         beat += event->every)
        if ((swings ? swung(beat) : beat) == at.beat) return true;
    return false;
}

TEST_ROUNDS(each_timing_event_comes_in_the_bars_that_reach_it_and_the_first_listed_counts, 40)
{
    random_stream stream = round;
    scape_meter meters[12];
    scape_timing_event events[6] = {0};
    for (int i = 0; i < 12; i++) {
        meters[i].beat = (i ? meters[i - 1].beat : 0) + any_steps(&stream, 0, 24);
        meters[i].count = random_int(&stream, 1, 9);
        meters[i].unit = 8;
    }
    for (int i = 0; i < 6; i++) {
        events[i].position = any_steps(&stream, round % 10, 14);
        if (i < round % 5) events[i].every = SCAPE_NOTE_8TH * random_int(&stream, 3, 5);
    }
    bool swings = round % 3 == 0;
    scape_song_desc desc = song_at(60);
    if (swings) desc.swing = (scape_ratio){3, 5};
    SET_LIST(desc, meters, meter_count, meters);
    SET_LIST(desc, events, event_count, events);
    rig it = start_rig(desc);
    for (scape_time time = 0; time < MS(45000); time += MS(50)) {
        scape_position at = position_at(it.clock, time);
        uint32_t first = 0;
        while (first < 6 && !falls_on(&events[first], swings, at)) first++;
        mark_list passed = run_until(it.clock, time, SCAPE_MARK_EVENT);
        EXPECT(passed.count == (first < 6), "%lld", (long long)time);
        EXPECT(!passed.count || (passed.items[0].index == first && passed.items[0].time == time),
               "%lld", (long long)time);
    }
    end_rig(&it);
}

TEST(an_event_and_a_phrase_are_found_past_many_changes_of_meter)
{
    enum { SHORT_BARS = 100000 };
    scape_meter *meters = calloc(SHORT_BARS + 1, sizeof *meters);
    for (int i = 0; i <= SHORT_BARS; i++)
        meters[i] = (scape_meter){2 * SCAPE_BEAT * i, i < SHORT_BARS ? 2 : 4, 4};
    scape_song_desc desc = song_at(60);
    desc.meters = meters;
    desc.meter_count = SHORT_BARS + 1;
    SET_LIST(desc, events, event_count, (const scape_timing_event[]){{.position = BEATS(3)}});
    rig it = start_rig(desc);
    free(meters);
    scape_mark marks[2];
    ck_assert_uint_eq(
        scape_clock_look_ahead(it.clock, SCAPE_MARK_EVENT, 0, INT64_MAX, marks, 2, sizeof *marks),
        2);
    ck_assert_int_eq(marks[0].beat, BEATS(2 * SHORT_BARS + 3));
    ck_assert_int_eq(marks[1].beat, BEATS(2 * SHORT_BARS + 7));
    scape_booking found;
    const scape_boundary phrase = {.at = SCAPE_AT_BAR, .multiple = 60000};
    ASSERT_OK(scape_clock_quantise(it.clock, &phrase, 1, &found, &error));
    ck_assert_int_eq(found.beat, BEATS(2 * 60000));
    ASSERT_OK(scape_clock_quantise(it.clock, &phrase, found.time + 1, &found, &error));
    ck_assert_int_eq(found.beat, BEATS(2 * SHORT_BARS + 4 * 20000));
    end_rig(&it);
}

TEST(a_cue_is_found_by_name_among_many)
{
    static const char *const names[] = {"a", "b", "c", "d", "e", "f", "g"};
    static scape_cue cues[700];
    for (int i = 0; i < 700; i++) cues[699 - i] = (scape_cue){SCAPE_BEAT * i, names[i % 7]};
    scape_song_desc desc = loop_at(60, 700);
    SET_LIST(desc, cues, cue_count, cues);
    rig it = start_rig(desc);
    for (int from = 0; from < 700; from++) {
        for (int name = 0; name < 7; name++) {
            scape_boundary cue = {.at = SCAPE_AT_CUE, .cue = names[name]};
            scape_booking found;
            ASSERT_OK(scape_clock_quantise(it.clock, &cue, SCAPE_SECOND * from, &found, &error));
            EXPECT(found.beat == SCAPE_BEAT * (from + (700 + name - from) % 7), "%d", from);
        }
    }
    end_rig(&it);
}

/* Off-beats, listed first, hide 128 down-beats a beat. One more stands alone. */
TEST_ROUNDS(the_search_for_a_reward_gives_up_after_4096_events, 2)
{
    const scape_beat step = SCAPE_BEAT / 128, alone = (4095 + round) * step + step / 2;
    const scape_timing_event events[] = {{0, 2 * step, .type = SCAPE_OFF_BEAT},
                                         {step, 2 * step, .type = SCAPE_OFF_BEAT},
                                         {0, 2 * step, .type = SCAPE_DOWN_BEAT},
                                         {step, 2 * step, .type = SCAPE_DOWN_BEAT},
                                         {alone, BEATS(1000), .type = SCAPE_DOWN_BEAT}};
    scape_song_desc desc = song_at(60);
    SET_LIST(desc, events, event_count, events);
    rig it = start_rig(desc);
    scape_judgement judged = judge(it.clock, 0);
    ck_assert_int_eq(judged.verdict, round ? SCAPE_NO_EVENT : SCAPE_EARLY);
    ck_assert_int_eq(judged.event_beat, round ? 0 : alone);
    end_rig(&it);
}

TEST(any_number_of_other_events_may_lie_before_a_reward)
{
    const scape_beat step = SCAPE_BEAT / 128;
    const scape_timing_event events[] = {{BEATS(40), BEATS(1000), .type = SCAPE_DOWN_BEAT},
                                         {0, 2 * step, .type = SCAPE_OFF_BEAT},
                                         {step, 2 * step, .type = SCAPE_OFF_BEAT}};
    scape_song_desc desc = song_at(60);
    SET_LIST(desc, events, event_count, events);
    rig it = start_rig(desc);
    ck_assert_int_eq(judge(it.clock, 0).error, MS(-40000));
    ck_assert_int_eq(judge(it.clock, MS(75000)).error, MS(35000));
    end_rig(&it);
}

static uint32_t look_for_one(const rig *it, uint32_t kinds, scape_time from, scape_mark *mark)
{
    return scape_clock_look_ahead(it->clock, kinds, from, INT64_MAX, mark, 1, sizeof *mark);
}

TEST(looking_ahead_from_just_after_a_long_warp_passes_over_it)
{
    scape_song_desc desc = song_at(100);
    SET_LIST(desc, warps, warp_count, ((const scape_warp[]){{SCAPE_BEAT, 100000000 * SCAPE_BEAT}}));
    rig it = start_rig(desc);
    scape_mark mark;
    ck_assert_uint_eq(look_for_one(&it, SCAPE_MARK_BEAT, MS(600) + 1, &mark), 1);
    ck_assert_int_eq(mark.beat, 100000002 * SCAPE_BEAT);
    end_rig(&it);
}

TEST(looking_ahead_from_just_after_many_cues_passes_over_them)
{
    static scape_cue cues[2000];
    for (int i = 0; i < 2000; i++) cues[i] = (scape_cue){BEATS(i ? 1 : 2), "a"};
    scape_song_desc desc = song_at(60);
    SET_LIST(desc, cues, cue_count, cues);
    rig it = start_rig(desc);
    scape_mark mark;
    ck_assert_uint_eq(look_for_one(&it, SCAPE_MARK_CUE, MS(1000) + 1, &mark), 1);
    ck_assert_int_eq(mark.beat, BEATS(2));
    end_rig(&it);
}

TEST_ROUNDS(looking_ahead_from_the_end_of_time_finds_nothing, 2)
{
    rig it = start_rig(song_at(100));
    if (round) ASSERT_OK(scape_clock_pause(it.clock, 0, &error));
    scape_clock_advance(it.clock, INT64_MAX);
    ASSERT_OK(scape_clock_resume(it.clock, 0, &error));
    ck_assert_uint_eq(look_for_one(&it, SCAPE_MARK_ALL, INT64_MAX - 1, &(scape_mark){0}), 0);
    end_rig(&it);
}

/* Beat 1000 of the slow song is 694 days in, where its times have stopped rising. */
TEST(a_song_is_not_entered_past_the_end_of_time)
{
    rig it = start_rig(song_at(60));
    scape_transition change = {{.at = SCAPE_AT_ONCE}, .enter = SCAPE_ENTER_SAME_POSITION};
    change.song = add_song(&it, song_at(0.001));
    scape_clock_advance(it.clock, 1000 * SCAPE_SECOND);
    ASSERT_FAILS(scape_clock_play(it.clock, &change, NULL, &error), SCAPE_ERROR_LIMIT, "100 days");
    scape_mark mark;
    ck_assert_uint_eq(look_for_one(&it, SCAPE_MARK_BEAT, 1001 * SCAPE_SECOND, &mark), 1);
    ck_assert_int_eq(mark.beat, BEATS(1001));
    end_rig(&it);
}

/* A day of silence is 86,400 beats before the first song's beat 0, and 164 years in the other. */
TEST(a_song_is_not_entered_before_the_start_of_time)
{
    scape_song_desc late = song_at(60);
    late.offset = 86400 * SCAPE_SECOND;
    rig it = start_rig(late);
    scape_transition change = {{.at = SCAPE_AT_ONCE}, .enter = SCAPE_ENTER_SAME_POSITION};
    change.song = add_song(&it, song_at(0.001));
    ASSERT_FAILS(scape_clock_play(it.clock, &change, NULL, &error), SCAPE_ERROR_LIMIT, "100 days");
    end_rig(&it);
}

TEST(a_lead_in_may_not_begin_before_the_start_of_time)
{
    scape_song_desc slow = song_at(0.001);
    slow.lead_in = BEATS(1000);
    scape_song *song;
    ASSERT_FAILS(scape_song_create(&slow, NULL, &song, &error), SCAPE_ERROR_ARGUMENT, "100 days");
}
