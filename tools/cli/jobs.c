#include "jobs.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { MAX_THREADS = 1024, BAR_WIDTH = 30, STACK_SIZE = 8 << 20 };

typedef struct queue {
    job work;
    void *user;
    size_t count;
    const char *units; /* NULL for no progress bar */
    atomic_size_t next, done;
    atomic_int code;
} queue;

int option_jobs(const arguments *args)
{
    return (int)option_integer(args, "jobs", 1, MAX_THREADS, scape_core_count());
}

static void show_progress(const queue *shared, size_t done)
{
    char bar[BAR_WIDTH + 1] = {0};
    for (size_t i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < done * BAR_WIDTH / shared->count ? '#' : '-';
    fprintf(stderr, "\r[%s] %zu of %zu %s", bar, done, shared->count, shared->units);
}

static void *take_jobs(void *user)
{
    queue *shared = user;
    for (size_t index; shared->code == EXIT_OK && (index = shared->next++) < shared->count;) {
        int code = shared->work(shared->user, index);
        if (code != EXIT_OK) shared->code = code;
        size_t done = ++shared->done;
        if (shared->units) show_progress(shared, done);
    }
    return NULL;
}

int run_jobs(int threads, size_t count, const char *units, job work, void *user)
{
    queue shared = {work, user, count, isatty(STDERR_FILENO) ? units : NULL, 0, 0, EXIT_OK};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);

    /* This thread works too, so the work gets done even if no other can start. */
    pthread_t others[MAX_THREADS];
    size_t started = 0;
    while (started + 1 < (size_t)threads && started + 1 < count && started < MAX_THREADS &&
           pthread_create(&others[started], &attributes, take_jobs, &shared) == 0)
        started++;
    take_jobs(&shared);
    while (started > 0) pthread_join(others[--started], NULL);

    pthread_attr_destroy(&attributes);
    if (shared.units) fputs("\r\033[K", stderr);
    return shared.code;
}
