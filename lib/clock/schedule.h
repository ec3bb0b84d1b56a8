/* The music schedule: which song plays when, on a timeline whose time and beat never go back.
 *
 * It is plain data without padding, so a world can hash and copy it. Beats and times here are the
 * timeline's unless named otherwise. `songs` is indexed by song id, and need only hold the songs
 * in the schedule. Whole beats of the timeline fall on whole beats of the song. A beat's time is at
 * most t exactly when the beat is at most the beat at t. */
#ifndef SCAPE_CLOCK_SCHEDULE_H
#define SCAPE_CLOCK_SCHEDULE_H

#include "clock/exact.h"
#include "soundscape/song.h"

#define MAX_SEGMENTS 16
/* How far back a press can be judged. */
#define JUDGING_HISTORY (2 * SCAPE_SECOND)

typedef const scape_song *const *song_list;

/* One playing of a song, lasting until the next. */
typedef struct song_segment {
    fine_time start;
    scape_beat cut; /* where the song before it is left; under a beat before `beat` */
    scape_beat beat;
    fine_time song_start; /* the place in the song that `start` and `beat` stand for */
    scape_beat song_beat;
    uint32_t song;
    uint32_t serial; /* from 1 */
} song_segment;

typedef struct song_schedule {
    uint32_t count;
    uint32_t last_serial;
    song_segment segments[MAX_SEGMENTS]; /* in order; those past `count` are zero */
} song_schedule;

/* The bytes in use, at the front. */
static inline size_t schedule_live_size(const song_schedule *schedule)
{
    return offsetof(song_schedule, segments) + schedule->count * sizeof(song_segment);
}

static inline const song_segment *last_segment(const song_schedule *schedule)
{
    return &schedule->segments[schedule->count - 1];
}

/* Bookings still to come count too. Anything before the first segment belongs to it. */
static inline const song_segment *segment_at_time(const song_schedule *schedule, scape_time time)
{
    const song_segment *segment = last_segment(schedule);
    while (segment > schedule->segments && segment->start > to_fine(time)) segment--;
    return segment;
}

static inline const song_segment *segment_at_beat(const song_schedule *schedule, scape_beat beat)
{
    const song_segment *segment = last_segment(schedule);
    while (segment > schedule->segments && segment->cut > beat) segment--;
    return segment;
}

static inline scape_time segment_time(const song_segment *segment)
{
    return from_fine(segment->start);
}

/* When the song's audio is at 0, which is all a host needs to place its voices. */
static inline scape_time segment_audio_origin(const song_segment *segment)
{
    return floor_div(segment->start - segment->song_start + FINE / 2, FINE);
}

/* Begins at time 0 from the top of the song: its audio's start or its lead-in, whichever is first.
 * The beat then is 0, or the fraction by which the top is off the beat. */
void scape_schedule_start(song_schedule *schedule, song_list songs, uint32_t song);

scape_beat scape_schedule_beat_at(const song_schedule *schedule, song_list songs, scape_time time);

/* NEVER for NEVER. Beats that a change skipped have the time of that change. */
scape_time scape_schedule_time_of(const song_schedule *schedule, song_list songs, scape_beat beat);

scape_position scape_schedule_position(const song_schedule *schedule, song_list songs,
                                       scape_time time);

/* The first boundary whose time is at least `time`, and not before the last segment begins. The
 * boundary must pass scape_check_boundary (clock/song.h). */
scape_beat scape_schedule_boundary(const song_schedule *schedule, song_list songs,
                                   const scape_boundary *boundary, scape_time time);

/* The same, but in whichever segment plays then: for things that leave the song alone. A change of
 * song that comes sooner counts as the boundary. */
scape_beat scape_schedule_quantise(const song_schedule *schedule, song_list songs,
                                   const scape_boundary *boundary, scape_time time);

/* Changes to `song` at `beat`, entering as SCAPE_ENTER_* says; the new segment is then the last.
 * At the last segment's own beat, that one is never heard. Fails if `beat` is before the last
 * segment (SCAPE_ERROR_STATE) or the schedule is full (SCAPE_ERROR_LIMIT). */
scape_status scape_schedule_book_at(song_schedule *schedule, song_list songs, uint32_t song,
                                    scape_beat beat, int32_t enter, scape_error *error);

/* Books at scape_schedule_boundary's answer. */
scape_status scape_schedule_book(song_schedule *schedule, song_list songs, uint32_t song,
                                 const scape_boundary *boundary, scape_time time, int32_t enter,
                                 scape_error *error);

/* Forgets segments that ended too long before `now` to matter to any press. */
void scape_schedule_forget(song_schedule *schedule, scape_time now);

/* The first cue called `name` (NULL for any) strictly after `beat`, or NEVER. */
scape_beat scape_schedule_next_cue(const song_schedule *schedule, song_list songs, const char *name,
                                   scape_beat beat);

/* The first beat at or after `from` with a mark of one of `kinds`, or NEVER. Until it comes, or
 * something is booked, there is nothing to walk. */
scape_beat scape_schedule_next_mark(const song_schedule *schedule, song_list songs, uint32_t kinds,
                                    scape_beat from);

/* Walks the marks of `kinds` (SCAPE_MARK_*) from `beat` to `last`, both included:
 *     mark_walk walk = {.beat = before + 1, .last = now, .kinds = SCAPE_MARK_ALL};
 *     for (scape_mark mark; scape_schedule_walk(schedule, songs, &walk, &mark);) ...
 * Changes may be booked meanwhile for later beats, and `last` may be raised to carry on. */
typedef struct mark_walk {
    scape_beat beat;
    scape_beat last;
    uint32_t kinds;
    uint32_t kinds_done; /* on `beat` */
    uint32_t cues_done;
    uint32_t reserved;
} mark_walk;

bool scape_schedule_walk(const song_schedule *schedule, song_list songs, mark_walk *walk,
                         scape_mark *mark);

/* What presses aim at. All zeros is the events that the song rewards, with their own windows. */
typedef struct reward_rule {
    uint32_t types;   /* a bit for each type of timing event */
    scape_beat every; /* or a grid from each bar line */
    scape_time window;
} reward_rule;

/* As scape_schedule_judge and scape_schedule_next_reward below, by a rule. */
scape_judgement scape_schedule_judge_by(const song_schedule *schedule, song_list songs,
                                        const reward_rule *rule, scape_time stamp,
                                        float window_scale);
scape_beat scape_schedule_next_by(const song_schedule *schedule, song_list songs,
                                  const reward_rule *rule, scape_beat from);

/* The widest late half of a window in the song that plays on a beat. */
scape_time scape_schedule_late_window(const song_schedule *schedule, song_list songs,
                                      scape_beat beat);

/* The most that swing moves an event of that song from its straight place. */
scape_beat scape_schedule_lilt(const song_schedule *schedule, song_list songs, scape_beat beat);

/* Judges a press with every window multiplied by `window_scale`, from 0 to 1000. */
scape_judgement scape_schedule_judge(const song_schedule *schedule, song_list songs,
                                     scape_time stamp, float window_scale);

/* The first time at which a press is too late for a rewarding event, or nearer to the next. */
scape_time scape_schedule_too_late(const song_schedule *schedule, song_list songs, scape_beat event,
                                   float window_scale);

/* Whether a segment takes over just as the song before it ends or would loop. */
bool scape_schedule_follows_end(const song_schedule *schedule, song_list songs, uint32_t serial);

/* The first rewarding event at or after `from`, or NEVER. */
scape_beat scape_schedule_next_reward(const song_schedule *schedule, song_list songs,
                                      scape_beat from);

#endif
