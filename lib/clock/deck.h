/* A deck, as of a tape, maps *outer* time, which always runs, to the time that has been *played*.
 * It is a list of runs, over each of which the one passes at a steady rate of the other, or stands
 * still. Each pause, resume and change of rate adds a run, and the oldest are forgotten. */
#ifndef SCAPE_CLOCK_DECK_H
#define SCAPE_CLOCK_DECK_H

#include "clock/exact.h"

#define MAX_RUNS 16

typedef struct deck_run {
    scape_time outer, played; /* at its start */
    scape_ratio rate;         /* kept through a pause */
    bool paused;
} deck_run;

typedef struct play_deck {
    scape_time now;
    uint32_t count;
    deck_run runs[MAX_RUNS];
    bool has_forgotten; /* the runs before its first */
} play_deck;

static inline const deck_run *last_run(const play_deck *deck)
{
    return &deck->runs[deck->count - 1];
}

/* A deck that has only ever stood at `played`. */
static inline play_deck standing_deck(scape_time now, scape_time played, scape_ratio rate)
{
    return (play_deck){now, 1, {{now, played, rate, true}}, true};
}

scape_status scape_check_play_rate(const scape_ratio *rate, scape_error *error);

const deck_run *scape_run_at(const play_deck *deck, scape_time outer);
scape_time scape_played_at(const play_deck *deck, scape_time outer);

/* The run that a press belongs to, and the played time to judge it at. Nobody plays along to a
 * pause, so that gives NULL, but for its last moment: such a press is early for the run to come. */
const deck_run *scape_run_of_press(const play_deck *deck, scape_time outer, scape_time *played);

/* The first outer time at which so much has played. An open pause is taken to end now. */
scape_time scape_outer_time_of(const play_deck *deck, scape_time played);

/* The soonest that a change asked for at `outer` can happen. */
scape_time scape_deck_soonest(const play_deck *deck, scape_time outer);

scape_status scape_deck_change(play_deck *deck, scape_time outer, scape_ratio rate, bool paused,
                               scape_error *error);

#endif
