/* The methods that are written by hand. tools/api/godot binds them as it does the library's own
 * calls, and their comments are their help. gd_CLASS_NAME is the method NAME of that class. One
 * with a further underscore is private, and only the add-on's scripts call it. */
#ifndef GODOT_NATIVE_H
#define GODOT_NATIVE_H

#include "soundscape/soundscape.h"

typedef struct variant variant;
typedef struct gd_node gd_node;
typedef struct gd_content gd_content;
typedef struct gd_profile gd_profile;
typedef struct gd_snapshot gd_snapshot;
typedef int32_t gd_flag;

/* Bakes a folder of YAML, a YAML file or a pack, at a path of the system's. Errors name its files
 * as being in the folder `shown_as`. */
scape_status gd_library__bake(const char *path, const char *shown_as, variant *pack,
                              scape_error *error);

/* Reads the tempo map and cues of a MIDI, StepMania or osu! file. `name` is for errors. */
scape_status gd_library__read_song(const scape_bytes *bytes, const char *name, variant *song,
                                   scape_error *error);

scape_status gd_content__link(gd_content *self, const scape_bytes *packs, uint32_t count,
                              const char *const *folders, uint32_t folder_count, gd_flag has_stock,
                              scape_error *error);

/* The names of all the definitions of a kind, such as SCAPE_KIND_ENEMY. */
void gd_content_get_names(const scape_content *content, scape_kind kind, variant *names);

/* Reads any field of a definition, or with "" of the game, by a path such as "health" or
 * "meta.scene". Maps come as dictionaries and lists as arrays. Null if there is no such field. */
void gd_content_read(const scape_content *content, scape_def definition, const char *path,
                     variant *value);

/* The section and name of the definition that this one extends, or "". */
void gd_content_get_parent(const scape_content *content, scape_def definition, variant *path);

/* Replaces all that it holds with stored bytes. If they are damaged it is left as it was. */
scape_status gd_profile_load(gd_profile *self, const scape_bytes *bytes, scape_error *error);

/* Makes a transport and a mixer, and gives the stream that plays them. With a rate of 0 there is no
 * audio, and time is whatever the frames are given. */
scape_status gd_transport__open(gd_node *self, uint32_t rate, variant *stream, scape_error *error);

/* Runs the frame of `now`, and emits its signals. */
scape_status gd_transport__advance(gd_node *self, scape_time now, scape_error *error);

/* Hands the audio thread what is booked. True if it then lacks a stem, or frames of one. */
gd_flag gd_transport__mix(gd_node *self);

/* Seconds from a frame's being mixed to its being heard, by the audio driver's account. */
scape_time gd_transport_get_output_latency(gd_node *self);

/* With no `frames` the sound is streamed. */
scape_status gd_transport__add_sound(gd_node *self, const char *name, const variant *frames,
                                     int64_t length, uint32_t rate, uint32_t stinger,
                                     scape_error *error);
scape_status gd_transport__supply(scape_mixer *mixer, const scape_sound_request *request,
                                  const variant *frames, scape_error *error);

scape_status gd_clock__start(gd_node *self, const scape_song_desc *song, scape_time lead,
                             scape_error *error);
scape_status gd_clock__add_song(gd_node *self, const scape_song_desc *song, uint32_t *id,
                                scape_error *error);
uint32_t gd_clock__take_marks(scape_clock *clock, scape_mark *marks, uint32_t capacity);

/* Ends the music and all that is booked. */
void gd_clock_stop(gd_node *self);

/* True from when it is started until it is stopped. */
gd_flag gd_clock_is_started(gd_node *self);

/* The content comes first, since the names that follow are found in it. */
scape_status gd_world__start(gd_node *self, gd_content *content, gd_profile *profile,
                             const scape_world_desc *desc, scape_def room, scape_def enemy,
                             scape_error *error);
scape_status gd_world__load(gd_node *self, gd_content *content, const scape_bytes *save,
                            scape_error *error);
scape_status gd_world__open_replay(gd_node *self, const scape_bytes *replay, scape_error *error);
scape_status gd_world__swap_content(gd_node *self, gd_content *content, scape_error *error);

/* Makes `content` read what the world is playing. */
void gd_world__share_content(gd_node *self, gd_content *content);

/* Ends the world, and frees the nodes of its entities. */
void gd_world_stop(gd_node *self);

/* True from when a world is started, loaded or replayed until it is stopped. */
gd_flag gd_world_is_started(gd_node *self);

/* True while it plays a replay, which takes no commands. */
gd_flag gd_world_is_replaying(gd_node *self);

/* Runs ticks at once, with their signals, whatever the time. It is for servers, tests and rollback.
 */
scape_status gd_world_step(gd_node *self, uint32_t ticks, scape_error *error);

/* All the fields of the event whose signal is being emitted, such as its exact `time` and the `key`
 * that tells it from others after a rollback. */
void gd_world_get_event(gd_node *self, scape_event *event);

/* True if that entity is in the world now. */
gd_flag gd_world_has_entity(const scape_world *world, scape_entity id);

/* As scape_world_format for the first player, but a text that is missing is null and no error. */
void gd_world__text_of(const scape_world *world, scape_def definition, const char *part,
                       const char *language, variant *text);

/* Lets a bot play for a player, before each tick. With a SCAPE_SKILL_* it errs as people do. */
scape_status gd_world_start_bot(gd_node *self, const scape_bot_desc *bot, uint32_t skill,
                                scape_error *error);
void gd_world_stop_bots(gd_node *self);

/* Copies the state, for a rollback. Gives a SoundscapeSnapshot. To keep a world on disk, save it.
 */
scape_status gd_world_snapshot(const scape_world *world, variant *snapshot, scape_error *error);

/* Goes back to a snapshot of this world. */
scape_status gd_world_restore(scape_world *world, gd_snapshot *snapshot, scape_error *error);

/* Writes what the run has earned into a profile. */
scape_status gd_world_update_profile(const scape_world *world, gd_profile *profile,
                                     scape_error *error);

/* Works out a formula, such as "self.health / self.max_health". */
scape_status gd_world_evaluate(const scape_world *world, const char *formula, scape_entity actor,
                               scape_entity target, double *value, scape_error *error);

typedef struct gd_grid {
    uint32_t width;
    uint32_t height;
    scape_bytes cells;
} gd_grid;

/* The level's grid. Its cells are SCAPE_CELL_*, row by row, and its width is 0 if there is none. */
scape_status gd_world_get_grid(const scape_world *world, gd_grid *grid, scape_error *error);

/* Replaces the grid. Actors left inside walls move to the nearest place that they fit. */
scape_status gd_world_set_grid(scape_world *world, const gd_grid *grid, scape_error *error);

/* The node that stands for an entity, or null if it has none. It lasts until the end of the frame
 * in which the entity ends. */
void gd_world_get_entity_node(gd_node *self, scape_entity id, variant *node);

/* How the world's metres lie in the scene. */
typedef struct gd_layout {
    scape_vec2 origin;
    float ground; /* the scene's y at an altitude of 0, in 3D */
    float unit;   /* the length of a metre */
    uint32_t is_flat;
    uint32_t turned; /* the kinds of entity that are turned to their facing */
} gd_layout;

void gd_world__set_layout(gd_node *self, const gd_layout *layout);

/* Makes, moves and frees the nodes of the entities, and fills their MultiMeshes. */
void gd_world__show_entities(gd_node *self);

/* Drops all those nodes, which are then chosen and made again. */
void gd_world__forget_entities(gd_node *self);

/* The triangles of all warnings, and their colours, as two packed arrays; null if there are none.
 * `area` and `fill` are colours. */
void gd_world__warning_triangles(gd_node *self, uint32_t teams, const variant *area,
                                 const variant *fill, variant *arrays);

#endif
