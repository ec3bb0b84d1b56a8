#include "clock/deck.h"

#include "base/error.h"

#define MOST_RATE 16
/* A press for the first beat may come this long before the music does. */
#define EARLIEST_PRESS (SCAPE_SECOND / 10)

scape_status scape_check_play_rate(const scape_ratio *rate, scape_error *error)
{
    REQUIRE(rate, error);
    double value = rate->denominator > 0 ? (double)rate->numerator / (double)rate->denominator : 0;
    if (value >= 1.0 / MOST_RATE && value <= MOST_RATE) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "a rate must be from 1/%d to %d", MOST_RATE,
                MOST_RATE);
}

const deck_run *scape_run_at(const play_deck *deck, scape_time outer)
{
    const deck_run *run = last_run(deck);
    while (run > deck->runs && run->outer > outer) run--;
    return run;
}

scape_time scape_played_at(const play_deck *deck, scape_time outer)
{
    const deck_run *run = scape_run_at(deck, outer);
    scape_time gone = held_exact(outer) - run->outer;
    if (run->paused && gone >= 0) return run->played;
    return run->played + scale_down(gone, run->rate.numerator, run->rate.denominator);
}

const deck_run *scape_run_of_press(const play_deck *deck, scape_time outer, scape_time *played)
{
    const deck_run *run = scape_run_at(deck, outer);
    while (run->paused && run < last_run(deck)) run++;
    scape_time gone = held_exact(outer) - run->outer;
    if (run->paused || (run > deck->runs && gone < -EARLIEST_PRESS)) return NULL;
    *played = run->played + scale_down(gone, run->rate.numerator, run->rate.denominator);
    return run;
}

scape_time scape_outer_time_of(const play_deck *deck, scape_time played)
{
    const deck_run *run = last_run(deck);
    while (run > deck->runs && run->played >= played) run--;
    /* A deck that opens with a pause reaches its first instant only as it goes on. */
    while (run->paused && run->played == played && run < last_run(deck)) run++;
    scape_time start =
        run->paused && played > run->played ? MAX(run->outer, deck->now) : run->outer;
    return start + scale_up(played - run->played, run->rate.denominator, run->rate.numerator);
}

scape_time scape_deck_soonest(const play_deck *deck, scape_time outer)
{
    scape_time earliest = MAX(deck->now, last_run(deck)->outer);
    return MAX(held_exact(outer), earliest);
}

scape_status scape_deck_change(play_deck *deck, scape_time outer, scape_ratio rate, bool paused,
                               scape_error *error)
{
    outer = scape_deck_soonest(deck, outer);
    deck_run added = {outer, scape_played_at(deck, outer), rate, paused};
    if (deck->count > 1 && last_run(deck)->outer == outer) deck->count--;
    if (deck->count == MAX_RUNS) {
        if (deck->runs[1].outer > deck->now)
            return FAIL(error, SCAPE_ERROR_LIMIT,
                        "at most %d pauses, resumes and changes of rate can wait", MAX_RUNS - 1);
        memmove(deck->runs, deck->runs + 1, --deck->count * sizeof added);
        deck->has_forgotten = true;
    }
    deck->runs[deck->count++] = added;
    return SCAPE_OK;
}
