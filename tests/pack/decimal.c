#include "pack/decimal.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "support/test.h"

TEST(decimals_are_exact_and_in_lowest_terms)
{
    static const struct {
        const char *text;
        scape_ratio value;
    } cases[] = {{"137.5", {275, 2}},   {"-.25", {-1, 4}},
                 {"+010", {10, 1}},     {"12.5 %", {1, 8}},
                 {"2.5e3", {2500, 1}},  {"325662/44100", {54277, 7350}},
                 {"1.5 / 0.5", {3, 1}}, {"1e-99", {0, 1}},
                 {"0e99", {0, 1}},      {"0.5000000000000000000000001", {1, 2}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scape_ratio value;
        ck_assert_msg(scape_parse_decimal(cases[i].text, &value), "%s", cases[i].text);
        ck_assert_int_eq(value.numerator, cases[i].value.numerator);
        ck_assert_int_eq(value.denominator, cases[i].value.denominator);
    }
}

TEST(what_is_not_plainly_a_number_is_refused)
{
    static const char *const texts[] = {"",     "-",     ".",    "1,5",  "1.2.3",
                                        "0x10", "1_000", "1e",   "1/0",  "1/-2",
                                        "5%%",  ".nan",  ".inf", "1e18", "3 m"};
    scape_ratio value;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        ck_assert_msg(!scape_parse_decimal(texts[i], &value), "%s", texts[i]);
}

TEST(decimals_agree_with_the_c_library)
{
    for (uint64_t i = 0; i < 20000; i++) {
        char text[32];
        snprintf(text, sizeof text, "%u.%05ue%d", (unsigned)(hash_number(i, 1) % 10000),
                 (unsigned)(hash_number(i, 2) % 100000), (int)(i % 13) - 6);
        scape_ratio value;
        EXPECT(scape_parse_decimal(text, &value) &&
                   (double)value.numerator / (double)value.denominator == strtod(text, NULL),
               "%s", text);
    }
}

TEST(units_round_half_away_from_zero)
{
    int64_t count;
    ck_assert(scape_count_units((scape_ratio){-1, 2000}, 1000, &count) && count == -1);
    scape_ratio third = {333333333333333333, 1000000000000000000};
    ck_assert(scape_count_units(third, SCAPE_BEAT, &count) && count == SCAPE_BEAT / 3);
    ck_assert(!scape_count_units((scape_ratio){INT64_C(1) << 40, 1}, SCAPE_BEAT, &count));
}
