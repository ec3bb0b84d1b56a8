/* Check tests that register themselves. Each file is a suite, named for its path under tests/:
 * run one with `CK_RUN_SUITE=combat/sword build/tests`. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <check.h>

#include "soundscape/core.h"

void register_test(const TTest *test, int rounds);

/* Runs the body with `round` from 0 to rounds - 1: one seed or table row each. */
#define TEST_ROUNDS(name, rounds)                                                                  \
    static void name(int round);                                                                   \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        register_test(&test, (int)(rounds));                                                       \
    }                                                                                              \
    static void name(__attribute__((unused)) int round)

#define TEST(name) TEST_ROUNDS(name, 1)

/* Both expect a call whose last argument is `&error`. */
#define ASSERT_OK(call)                                                                            \
    do {                                                                                           \
        scape_error error = {0};                                                                   \
        if ((call) != SCAPE_OK)                                                                    \
            ck_abort_msg("%s: %s:%u:%u: %s", #call, error.file, error.line, error.column,          \
                         error.message);                                                           \
    } while (0)

#define ASSERT_FAILS(call, expected, words)                                                        \
    do {                                                                                           \
        scape_error error = {0};                                                                   \
        ck_assert_int_eq(call, expected);                                                          \
        ck_assert_msg(strstr(error.message, words), "\"%s\" lacks \"%s\"", error.message, words);  \
    } while (0)

/* For long loops: ck_assert logs every pass to a file, and this only a failure. */
#define EXPECT(condition, ...)                                                                     \
    do {                                                                                           \
        if (!(condition)) ck_abort_msg(__VA_ARGS__);                                               \
    } while (0)

/* Counts what passes through it, and refuses allocation number `fail_at` (from 1). */
typedef struct counting_allocator {
    size_t calls;
    size_t live_bytes;
    size_t fail_at;
} counting_allocator;

scape_allocator counted_by(counting_allocator *counter);

#endif
