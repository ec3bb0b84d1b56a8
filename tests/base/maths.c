#include "base/error.h"
#include "base/random.h"
#include "base/vec.h"
#include "support/test.h"

TEST(directions_agree_with_the_c_library)
{
    for (int tenth = -7200; tenth <= 7200; tenth++) {
        float degrees = (float)tenth / 10;
        double radians = degrees * acos(-1) / 180;
        vec2 direction = scape_direction(degrees);
        EXPECT(hypot(direction.x - cos(radians), direction.y - sin(radians)) < 1e-6, "%d", tenth);
    }
}

TEST(turning_takes_the_shortest_arc_and_stops_there)
{
    vec2 from = scape_direction(170);
    vec2 to = scape_direction(-160);
    ck_assert_float_lt(vec_distance(scape_turn_toward(from, to, 20), scape_direction(-170)), 1e-5);
    ck_assert_float_eq(vec_distance(scape_turn_toward(from, to, 45), to), 0);
}

TEST(random_integers_cover_both_ends_evenly)
{
    random_stream stream = 1;
    int counts[3] = {0};
    for (int i = 0; i < 30000; i++) counts[random_int(&stream, -1, 1) + 1]++;
    for (int i = 0; i < 3; i++) ck_assert_double_eq_tol(counts[i], 10000, 400);
}

TEST(messages_format_numbers_and_cut_between_characters)
{
    char text[64];
    scape_format(text, sizeof text, "%d %llu %g %g %.*s%%", -7, 1ULL << 40, 0.05, 12.0, 2, "abc");
    ck_assert_str_eq(text, "-7 1099511627776 0.05 12 ab%");
    ck_assert_uint_eq(scape_format(text, 6, "%s!", "森の中"), 3);
    ck_assert_str_eq(text, "森");
}

TEST(messages_give_huge_numbers_an_exponent)
{
    char text[64];
    scape_format(text, sizeof text, "%g %g %g %g %g", 9.5e14, -FLT_MAX, 1e23, 1e13, -INFINITY);
    ck_assert_str_eq(text, "9.5e14 -3.4028e38 1e23 10000000000000 -inf");
}
