/* Watching a scenario test. */
#include "frontend/sitting.h"

#define WRITE_TEST                                                                                 \
    "mkdir -p mod && echo 'tests: {swing: {bpm: 120, spawn: {bag: {enemy: dummy, at: [1.2, 0]}}, " \
    "script: [{beat: 1, press: melee}, {beat: 2, expect: bag.health %s 200}]}}' >mod/a.yaml"

TEST(a_test_plays_to_its_end_whatever_the_settings_and_again_when_it_is_saved)
{
    output_of(shell(WRITE_TEST, "<"));
    demo *app = sit_down("--pack mod --test swing --set tempo=50");
    run_frames(app, 90);
    ck_assert_uint_eq(scape_test_outcome(app->game.now.test), SCAPE_TEST_PASSED);
    ck_assert_uint_eq(progress_in(app).ticks, 60);
    ck_assert(!app->notices.has_failed);

    output_of(shell(WRITE_TEST, "=="));
    run_frames(app, 120);
    ck_assert_uint_eq(scape_test_outcome(app->game.now.test), SCAPE_TEST_FAILED);
    ck_assert(app->notices.has_failed);
    screens_draw(&app->screens);

    output_of(shell(WRITE_TEST, "!=  "));
    run_frames(app, 120);
    ck_assert_uint_eq(scape_test_outcome(app->game.now.test), SCAPE_TEST_PASSED);
    get_up(app);
    assert_has(output_of(shell("cat log")), "but bag.health is 1");
}

TEST(an_unknown_test_is_refused_with_the_nearest_name)
{
    assert_refused(shell(WRITE_TEST " && soundscape-demo --frames 1 --pack mod --test swig", "<"),
                   1, "did you mean \"swing\"?");
    assert_refused(shell("soundscape-demo --test swing"), 2, "--test goes with --pack");
}

TEST(a_test_that_starts_again_is_not_cut_short_by_the_last_ones_summary)
{
    output_of(shell("echo 'tests: {duel: {script: [{beat: 9, expect: 1 == 1}]}}' >a.yaml"));
    demo *app = sit_down("--pack a.yaml --test duel");
    screens_event(&app->screens, &(scape_event){.kind = SCAPE_EVENT_RUN_ENDED});
    output_of(shell("echo >>a.yaml"));
    run_frames(app, 150);
    ck_assert_int_eq(app->screens.current, SCREEN_PLAY);
    get_up(app);
}
