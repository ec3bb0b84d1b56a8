/* Making a clock, running it and asking it questions. */
#include "clock/clock.h"

#include "base/error.h"
#include "base/memory.h"

#define MOST_WINDOW_SCALE 10
/* A look ahead starts a few instants early, but past the ends of time it would never arrive. */
#define MOST_INSTANTS_PASSED 1024

void scape_clock_desc_init(scape_clock_desc *desc, size_t size)
{
    scape_clock_desc defaults = {.size = (uint32_t)size, .marks = SCAPE_MARK_ALL};
    if (desc) copy_sized(desc, size, &defaults, sizeof defaults);
}

static scape_status check_desc(const scape_clock_desc *desc, scape_error *error)
{
    REQUIRE(desc->song, error);
    if (desc->count_in < 0 || desc->count_in > 1024 * SCAPE_BEAT)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "the count-in must be 0 to 1024 beats");
    if (desc->lead < 0 || desc->lead > 60 * SCAPE_SECOND)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "the lead must be 0 to 60 seconds");
    if (desc->origin != held_exact(desc->origin))
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "the origin is out of range");
    return SCAPE_OK;
}

/* Unlike a world's, the first segment keeps the song's own times and beats. */
static void start(scape_clock *clock)
{
    const scape_song *song = clock->desc.song;
    scape_schedule_start(&clock->schedule, clock->songs, 0);
    song_segment *first = clock->schedule.segments;
    if (-clock->desc.count_in < first->song_beat) {
        first->song_beat = -clock->desc.count_in;
        first->song_start = scape_fine_time_of(song, first->song_beat);
    }
    first->start = first->song_start;
    first->cut = first->beat = first->song_beat;
    scape_time played = segment_time(first), now = clock->desc.origin + played;
    clock->deck = (play_deck){now, 1, {{now, played, {1, 1}, false}}, false};
    clock->walk =
        (mark_walk){.beat = first->beat, .last = first->beat - 1, .kinds = clock->desc.marks};
    for (int i = 0; i < SCAPE_CLOCK_CHANNELS; i++) clock->gains[i] = 1;
}

scape_status scape_clock_create(const scape_clock_desc *desc, scape_clock **clock,
                                scape_error *error)
{
    REQUIRE(clock, error);
    REQUIRE(desc, error);
    scape_clock_desc full;
    scape_clock_desc_init(&full, sizeof full);
    if (!overlay_desc(&full, sizeof full, desc))
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "fill the descriptor with scape_clock_desc_init");
    desc = &full;
    TRY(check_desc(desc, error));
    scape_allocator allocator;
    TRY(scape_adopt_allocator(&desc->allocator, &allocator, error));
    scape_clock *made = scape_allocate(&allocator, sizeof *made);
    if (!made) return FAIL(error, SCAPE_ERROR_MEMORY, "no memory for a clock");
    made->desc = *desc;
    made->desc.allocator = allocator;
    uint32_t id;
    scape_status status = scape_clock_add_song(made, desc->song, &id, error);
    if (status != SCAPE_OK) {
        scape_clock_destroy(made);
        return status;
    }
    start(made);
    *clock = made;
    return SCAPE_OK;
}

static void release_songs(scape_clock *clock)
{
    scape_release(&clock->desc.allocator, (void *)clock->songs, clock->song_room * sizeof(void *));
}

void scape_clock_destroy(scape_clock *clock)
{
    if (!clock) return;
    release_songs(clock);
    scape_allocator allocator = clock->desc.allocator;
    scape_release(&allocator, clock, sizeof *clock);
}

scape_status scape_clock_add_song(scape_clock *clock, const scape_song *song, uint32_t *id,
                                  scape_error *error)
{
    REQUIRE(clock, error);
    REQUIRE(song, error);
    REQUIRE(id, error);
    if (clock->song_count == SCAPE_MAX_SONG_ITEMS)
        return FAIL(error, SCAPE_ERROR_LIMIT, "a clock holds at most %d songs",
                    SCAPE_MAX_SONG_ITEMS);
    if (clock->song_count == clock->song_room) {
        uint32_t room = MAX(2 * clock->song_room, 8);
        const scape_song **songs =
            (const scape_song **)scape_allocate(&clock->desc.allocator, room * sizeof(void *));
        if (!songs) return FAIL(error, SCAPE_ERROR_MEMORY, "no memory for a clock's songs");
        for (uint32_t i = 0; i < clock->song_count; i++) songs[i] = clock->songs[i];
        release_songs(clock);
        clock->songs = songs;
        clock->song_room = room;
    }
    *id = clock->song_count++;
    clock->songs[*id] = song;
    return SCAPE_OK;
}

scape_time scape_clock_time(const scape_clock *clock)
{
    return clock ? clock->deck.now : 0;
}

scape_beat scape_clock_beat_at(const scape_clock *clock, scape_time time)
{
    if (!clock) return 0;
    return scape_schedule_beat_at(&clock->schedule, clock->songs,
                                  scape_played_at(&clock->deck, time));
}

scape_time scape_clock_time_of(const scape_clock *clock, scape_beat beat)
{
    if (!clock) return 0;
    scape_time played = scape_schedule_time_of(&clock->schedule, clock->songs, held_exact(beat));
    return scape_outer_time_of(&clock->deck, played);
}

void scape_clock_advance(scape_clock *clock, scape_time time)
{
    if (!clock || time < clock->deck.now) return;
    clock->deck.now = held_exact(time);
    scape_beat beat = scape_clock_beat_at(clock, time);
    clock->walk.last = MAX(clock->walk.last, beat);
}

/* The schedule's next mark, or the stinger if that is due sooner. An open pause ends the walk. */
static bool walk_on(const scape_clock *clock, mark_walk *walk, const booked *stinger,
                    scape_mark *mark)
{
    scape_beat last = walk->last;
    bool stings = stinger && stinger->beat <= last;
    if (stings) walk->last = stinger->beat;
    bool found = scape_schedule_walk(&clock->schedule, clock->songs, walk, mark);
    walk->last = last;
    if (!found && !stings) return false;
    if (!found) {
        *mark =
            scape_schedule_mark(&clock->schedule, clock->songs, SCAPE_MARK_STINGER, stinger->beat);
        mark->index = stinger->tag;
    }
    const deck_run *run = last_run(&clock->deck);
    if (run->paused && mark->time > run->played) return false;
    mark->time = scape_outer_time_of(&clock->deck, mark->time);
    const entrance *entry =
        &clock->entrances[segment_at_beat(&clock->schedule, mark->beat) - clock->schedule.segments];
    if (entry->by_seeking) mark->time = MAX(mark->time, entry->sought_at);
    return true;
}

int32_t scape_clock_next_mark(scape_clock *clock, scape_mark *mark, size_t size)
{
    if (!clock || !mark || !is_struct_size(size, sizeof *mark)) return 0;
    scape_mark next;
    do {
        if (!walk_on(clock, &clock->walk, clock->stinger_count ? clock->stingers : NULL, &next))
            return 0;
        if (next.kind == SCAPE_MARK_STINGER)
            remove_booked(clock->stingers, &clock->stinger_count, 0);
    } while (!(next.kind & clock->desc.marks));
    copy_sized(mark, size, &next, sizeof next);
    return 1;
}

/* A warp puts any number of marks in one instant. */
static void pass_instant(const scape_clock *clock, mark_walk *walk)
{
    const song_schedule *schedule = &clock->schedule;
    scape_time instant = scape_schedule_time_of(schedule, clock->songs, walk->beat);
    scape_beat last = MIN(scape_schedule_beat_at(schedule, clock->songs, instant),
                          segment_end(schedule, segment_at_beat(schedule, walk->beat)) - 1);
    if (last >= walk->beat) *walk = (mark_walk){last + 1, walk->last, walk->kinds, 0, 0, 0};
}

uint32_t scape_clock_look_ahead(const scape_clock *clock, uint32_t kinds, scape_time from,
                                scape_time until, scape_mark *marks, uint32_t capacity,
                                size_t stride)
{
    if (!clock || !marks || !is_struct_size(stride, sizeof *marks)) return 0;
    /* A little early, since a pause gives many times one beat. */
    scape_time played = scape_played_at(&clock->deck, held_exact(from) - 1);
    mark_walk walk = {.beat =
                          scape_schedule_beat_at(&clock->schedule, clock->songs, played - 1) + 1,
                      .last = NEVER,
                      .kinds = kinds};
    uint32_t count = 0, stinger = kinds & SCAPE_MARK_STINGER ? 0 : clock->stinger_count;
    uint32_t passed = 0;
    for (scape_mark next; count < capacity && passed < MOST_INSTANTS_PASSED;) {
        const booked *due = stinger < clock->stinger_count ? &clock->stingers[stinger] : NULL;
        if (!walk_on(clock, &walk, due, &next) ||
            next.time >= MIN(until, clock->deck.now + TIME_LIMIT / 2))
            break;
        stinger += next.kind == SCAPE_MARK_STINGER;
        if (next.time >= from) {
            copy_sized((char *)marks + count++ * stride, stride, &next, sizeof next);
        } else if (next.kind != SCAPE_MARK_STINGER) {
            pass_instant(clock, &walk);
            passed++;
        }
    }
    return count;
}

scape_status scape_clock_position(const scape_clock *clock, scape_time time,
                                  scape_position *position, size_t size, scape_error *error)
{
    REQUIRE(clock, error);
    REQUIRE(position, error);
    REQUIRE_SIZE(size, sizeof *position, error);
    scape_position found = scape_schedule_position(&clock->schedule, clock->songs,
                                                   scape_played_at(&clock->deck, time));
    scape_ratio rate = scape_run_at(&clock->deck, time)->rate;
    found.time = time;
    found.beat_length = scale_nearest(found.beat_length, rate.denominator, rate.numerator);
    copy_sized(position, size, &found, sizeof found);
    return SCAPE_OK;
}

static scape_judgement judge_press(const scape_clock *clock, scape_time stamp, float window_scale)
{
    const play_deck *deck = &clock->deck;
    scape_time played;
    const deck_run *run = scape_run_of_press(deck, stamp, &played);
    if (!run || (deck->has_forgotten && stamp < deck->runs[0].outer))
        return (scape_judgement){.event_time = stamp, .verdict = SCAPE_NO_EVENT};
    scape_ratio rate = run->rate;
    scape_judgement judged =
        scape_schedule_judge(&clock->schedule, clock->songs, played,
                             window_scale * (float)rate.numerator / (float)rate.denominator);
    judged.error = scale_nearest(judged.error, rate.denominator, rate.numerator);
    judged.event_time = scape_outer_time_of(deck, judged.event_time);
    return judged;
}

scape_status scape_clock_judge(const scape_clock *clock, scape_time stamp, float window_scale,
                               scape_judgement *judgement, size_t size, scape_error *error)
{
    REQUIRE(clock, error);
    REQUIRE(judgement, error);
    REQUIRE_SIZE(size, sizeof *judgement, error);
    if (!(window_scale >= 0 && window_scale <= MOST_WINDOW_SCALE))
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "window_scale must be 0 to %d", MOST_WINDOW_SCALE);
    scape_judgement judged = judge_press(clock, stamp, window_scale);
    copy_sized(judgement, size, &judged, sizeof judged);
    return SCAPE_OK;
}

static scape_status set_paused(scape_clock *clock, scape_time time, bool paused, scape_error *error)
{
    REQUIRE(clock, error);
    const deck_run *last = last_run(&clock->deck);
    if (last->paused == paused) return SCAPE_OK;
    return scape_deck_change(&clock->deck, time, last->rate, paused, error);
}

scape_status scape_clock_pause(scape_clock *clock, scape_time time, scape_error *error)
{
    return set_paused(clock, time, true, error);
}

scape_status scape_clock_resume(scape_clock *clock, scape_time time, scape_error *error)
{
    return set_paused(clock, time, false, error);
}

scape_status scape_clock_set_rate(scape_clock *clock, scape_time time, const scape_ratio *rate,
                                  scape_error *error)
{
    REQUIRE(clock, error);
    TRY(scape_check_play_rate(rate, error));
    return scape_deck_change(&clock->deck, time, *rate, last_run(&clock->deck)->paused, error);
}
