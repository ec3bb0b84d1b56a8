/* The mixer as an AudioStream, which plays on any bus and counts its own frames. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "classes.h"

/* Godot holds back this many frames of every stream, to fade it out with. */
#define LOOKAHEAD_FRAMES 64
/* The driver's latency is averaged over about this many bursts of mixing. */
#define LATENCY_BURSTS 64
/* Microseconds by which two readings of when one burst began may differ. */
#define BURST_TOLERANCE 20

struct output {
    atomic_uint users;
    _Atomic scape_time latency;
    uint32_t rate, bursts;
    struct {
        scape_time began, latency;
        int64_t frames;
    } burst;
    scape_transport *transport;
    scape_mixer *mixer;
    void **sounds; /* the frames that the mixer borrows */
    size_t sound_count, sound_capacity;
};

/* A stream, or a playback of one. */
typedef struct player {
    instance base;
    output *output;
} player;

static struct {
    GDExtensionObjectPtr time, server;
    GDExtensionMethodBindPtr get_ticks_usec, get_output_latency, get_time_since_last_mix;
    atomic_uint playbacks;
} engine;

static void output_connect(void)
{
    if (engine.time) return;
    engine.time = godot.global_get_singleton(NAME_OF("Time"));
    engine.server = godot.global_get_singleton(NAME_OF("AudioServer"));
    engine.get_ticks_usec = engine_method("Time", "get_ticks_usec", 3905245786);
    engine.get_output_latency = engine_method("AudioServer", "get_output_latency", 1740695150);
    engine.get_time_since_last_mix =
        engine_method("AudioServer", "get_time_since_last_mix", 1740695150);
}

/* The audio thread drops a stopped playback in its own time, and needs this code till then. */
void output_disconnect(void)
{
    if (!engine.playbacks) return;
    variant system = variant_object(godot.global_get_singleton(NAME_OF("OS")));
    TELL(&system, "delay_msec", variant_int(120));
}

scape_transport *output_transport(const output *self)
{
    return self ? self->transport : NULL;
}

scape_mixer *output_mixer(const output *self)
{
    return self ? self->mixer : NULL;
}

void output_release(output *self)
{
    if (!self || --self->users) return;
    scape_mixer_destroy(self->mixer);
    scape_transport_destroy(self->transport);
    for (size_t index = 0; index < self->sound_count; index++) free(self->sounds[index]);
    free(self->sounds);
    free(self);
}

static scape_status fill_output(output *self, scape_error *error)
{
    scape_transport_desc transport;
    scape_mixer_desc mixer;
    scape_transport_desc_init(&transport, sizeof transport);
    scape_mixer_desc_init(&mixer, sizeof mixer);
    transport.flags = SCAPE_TRANSPORT_HOST_TICKS;
    transport.audio = self->rate ? SCAPE_AUDIO_DEVICE : SCAPE_AUDIO_NONE;
    if (self->rate) transport.rate = mixer.rate = self->rate;
    TRY(scape_transport_create(&transport, &self->transport, error));
    mixer.transport = self->transport;
    return self->rate ? scape_mixer_create(&mixer, &self->mixer, error) : SCAPE_OK;
}

static player *create_player(const class_def *type, output *played)
{
    player *made = (player *)instance_create(type);
    made->output = played;
    if (played) played->users++;
    return made;
}

scape_status gd_transport__open(gd_node *self, uint32_t rate, variant *stream, scape_error *error)
{
    output_connect();
    output *made = zeroed(sizeof *made);
    made->users = 1;
    made->rate = rate;
    scape_status status = fill_output(made, error);
    if (status != SCAPE_OK) {
        output_release(made);
        return status;
    }
    output_release(self->output);
    self->output = made;
    TRY(node_play(self, error));
    if (rate) *stream = variant_object(create_player(&stream_class, made)->base.object);
    return SCAPE_OK;
}

gd_flag gd_transport__mix(gd_node *self)
{
    scape_mixer *mixer = output_mixer(self->output);
    if (!mixer) return false;
    scape_error error;
    if (scape_mixer_update(mixer, &error) != SCAPE_OK) engine_error("mix", &error);
    scape_sound_request request;
    return scape_mixer_missing(mixer) || scape_mixer_requests(mixer, &request, 1, sizeof request);
}

scape_time gd_transport_get_output_latency(gd_node *self)
{
    return self->output ? self->output->latency : 0;
}

/* A Vector2 is a stereo frame. NULL unless there are at least `count`. */
static const void *frames_in(const variant *frames, size_t count)
{
    if (variant_type(frames) != TYPE(PACKED_VECTOR2_ARRAY)) return NULL;
    if (!count || variant_size(frames) < count) return NULL;
    return godot.packed_vector2_array_operator_index(variant_inside(frames), 0);
}

scape_status gd_transport__add_sound(gd_node *self, const char *name, const variant *frames,
                                     int64_t length, uint32_t rate, uint32_t stinger,
                                     scape_error *error)
{
    output *out = self->output;
    if (!output_mixer(out)) return fail(error, SCAPE_ERROR_STATE, "there is no audio");
    const void *given = frames_in(frames, (size_t)length);
    size_t size = (size_t)length * sizeof(scape_vec2);
    void *copy = given ? memcpy(zeroed(size), given, size) : NULL;
    out->sounds = make_room(out->sounds, &out->sound_capacity, out->sound_count + 1, sizeof copy);
    out->sounds[out->sound_count++] = copy;
    scape_sound sound = {name, copy, length, .rate = rate, .channels = 2, .stinger = stinger};
    return scape_mixer_add(out->mixer, &sound, sizeof sound, error);
}

scape_status gd_transport__supply(scape_mixer *mixer, const scape_sound_request *request,
                                  const variant *frames, scape_error *error)
{
    return scape_mixer_supply(mixer, request, frames_in(frames, request->count), error);
}

static scape_time ask_server(GDExtensionMethodBindPtr question)
{
    double seconds;
    godot.object_method_bind_ptrcall(question, engine.server, NULL, &seconds);
    return (scape_time)(seconds * SCAPE_SECOND);
}

/* Godot fills the driver's buffer in a burst of blocks, and the driver's latency is that of the
 * first. The transport hears of the last, which waits behind the others. */
static void measure_latency(output *self, scape_time now, int64_t frames)
{
    scape_time began = now - ask_server(engine.get_time_since_last_mix);
    if (llabs(began - self->burst.began) > BURST_TOLERANCE) {
        if (self->burst.frames) {
            if (self->bursts < LATENCY_BURSTS) self->bursts++;
            self->latency += (self->burst.latency - self->latency) / self->bursts;
        }
        self->burst.began = began;
        self->burst.frames = 0;
    }
    self->burst.latency = ask_server(engine.get_output_latency) +
                          scape_frames_to_time(self->burst.frames + LOOKAHEAD_FRAMES, self->rate);
    self->burst.frames += frames;
}

#define OVERRIDE(name)                                                                             \
    static void name(GDExtensionClassInstancePtr self, const GDExtensionConstTypePtr *arguments,   \
                     GDExtensionTypePtr result)

OVERRIDE(mix)
{
    output *out = ((player *)self)->output;
    int64_t frames = out ? *(const int64_t *)arguments[2] : 0;
    *(int64_t *)result = frames;
    if (!out) return;
    scape_time now;
    godot.object_method_bind_ptrcall(engine.get_ticks_usec, engine.time, NULL, &now);
    measure_latency(out, now, frames);
    scape_mixer_render(out->mixer, now, *(void *const *)arguments[0], (uint32_t)frames);
}

OVERRIDE(say_yes)
{
    (void)self, (void)arguments;
    *(GDExtensionBool *)result = true;
}

OVERRIDE(do_nothing)
{
    (void)self, (void)arguments, (void)result;
}

OVERRIDE(instantiate_playback)
{
    (void)arguments;
    godot.ref_set_object(result,
                         create_player(&playback_class, ((player *)self)->output)->base.object);
}

static void end_stream(instance *self)
{
    output_release(((player *)self)->output);
}

static void begin_playback(instance *self)
{
    (void)self;
    engine.playbacks++;
}

static void end_playback(instance *self)
{
    end_stream(self);
    engine.playbacks--;
}

const class_def stream_class = {
    "SoundscapeStream",
    "AudioStream",
    "AudioStream",
    .size = sizeof(player),
    .end = end_stream,
    .overrides = (const override[]){{"_instantiate_playback", instantiate_playback}, {0}},
    .is_hidden = true,
};

const class_def playback_class = {
    "SoundscapeStreamPlayback",
    "AudioStreamPlayback",
    "AudioStreamPlayback",
    .size = sizeof(player),
    .begin = begin_playback,
    .end = end_playback,
    .overrides = (const override[]){{"_mix", mix},
                                    {"_is_playing", say_yes},
                                    {"_start", do_nothing},
                                    {"_stop", do_nothing},
                                    {"_get_playback_position", do_nothing},
                                    {0}},
    .is_hidden = true,
};
