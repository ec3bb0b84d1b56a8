/* soundscape/scenario.h: when each step is taken.
 *
 * A world takes commands and answers questions only between ticks, so a step is taken as soon as a
 * tick has reached its instant. A press, which has a stamp, is handed over one tick sooner and acts
 * at its very instant; the steps that come before it are then taken sooner too, to keep the order.
 */
#include "author/scenario/playing.h"
#include "base/memory.h"
#include "pack/content.h"
#include "pack/mistakes.h"
#include "soundscape/music.h"

/* It ends a test whose song is too slow ever to reach its steps. */
enum { MOST_HOURS = 6 };
#define LONGEST_TEST (SCAPE_SECOND * 3600 * MOST_HOURS)

/* The next time that a step is to be taken. */
typedef struct turn {
    const test_step *step; /* NULL for none */
    scape_beat beat;
    scape_time due;
} turn;

const char *scape_content_test(const scape_content *content, uint32_t index)
{
    if (!content) return NULL;
    uint32_t count;
    const def *const *tests = scape_content_section(content, &scape_test_table, &count);
    return index < count ? content->defs[content->ids_as_written[tests[index]->id]]->name : NULL;
}

void scape_test_desc_init(scape_test_desc *desc, size_t size)
{
    const scape_test_desc defaults = {.size = (uint32_t)size};
    if (desc) copy_sized(desc, size, &defaults, sizeof defaults);
}

static scape_status refuse_name(const scape_test_desc *desc, scape_error *error)
{
    speller guess = {.word = desc->name};
    const char *name;
    for (uint32_t index = 0; (name = scape_content_test(desc->content, index)); index++)
        scape_consider(&guess, name);
    if (!guess.best)
        return FAIL(error, SCAPE_ERROR_NOT_FOUND, "there is no test \"%s\"", desc->name);
    return FAIL(error, SCAPE_ERROR_NOT_FOUND, "there is no test \"%s\"; did you mean \"%s\"?",
                desc->name, guess.best);
}

/* When it is next to be taken, or INT64_MAX. */
static scape_beat next_beat_of(const test_step *step, const step_progress *progress)
{
    return progress->taken == step->times ? INT64_MAX : step->beat + progress->taken * step->every;
}

static void survey_steps(scape_test *test)
{
    scape_beat soonest = INT64_MAX;
    scape_time least = 0;
    const step_progress *progress = test->steps;
    FOR_EACH (test_step, step, test->written->script) {
        scape_beat beat = next_beat_of(step, progress++);
        if (beat == INT64_MAX) continue;
        soonest = MIN(soonest, beat);
        least = MIN(least, step->offset);
    }
    test->soonest_beat = soonest;
    test->least_offset = least;
}

scape_status scape_test_create(const scape_test_desc *desc, scape_test **test, scape_error *error)
{
    REQUIRE(desc, error);
    REQUIRE(test, error);
    scape_test_desc known = {.size = sizeof known};
    if (!overlay_desc(&known, sizeof known, desc))
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "desc must come from scape_test_desc_init");
    desc = &known;
    REQUIRE(desc->content, error);
    REQUIRE(desc->name, error);
    scape_allocator allocator;
    TRY(scape_adopt_allocator(&desc->allocator, &allocator, error));
    known.allocator = allocator;
    const test_def *written =
        (const test_def *)scape_content_lookup(desc->content, &scape_test_table, desc->name);
    if (!written) return refuse_name(desc, error);

    size_t size = sizeof(scape_test) + written->script.count * sizeof(step_progress);
    scape_test *made = scape_allocate(&allocator, size);
    if (!made) return FAIL(error, SCAPE_ERROR_MEMORY, "no memory for a test");
    made->desc = known;
    made->written = written;
    made->size = size;
    survey_steps(made);
    scape_error cause;
    if (scape_set_scene(made, &cause) == SCAPE_OK) {
        *test = made;
        return SCAPE_OK;
    }
    scape_test_destroy(made);
    scape_describe(error, cause.status, "test \"%s\": %s", written->header.name, cause.message);
    scape_locate(error, written->at.file, written->at.line, written->at.column);
    return cause.status;
}

void scape_test_destroy(scape_test *test)
{
    if (!test) return;
    scape_allocator allocator = test->desc.allocator;
    scape_world_destroy(test->world);
    scape_release(&allocator, test, test->size);
}

scape_world *scape_test_world(const scape_test *test)
{
    return test ? test->world : NULL;
}

uint32_t scape_test_outcome(const scape_test *test)
{
    return test ? test->outcome : SCAPE_TEST_FAILED;
}

static void fail_at(scape_test *test, place at, scape_beat beat, const char *why)
{
    test->has_failed = true;
    scape_error failure;
    scape_describe(&failure, SCAPE_ERROR_CONTENT, "test \"%s\", beat %g: %s",
                   test->written->header.name, (double)beat / SCAPE_BEAT, why);
    scape_locate(&failure, at.file, at.line, at.column);
    if (test->desc.on_failure) test->desc.on_failure(test->desc.user, &failure);
}

static void read_events(scape_test *test)
{
    for (scape_event event; scape_world_next_event(test->world, &event, sizeof event);) {
        if (test->desc.on_event) test->desc.on_event(test->desc.user, &event);
        if (test->outcome != SCAPE_TEST_PLAYING) continue;
        scape_count_event(test, &event);
        const char *warning = scape_event_warning(&event);
        if (!warning || warning == test->last_warning) continue;
        test->last_warning = warning;
        fail_at(test, test->written->at, event.beat, warning);
    }
}

static bool comes_before(turn first, turn second)
{
    if (!first.step || !second.step) return first.step != NULL;
    return first.due != second.due ? first.due < second.due : first.step < second.step;
}

/* It is worked out afresh each time, since a change of song moves the beats after it. */
static scape_time time_of(const scape_test *test, scape_beat beat)
{
    return MIN(scape_world_time_of(test->world, beat), 2 * LONGEST_TEST);
}

static bool may_be_due(const scape_test *test, scape_time by)
{
    return test->soonest_beat != INT64_MAX &&
           time_of(test, test->soonest_beat) + test->least_offset <= by;
}

/* The first of those that `is_wanted` picks, or with NULL of all. */
static turn next_turn(const scape_test *test, bool (*is_wanted)(const test_step *step))
{
    turn first = {0};
    const step_progress *progress = test->steps;
    FOR_EACH (test_step, step, test->written->script) {
        scape_beat beat = next_beat_of(step, progress++);
        bool is_no_sooner = first.step && beat >= first.beat && step->offset >= first.step->offset;
        if (beat == INT64_MAX || is_no_sooner || (is_wanted && !is_wanted(step))) continue;
        turn next = {step, beat, time_of(test, beat) + step->offset};
        if (comes_before(next, first)) first = next;
    }
    return first;
}

static void take_turn(scape_test *test, turn now)
{
    step_progress *progress = &test->steps[now.step - test->written->script.items];
    progress->taken++;
    scape_error error;
    if (scape_take_step(test, now.step, now.due, &error) != SCAPE_OK) {
        fail_at(test, now.step->at, now.beat, error.message);
        progress->taken = now.step->times;
    }
    survey_steps(test);
    read_events(test);
}

/* Stops at a press, since what follows one must wait for the tick in which it acts. */
static void take_reached_steps(scape_test *test)
{
    scape_time now = scape_world_time(test->world);
    turn next;
    while (may_be_due(test, now) && (next = next_turn(test, NULL)).step && next.due <= now &&
           !is_press(next.step))
        take_turn(test, next);
}

/* An expectation of an earlier instant in the coming tick must not be read before that instant, so
 * a press behind one waits. It then acts a tick late, and is still judged on its stamp. */
static void hand_over_presses(scape_test *test)
{
    scape_progress progress;
    scape_world_progress(test->world, &progress, sizeof progress, NULL);
    scape_time tick_end = (scape_time)(progress.ticks + 1) * SCAPE_SECOND / progress.tick_rate;
    if (!may_be_due(test, tick_end)) return;
    bool has_pressed = false;
    for (turn press; (press = next_turn(test, is_press)).step && press.due <= tick_end;) {
        turn expectation = next_turn(test, is_expectation);
        if (comes_before(expectation, press) && (has_pressed || expectation.due < press.due))
            return;
        turn first = next_turn(test, NULL);
        turn next = comes_before(first, press) ? first : press;
        has_pressed |= is_press(next.step);
        take_turn(test, next);
    }
}

static void judge(scape_test *test)
{
    if (test->soonest_beat != INT64_MAX && scape_world_time(test->world) < LONGEST_TEST) return;
    turn next = next_turn(test, NULL);
    if (next.step)
        fail_at(test, next.step->at, next.beat, "the song takes too many hours to get here");
    test->outcome = test->has_failed ? SCAPE_TEST_FAILED : SCAPE_TEST_PASSED;
}

scape_status scape_test_tick(scape_test *test, scape_error *error)
{
    REQUIRE(test, error);
    bool is_playing = test->outcome == SCAPE_TEST_PLAYING;
    read_events(test);
    if (is_playing) {
        take_reached_steps(test);
        hand_over_presses(test);
    }
    TRY(scape_world_tick(test->world, error));
    read_events(test);
    if (is_playing) {
        take_reached_steps(test);
        judge(test);
    }
    return SCAPE_OK;
}
