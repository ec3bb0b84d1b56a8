/* A test being played. These files touch the world through the public headers alone. */
#ifndef SCAPE_AUTHOR_SCENARIO_PLAYING_H
#define SCAPE_AUTHOR_SCENARIO_PLAYING_H

#include "author/scenario/test_def.h"
#include "base/error.h"

typedef struct step_progress {
    int32_t taken;          /* of its `times` */
    uint32_t seen;          /* events that fit its pattern */
    scape_event last_seen;  /* the latest of those */
    scape_event last_other; /* the latest of their kind that did not fit */
} step_progress;

struct scape_test {
    scape_test_desc desc;
    const test_def *written;
    scape_world *world;
    scape_entity cast[SCAPE_MAX_SUBJECTS];
    scape_sticks sticks[SCAPE_MAX_PLAYERS];
    /* Among the steps that are left, so that most ticks need not look at any. */
    scape_beat soonest_beat; /* INT64_MAX once there are none */
    scape_time least_offset;
    uint32_t outcome;
    bool has_failed;
    const char *last_warning;
    size_t size;
    step_progress steps[];
};

static inline scape_entity entity_of(const scape_test *test, role part)
{
    return part.number ? test->cast[part.number - 1] : 0;
}

/* Adds to a text, cutting off what does not fit. */
#define APPEND(text, capacity, ...)                                                                \
    scape_format((text) + strlen(text), (capacity)-strlen(text), __VA_ARGS__)

/* scene.c */
scape_status scape_set_scene(scape_test *test, scape_error *error);

/* steps.c. Gives SCAPE_ERROR_CONTENT for an expectation that does not hold. */
scape_status scape_take_step(scape_test *test, const test_step *step, scape_time due,
                             scape_error *error);

/* sightings.c */
void scape_count_event(scape_test *test, const scape_event *event);
scape_status scape_judge_events(const scape_test *test, const test_step *step, scape_error *error);
scape_status scape_judge_shots(const scape_test *test, const event_pattern *pattern,
                               scape_error *error);

#endif
