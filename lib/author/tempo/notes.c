/* Choosing the MIDI notes that become cues. */
#include <ctype.h>

#include "author/tempo/midi.h"

enum { PITCHES = 128, OCTAVE = 12, CHANNELS = 16, LOUDEST = 127, NO_PITCH = -1 };

typedef struct note_filter {
    const scape_note_cue *wanted;
    bool *tracks; /* by number */
    bool pitches[PITCHES];
} note_filter;

static int read_digits(slice text)
{
    int value = 0;
    for (const char *digit = text.start; digit < text.end; digit++) {
        if (*digit < '0' || *digit > '9' || value > UINT16_MAX) return NO_PITCH;
        value = value * 10 + (*digit - '0');
    }
    return is_empty(text) ? NO_PITCH : value;
}

/* A number, or a name such as C4, F#2 or Bb-1. */
static int read_pitch(slice text)
{
    static const char scale[] = "C.D.EF.G.A.B";
    if (is_empty(text) || !isalpha((uint8_t)*text.start)) return read_digits(text);
    const char *letter = strchr(scale, *text.start++ & ~0x20);
    int accidental = is_empty(text) ? 0 : (*text.start == '#') - (*text.start == 'b');
    text.start += accidental != 0;
    int octave = read_digits(text);
    if (!letter || (octave == NO_PITCH && !scape_slice_is(text, "-1"))) return NO_PITCH;
    return (octave + 1) * OCTAVE + (int)(letter - scale) + accidental;
}

static void choose_pitches(draft *song, note_filter *filter)
{
    const char *written = filter->wanted->pitches;
    if (!written) {
        memset(filter->pitches, true, sizeof filter->pitches);
        return;
    }
    for (slice rest = slice_of(written); !is_empty(rest);) {
        slice item = scape_take_until(&rest, ','), range = item;
        int lowest = read_pitch(scape_take_until(&range, '.')), highest = lowest;
        if (memchr(item.start, '.', (size_t)(item.end - item.start)))
            highest =
                is_empty(scape_take_until(&range, '.')) ? read_pitch(scape_trim(range)) : NO_PITCH;
        if (lowest < 0 || highest < lowest || highest >= PITCHES) {
            scape_draft_refuse(song, filter->wanted,
                               "\"%s\" is not a pitch from 0 to 127, a name such as F#2, or a "
                               "rising range such as C2..B2",
                               scape_draft_label(song, item));
            return;
        }
        while (lowest <= highest) filter->pitches[lowest++] = true;
    }
}

static void refuse_track(draft *song, const midi_score *score, const scape_note_cue *wanted)
{
    phrase tracks = {0};
    for (uint32_t number = 1; number <= score->track_count; number++)
        if (score->track_names[number])
            scape_add_to_phrase(&tracks, "%u \"%s\"", number, score->track_names[number]);
    scape_draft_refuse(song, wanted, "there is no track \"%s\"; the file has %u%s%s", wanted->track,
                       score->track_count, *tracks.text ? ": " : ", with no names", tracks.text);
}

/* A name wins over a number, and several tracks may share one. */
static void choose_tracks(draft *song, const midi_score *score, note_filter *filter)
{
    const char *written = filter->wanted->track;
    bool is_found = false;
    for (uint32_t number = 1; number <= score->track_count; number++) {
        const char *name = score->track_names[number];
        filter->tracks[number] = !written || (name && scape_slice_is(slice_of(name), written));
        is_found |= filter->tracks[number];
    }
    if (is_found || !written) return;
    int number = read_digits(slice_of(written));
    if (number >= 1 && (uint32_t)number <= score->track_count)
        filter->tracks[number] = true;
    else
        refuse_track(song, score, filter->wanted);
}

static bool passes(const note_filter *filter, const midi_note *note)
{
    const scape_note_cue *wanted = filter->wanted;
    return filter->tracks[note->track] && filter->pitches[note->pitch] &&
           (!wanted->channel || wanted->channel == note->channel) &&
           note->velocity >= wanted->velocity;
}

/* Says what the chosen tracks do play. */
static void refuse_notes(draft *song, const midi_score *score, const note_filter *filter)
{
    bool pitches[PITCHES] = {0}, channels[CHANNELS + 1] = {0};
    uint32_t loudest = 0;
    for (const midi_note *note = score->notes; note < score->notes + score->note_count; note++) {
        if (!filter->tracks[note->track]) continue;
        pitches[note->pitch] = channels[note->channel] = true;
        loudest = MAX(loudest, note->velocity);
    }
    phrase on = {0}, at = {0};
    for (int channel = 1; channel <= CHANNELS; channel++)
        if (channels[channel]) scape_add_to_phrase(&on, "%d", channel);
    for (int pitch = 0; pitch < PITCHES; pitch++)
        if (pitches[pitch]) scape_add_to_phrase(&at, "%d", pitch);
    const char *whole = filter->wanted->track ? "track" : "file";
    if (loudest)
        scape_draft_refuse(song, filter->wanted,
                           "no note fits \"%s\"; the %s has velocities up to %u, channel %s and "
                           "pitch %s",
                           filter->wanted->name, whole, loudest, on.text, at.text);
    else
        scape_draft_refuse(song, filter->wanted, "no note fits \"%s\"; the %s has none",
                           filter->wanted->name, whole);
}

static void add_cues(draft *song, const midi_score *score, const note_filter *filter)
{
    uint32_t before = song->cues.count;
    scape_beat free_from = INT64_MIN;
    for (uint32_t index = 0; index < score->note_count; index++) {
        const midi_note *note = &score->notes[index];
        if (note->beat < free_from || !passes(filter, note)) continue;
        scape_draft_add(song, &song->cues, (change){note->beat, .name = filter->wanted->name});
        free_from = note->beat + CLAMP(filter->wanted->apart, 1, EXACT_LIMIT / 2);
    }
    if (song->cues.count == before && draft_ok(song)) refuse_notes(song, score, filter);
}

void scape_cue_notes(draft *song, const midi_score *score)
{
    bool *tracks = TAKE(&song->memory, bool, score->track_count + 1);
    for (uint32_t index = 0; index < song->wanted.note_cue_count && draft_ok(song); index++) {
        note_filter filter = {.wanted = &song->wanted.note_cues[index], .tracks = tracks};
        if (filter.wanted->channel > CHANNELS || filter.wanted->velocity > LOUDEST)
            scape_draft_refuse(song, filter.wanted,
                               "a channel is from 1 to 16, and a velocity at most 127");
        choose_tracks(song, score, &filter);
        choose_pitches(song, &filter);
        add_cues(song, score, &filter);
    }
}
