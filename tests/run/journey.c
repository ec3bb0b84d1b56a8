/* The whole run: hub, regions, victories, death, and what the profile keeps. */
#include "run/tour.h"

TEST(a_run_goes_from_the_hub_through_both_regions_to_a_victory)
{
    scene *s = open_run(NULL, 1);
    ck_assert_uint_eq(run_of(s).stage, SCAPE_STAGE_HUB);
    advance_to(s, SCAPE_STAGE_FINALE);
    ck_assert_str_eq(name_of(s, run_of(s).room), "guardian");
    advance_to(s, SCAPE_STAGE_FINALE);
    ck_assert_str_eq(name_of(s, run_of(s).room), "boss");
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_PLAYING);
    win_fight(s);
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_WON);
    ck_assert_uint_eq(run_of(s).victories, 1);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_LIMIT_REACHED, 0), 0);
}
