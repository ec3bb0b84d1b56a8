/* A clock's changes of song, seeks, stingers and fades. */
#include "base/error.h"
#include "base/memory.h"
#include "clock/clock.h"

#define LONGEST_FADE (4096 * SCAPE_BEAT)
#define MOST_GAIN 1000

static scape_status check_fade(scape_beat beats, scape_error *error)
{
    if (beats >= 0 && beats <= LONGEST_FADE) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "a fade must last 0 to 4096 beats");
}

scape_status scape_check_gain(const char *name, float gain, scape_error *error)
{
    if (gain >= 0 && gain <= MOST_GAIN) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "%s must be 0 to %d", name, MOST_GAIN);
}

static void tell(const scape_clock *clock, scape_beat beat, uint32_t id, scape_booking *booking)
{
    if (booking) *booking = (scape_booking){scape_clock_time_of(clock, beat), beat, id, 0};
}

scape_status scape_clock_quantise(const scape_clock *clock, const scape_boundary *boundary,
                                  scape_time time, scape_booking *found, scape_error *error)
{
    REQUIRE(clock, error);
    REQUIRE(found, error);
    TRY(scape_check_boundary(boundary, error));
    scape_time played = scape_played_at(&clock->deck, time);
    tell(clock, scape_schedule_quantise(&clock->schedule, clock->songs, boundary, played), 0,
         found);
    return SCAPE_OK;
}

/* The first played time that a booking may take. Once the clock runs, the present microsecond is
 * gone, since its marks may have been taken; counting from now needs no such care. */
static scape_time soonest(const scape_clock *clock, const scape_boundary *boundary)
{
    scape_time played = scape_played_at(&clock->deck, clock->deck.now + clock->desc.lead);
    bool is_gone =
        scape_schedule_beat_at(&clock->schedule, clock->songs, played) <= clock->walk.last;
    return played + (is_gone && !is_a_distance(boundary));
}

/* History is given up only when the room is needed. */
static void make_room_for_a_segment(scape_clock *clock)
{
    song_schedule *schedule = &clock->schedule;
    scape_time played = scape_played_at(&clock->deck, clock->deck.now);
    if (schedule->count < MAX_SEGMENTS || segment_time(&schedule->segments[1]) > played) return;
    scape_schedule_remove(schedule, 0, 1);
    memmove(clock->entrances, clock->entrances + 1, schedule->count * sizeof(entrance));
}

scape_status scape_clock_play(scape_clock *clock, const scape_transition *transition,
                              scape_booking *booking, scape_error *error)
{
    REQUIRE(clock, error);
    REQUIRE(transition, error);
    TRY(scape_check_boundary(&transition->boundary, error));
    TRY(check_fade(transition->fade_in, error));
    TRY(check_fade(transition->fade_out, error));
    if (transition->song >= clock->song_count)
        return FAIL(error, SCAPE_ERROR_NOT_FOUND, "the clock has no song %u", transition->song);
    if (transition->enter != SCAPE_ENTER_START && transition->enter != SCAPE_ENTER_SAME_POSITION)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "%d is no way to enter a song", transition->enter);
    make_room_for_a_segment(clock);
    TRY(scape_schedule_book(&clock->schedule, clock->songs, transition->song, &transition->boundary,
                            soonest(clock, &transition->boundary), transition->enter, error));
    clock->entrances[clock->schedule.count - 1] =
        (entrance){.fade_in = transition->fade_in, .fade_out = transition->fade_out};
    const song_segment *added = last_segment(&clock->schedule);
    tell(clock, added->beat, added->serial, booking);
    return SCAPE_OK;
}

static void remove_changes_from(scape_clock *clock, const song_segment *first)
{
    uint32_t index = (uint32_t)(first - clock->schedule.segments);
    scape_schedule_remove(&clock->schedule, index, clock->schedule.count - index);
}

scape_status scape_clock_seek(scape_clock *clock, scape_time time, scape_time song_time,
                              scape_error *error)
{
    REQUIRE(clock, error);
    time = scape_deck_soonest(&clock->deck, time);
    scape_time played = scape_played_at(&clock->deck, time);
    if (MAX(song_time, played) > TIME_LIMIT / 2 || song_time < -TIME_LIMIT / 2)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "a seek must be within 100 days of the start");
    make_room_for_a_segment(clock);
    const song_segment *playing = segment_at_time(&clock->schedule, played);
    const scape_song *song = clock->songs[playing->song];
    /* A beat that falls within the microsecond sought is still to be reported. */
    scape_beat entry = scape_song_beat_at(song, song_time - 1) + 1;
    scape_beat reached = scape_song_beat_at(song, song_time);
    scape_beat cut = scape_clock_beat_at(clock, time) + 1;
    song_segment added = {.start = to_fine(played),
                          .cut = MAX(cut, playing->beat + 1),
                          .song_start = to_fine(song_time),
                          .song_beat = MIN(entry, reached),
                          .song = playing->song};
    remove_changes_from(clock, playing + 1);
    TRY(scape_schedule_append(&clock->schedule, added, error));
    clock->entrances[clock->schedule.count - 1] = (entrance){.sought_at = time, .by_seeking = true};
    while (clock->stinger_count && clock->stingers[clock->stinger_count - 1].beat >= added.cut)
        clock->stinger_count--;
    return SCAPE_OK;
}

static void book(scape_clock *clock, const scape_boundary *boundary, booked *list, uint32_t *count,
                 booked added, scape_booking *booking)
{
    added.beat =
        scape_schedule_quantise(&clock->schedule, clock->songs, boundary, soonest(clock, boundary));
    added.id = ++clock->schedule.last_serial;
    uint32_t to = (*count)++;
    for (; to > 0 && list[to - 1].beat > added.beat; to--) list[to] = list[to - 1];
    list[to] = added;
    tell(clock, added.beat, added.id, booking);
}

scape_status scape_clock_sting(scape_clock *clock, const scape_boundary *boundary, uint32_t tag,
                               scape_booking *booking, scape_error *error)
{
    REQUIRE(clock, error);
    TRY(scape_check_boundary(boundary, error));
    /* A host that does not want them as marks has no reason to take those that have passed. */
    if (clock->stinger_count == SCAPE_CLOCK_MAX_STINGERS &&
        !(clock->desc.marks & SCAPE_MARK_STINGER) && clock->stingers[0].beat <= clock->walk.last)
        remove_booked(clock->stingers, &clock->stinger_count, 0);
    if (clock->stinger_count == SCAPE_CLOCK_MAX_STINGERS)
        return FAIL(error, SCAPE_ERROR_LIMIT, "at most %d stingers can wait to be taken as marks",
                    SCAPE_CLOCK_MAX_STINGERS);
    book(clock, boundary, clock->stingers, &clock->stinger_count, (booked){.tag = tag}, booking);
    return SCAPE_OK;
}

static gain_change change_of(const booked *fade, float from)
{
    return (gain_change){fade->beat, fade->length, from, fade->gain};
}

uint32_t scape_channel_changes(const scape_clock *clock, uint32_t channel,
                               gain_change changes[MAX_CHANNEL_CHANGES])
{
    float first = channel < SCAPE_CLOCK_CHANNELS ? clock->gains[channel] : 1;
    gain_change *last = changes;
    *last = (gain_change){-NEVER, 0, first, first};
    for (const booked *fade = clock->fades; fade < clock->fades + clock->fade_count; fade++) {
        if (fade->tag != channel) continue;
        last[1] = change_of(fade, gain_during(last, fade->beat));
        last++;
    }
    return (uint32_t)(last - changes) + 1;
}

float scape_clock_gain(const scape_clock *clock, uint32_t channel, scape_time time)
{
    if (!clock || channel >= SCAPE_CLOCK_CHANNELS) return 0;
    scape_beat beat = scape_clock_beat_at(clock, time);
    gain_change changes[MAX_CHANNEL_CHANGES];
    uint32_t running = scape_channel_changes(clock, channel, changes) - 1;
    while (running > 0 && changes[running].beat > beat) running--;
    return gain_during(&changes[running], beat);
}

/* Folds away the oldest fade that another has taken over from. */
static bool retire_a_fade(scape_clock *clock)
{
    const booked *first[SCAPE_CLOCK_CHANNELS] = {0};
    for (uint32_t i = 0; i < clock->fade_count && clock->fades[i].beat <= clock->walk.last; i++) {
        const booked *fade = &clock->fades[i], *older = first[fade->tag];
        first[fade->tag] = fade;
        if (!older) continue;
        gain_change folded = change_of(older, clock->gains[fade->tag]);
        clock->gains[fade->tag] = gain_during(&folded, fade->beat);
        remove_booked(clock->fades, &clock->fade_count, (uint32_t)(older - clock->fades));
        return true;
    }
    return false;
}

scape_status scape_clock_fade(scape_clock *clock, const scape_boundary *boundary, uint32_t channel,
                              float gain, scape_beat beats, scape_booking *booking,
                              scape_error *error)
{
    REQUIRE(clock, error);
    TRY(scape_check_boundary(boundary, error));
    TRY(check_fade(beats, error));
    if (channel >= SCAPE_CLOCK_CHANNELS)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "a channel must be below %d",
                    SCAPE_CLOCK_CHANNELS);
    TRY(scape_check_gain("a gain", gain, error));
    if (clock->fade_count == FADE_ROOM && !retire_a_fade(clock))
        return FAIL(error, SCAPE_ERROR_LIMIT, "over %d fades are waiting", SCAPE_CLOCK_MAX_FADES);
    booked fade = {.length = beats, .tag = channel, .gain = gain};
    book(clock, boundary, clock->fades, &clock->fade_count, fade, booking);
    return SCAPE_OK;
}

uint32_t scape_clock_voices(const scape_clock *clock, scape_time time, scape_voice *voices,
                            uint32_t capacity, size_t stride)
{
    if (!clock || !voices || !is_struct_size(stride, sizeof *voices) ||
        scape_run_at(&clock->deck, time)->paused)
        return 0;
    const song_schedule *schedule = &clock->schedule;
    scape_time played = scape_played_at(&clock->deck, time);
    scape_beat beat = scape_clock_beat_at(clock, time);
    uint32_t count = 0;
    /* What the changes since a segment have left of it. */
    float left = 1;
    uint32_t index = (uint32_t)(segment_at_time(schedule, played) - schedule->segments) + 1;
    while (index-- > 0 && left > 0 && count < capacity) {
        const song_segment *segment = &schedule->segments[index];
        entrance entry = clock->entrances[index];
        gain_change rise = {segment->beat, entry.fade_in, 0, 1};
        gain_change fall = {segment->beat, entry.fade_out, 1, 0};
        float risen = entry.fade_in ? gain_during(&rise, beat) : 1;
        scape_voice voice = {played - segment_audio_origin(segment), segment->song, segment->serial,
                             left * risen, 0};
        copy_sized((char *)voices + count++ * stride, stride, &voice, sizeof voice);
        left *= entry.fade_out ? gain_during(&fall, beat) : 0;
    }
    return count;
}

static bool cancel_in(const scape_clock *clock, booked *list, uint32_t *count, uint32_t id)
{
    for (uint32_t i = 0; i < *count; i++) {
        if (list[i].id != id || list[i].beat <= clock->walk.last) continue;
        remove_booked(list, count, i);
        return true;
    }
    return false;
}

scape_status scape_clock_cancel(scape_clock *clock, uint32_t id, scape_error *error)
{
    REQUIRE(clock, error);
    if (cancel_in(clock, clock->stingers, &clock->stinger_count, id) ||
        cancel_in(clock, clock->fades, &clock->fade_count, id))
        return SCAPE_OK;
    for (uint32_t i = 1; i < clock->schedule.count; i++) {
        const song_segment *change = &clock->schedule.segments[i];
        if (change->serial != id || change->cut <= clock->walk.last) continue;
        remove_changes_from(clock, change);
        return SCAPE_OK;
    }
    return FAIL(error, SCAPE_ERROR_NOT_FOUND, "booking %u is unknown, or has already begun", id);
}
