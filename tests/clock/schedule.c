#include "clock/schedule.h"
#include "clock/songs.h"

static const scape_boundary at_bar = {.at = SCAPE_AT_BAR}, at_end = {.at = SCAPE_AT_END};

TEST(a_swap_on_the_bar_keeps_the_count_and_judges_across_it)
{
    scape_song *owned[] = {make_song(loop_at(100, 32)), make_song(song_at(120))};
    const scape_song *songs[] = {owned[0], owned[1]};
    song_schedule schedule;
    scape_schedule_start(&schedule, songs, 0);
    ASSERT_OK(
        scape_schedule_book(&schedule, songs, 1, &at_bar, MS(100), SCAPE_ENTER_START, &error));
    ck_assert_int_eq(segment_time(last_segment(&schedule)), MS(2400));
    ck_assert_int_eq(scape_schedule_beat_at(&schedule, songs, MS(3400)), BEATS(6));
    scape_schedule_forget(&schedule, MS(3900));
    scape_judgement judged = scape_schedule_judge(&schedule, songs, MS(1900), 1);
    ck_assert_int_eq(judged.verdict, SCAPE_ON_TIME);
    ck_assert_int_eq(judged.event_beat, BEATS(3));
    ck_assert_int_eq(scape_schedule_judge(&schedule, songs, MS(1900) + 1, 1).verdict, SCAPE_LATE);
    ck_assert_int_eq(scape_schedule_judge(&schedule, songs, MS(1950), 1.5f).verdict, SCAPE_ON_TIME);
    scape_schedule_forget(&schedule, MS(6000));
    ck_assert_uint_eq(schedule.count, 1);
    ck_assert_mem_eq(&schedule.segments[1], &(song_segment){0}, sizeof(song_segment));
    for (int i = 0; i < 2; i++) scape_song_destroy(owned[i]);
}

TEST(a_thousand_joins_gain_no_time_and_lose_no_cue)
{
    scape_song_desc desc = song_at(137.5);
    const scape_cue cues[] = {{BEATS(2), "strike"}, {0, "warn"}, {BEATS(2), "roar"}};
    SET_LIST(desc, cues, cue_count, cues);
    desc.length = BEATS(11);
    scape_song *song = make_song(desc);
    const scape_song *songs[] = {song};
    song_schedule schedule;
    scape_schedule_start(&schedule, songs, 0);
    mark_walk walk = {.kinds = SCAPE_MARK_CUE};
    for (int join = 0; join < 1000; join++) {
        ASSERT_OK(scape_schedule_book(&schedule, songs, 0, &at_end, 0, SCAPE_ENTER_START, &error));
        walk.last = last_segment(&schedule)->beat - 1;
        const char *names[] = {"warn", "strike", "roar"};
        int heard = 0;
        for (scape_mark mark; scape_schedule_walk(&schedule, songs, &walk, &mark); heard++)
            EXPECT(heard < 3 && !strcmp(mark.name, names[heard]), "join %d", join);
        EXPECT(heard == 3, "join %d", join);
        scape_schedule_forget(&schedule, segment_time(last_segment(&schedule)));
    }
    ck_assert_int_eq(segment_time(last_segment(&schedule)), 4800 * SCAPE_SECOND);
    ck_assert_int_eq(scape_schedule_next_cue(&schedule, songs, "roar", BEATS(10991)), BEATS(11002));
    scape_song_destroy(song);
}

TEST(a_change_off_the_beat_jumps_to_the_next_whole_one)
{
    scape_song *song = make_song(song_at(120));
    const scape_song *songs[] = {song};
    song_schedule schedule;
    scape_schedule_start(&schedule, songs, 0);
    ASSERT_OK(scape_schedule_book_at(&schedule, songs, 0, BEATS(2.5), SCAPE_ENTER_START, &error));
    ck_assert_int_lt(scape_schedule_beat_at(&schedule, songs, MS(1250) - 1), BEATS(2.5));
    ck_assert_int_eq(scape_schedule_beat_at(&schedule, songs, MS(1250)), BEATS(3));
    ck_assert_int_eq(scape_schedule_time_of(&schedule, songs, BEATS(2.75)), MS(1250));
    ASSERT_FAILS(scape_schedule_book_at(&schedule, songs, 0, BEATS(2), SCAPE_ENTER_START, &error),
                 SCAPE_ERROR_STATE, "already booked");
    scape_song_destroy(song);
}
