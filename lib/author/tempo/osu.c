/* osu! beatmaps. Positions are microseconds of audio until all lines have been read.
 *
 * osu! has no count of beats: each timing point just starts a new beat at its own time. To keep one
 * count through the song, the beat that a point cuts short is finished by a warp, or if the point
 * comes a hair after a beat, that beat is delayed to meet it. */
#include "author/tempo/draft.h"

#define MILLISECOND INT64_C(1000)
/* Beat lengths are kept in these parts of a millisecond, and held to the range that osu! allows. */
#define LENGTH_UNIT INT64_C(100000000)
#define SHORTEST_BEAT (6 * LENGTH_UNIT)
#define LONGEST_BEAT (60000 * LENGTH_UNIT)
/* Editors round times to milliseconds, so a point this soon after a beat is that beat. */
#define SAME_BEAT (5.0 * MILLISECOND)
#define OLD_FORMAT_SHIFT (24 * MILLISECOND)

enum { TIME, BEAT_LENGTH, METER, UNINHERITED = 6, EFFECTS, POINT_FIELDS };
enum { OBJECT_TIME = 2, OBJECT_TYPE, OBJECT_END = 5, OBJECT_FIELDS };
enum { MOST_LENGTH_DIGITS = 5 };
enum { KIAI = 1, SPINNER = 8, HOLD_NOTE = 128 };

typedef struct beatmap {
    draft *song;
    scape_time shift, end;
    changes points, cues;
    /* Of every point: `amount` is its kiai, and `name` is set if it is inherited. */
    changes effects;
} beatmap;

static void split(slice line, slice *fields, int count)
{
    for (int i = 0; i < count; i++) fields[i] = scape_take_until(&line, ',');
}

static void add_cue(beatmap *map, scape_time time, const char *name, const char *source)
{
    scape_draft_add(map->song, &map->cues, (change){time, .name = name, .source = source});
}

/* Maps freeze their scrolling with lengths such as 1E+298, which no count of units could hold. */
static bool is_endless(slice length)
{
    if (scape_slice_is(length, "Infinity") || scape_slice_is(length, "\xe2\x88\x9e")) return true;
    const char *letter = length.start;
    while (letter < length.end && *letter == '0') letter++;
    const char *first = letter;
    while (letter < length.end && *letter >= '0' && *letter <= '9') letter++;
    int64_t digits = letter - first;
    while (letter < length.end && strchr(".0123456789", *letter)) letter++;
    if (letter == length.end) return digits > MOST_LENGTH_DIGITS;
    return digits > 0 && (*letter | 0x20) == 'e' &&
           digits + scape_lenient_number((slice){letter + 1, length.end}, 1) > MOST_LENGTH_DIGITS;
}

static void read_point(beatmap *map, slice line)
{
    draft *song = map->song;
    slice fields[POINT_FIELDS];
    split(line, fields, POINT_FIELDS);
    slice length = fields[BEAT_LENGTH];
    bool sets_tempo = (is_empty(fields[UNINHERITED]) || *fields[UNINHERITED].start == '1') &&
                      (is_empty(length) || *length.start != '-') && !scape_slice_is(length, "NaN");
    scape_time time = map->shift + (sets_tempo ? scape_draft_number(song, fields[TIME], MILLISECOND,
                                                                    "the timing point's time")
                                               : scape_lenient_number(fields[TIME], MILLISECOND));
    scape_draft_add(song, &map->effects,
                    (change){time, .amount = scape_lenient_number(fields[EFFECTS], 1) & KIAI,
                             .name = sets_tempo ? NULL : "inherited", .source = line.start});
    map->end = MAX(map->end, time);
    if (!sets_tempo) return;
    int64_t written = is_endless(length)
                          ? LONGEST_BEAT
                          : scape_draft_number(song, length, LENGTH_UNIT, "the beat length");
    int64_t meter = scape_lenient_number(fields[METER], 1);
    change point = {time,
                    {meter > 0 ? MIN(meter, 1024) : 4, 4},
                    CLAMP(written, SHORTEST_BEAT, LONGEST_BEAT),
                    NULL,
                    line.start};
    scape_draft_add(song, &map->points, point);
}

static void read_object(beatmap *map, slice line)
{
    slice fields[OBJECT_FIELDS];
    split(line, fields, OBJECT_FIELDS);
    bool lasts = scape_lenient_number(fields[OBJECT_TYPE], 1) & (SPINNER | HOLD_NOTE);
    slice last = lasts ? scape_take_until(&fields[OBJECT_END], ':') : fields[OBJECT_TIME];
    scape_time time = map->shift + scape_lenient_number(last, MILLISECOND);
    map->end = MAX(map->end, time);
}

static void read_bookmarks(beatmap *map, slice line)
{
    if (!scape_slice_is(scape_take_until(&line, ':'), "Bookmarks")) return;
    while (!is_empty(line)) {
        slice mark = scape_take_until(&line, ',');
        if (!is_empty(mark))
            add_cue(map, scape_lenient_number(mark, MILLISECOND), "bookmark", mark.start);
    }
}

static void read_version(beatmap *map, slice line)
{
    size_t length = strlen("osu file format v");
    if ((size_t)(line.end - line.start) <= length ||
        !scape_slice_is((slice){line.start, line.start + length}, "osu file format v"))
        return;
    int64_t version = scape_draft_number(
        map->song, scape_trim((slice){line.start + length, line.end}), 1, "the format's version");
    map->shift = version < 5 ? OLD_FORMAT_SHIFT : 0;
}

static slice without_comment(slice line)
{
    for (const char *letter = line.start; letter + 1 < line.end; letter++)
        if (letter[0] == '/' && letter[1] == '/') return scape_trim((slice){line.start, letter});
    return line;
}

static void read_lines(beatmap *map)
{
    slice section = {0};
    for (slice rest = {map->song->start, map->song->end}; draft_ok(map->song) && !is_empty(rest);) {
        slice line = without_comment(scape_take_until(&rest, '\n'));
        if (is_empty(line)) continue;
        if (*line.start == '[' && line.end[-1] == ']')
            section = line;
        else if (!section.start)
            read_version(map, line);
        else if (scape_slice_is(section, "[TimingPoints]"))
            read_point(map, line);
        else if (scape_slice_is(section, "[HitObjects]"))
            read_object(map, line);
        else if (scape_slice_is(section, "[Editor]"))
            read_bookmarks(map, line);
    }
}

/* Of points at one time, the last inherited one counts, or else the first that sets the tempo. */
static void cue_kiai(beatmap *map)
{
    scape_sort_changes(&map->effects);
    bool in_kiai = false;
    for (uint32_t next = 0; next < map->effects.count;) {
        const change *point = &map->effects.items[next];
        for (; next < map->effects.count && map->effects.items[next].beat == point->beat; next++)
            if (map->effects.items[next].name) point = &map->effects.items[next];
        if ((point->amount != 0) == in_kiai) continue;
        in_kiai = !in_kiai;
        add_cue(map, point->beat, in_kiai ? "kiai" : "kiai_end", point->source);
    }
}

/* The timing point in force. Its time is the song's own, so that rounding never builds up. */
typedef struct stretch {
    scape_beat beat;
    double time, beat_length; /* microseconds */
} stretch;

static scape_beat beat_at(stretch in, scape_time time)
{
    double beats = ((double)time - in.time) / in.beat_length;
    return held_exact(in.beat + (scape_beat)(CLAMP(beats, 0, 1e9) * SCAPE_BEAT));
}

static double time_of(stretch in, scape_beat beat)
{
    return in.time + (double)(beat - in.beat) / SCAPE_BEAT * in.beat_length;
}

/* Makes a whole beat fall on the point: by delaying one just before it, or skipping to the next. */
static stretch restart_beat(draft *song, stretch in, const change *point)
{
    scape_beat reached = beat_at(in, point->beat), whole = reached / SCAPE_BEAT * SCAPE_BEAT;
    double late = (double)point->beat - time_of(in, whole);
    if (whole > in.beat && late <= SAME_BEAT) {
        change delay = {whole, .amount = (scape_time)late, .source = point->source};
        if (delay.amount > 0) scape_draft_add(song, &song->delays, delay);
        return (stretch){whole, time_of(in, whole) + (double)delay.amount, 0};
    }
    change warp = {reached, .amount = whole + SCAPE_BEAT - reached, .source = point->source};
    scape_draft_add(song, &song->warps, warp);
    return (stretch){whole + SCAPE_BEAT, time_of(in, reached), 0};
}

/* Adds the cues before `until`, but none before the first beat. */
static void place_cues(beatmap *map, stretch in, scape_time until)
{
    for (; map->cues.count && map->cues.items->beat < until; map->cues.items++, map->cues.count--) {
        change cue = *map->cues.items;
        if (cue.beat < map->song->offset) continue;
        cue.beat = beat_at(in, cue.beat);
        scape_draft_add(map->song, &map->song->cues, cue);
    }
}

void scape_read_osu(draft *song)
{
    beatmap map = {.song = song};
    read_lines(&map);
    cue_kiai(&map);
    if (!map.points.count)
        scape_draft_fail(song, NULL, "there is no tempo: [TimingPoints] has no uninherited point");
    if (!draft_ok(song)) return;
    scape_sort_changes(&map.points);
    scape_sort_changes(&map.cues);
    song->offset = map.points.items->beat;
    stretch in = {0, (double)song->offset, 0};
    for (uint32_t i = 0; i < map.points.count; i++) {
        const change *point = &map.points.items[i];
        if (i > 0 && point->beat == point[-1].beat) continue; /* osu! keeps the first */
        place_cues(&map, in, point->beat);
        if (i > 0) in = restart_beat(song, in, point);
        in.beat_length = (double)point->amount * MILLISECOND / LENGTH_UNIT;
        scape_ratio bpm = scape_reduce(60000 * LENGTH_UNIT, point->amount);
        scape_draft_add(song, &song->tempos, (change){in.beat, bpm, .source = point->source});
        scape_draft_add(song, &song->meters,
                        (change){in.beat, point->ratio, .source = point->source});
    }
    place_cues(&map, in, INT64_MAX);
    song->length = MAX(ceil_div(beat_at(in, map.end), SCAPE_BEAT), 1) * SCAPE_BEAT;
}
