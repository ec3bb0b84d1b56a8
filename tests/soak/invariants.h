/* What must hold in any world, whatever its content and whatever was done to it. */
#ifndef TESTS_SOAK_INVARIANTS_H
#define TESTS_SOAK_INVARIANTS_H

#include <stdbool.h>

#include "soundscape/soundscape.h"

/* Ends the program with a message, as a sanitizer would. */
_Noreturn void give_up(const char *format, ...) __attribute__((format(printf, 1, 2)));

#define INSIST(condition)                                                                          \
    do {                                                                                           \
        if (!(condition)) give_up("%s:%d: %s", __FILE__, __LINE__, #condition);                    \
    } while (0)

/* Expects a call whose last argument is `&error`. */
#define MUST(call)                                                                                 \
    do {                                                                                           \
        scape_error error;                                                                         \
        if ((call) != SCAPE_OK) give_up("%s:%d: %s", __FILE__, __LINE__, error.message);           \
    } while (0)

/* Set for a forged world, which need only be safe and finite. */
extern bool is_forged;

enum { MOST_VIEWS = 2048 };

/* Checks every entity, and returns their views, which last until the next call. */
const scape_view *check_entities(const scape_world *world, uint32_t *count);

void check_forecast(const scape_world *world);
void check_event(const scape_world *world, const scape_event *event);

/* A copy made by saving and loading, which must have the same state. */
scape_world *copy_through_save(const scape_world *world);
void insist_same_state(const scape_world *first, const scape_world *second);

#endif
