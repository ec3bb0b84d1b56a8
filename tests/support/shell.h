/* Runs the built programs as a user would. */
#ifndef TESTS_SUPPORT_SHELL_H
#define TESTS_SUPPORT_SHELL_H

#include <string.h>

#include "support/test.h"

/* The texts last until the next command. */
typedef struct shell_result {
    int code;
    const char *out;
    const char *err;
} shell_result;

/* Runs a shell command in an empty folder that lasts as long as the test, with the built programs
 * on the PATH and the project's folder in $PROJECT: `shell("soundscape play --seed %d", 7)`. */
shell_result shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The standard output of a command that must succeed. */
const char *output_of(shell_result result);

/* Expects the exit code, and the words on standard error. */
void assert_refused(shell_result result, int code, const char *words);

void assert_has(const char *text, const char *words);

#endif
