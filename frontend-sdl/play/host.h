/* The library on SDL's clock and audio device. host.c explains it from the top. */
#ifndef DEMO_PLAY_HOST_H
#define DEMO_PLAY_HOST_H

#include "files/clips.h"

enum { CLICK_TAG = 1 }; /* of effects that a pause takes back */

typedef struct demo_host {
    scape_transport *transport;
    scape_mixer *mixer;
    clip_shelf *clips;
    scape_time latency; /* from mixing a sample to hearing it */
    int buffer_frames;
    bool has_device;
    bool is_recorded; /* so it mixes without one */
} demo_host;

/* A world at one instant: all that a picture of it needs. */
typedef struct moment {
    scape_time time;
    scape_playback playback;
    scape_position beat;
    scape_run run;
    scape_grid grid;
    scape_dialogue dialogue;
    LIST_OF(scape_view) views; /* back to front */
    LIST_OF(scape_strike) strikes;
    LIST_OF(scape_prop) props;
} moment;

/* What the host calls during a frame. */
typedef struct frame_calls {
    scape_status (*tick)(void *user, scape_error *error);
    void (*present)(void *user, const scape_event *event);
    void *user;
} frame_calls;

/* Microseconds on a steady clock. */
scape_time host_time(void);

bool host_open(demo_host *host, const folders *where, bool is_simulated, scape_error *error);
void host_close(demo_host *host);
/* If there is none, SDL_GetError says why, and the game runs on host time. */
bool host_find_device(demo_host *host);
void host_drop_device(demo_host *host);
void host_adjust(demo_host *host, float music_gain, float effects_gain, scape_offsets offsets);

bool host_create_world(const demo_host *host, scape_world_desc desc, scape_world **world,
                       scape_error *error);
/* A world or a replay, or with neither, silence. */
void host_play(demo_host *host, scape_world *world, scape_replay *replay);

void host_press(demo_host *host, uint32_t player, uint32_t button, bool is_down,
                scape_time arrived);
void host_steer(demo_host *host, uint32_t player, const scape_sticks *sticks);
bool host_advance(demo_host *host, scape_time now, frame_calls calls, scape_error *error);
/* The effect's name is that of its file. */
void host_sound(demo_host *host, const scape_sound_effect *effect);
void host_mix(demo_host *host);
void host_read(const demo_host *host, moment *now);

void host_pause(demo_host *host);
void host_resume(demo_host *host, uint32_t count_in_beats);
scape_playback host_playback(const demo_host *host);
bool host_is_running(const demo_host *host);

#endif
