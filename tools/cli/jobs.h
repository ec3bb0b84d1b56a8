/* Spreads independent pieces of work over the machine's cores. */
#ifndef CLI_JOBS_H
#define CLI_JOBS_H

#include "cli.h"

/* For the `options` of a command that calls run_jobs. */
/* clang-format off */
#define JOBS_OPTION {"jobs", "N", "How many threads to use; one for each core", 'j'}
/* clang-format on */

int option_jobs(const arguments *args);

/* Does piece `index`, and returns an exit code. It is called from several threads at once. */
typedef int (*job)(void *user, size_t index);

/* Does every piece, or stops at a failure and returns its code. On a terminal it shows a progress
 * bar that counts in `units`. */
int run_jobs(int threads, size_t count, const char *units, job work, void *user);

#endif
