/* The music's part of a plan: a voice for each stem of each song, in each span of the transport.
 *
 * One song in one span is a *passage*. Its stems share an outline: the frames on which they start
 * and end, and the fades that the span's ends and the changes of song put on them. Each stem then
 * adds its sound, its loop and its own levels. Nothing is carried over from the last update, which
 * is why a load or a rewind needs no code here. */
#include <math.h>

#include "clock/clock.h"
#include "mixer/mixer.h"
#include "run/layers.h"

#define KNOWN_BEATS 8
#define LEAST_STEP 1e-3f /* in gain, above what rounding makes */

typedef struct known_beat {
    scape_beat beat;
    int64_t frame;
    bool is_set;
} known_beat;

/* One song's playing, as heard in one span. */
typedef struct passage {
    const score *music;
    const scape_span *span;
    const song_segment *segment;
    scape_beat passed;
    int64_t edge;
    known_beat known[KNOWN_BEATS]; /* since stems tend to change on the same few */
} passage;

static int64_t frame_of_beat(passage *part, scape_beat beat)
{
    const score *music = part->music;
    size_t slot = (size_t)floor_mod(floor_div(beat, SCAPE_BEAT), KNOWN_BEATS);
    known_beat *known = &part->known[slot];
    if (known->is_set && known->beat == beat) return known->frame;
    scape_time time = scape_schedule_time_of(music->schedule, music->songs, beat);
    *known = (known_beat){beat, scape_frame_in_span(music, part->span, time), true};
    return known->frame;
}

static ramp ramp_of(passage *part, const gain_change *change)
{
    bool is_first_gain = change->from == change->to && !change->length && change->beat <= 0;
    if (is_first_gain) return ramp_at(-NEVER, 1, change->to, change->to);
    int64_t starts = frame_of_beat(part, change->beat);
    int64_t length = frame_of_beat(part, change->beat + change->length) - starts;
    return ramp_at(starts, MAX(length, part->edge), change->from, change->to);
}

static void add_fade(voice *playing, ramp fade)
{
    if (fade.after == 0) playing->end = MIN(playing->end, fade.until);
    if (playing->fade_count < MAX_FADES) playing->fades[playing->fade_count++] = fade;
}

static entrance entrance_of(const score *music, const song_segment *segment)
{
    return music->clock ? music->clock->entrances[segment - music->schedule->segments]
                        : (entrance){0};
}

/* A song that is entered at its top starts on the very frame of its audio's origin, though the two
 * times are rounded differently. */
static int64_t first_frame_of(const passage *part, const song_segment *segment)
{
    scape_time starts = segment_time(segment), origin = segment_audio_origin(segment);
    return scape_frame_in_span(part->music, part->span, starts == origin + 1 ? origin : starts);
}

static ramp fade_at_entrance(passage *part, const song_segment *segment, scape_beat beats,
                             float after)
{
    int64_t starts = first_frame_of(part, segment);
    int64_t length = beats ? frame_of_beat(part, segment->beat + beats) - starts : 0;
    return ramp_at(starts, MAX(length, part->edge), 1 - after, after);
}

/* What all the stems of a passage share: when it starts and ends, and how. */
static voice outline_of(passage *part)
{
    const score *music = part->music;
    const scape_span *span = part->span;
    const song_segment *segment = part->segment;
    voice outline = {.first = MAX(scape_time_to_frames(span->starts, music->rate),
                                  first_frame_of(part, segment)),
                     .end = NEVER,
                     .origin = scape_frame_in_span(music, span, segment_audio_origin(segment))};
    if (outline.first > outline.origin)
        add_fade(&outline, ramp_at(outline.first, part->edge, 0, 1));
    scape_beat fade_in = entrance_of(music, segment).fade_in;
    if (fade_in) add_fade(&outline, fade_at_entrance(part, segment, fade_in, 1));
    if (span + 1 < music->spans + music->span_count) {
        int64_t span_ends = scape_time_to_frames(span[1].starts, music->rate);
        if (span_ends <= outline.first) return (voice){0};
        add_fade(&outline, ramp_at(span_ends, part->edge, 1, 0));
    }
    for (const song_segment *later = segment + 1; later <= last_segment(music->schedule); later++) {
        scape_beat fade_out = entrance_of(music, later).fade_out;
        ramp leaving = fade_at_entrance(part, later, fade_out, 0);
        if (!fade_out && leaving.from < outline.first) return (voice){0};
        if (leaving.from < outline.end) add_fade(&outline, leaving);
    }
    return outline;
}

/* A world's stem follows its rule, and a clock's the channel of its number. */
static uint32_t changes_of_stem(const passage *part, uint32_t stem,
                                gain_change changes[MAX_CHANNEL_CHANGES])
{
    if (part->music->clock) return scape_channel_changes(part->music->clock, stem, changes);
    layer_state state = scape_state_of_stem(part->music->world, part->segment->song, stem);
    changes[0] = state.earlier;
    changes[1] = state.latest;
    return 2;
}

/* A change that takes no beats still takes an edge, and the next may find it part way. */
static ramp taking_over(ramp level, const ramp *last)
{
    float reached = value_of_ramp(last, level.from);
    if (fabsf(reached - level.before) > LEAST_STEP) level.before = reached;
    return level;
}

static void set_levels(voice *playing, passage *part, uint32_t stem)
{
    gain_change changes[MAX_CHANNEL_CHANGES];
    uint32_t count = changes_of_stem(part, stem, changes), next = 0;
    while (next + 1 < count && changes[next + 1].beat < part->passed) next++;
    ramp level = ramp_of(part, &changes[next > 0 ? next - 1 : 0]);
    for (; next < count && playing->level_count < MAX_LEVELS; next++) {
        level = taking_over(ramp_of(part, &changes[next]), &level);
        playing->levels[playing->level_count++] = level;
    }
}

/* A beat that the span rendered some blocks ago, or will begin on. */
static scape_beat beat_passed(const score *music, const scape_span *span)
{
    scape_time rendered = scape_frames_to_time(music->rendered - 2 * BLOCK_FRAMES, music->rate);
    scape_time played =
        scale_down(MAX(rendered - span->starts, 0), span->rate.numerator, span->rate.denominator);
    return scape_schedule_beat_at(music->schedule, music->songs, span->played + played);
}

/* False if the plan is full. */
static bool plan_passage(scape_mixer *mixer, passage *part, voice outline, mix_plan *plan)
{
    const scape_song *song = part->music->songs[part->segment->song];
    const scape_song_desc *desc = scape_song_describe(song);
    outline.sides[0] = outline.sides[1] = mixer->game.music_volume;
    for (uint32_t stem = 0; stem < desc->layer_count; stem++) {
        voice playing = outline;
        playing.source = scape_find_sound(mixer, desc->layers[stem].audio);
        if (!playing.source || playing.source->desc.length == 0 ||
            !scape_tune_voice(&playing, mixer->game.filters, part->span->rate, mixer->desc.rate))
            continue;
        if (plan->stem_count == mixer->desc.max_stems) return false;
        playing.loop = scape_loop_of_stem(song, stem, &playing.source->desc);
        set_levels(&playing, part, stem);
        plan->stems[plan->stem_count++] = playing;
    }
    return true;
}

scape_status scape_plan_stems(scape_mixer *mixer, const score *music, mix_plan *plan,
                              scape_error *error)
{
    plan->stem_count = 0;
    for (const scape_span *span = music->spans; span < music->spans + music->span_count; span++) {
        if (span->rate.numerator == 0) continue;
        scape_beat passed = beat_passed(music, span);
        for (uint32_t index = 0; index < music->schedule->count; index++) {
            passage part = {music, span, &music->schedule->segments[index], passed,
                            .edge = mixer->edge};
            voice outline = outline_of(&part);
            if (outline.end <= outline.first || outline.end < music->rendered ||
                plan_passage(mixer, &part, outline, plan))
                continue;
            /* What is further off will fit once these have ended. */
            if (outline.first > music->rendered + music->rate) return SCAPE_OK;
            return FAIL(error, SCAPE_ERROR_LIMIT, "the music needs more than `max_stems`, %u",
                        mixer->desc.max_stems);
        }
    }
    return SCAPE_OK;
}
