/* How to host libsoundscape, in the order in which it happens. The rest of the demo is pictures,
 * menus and files. Load content, as with scape_content_load_stock, and then:
 *
 *     host_open, host_find_device       once
 *     host_create_world, host_play      for each game
 *     each frame:
 *         host_press, host_steer        input goes in
 *         host_advance                  the world catches up with the music, and events come out
 *         host_sound, host_mix          sounds are booked
 *         host_read                     and you draw what it gives
 */
#include "play/host.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum { MOST_BOOKED = 8192 };

/* 1. A clock. Any steady one will do, if presses, frames and the audio thread all use it. */

scape_time host_time(void)
{
    uint64_t count = SDL_GetPerformanceCounter();
    uint64_t rate = SDL_GetPerformanceFrequency();
    return (scape_time)(count / rate * SCAPE_SECOND + count % rate * SCAPE_SECOND / rate);
}

/* 2. A transport, which keeps a world in time with what is heard, and a mixer, which turns what the
 * transport plays into samples. */

bool host_open(demo_host *host, const folders *where, bool is_simulated, scape_error *error)
{
    host->clips = clips_create(where);
    scape_transport_desc timing;
    scape_transport_desc_init(&timing, sizeof timing);
    timing.audio = SCAPE_AUDIO_NONE;           /* until there is a device */
    timing.flags = SCAPE_TRANSPORT_HOST_TICKS; /* so that bots can play before each tick */
    if (scape_transport_create(&timing, &host->transport, error) != SCAPE_OK) return false;

    scape_mixer_desc mixing;
    scape_mixer_desc_init(&mixing, sizeof mixing);
    mixing.transport = host->transport;
    mixing.format = SCAPE_SAMPLES_INT16;
    mixing.flags = is_simulated ? SCAPE_MIXER_QUEUED : 0;
    mixing.max_stems = 4 * SCAPE_MAX_SONG_LAYERS;
    mixing.max_effects = MOST_BOOKED;
    return scape_mixer_create(&mixing, &host->mixer, error) == SCAPE_OK;
}

/* 3. An audio device. SDL_mixer's channels start only on buffer edges, so all sound is mixed in its
 * music hook. Each render also tells the transport how far the audio has got. */

static void fill_buffer(void *mixer, uint8_t *bytes, int size)
{
    scape_mixer_render(mixer, host_time(), bytes, (uint32_t)size / sizeof(int16_t[2]));
}

bool host_find_device(demo_host *host)
{
    /* SDL connects to a sound server only as its audio starts. */
    if (SDL_WasInit(SDL_INIT_AUDIO)) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_FlushEvent(SDL_AUDIODEVICEREMOVED);
    if (Mix_OpenAudioDevice(MIX_RATE, AUDIO_S16SYS, 2, host->buffer_frames, NULL, 0) != 0)
        return false;
    /* While this driver's server restarts, another might take the sound card from under it. */
    SDL_SetHint(SDL_HINT_AUDIODRIVER, SDL_GetCurrentAudioDriver());
    host->has_device = true;
    scape_transport_change_audio(host->transport, SCAPE_AUDIO_DEVICE, MIX_RATE, NULL);
    scape_mixer_update(host->mixer, NULL);
    Mix_HookMusic(fill_buffer, host->mixer);
    return true;
}

void host_drop_device(demo_host *host)
{
    Mix_HookMusic(NULL, NULL);
    Mix_CloseAudio();
    host->has_device = false;
    scape_transport_change_audio(host->transport, SCAPE_AUDIO_NONE, MIX_RATE, NULL);
}

/* The offsets are the player's, from calibration. To them is added one buffer, which must play
 * before the one that is being mixed. */
void host_adjust(demo_host *host, float music_gain, float effects_gain, scape_offsets offsets)
{
    scape_mixer_set_volume(host->mixer, music_gain, effects_gain, NULL);
    host->latency = offsets.audio =
        LESSER(offsets.audio + scape_frames_to_time(host->buffer_frames, MIX_RATE), SCAPE_SECOND);
    scape_transport_set_offsets(host->transport, &offsets, NULL);
}

/* 4. A world. It must book each change of music before the mixer gets there. */

bool host_create_world(const demo_host *host, scape_world_desc desc, scape_world **world,
                       scape_error *error)
{
    const scape_time two_slow_frames = 60 * MILLISECOND;
    scape_time lead =
        host->latency + scape_frames_to_time(host->buffer_frames, MIX_RATE) + two_slow_frames;
    desc.music_lead = WITHIN(lead, desc.music_lead, SCAPE_SECOND);
    return scape_world_create(&desc, world, error) == SCAPE_OK;
}

void host_play(demo_host *host, scape_world *world, scape_replay *replay)
{
    if (replay)
        scape_transport_play_replay(host->transport, replay, NULL);
    else
        scape_transport_play(host->transport, world, NULL);
    host_mix(host); /* decodes its stems before the music is booked to start */
}

/* 5. Input. A press is judged by when it arrived, not by the frame that saw it. Sticks are a level,
 * given once a frame. */

void host_press(demo_host *host, uint32_t player, uint32_t button, bool is_down, scape_time arrived)
{
    if (is_down)
        scape_transport_press(host->transport, player, button, arrived, NULL);
    else
        scape_transport_release(host->transport, player, button, arrived, NULL);
}

void host_steer(demo_host *host, uint32_t player, const scape_sticks *sticks)
{
    scape_world_steer(scape_transport_world(host->transport), player, sticks, NULL);
}

/* 6. Time. The audio sets the pace: a frame asks for as many ticks as it takes to reach what is
 * being heard. The simplest `tick` is scape_world_tick. */

bool host_advance(demo_host *host, scape_time now, frame_calls calls, scape_error *error)
{
    for (scape_event event;;) {
        switch (scape_transport_frame(host->transport, now, &event, sizeof event, error)) {
        case SCAPE_HAPPENED: calls.present(calls.user, &event); break;
        case SCAPE_TICK_DUE:
            if (calls.tick(calls.user, error) != SCAPE_OK) return false;
            break;
        case SCAPE_OK: return true;
        default: return false;
        }
    }
}

/* 7. Sound. The mixer decodes nothing, and names each file as it comes to need it. One that cannot
 * be read is added as silence, so that it is asked for only once. */

static bool add_sound(demo_host *host, const char *name)
{
    const clip *found = clips_get(host->clips, name);
    clip audio = found ? *found : (clip){0};
    scape_sound sound = {.name = name,
                         .frames = audio.frames,
                         .length = audio.length,
                         .loop_start = audio.loop_start,
                         .loop_end = audio.loop_end,
                         .rate = audio.rate,
                         .channels = 2,
                         .format = SCAPE_SAMPLES_INT16};
    return scape_mixer_add(host->mixer, &sound, sizeof sound, NULL) == SCAPE_OK;
}

/* Give an effect its event's time, or the coming beat's, and it sounds on that very sample. */
void host_sound(demo_host *host, const scape_sound_effect *effect)
{
    if ((host->has_device || host->is_recorded) &&
        scape_mixer_play(host->mixer, effect, sizeof *effect, NULL) == SCAPE_ERROR_NOT_FOUND &&
        add_sound(host, effect->name))
        scape_mixer_play(host->mixer, effect, sizeof *effect, NULL);
}

void host_mix(demo_host *host)
{
    if (!host->has_device && !host->is_recorded) return;
    for (const char *name; (name = scape_mixer_missing(host->mixer));)
        if (!add_sound(host, name)) break;
    scape_mixer_update(host->mixer, NULL);
}

/* 8. The picture. Draw each view `playback.blend` of the way from its previous pose to its present
 * one, and each strike as the shape that scape_strike_warning gives for `time`. */

void host_read(const demo_host *host, moment *now)
{
    const scape_world *world = scape_transport_world(host->transport);
    now->playback = host_playback(host);
    now->time = now->playback.time;
    scape_world_position(world, now->time, &now->beat, sizeof now->beat, NULL);
    scape_world_run(world, &now->run, sizeof now->run, NULL);
    scape_world_grid(world, &now->grid, NULL);
    scape_world_dialogue(world, &now->dialogue, sizeof now->dialogue, NULL);
    READ_ALL(now->props, scape_world_props, world);
    READ_ALL(now->strikes, scape_world_forecast, world,
             1 << SCAPE_TEAM_PLAYERS | 1 << SCAPE_TEAM_ENEMIES);
    READ_ALL(now->views, scape_world_entities, world, SCAPE_ENTITY_ANY);
    scape_sort_for_drawing(now->views.items, now->views.count, sizeof *now->views.items);
}

/* 9. Pausing stops the world and the music together. A count-in comes back as events. */

void host_pause(demo_host *host)
{
    scape_transport_pause(host->transport, NULL);
    scape_mixer_cancel(host->mixer, CLICK_TAG);
}

void host_resume(demo_host *host, uint32_t count_in_beats)
{
    scape_transport_resume(host->transport, count_in_beats, NULL);
}

scape_playback host_playback(const demo_host *host)
{
    scape_playback playback = {0};
    scape_transport_playback(host->transport, &playback, sizeof playback, NULL);
    return playback;
}

bool host_is_running(const demo_host *host)
{
    uint32_t state = host_playback(host).state;
    return state == SCAPE_PLAYBACK_STARTING || state == SCAPE_PLAYBACK_PLAYING;
}

/* 10. Closing goes the other way: the device, the mixer, and last the sounds that it read. */

void host_close(demo_host *host)
{
    if (host->has_device) host_drop_device(host);
    scape_mixer_destroy(host->mixer);
    scape_transport_destroy(host->transport);
    clips_destroy(host->clips);
}
