/* Judging a press against the nearest rewarding timing event. */
#include "clock/segment.h"
#include "clock/swing.h"

/* A song may reward nothing; the search for an event gives up this far from the press, or
 * after this many that are hidden by others which do not reward. */
#define FURTHEST_EVENT (64 * SCAPE_BEAT)
#define MOST_EVENTS_TRIED 4096

static const reward_rule songs_own = {0};

typedef struct judge {
    const song_schedule *schedule;
    song_list songs;
    const reward_rule *rule;
} judge;

/* The event on a beat that has one, if it rewards. A grid borrows the song's first window. */
static const scape_timing_event *reward_at(const judge *by, scape_beat beat)
{
    const song_segment *segment = segment_at_beat(by->schedule, beat);
    const scape_song *song = by->songs[segment->song];
    if (by->rule->every) return song->desc.events;
    scape_beat local = scape_place_of_beat(song, song_beat_of(segment, beat)).local;
    const scape_timing_event *event = &song->desc.events[event_at(song, local)];
    uint32_t types = by->rule->types ? by->rule->types : song->desc.rewarding;
    return types >> event->type & 1 ? event : NULL;
}

static scape_beat next_on_grid(const judge *by, scape_beat from)
{
    const scape_boundary grid = {
        .at = SCAPE_AT_GRID, .from = SCAPE_FROM_BAR, .step = by->rule->every};
    for (const song_segment *segment = segment_at_beat(by->schedule, from);; segment++) {
        scape_beat found = boundary_in(segment, by->songs, &grid, from);
        if (segment == last_segment(by->schedule) || found < segment[1].cut) return found;
    }
}

static scape_beat first_reward(const judge *by, scape_beat from, scape_beat last)
{
    uint32_t kind = by->rule->types ? SCAPE_MARK_EVENT : MARK_REWARD;
    for (int tried = 0; tried < MOST_EVENTS_TRIED && from < EXACT_LIMIT / 2; tried++, from++) {
        from = by->rule->every
                   ? next_on_grid(by, from)
                   : scape_schedule_next_of_kind(by->schedule, by->songs, kind, NULL, from);
        if (from > last) return NEVER;
        if (reward_at(by, from)) return from;
    }
    return NEVER;
}

scape_beat scape_schedule_next_by(const song_schedule *schedule, song_list songs,
                                  const reward_rule *rule, scape_beat from)
{
    return first_reward(&(judge){schedule, songs, rule}, from, held_exact(from) + FURTHEST_EVENT);
}

scape_beat scape_schedule_next_reward(const song_schedule *schedule, song_list songs,
                                      scape_beat from)
{
    return scape_schedule_next_by(schedule, songs, &songs_own, from);
}

/* The last reward at or before `last`. Events can only be searched forward, so it first finds any
 * one, by looking twice as far back each time. It then bisects between that and `last`, and stops
 * as soon as no other follows the one that it has. */
static scape_beat last_reward(const judge *by, scape_beat last)
{
    scape_beat found = NEVER;
    for (scape_beat reach = SCAPE_BEAT; found == NEVER && reach <= FURTHEST_EVENT; reach *= 2)
        found = first_reward(by, last - reach, last);
    for (scape_beat next; found < last && (next = first_reward(by, found + 1, last)) != NEVER;) {
        scape_beat middle = next + (last - next) / 2;
        found = first_reward(by, middle + 1, last);
        if (found != NEVER) continue;
        found = next;
        last = middle;
    }
    return found;
}

scape_time scape_schedule_late_window(const song_schedule *schedule, song_list songs,
                                      scape_beat beat)
{
    const scape_song_desc *song = &songs[segment_at_beat(schedule, beat)->song]->desc;
    scape_time late = 0;
    for (uint32_t index = 0; index < song->event_count; index++)
        late = MAX(late, song->events[index].late);
    return late;
}

scape_beat scape_schedule_lilt(const song_schedule *schedule, song_list songs, scape_beat beat)
{
    const scape_song *song = songs[segment_at_beat(schedule, beat)->song];
    scape_beat moved = swung_note(song) - song->desc.swing_note;
    return MAX(moved, -moved);
}

static scape_time scaled(scape_time window, float scale)
{
    return (scape_time)((double)window * (double)scale + 0.5);
}

static bool meets(scape_time distance, scape_time window, float scale)
{
    return distance <= scaled(window, scale);
}

scape_time scape_schedule_too_late(const song_schedule *schedule, song_list songs, scape_beat event,
                                   float window_scale)
{
    scape_time time = scape_schedule_time_of(schedule, songs, event);
    scape_time late =
        scaled(reward_at(&(judge){schedule, songs, &songs_own}, event)->late, window_scale);
    scape_beat next = scape_schedule_next_reward(schedule, songs, event + 1);
    if (next != NEVER) late = MIN(late, (scape_schedule_time_of(schedule, songs, next) - time) / 2);
    return time + late + 1;
}

/* The song that played then has been forgotten. */
static bool is_too_old(const song_schedule *schedule, scape_time time)
{
    return schedule->segments[0].serial > 1 && time < segment_time(&schedule->segments[0]);
}

scape_judgement scape_schedule_judge(const song_schedule *schedule, song_list songs,
                                     scape_time stamp, float window_scale)
{
    return scape_schedule_judge_by(schedule, songs, &songs_own, stamp, window_scale);
}

scape_judgement scape_schedule_judge_by(const song_schedule *schedule, song_list songs,
                                        const reward_rule *rule, scape_time stamp,
                                        float window_scale)
{
    const judge by = {schedule, songs, rule};
    stamp = CLAMP(stamp, -TIME_LIMIT, TIME_LIMIT);
    scape_beat pressed = scape_schedule_beat_at(schedule, songs, stamp);
    scape_beat before = last_reward(&by, pressed);
    scape_beat after = scape_schedule_next_by(schedule, songs, rule, pressed + 1);
    if (before != NEVER && is_too_old(schedule, scape_schedule_time_of(schedule, songs, before)))
        before = NEVER;
    if ((before == NEVER && after == NEVER) || is_too_old(schedule, stamp))
        return (scape_judgement){
            .event_time = stamp, .event_beat = pressed, .verdict = SCAPE_NO_EVENT};

    scape_time since =
        before == NEVER ? NEVER : stamp - scape_schedule_time_of(schedule, songs, before);
    scape_time until =
        after == NEVER ? NEVER : scape_schedule_time_of(schedule, songs, after) - stamp;
    bool is_early = until < since;
    scape_judgement judged = {.error = is_early ? -until : since,
                              .event_beat = is_early ? after : before};
    const scape_timing_event *event = reward_at(&by, judged.event_beat);
    judged.event_time = stamp - judged.error;
    judged.event_type = event->type;
    scape_time distance = MIN(since, until);
    scape_time window = rule->window ? rule->window : is_early ? event->early : event->late;
    if (!meets(distance, window, window_scale)) {
        judged.verdict = is_early ? SCAPE_EARLY : SCAPE_LATE;
        return judged;
    }
    for (int i = 0; i < SCAPE_MAX_GRADES; i++)
        judged.grade += event->grades[i] && meets(distance, event->grades[i], window_scale);
    return judged;
}
