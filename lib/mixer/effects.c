/* Effects on the game's thread: booking and cancelling them, and finding their frames. */
#include <stdlib.h>

#include "clock/clock.h"
#include "mixer/mixer.h"
#include "state/music.h"

/* An effect is remembered this long past its time, and is not played any later. */
#define PATIENCE SCAPE_SECOND
#define SAME_MOMENT (SCAPE_SECOND / MOMENTS_A_SECOND)

#define FOR_EACH_BOOKED(effect, mixer)                                                             \
    for (booked_effect *effect = (mixer)->game.booked;                                             \
         effect < (mixer)->game.booked + (mixer)->game.booked_count; effect++)

/* Takes out those whose sound has been set to NULL, keeping the order of the rest. They are swapped
 * past the count and not overwritten, since each carries a slot of `begun` for the next booking. */
static void close_gaps(planner *game)
{
    uint32_t kept = 0;
    for (uint32_t index = 0; index < game->booked_count; index++) {
        if (!game->booked[index].plan.source) continue;
        booked_effect gap = game->booked[kept];
        game->booked[kept++] = game->booked[index];
        if (kept <= index) game->booked[index] = gap;
    }
    game->booked_count = kept;
}

static bool is_booked_already(const scape_mixer *mixer, const booked_effect *added)
{
    FOR_EACH_BOOKED (other, mixer) {
        if (other->plan.source != added->plan.source || other->when != added->when ||
            llabs(other->time - added->time) >= SAME_MOMENT)
            continue;
        bool shares_its_fate = other->tag == added->tag && other->preview == added->preview &&
                               other->stinger == added->stinger;
        if (shares_its_fate || has_begun(mixer, &other->plan)) return true;
    }
    return false;
}

static bool make_room(scape_mixer *mixer)
{
    if (mixer->game.booked_count < mixer->desc.max_effects) return true;
    FOR_EACH_BOOKED (effect, mixer)
        if (has_begun(mixer, &effect->plan)) effect->plan.source = NULL;
    close_gaps(&mixer->game);
    return mixer->game.booked_count < mixer->desc.max_effects;
}

static scape_status book(scape_mixer *mixer, booked_effect added, scape_error *error)
{
    planner *game = &mixer->game;
    voice tuned = {.source = added.plan.source};
    if (tuned.source->desc.length == 0 || is_booked_already(mixer, &added)) return SCAPE_OK;
    if (!scape_tune_voice(&tuned, game->filters, (scape_ratio){1, 1}, mixer->desc.rate))
        return FAIL(error, SCAPE_ERROR_LIMIT, "a sound's rate may be at most %d times the mixer's",
                    MOST_STEP);
    if (!make_room(mixer))
        return FAIL(error, SCAPE_ERROR_LIMIT, "`max_effects` effects, %u, are waiting already",
                    mixer->desc.max_effects);
    added.plan.filter = tuned.filter;
    added.plan.step = tuned.step;
    added.plan.slot = game->booked[game->booked_count].plan.slot;
    added.plan.serial = ++game->last_serial;
    added.is_new = true;
    game->booked[game->booked_count++] = added;
    return SCAPE_OK;
}

static const hazard *find_preview(const scape_world *world, scape_entity id)
{
    for (uint32_t row = count_of(world, POOL_HAZARDS); row-- > 0;)
        if (world->hazards[row].id == id) return &world->hazards[row];
    return NULL;
}

static scape_status check_effect(const scape_sound_effect *effect, const score *music,
                                 const sound *source, scape_error *error)
{
    if (source->pages)
        return FAIL(error, SCAPE_ERROR_ARGUMENT,
                    "\"%s\" is streamed, and an effect must be whole to start at once",
                    effect->name);
    TRY(scape_check_range("when", effect->when, 0, SCAPE_PLAY_AT_AUDIO_TIME, error));
    TRY(scape_check_gain("gain", effect->gain, error));
    if (!(effect->pan >= -1 && effect->pan <= 1))
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "pan must be -1 to 1");
    if (effect->when == SCAPE_PLAY_AT_MUSIC_TIME && !music->schedule)
        return FAIL(error, SCAPE_ERROR_STATE, "the transport is playing no world or clock");
    if (effect->preview && (!music->world || effect->when != SCAPE_PLAY_AT_MUSIC_TIME))
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "an effect with a preview needs a world's time");
    return SCAPE_OK;
}

static scape_time time_of_effect(const scape_sound_effect *effect, const score *music)
{
    if (effect->when == SCAPE_PLAY_AT_ONCE)
        return scape_frames_to_time(music->rendered, music->rate);
    if (effect->when == SCAPE_PLAY_AT_MUSIC_TIME && music->clock)
        return scape_played_at(&music->clock->deck, effect->time);
    return held_exact(effect->time);
}

scape_status scape_mixer_play(scape_mixer *mixer, const scape_sound_effect *effect, size_t size,
                              scape_error *error)
{
    REQUIRE(effect, error);
    REQUIRE_SIZE(size, sizeof *effect, error);
    scape_sound_effect wanted;
    copy_sized(&wanted, sizeof wanted, effect, size);
    sound *source;
    TRY(scape_need_sound(mixer, wanted.name, &source, error));
    const score music = scape_read_score(mixer);
    TRY(check_effect(&wanted, &music, source, error));
    booked_effect added = {
        .plan = {source, .sides = {wanted.gain * MIN(1 - wanted.pan, 1),
                                   wanted.gain * MIN(1 + wanted.pan, 1)}},
        .time = time_of_effect(&wanted, &music),
        .heard = music.heard,
        .preview = wanted.preview,
        .when = wanted.when,
        .tag = wanted.tag,
    };
    if (wanted.preview) {
        /* One that is gone already has been cancelled, unless its time has come. */
        const hazard *shown = find_preview(music.world, wanted.preview);
        added.strikes = shown ? shown->strikes : beat_at_time(music.world, added.time);
        added.strike_time = time_of_beat(music.world, added.strikes);
    }
    return book(mixer, added, error);
}

void scape_mixer_cancel(scape_mixer *mixer, uint32_t tag)
{
    if (!mixer) return;
    FOR_EACH_BOOKED (effect, mixer)
        if (effect->tag == tag && !effect->stinger) effect->plan.source = NULL;
    close_gaps(&mixer->game);
}

/* A change of song can move a strike, and takes the sound along. */
static bool follow_preview(booked_effect *effect, const scape_world *world)
{
    if (effect->strikes <= world->state.beat) return true;
    const hazard *shown = find_preview(world, effect->preview);
    if (!shown || (shown->flags & HAZARD_OVER) || shown->strikes != effect->strikes) return false;
    scape_time strike_time = time_of_beat(world, effect->strikes);
    effect->time += strike_time - effect->strike_time;
    effect->strike_time = strike_time;
    return true;
}

static bool follow_stinger(booked_effect *effect, const score *music)
{
    for (uint32_t index = 0; index < music->clock->stinger_count; index++) {
        const booked *stinger = &music->clock->stingers[index];
        if (stinger->id != effect->stinger) continue;
        effect->time = scape_schedule_time_of(music->schedule, music->songs, stinger->beat);
        return true;
    }
    return effect->time <= music->played;
}

static bool has_jumped(const score *music, const score *last)
{
    return music->world != last->world || music->clock != last->clock ||
           music->played < last->played;
}

static bool still_stands(booked_effect *effect, const score *music, const score *last)
{
    if (atomic_load(&effect->plan.source->is_removed)) return false;
    if (effect->when == SCAPE_PLAY_AT_ONCE)
        return effect->is_new || llabs(music->heard - effect->heard) <= PATIENCE;
    if (effect->when == SCAPE_PLAY_AT_AUDIO_TIME) {
        bool is_cut_off = (music->is_paused && !last->is_paused) || music->heard < last->heard;
        return (effect->is_new || !is_cut_off) && music->heard - effect->time <= PATIENCE;
    }
    if (!music->schedule || (!effect->is_new && has_jumped(music, last))) return false;
    if (effect->preview && !(music->world && follow_preview(effect, music->world))) return false;
    if (effect->stinger && !(music->clock && follow_stinger(effect, music))) return false;
    return music->played - effect->time <= PATIENCE;
}

static void book_stingers(scape_mixer *mixer, const score *music)
{
    for (uint32_t index = 0; index < music->clock->stinger_count; index++) {
        const booked *stinger = &music->clock->stingers[index];
        scape_time time = scape_schedule_time_of(music->schedule, music->songs, stinger->beat);
        if (!stinger->tag || music->played - time > PATIENCE) continue;
        for (sound *each = mixer->game.sounds; each; each = each->next)
            if (each->desc.stinger == stinger->tag && !atomic_load(&each->is_removed))
                book(mixer,
                     (booked_effect){.plan = {each, .sides = {1, 1}},
                                     .time = time,
                                     .stinger = stinger->id,
                                     .when = SCAPE_PLAY_AT_MUSIC_TIME},
                     NULL);
    }
}

/* The latest span that plays that time has it. NEVER if it is held up by a pause. */
static int64_t frame_of_music_time(const score *music, scape_time time)
{
    int64_t span_ends = NEVER;
    for (uint32_t index = music->span_count; index-- > 0;) {
        const scape_span *span = &music->spans[index];
        if (span->rate.numerator > 0 && span->played <= time) {
            int64_t frame = scape_frame_in_span(music, span, time);
            if (frame < span_ends) return frame;
            break;
        }
        span_ends = scape_time_to_frames(span->starts, music->rate);
    }
    return time <= music->played ? music->rendered : NEVER;
}

void scape_plan_effects(scape_mixer *mixer, const score *music, mix_plan *plan)
{
    FOR_EACH_BOOKED (effect, mixer)
        if (!still_stands(effect, music, &mixer->game.last)) effect->plan.source = NULL;
    close_gaps(&mixer->game);
    if (music->clock) book_stingers(mixer, music);
    plan->effect_count = 0;
    FOR_EACH_BOOKED (effect, mixer) {
        effect->is_new = false;
        if (has_begun(mixer, &effect->plan)) continue;
        effect->plan.due = effect->when == SCAPE_PLAY_AT_MUSIC_TIME
                               ? frame_of_music_time(music, effect->time)
                               : scape_time_to_frames(effect->time, music->rate);
        plan->effects[plan->effect_count++] = effect->plan;
    }
}
