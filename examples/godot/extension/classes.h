/* The add-on's classes, and what their instances hold. */
#ifndef GODOT_CLASSES_H
#define GODOT_CLASSES_H

#include "forms.h"

typedef struct instance instance;

typedef struct override {
    const char *name;
    GDExtensionClassCallVirtual call;
} override;

typedef struct class_def {
    const char *name;
    const char *parent;
    const char *engine_parent; /* the nearest of Godot's own; NULL if it cannot be made */
    const members *members;
    size_t size;
    void (*begin)(instance *self);
    void (*end)(instance *self);
    const override *overrides; /* up to one with no name */
    bool is_hidden;
} class_def;

/* The start of each class's own struct. A signal's handler may free an object while one of its
 * methods runs, so each call holds the instance, which ends when the last lets go. */
struct instance {
    GDExtensionObjectPtr object; /* NULL once Godot has freed it */
    const class_def *type;
    uint32_t holds;
};

void class_register(const class_def *type);
void class_register_methods(const class_def *type);
GDExtensionPropertyInfo field_info(const field *described);
instance *instance_create(const class_def *type);
void instance_release(instance *self);

/* NULL unless the object is of that class of ours. */
instance *instance_of(GDExtensionObjectPtr object, const char *class_name);

extern const class_def content_class, profile_class, snapshot_class, transport_class, clock_class,
    world_class, stream_class, playback_class;

/* Linked content, which lasts while any resource or world uses it. */
typedef struct shared_content {
    const scape_content *content;
    scape_replay *replay; /* that owns the content, if one does */
    uint32_t users;
} shared_content;

shared_content *content_share(const scape_content *content, scape_replay *replay);

/* Points `holder` at other content, or at none. */
void content_use(shared_content **holder, shared_content *shared);

struct gd_content {
    instance base;
    shared_content *shared;
};

/* NULL for an instance that holds none. */
const scape_content *content_of(const instance *self);

struct gd_profile {
    instance base;
    scape_profile *profile;
};

/* A transport and its mixer. The audio thread holds them too, so they may outlast their node. */
typedef struct output output;

scape_transport *output_transport(const output *self);
scape_mixer *output_mixer(const output *self);
void output_release(output *self);

/* Waits a moment for the audio thread to let go of what freed nodes were playing. */
void output_disconnect(void);

/* The nodes and MultiMeshes that stand for a world's entities. */
typedef struct cast cast;

void cast_destroy(cast *self);
void cast_connect(void);

/* A clock or a world. */
struct gd_node {
    instance base;
    output *output;
    scape_clock *clock;
    scape_song **songs;
    size_t song_count, song_capacity;
    shared_content *shared;
    scape_world *world;
    scape_replay *replay;
    scape_bot *bots[SCAPE_MAX_PLAYERS];
    scape_event event;   /* being emitted */
    uint64_t limits_met; /* a bit for each SCAPE_LIMIT_* that has been warned of */
    uint64_t serial; /* rises with each world, so that a loop can tell that a handler changed it */
    bool is_running; /* a frame or a step */
    gd_layout layout;
    cast *cast;
};

/* Gives the transport the node's clock, replay or world, or nothing. */
scape_status node_play(gd_node *self, scape_error *error);

/* Calls a method of the node's script, and takes the arguments. */
variant node_call(gd_node *self, const char *name, variant *arguments, size_t count);
#define ASK_SCRIPT(self, name, ...)                                                                \
    node_call(self, name, (variant[]){__VA_ARGS__}, COUNT_OF(((variant[]){__VA_ARGS__})))

/* The time to draw at, and how far it is through the last tick. */
scape_playback node_playback(const gd_node *self);

/* A point of the world in the scene. In 2D, z is 0 and height is drawn upward. */
static inline vector3 in_scene(const gd_layout *layout, scape_vec2 point, float altitude)
{
    float x = layout->origin.x + point.x * layout->unit;
    float y = layout->origin.y + point.y * layout->unit;
    float up = altitude * layout->unit;
    return layout->is_flat ? (vector3){x, y - up, 0} : (vector3){x, layout->ground + up, y};
}

#endif
