"""Generated from libsoundscape's headers by `make bindings`. Do not edit.

    import soundscape as scape
    lib = scape.load()  # or the shared library's path
    print(scape.ffi.string(lib.scape_version()), scape.SCAPE_MAX_PLAYERS)
"""

import sys
from functools import cache
from pathlib import Path
from typing import Any

from cffi import FFI

LIBRARY_FOLDER = ""  # from this file's own; set by `make install`

ffi = FFI()
ffi.cdef("""
typedef int64_t scape_time;
typedef int64_t scape_beat;
typedef struct scape_ratio {
    int64_t numerator;
    int64_t denominator;
} scape_ratio;
typedef struct scape_vec2 {
    float x;
    float y;
} scape_vec2;
typedef int32_t scape_status;
enum {
    SCAPE_OK = 0,
    SCAPE_ERROR_ARGUMENT = 1,
    SCAPE_ERROR_MEMORY = 2,
    SCAPE_ERROR_NOT_FOUND = 3,
    SCAPE_ERROR_LIMIT = 4,
    SCAPE_ERROR_STATE = 5,
    SCAPE_ERROR_CONTENT = 6,
    SCAPE_ERROR_DAMAGED = 7,
    SCAPE_ERROR_VERSION = 8,
    SCAPE_ERROR_FILE = 9,
    SCAPE_ERROR_DIVERGED = 10,
    SCAPE_ASKING = 100,
    SCAPE_HAPPENED = 101,
    SCAPE_TICK_DUE = 102
};
typedef struct scape_error {
    scape_status status;
    uint32_t line;
    uint32_t column;
    char file[260];
    char message[400];
} scape_error;
typedef struct scape_allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory, size_t size);
    void *user;
} scape_allocator;
typedef struct scape_bytes {
    const void *data;
    size_t size;
} scape_bytes;
extern const char *scape_version(void);
extern const char *scape_status_name(scape_status status);
typedef struct scape_content scape_content;
typedef uint32_t scape_def;
typedef uint32_t scape_kind;
enum {
    SCAPE_KIND_NONE = 0,
    SCAPE_KIND_STAT = 1,
    SCAPE_KIND_STATUS = 2,
    SCAPE_KIND_TRAIT = 3,
    SCAPE_KIND_POWERUP = 4,
    SCAPE_KIND_UPGRADE = 5,
    SCAPE_KIND_ITEM = 6,
    SCAPE_KIND_SONG = 7,
    SCAPE_KIND_MOVE = 8,
    SCAPE_KIND_HAZARD = 9,
    SCAPE_KIND_PROJECTILE = 10,
    SCAPE_KIND_EMITTER = 11,
    SCAPE_KIND_MODIFIER = 12,
    SCAPE_KIND_WEAPON = 13,
    SCAPE_KIND_TOKEN = 14,
    SCAPE_KIND_SERIES = 15,
    SCAPE_KIND_PLAYER = 16,
    SCAPE_KIND_ENEMY = 17,
    SCAPE_KIND_PICKUP = 18,
    SCAPE_KIND_SHOP = 19,
    SCAPE_KIND_ROOM = 20,
    SCAPE_KIND_REGION = 21,
    SCAPE_KIND_SIGNAL = 22,
    SCAPE_KIND_FIXTURE = 23,
    SCAPE_KIND_PLATFORM = 24,
    SCAPE_KIND_EDIT = 25,
    SCAPE_KIND_DIALOGUE = 26,
    SCAPE_KIND_VARIABLE = 27,
    SCAPE_KIND_RARITY = 28,
    SCAPE_KIND_REROLL = 29,
    SCAPE_KIND_BUTTON = 30,
    SCAPE_KIND_ABILITY = 31,
    SCAPE_KIND_END = 32
};
typedef void (*scape_error_callback)(void *user, const scape_error *error);
typedef struct scape_listener scape_listener;
typedef struct scape_content_desc {
    uint32_t size;
    uint32_t pack_count;
    const scape_bytes *packs;
    const char *const *folders;
    const scape_bytes *stock;
    scape_allocator allocator;
    scape_error_callback on_error;
    void *user;
    scape_error_callback on_warning;
    const scape_listener *listener;
} scape_content_desc;
extern void scape_content_desc_init(scape_content_desc *desc, size_t size);
extern const scape_bytes *scape_stock_pack(void);
extern scape_status scape_content_load(const scape_content_desc *desc, scape_content **content,
                                          scape_error *error);
extern scape_status scape_content_load_stock(const scape_allocator *allocator,
                                                scape_content **content, scape_error *error);
extern void scape_content_destroy(scape_content *content);
extern uint64_t scape_content_hash(const scape_content *content);
extern const char *scape_kind_section(scape_kind kind);
extern uint32_t scape_content_count(const scape_content *content, scape_kind kind);
extern scape_def scape_content_at(const scape_content *content, scape_kind kind, uint32_t index);
extern uint32_t scape_content_def_limit(const scape_content *content);
extern scape_def scape_content_find(const scape_content *content, scape_kind kind,
                                       const char *name);
extern const char *scape_content_name(const scape_content *content, scape_def definition);
extern scape_kind scape_content_kind(const scape_content *content, scape_def definition);
extern scape_def scape_content_parent(const scape_content *content, scape_def definition);
extern int32_t scape_content_has_tag(const scape_content *content, scape_def definition,
                                        const char *tag);
enum {
    SCAPE_VALUE_NONE = 0,
    SCAPE_VALUE_NUMBER = 1,
    SCAPE_VALUE_FLAG = 2,
    SCAPE_VALUE_TEXT = 3,
    SCAPE_VALUE_FORMULA = 4,
    SCAPE_VALUE_LIST = 5,
    SCAPE_VALUE_MAP = 6
};
struct scape_formula;
typedef struct scape_value {
    double number;
    const char *text;
    const char *key;
    const struct scape_formula *formula;
    uint32_t type;
    scape_def def;
    uint32_t count;
    uint32_t reserved;
} scape_value;
extern scape_status scape_content_read(const scape_content *content, scape_def definition,
                                          const char *path, scape_value *value, size_t size,
                                          scape_error *error);
extern scape_status scape_content_read_item(const scape_content *content, scape_def definition,
                                               const char *path, uint32_t index, scape_value *value,
                                               size_t size, scape_error *error);
struct scape_song;
extern const struct scape_song *scape_content_song(const scape_content *content,
                                                      scape_def definition);
enum { SCAPE_PART_ATTACK = 0, SCAPE_PART_INTRO = 1, SCAPE_PART_REST = 2 };
typedef struct scape_known_move {
    scape_def move;
    scape_def series;
    uint32_t part;
    uint32_t draw;
} scape_known_move;
extern scape_status scape_content_moves(const scape_content *content, scape_def enemy,
                                           scape_known_move *moves, uint32_t capacity,
                                           size_t stride, uint32_t *count, scape_error *error);
extern scape_status scape_content_rule(const scape_content *content, scape_def enemy,
                                          uint32_t index, char *text, size_t capacity,
                                          scape_error *error);
extern const char *scape_content_language(const scape_content *content, uint32_t index);
extern const char *scape_content_text(const scape_content *content, const char *language,
                                         const char *key);
extern scape_status scape_content_format(const scape_content *content, scape_def definition,
                                            const char *language, const char *part, char *text,
                                            size_t capacity, scape_error *error);
typedef struct scape_world scape_world;
typedef struct scape_profile scape_profile;
typedef uint32_t scape_entity;
enum {
    SCAPE_SCENE_RUN = 0,
    SCAPE_SCENE_ROOM = 1,
    SCAPE_SCENE_ENEMY = 2,
    SCAPE_SCENE_EMPTY = 3
};
enum {
    SCAPE_WORLD_HOST_ANSWERS = 1 << 0,
    SCAPE_WORLD_HOST_ROOMS = 1 << 1
};
typedef struct scape_world_desc {
    uint32_t size;
    uint32_t players;
    const scape_content *content;
    const scape_profile *profile;
    scape_allocator allocator;
    uint64_t seed;
    scape_time music_lead;
    uint32_t tick_rate;
    uint32_t flags;
    uint32_t scene;
    scape_def subject;
    uint32_t tier;
    scape_def player;
    scape_def song;
    uint32_t max_actors;
    uint32_t max_projectiles;
    uint32_t max_hazards;
    uint32_t max_cells;
    uint32_t max_events;
    uint32_t max_marks;
    uint32_t max_props;
} scape_world_desc;
extern void scape_world_desc_init(scape_world_desc *desc, size_t size);
extern scape_status scape_world_create(const scape_world_desc *desc, scape_world **world,
                                          scape_error *error);
extern scape_status scape_world_describe(const scape_world *world, scape_world_desc *desc,
                                            size_t size, scape_error *error);
extern void scape_world_destroy(scape_world *world);
extern scape_status scape_world_tick(scape_world *world, scape_error *error);
extern scape_time scape_world_time(const scape_world *world);
extern scape_beat scape_world_beat(const scape_world *world);
extern const scape_content *scape_world_content(const scape_world *world);
enum { SCAPE_OUTCOME_PLAYING = 0, SCAPE_OUTCOME_WON = 1, SCAPE_OUTCOME_DIED = 2 };
typedef struct scape_progress {
    uint64_t ticks;
    uint64_t combat_ticks;
    uint64_t damage_dealt;
    uint64_t damage_taken;
    uint32_t outcome;
    uint32_t players;
    uint32_t tick_rate;
    uint32_t enemies;
    uint32_t engaged;
    uint32_t kills;
    uint32_t on_beat;
    uint32_t off_beat;
    uint32_t rooms_cleared;
    uint32_t grid_version;
} scape_progress;
extern scape_status scape_world_progress(const scape_world *world, scape_progress *progress,
                                            size_t size, scape_error *error);
enum {
    SCAPE_BUTTON_MELEE = 0,
    SCAPE_BUTTON_RANGED = 1,
    SCAPE_BUTTON_DASH = 2,
    SCAPE_BUTTON_INTERACT = 3,
    SCAPE_BUTTON_COUNT = 4
};
typedef struct scape_sticks {
    scape_vec2 move;
    scape_vec2 aim;
    uint32_t held;
    float pitch;
    uint32_t has_pitch;
} scape_sticks;
extern scape_status scape_world_steer(scape_world *world, uint32_t player,
                                         const scape_sticks *sticks, scape_error *error);
extern scape_status scape_world_press(scape_world *world, uint32_t player, uint32_t button,
                                         scape_time stamp, scape_error *error);
extern scape_status scape_world_release(scape_world *world, uint32_t player, uint32_t button,
                                           scape_time stamp, scape_error *error);
enum {
    SCAPE_ASSIST_ALWAYS_ON_BEAT = 1 << 0,
    SCAPE_ASSIST_HOLD_TO_REPEAT = 1 << 1
};
typedef struct scape_assists {
    scape_time offset;
    uint32_t window_percent;
    uint32_t flags;
} scape_assists;
extern scape_status scape_world_set_assists(scape_world *world, uint32_t player,
                                               const scape_assists *assists, scape_error *error);
typedef struct scape_pace {
    uint32_t tempo_percent;
    uint32_t extra_preview_beats;
} scape_pace;
extern scape_status scape_world_set_pace(scape_world *world, const scape_pace *pace,
                                            scape_error *error);
typedef struct scape_player {
    scape_assists assists;
    scape_time attack_ready;
    scape_time dash_ready;
    scape_time dash_time;
    scape_time dash_protection;
    scape_entity entity;
    scape_def weapons[2];
    float reach[2];
    float speed;
    float dash_distance;
    uint32_t combo;
    uint32_t combo_on_beat;
    uint32_t combo_length;
    uint32_t reserved;
} scape_player;
extern scape_status scape_world_player(const scape_world *world, uint32_t player,
                                          scape_player *view, size_t size, scape_error *error);
typedef struct scape_song scape_song;
typedef struct scape_tempo {
    scape_beat beat;
    scape_ratio bpm;
} scape_tempo;
typedef struct scape_meter {
    scape_beat beat;
    int32_t count;
    int32_t unit;
} scape_meter;
typedef struct scape_hold {
    scape_beat beat;
    scape_time duration;
} scape_hold;
typedef struct scape_warp {
    scape_beat beat;
    scape_beat length;
} scape_warp;
typedef struct scape_cue {
    scape_beat beat;
    const char *name;
} scape_cue;
enum { SCAPE_DOWN_BEAT = 0, SCAPE_UP_BEAT = 1, SCAPE_OFF_BEAT = 2 };
typedef struct scape_timing_event {
    scape_beat position;
    scape_beat every;
    scape_time early;
    scape_time late;
    scape_time grades[4];
    int32_t type;
    int32_t reserved;
} scape_timing_event;
typedef struct scape_curve_point {
    scape_beat position;
    float value;
    int32_t reserved;
} scape_curve_point;
typedef struct scape_layer {
    const char *name;
    const char *audio;
    scape_ratio loop_seconds;
} scape_layer;
typedef struct scape_song_desc {
    uint32_t size;
    uint32_t loops;
    scape_ratio bpm;
    scape_time offset;
    scape_beat lead_in;
    scape_beat length;
    scape_beat loop_start;
    scape_ratio loop_seconds;
    scape_ratio swing;
    scape_beat swing_note;
    const scape_tempo *tempos;
    const scape_meter *meters;
    const scape_hold *stops;
    const scape_hold *delays;
    const scape_warp *warps;
    const scape_cue *cues;
    const scape_timing_event *events;
    const scape_curve_point *curve;
    const scape_layer *layers;
    uint32_t tempo_count;
    uint32_t meter_count;
    uint32_t stop_count;
    uint32_t delay_count;
    uint32_t warp_count;
    uint32_t cue_count;
    uint32_t event_count;
    uint32_t curve_count;
    uint32_t layer_count;
    uint32_t rewarding;
} scape_song_desc;
enum {
    SCAPE_AT_BAR = 0,
    SCAPE_AT_BEAT = 1,
    SCAPE_AT_CUE = 2,
    SCAPE_AT_END = 3,
    SCAPE_AT_GRID = 4,
    SCAPE_AT_ONCE = 5
};
enum { SCAPE_FROM_START = 0, SCAPE_FROM_BAR = 1, SCAPE_FROM_NOW = 2 };
typedef struct scape_boundary {
    int32_t at;
    int32_t from;
    scape_beat step;
    const char *cue;
    uint32_t multiple;
    uint32_t reserved;
} scape_boundary;
enum { SCAPE_ENTER_START = 0, SCAPE_ENTER_SAME_POSITION = 1 };
enum { SCAPE_ON_TIME = 0, SCAPE_EARLY = 1, SCAPE_LATE = 2, SCAPE_NO_EVENT = 3 };
typedef struct scape_judgement {
    scape_time error;
    scape_time event_time;
    scape_beat event_beat;
    int32_t verdict;
    int32_t grade;
    int32_t event_type;
    int32_t reserved;
} scape_judgement;
typedef struct scape_position {
    scape_time time;
    scape_beat beat;
    scape_beat song_beat;
    scape_time audio_time;
    int64_t pass;
    int64_t bar;
    scape_beat beat_in_bar;
    scape_beat bar_length;
    scape_time beat_length;
    float phase;
    float curve;
    uint32_t song;
    uint32_t segment;
} scape_position;
enum {
    SCAPE_MARK_SEGMENT = 1,
    SCAPE_MARK_LOOP = 2,
    SCAPE_MARK_END = 4,
    SCAPE_MARK_BAR = 8,
    SCAPE_MARK_BEAT = 16,
    SCAPE_MARK_EVENT = 32,
    SCAPE_MARK_CUE = 64,
    SCAPE_MARK_STINGER = 128,
    SCAPE_MARK_ALL = 255
};
typedef struct scape_mark {
    scape_time time;
    scape_beat beat;
    scape_beat song_beat;
    int64_t pass;
    int64_t bar;
    scape_beat beat_in_bar;
    const char *name;
    uint32_t kind;
    uint32_t index;
    uint32_t song;
    uint32_t segment;
} scape_mark;
extern void scape_song_desc_init(scape_song_desc *desc, size_t size);
extern scape_status scape_song_create(const scape_song_desc *desc,
                                         const scape_allocator *allocator, scape_song **song,
                                         scape_error *error);
extern void scape_song_destroy(scape_song *song);
extern const scape_song_desc *scape_song_describe(const scape_song *song);
extern scape_time scape_song_time_of(const scape_song *song, scape_beat beat);
extern scape_beat scape_song_beat_at(const scape_song *song, scape_time time);
extern int64_t scape_song_layer_frame(const scape_song *song, uint32_t layer, int64_t frame,
                                         uint32_t rate);
extern int64_t scape_time_to_frames(scape_time time, uint32_t rate);
extern scape_time scape_frames_to_time(int64_t frames, uint32_t rate);
extern scape_def scape_content_button(const scape_content *content, uint32_t number);
extern uint32_t scape_content_button_number(const scape_content *content, const char *name);
enum { SCAPE_INPUT_PRESS = 1, SCAPE_INPUT_HOLD = 2, SCAPE_INPUT_RELEASE = 3 };
enum {
    SCAPE_ABILITY_ATTACKS = 1 << 0,
    SCAPE_ABILITY_INTERACTS = 1 << 1,
    SCAPE_ABILITY_ANYTIME = 1 << 2,
    SCAPE_ABILITY_JUDGED = 1 << 3,
    SCAPE_ABILITY_NEEDS_BEAT = 1 << 4,
    SCAPE_ABILITY_HAS_COST = 1 << 5,
    SCAPE_ABILITY_OWN_TIMING = 1 << 6,
    SCAPE_ABILITY_AFFORDABLE = 1 << 8,
    SCAPE_ABILITY_ALLOWED = 1 << 9,
    SCAPE_ABILITY_RECOVERING = 1 << 10
};
typedef struct scape_ability {
    scape_time ready;
    scape_time recharged;
    scape_time cooldown;
    scape_time next_time;
    scape_time hold_time;
    scape_time held_time;
    scape_time travel_time;
    scape_time guard_time;
    scape_def def;
    scape_def weapon;
    uint32_t button;
    uint32_t input;
    uint32_t flags;
    uint32_t charges, most_charges;
    uint32_t steps, steps_done;
    uint32_t next_button;
    uint32_t next_input;
    float reach;
    float damage;
    float distance;
} scape_ability;
extern scape_status scape_world_abilities(const scape_world *world, uint32_t player,
                                             scape_ability *abilities, uint32_t capacity,
                                             size_t stride, uint32_t *count, scape_error *error);
extern scape_status scape_world_judge(const scape_world *world, uint32_t player,
                                         scape_def ability, scape_time stamp,
                                         scape_judgement *judgement, size_t size,
                                         scape_error *error);
typedef struct scape_bot scape_bot;
enum {
    SCAPE_BOT_RHYTHM = 0,
    SCAPE_BOT_MASHER = 1,
    SCAPE_BOT_IDLE = 2
};
typedef struct scape_bot_desc {
    uint32_t size;
    uint32_t kind;
    scape_allocator allocator;
    uint64_t seed;
    scape_time timing_sd;
    scape_time reaction;
    uint32_t player;
    uint32_t reserved;
    scape_time timing_bias;
    float reaction_spread;
    float overlooks;
    float aim_error;
    uint32_t is_curious;
} scape_bot_desc;
extern void scape_bot_desc_init(scape_bot_desc *desc, size_t size);
enum { SCAPE_SKILL_NOVICE = 1, SCAPE_SKILL_AVERAGE = 2, SCAPE_SKILL_EXPERT = 3 };
extern scape_status scape_bot_desc_set_skill(scape_bot_desc *desc, uint32_t skill,
                                                scape_error *error);
extern scape_status scape_bot_create(const scape_bot_desc *desc, scape_bot **bot,
                                        scape_error *error);
extern void scape_bot_destroy(scape_bot *bot);
extern scape_status scape_bot_play(scape_bot *bot, scape_world *world, scape_error *error);
typedef struct scape_bot_input {
    scape_time stamps[16];
    scape_time release_stamps[16];
    scape_sticks sticks;
    uint32_t pressed;
    uint32_t released;
    uint32_t reserved;
} scape_bot_input;
extern scape_status scape_bot_decide(scape_bot *bot, scape_world *world, scape_bot_input *input,
                                        size_t size, scape_error *error);
typedef struct scape_clock scape_clock;
typedef struct scape_clock_desc {
    uint32_t size;
    uint32_t marks;
    const scape_song *song;
    scape_time origin;
    scape_beat count_in;
    scape_time lead;
    scape_allocator allocator;
} scape_clock_desc;
typedef struct scape_transition {
    scape_boundary boundary;
    scape_beat fade_in;
    scape_beat fade_out;
    uint32_t song;
    int32_t enter;
} scape_transition;
typedef struct scape_booking {
    scape_time time;
    scape_beat beat;
    uint32_t id;
    uint32_t reserved;
} scape_booking;
typedef struct scape_voice {
    scape_time song_time;
    uint32_t song;
    uint32_t segment;
    float gain;
    uint32_t reserved;
} scape_voice;
extern void scape_clock_desc_init(scape_clock_desc *desc, size_t size);
extern scape_status scape_clock_create(const scape_clock_desc *desc, scape_clock **clock,
                                          scape_error *error);
extern void scape_clock_destroy(scape_clock *clock);
extern scape_status scape_clock_add_song(scape_clock *clock, const scape_song *song,
                                            uint32_t *id, scape_error *error);
extern void scape_clock_advance(scape_clock *clock, scape_time time);
extern int32_t scape_clock_next_mark(scape_clock *clock, scape_mark *mark, size_t size);
extern uint32_t scape_clock_look_ahead(const scape_clock *clock, uint32_t kinds, scape_time from,
                                          scape_time until, scape_mark *marks, uint32_t capacity,
                                          size_t stride);
extern scape_time scape_clock_time(const scape_clock *clock);
extern scape_beat scape_clock_beat_at(const scape_clock *clock, scape_time time);
extern scape_time scape_clock_time_of(const scape_clock *clock, scape_beat beat);
extern scape_status scape_clock_position(const scape_clock *clock, scape_time time,
                                            scape_position *position, size_t size,
                                            scape_error *error);
extern uint32_t scape_clock_voices(const scape_clock *clock, scape_time time,
                                      scape_voice *voices, uint32_t capacity, size_t stride);
extern scape_status scape_clock_judge(const scape_clock *clock, scape_time stamp,
                                         float window_scale, scape_judgement *judgement,
                                         size_t size, scape_error *error);
extern scape_status scape_clock_quantise(const scape_clock *clock,
                                            const scape_boundary *boundary, scape_time time,
                                            scape_booking *found, scape_error *error);
extern scape_status scape_clock_play(scape_clock *clock, const scape_transition *transition,
                                        scape_booking *booking, scape_error *error);
extern scape_status scape_clock_sting(scape_clock *clock, const scape_boundary *boundary,
                                         uint32_t tag, scape_booking *booking, scape_error *error);
extern scape_status scape_clock_fade(scape_clock *clock, const scape_boundary *boundary,
                                        uint32_t channel, float gain, scape_beat beats,
                                        scape_booking *booking, scape_error *error);
extern float scape_clock_gain(const scape_clock *clock, uint32_t channel, scape_time time);
extern scape_status scape_clock_cancel(scape_clock *clock, uint32_t id, scape_error *error);
extern scape_status scape_clock_pause(scape_clock *clock, scape_time time, scape_error *error);
extern scape_status scape_clock_resume(scape_clock *clock, scape_time time, scape_error *error);
extern scape_status scape_clock_set_rate(scape_clock *clock, scape_time time,
                                            const scape_ratio *rate, scape_error *error);
extern scape_status scape_clock_seek(scape_clock *clock, scape_time time, scape_time song_time,
                                        scape_error *error);
enum {
    SCAPE_CELL_FLOOR = 0,
    SCAPE_CELL_WALL = 1,
    SCAPE_CELL_COVER = 2,
    SCAPE_CELL_PIT = 3,
    SCAPE_CELL_SLOPE_EAST = 4,
    SCAPE_CELL_SLOPE_SOUTH = 5,
    SCAPE_CELL_SLOPE_WEST = 6,
    SCAPE_CELL_SLOPE_NORTH = 7,
    SCAPE_CELL_COUNT = 8
};
enum {
    SCAPE_BLOCKED_BY_WALLS = 1 << SCAPE_CELL_WALL,
    SCAPE_BLOCKED_BY_COVER = 1 << SCAPE_CELL_COVER,
    SCAPE_BLOCKED_BY_PITS = 1 << SCAPE_CELL_PIT,
    SCAPE_BLOCKED_ON_FOOT = SCAPE_BLOCKED_BY_WALLS | SCAPE_BLOCKED_BY_COVER | SCAPE_BLOCKED_BY_PITS
};
enum {
    SCAPE_SHAPE_CIRCLE = 1,
    SCAPE_SHAPE_CONE = 2,
    SCAPE_SHAPE_RING = 3,
    SCAPE_SHAPE_BOX = 4
};
typedef struct scape_shape {
    uint32_t kind;
    scape_vec2 origin;
    scape_vec2 direction;
    float reach;
    float width;
    float degrees;
} scape_shape;
extern float scape_shape_distance(const scape_shape *shape, const scape_vec2 *point);
enum {
    SCAPE_QUESTION_SWEEP = 1,
    SCAPE_QUESTION_ROUTE = 2,
    SCAPE_QUESTION_CHASE = 3,
    SCAPE_QUESTION_REACH = 4
};
typedef struct scape_question {
    uint32_t kind;
    uint32_t entity;
    uint32_t blocked_by;
    float radius;
    scape_vec2 from;
    scape_vec2 to;
    float from_altitude;
    float to_altitude;
} scape_question;
typedef struct scape_answer {
    float value;
    scape_vec2 point;
    float rise;
} scape_answer;
enum {
    SCAPE_ENTITY_PLAYER = 1 << 0,
    SCAPE_ENTITY_ENEMY = 1 << 1,
    SCAPE_ENTITY_PROJECTILE = 1 << 2,
    SCAPE_ENTITY_SHELL = 1 << 3,
    SCAPE_ENTITY_PROP = 1 << 4,
    SCAPE_ENTITY_ANY = 0xFFFF
};
enum { SCAPE_TEAM_ENEMIES = 0, SCAPE_TEAM_PLAYERS = 1, SCAPE_TEAM_NEUTRAL = 2 };
enum {
    SCAPE_CYCLE_MOVE = 0,
    SCAPE_CYCLE_CHARGE = 1,
    SCAPE_CYCLE_ATTACK = 2,
    SCAPE_CYCLE_RELOAD = 3
};
enum {
    SCAPE_AWARE_IDLE = 0,
    SCAPE_AWARE_INVESTIGATING = 1,
    SCAPE_AWARE_ENGAGED = 2,
    SCAPE_AWARE_SEARCHING = 3
};
enum {
    SCAPE_SENSE_NEAR = 0,
    SCAPE_SENSE_SIGHT = 1,
    SCAPE_SENSE_SOUND = 2,
    SCAPE_SENSE_DAMAGE = 3,
    SCAPE_SENSE_TOUCH = 4,
    SCAPE_SENSE_COUNT = 5
};
enum {
    SCAPE_IS_FLIPPED = 1 << 0,
    SCAPE_IS_FROZEN = 1 << 3,
    SCAPE_IS_STUNNED = 1 << 4,
    SCAPE_IS_STAGGERED = 1 << 5,
    SCAPE_IS_INVULNERABLE = 1 << 6,
    SCAPE_IS_DASHING = 1 << 7,
    SCAPE_IS_HIT_STOPPED = 1 << 8,
    SCAPE_IS_FALLEN = 1 << 9,
    SCAPE_IS_ASLEEP = 1 << 10,
    SCAPE_IS_HOSTED = 1 << 11,
    SCAPE_IS_SPENT = 1 << 12,
    SCAPE_IS_ON_BEAT = 1 << 13,
    SCAPE_IS_BOSS = 1 << 14,
    SCAPE_IS_PASSIVE = 1 << 15,
    SCAPE_IS_TOUCHED = 1 << 16
};
typedef struct scape_pose {
    scape_vec2 position;
    scape_vec2 facing;
    float height;
} scape_pose;
typedef struct scape_view {
    scape_entity id;
    uint32_t kind;
    scape_def def;
    uint32_t flags;
    scape_pose previous;
    scape_pose pose;
    scape_vec2 velocity;
    float radius;
    int32_t priority;
    uint32_t team;
    uint32_t tag;
    scape_vec2 wish;
    float wish_height;
    float tilt;
    int32_t health;
    int32_t max_health;
    uint32_t cycle;
    uint32_t awareness;
    scape_entity target;
    scape_def move;
    scape_beat move_starts;
    scape_beat move_lands;
    scape_beat move_ends;
    float elevation;
    float floor;
    float stature;
    float climb;
} scape_view;
extern scape_status scape_world_entities(const scape_world *world, uint32_t kinds,
                                            scape_view *views, uint32_t capacity, size_t stride,
                                            uint32_t *count, scape_error *error);
extern scape_status scape_world_entity(const scape_world *world, scape_entity id,
                                          scape_view *view, size_t size, scape_error *error);
extern void scape_sort_for_drawing(scape_view *views, uint32_t count, size_t stride);
typedef struct scape_effect {
    scape_def def;
    uint32_t stacks;
    uint32_t beats_left;
    scape_entity giver;
    scape_beat until;
    scape_def rarity;
    uint32_t is_tie;
} scape_effect;
extern scape_status scape_world_effects(const scape_world *world, scape_entity actor,
                                           scape_effect *effects, uint32_t capacity, size_t stride,
                                           uint32_t *count, scape_error *error);
extern int32_t scape_world_has_tag(const scape_world *world, scape_entity id, const char *tag);
extern scape_status scape_world_stat(const scape_world *world, scape_entity actor,
                                        scape_def stat, float *value, scape_error *error);
typedef struct scape_memory {
    scape_vec2 point;
    scape_beat age;
} scape_memory;
typedef struct scape_brain {
    scape_memory memories[SCAPE_SENSE_COUNT];
    scape_shape sight;
    scape_vec2 goal;
    scape_vec2 waypoint;
    int32_t rule;
    scape_def token;
    uint32_t tier;
    uint32_t is_waiting;
} scape_brain;
extern scape_status scape_world_brain(const scape_world *world, scape_entity actor,
                                         scape_brain *brain, size_t size, scape_error *error);
enum {
    SCAPE_CONTROL_HOST_MOVES = 1 << 0,
    SCAPE_CONTROL_BRAIN_OFF = 1 << 1
};
typedef struct scape_spawn {
    scape_def def;
    scape_vec2 position;
    scape_vec2 facing;
    uint32_t tier;
    scape_def trait;
    uint32_t alerted;
    uint32_t control;
    uint32_t is_ally;
    uint32_t area;
    uint32_t tag;
    float elevation;
} scape_spawn;
extern scape_status scape_world_spawn(scape_world *world, const scape_spawn *spawn, size_t size,
                                         scape_entity *id, scape_error *error);
extern scape_status scape_world_despawn(scape_world *world, scape_entity actor,
                                           scape_error *error);
extern scape_status scape_world_damage(scape_world *world, scape_entity actor,
                                          scape_entity source, int32_t amount, scape_error *error);
extern scape_status scape_world_heal(scape_world *world, scape_entity actor, int32_t amount,
                                        scape_error *error);
extern scape_status scape_world_give(scape_world *world, scape_entity actor, scape_def effect,
                                        scape_error *error);
extern scape_status scape_world_take(scape_world *world, scape_entity actor, scape_def effect,
                                        scape_error *error);
extern scape_status scape_world_equip(scape_world *world, scape_entity actor, uint32_t slot,
                                         scape_def weapon, scape_error *error);
extern scape_status scape_world_fire(scape_world *world, scape_entity actor,
                                        scape_def projectile, const scape_vec2 *from,
                                        const scape_vec2 *direction, scape_error *error);
extern scape_status scape_world_fire_pitched(scape_world *world, scape_entity actor,
                                                scape_def projectile, const scape_vec2 *from,
                                                float altitude, const scape_vec2 *direction,
                                                float pitch, scape_error *error);
extern scape_status scape_world_signal(scape_world *world, scape_entity actor, scape_def signal,
                                          scape_error *error);
extern scape_status scape_world_signal_with(scape_world *world, scape_entity actor,
                                               scape_def signal, const double *numbers,
                                               uint32_t count, scape_error *error);
extern scape_status scape_world_set_tag(scape_world *world, scape_entity actor, uint32_t tag,
                                           scape_error *error);
extern scape_status scape_world_set_control(scape_world *world, scape_entity actor,
                                               uint32_t control, scape_error *error);
extern scape_status scape_world_alert(scape_world *world, scape_entity actor,
                                         scape_entity target, scape_error *error);
extern scape_status scape_world_order_walk(scape_world *world, scape_entity actor,
                                              const scape_vec2 *point, scape_error *error);
extern scape_status scape_world_order_move(scape_world *world, scape_entity actor,
                                              scape_def move, scape_entity target,
                                              scape_error *error);
extern scape_status scape_world_order_walk_on(scape_world *world, scape_entity actor,
                                                 const scape_vec2 *point, float elevation,
                                                 scape_error *error);
extern scape_status scape_world_noise(scape_world *world, const scape_vec2 *point, float radius,
                                         scape_error *error);
extern scape_status scape_world_noise_on(scape_world *world, const scape_vec2 *point,
                                            float elevation, float radius, scape_error *error);
extern scape_status scape_world_add_wander_box(scape_world *world, uint32_t area,
                                                  const scape_vec2 *centre,
                                                  const scape_vec2 *half_size, scape_error *error);
extern scape_status scape_world_add_patrol_node(scape_world *world, uint32_t area,
                                                   const scape_vec2 *point, scape_error *error);
enum {
    SCAPE_EVENT_EVENTS_LOST = 1,
    SCAPE_EVENT_LIMIT_REACHED = 2,
    SCAPE_EVENT_STOPPED = 3,
    SCAPE_EVENT_STARTING = 4,
    SCAPE_EVENT_RATE_CHANGED = 5,
    SCAPE_EVENT_COUNT_IN = 6,
    SCAPE_EVENT_BEAT = 10,
    SCAPE_EVENT_TIMING = 11,
    SCAPE_EVENT_CUE = 12,
    SCAPE_EVENT_SONG_BOOKED = 13,
    SCAPE_EVENT_SONG_STARTED = 14,
    SCAPE_EVENT_LAYERS_BOOKED = 15,
    SCAPE_EVENT_PRESS = 20,
    SCAPE_EVENT_ATTACK = 21,
    SCAPE_EVENT_COMBO_RESET = 22,
    SCAPE_EVENT_ABILITY = 23,
    SCAPE_EVENT_ABILITY_REFUSED = 24,
    SCAPE_EVENT_SPAWNED = 30,
    SCAPE_EVENT_DAMAGED = 31,
    SCAPE_EVENT_HEALED = 32,
    SCAPE_EVENT_DIED = 33,
    SCAPE_EVENT_VANISHED = 34,
    SCAPE_EVENT_STUNNED = 35,
    SCAPE_EVENT_STAGGERED = 36,
    SCAPE_EVENT_FROZEN = 37,
    SCAPE_EVENT_THAWED = 38,
    SCAPE_EVENT_DASHED = 39,
    SCAPE_EVENT_TELEPORTED = 40,
    SCAPE_EVENT_EFFECT_GAINED = 41,
    SCAPE_EVENT_EFFECT_LOST = 42,
    SCAPE_EVENT_EFFECT_TRIGGERED = 43,
    SCAPE_EVENT_REVIVED = 44,
    SCAPE_EVENT_VARIABLE_CHANGED = 45,
    SCAPE_EVENT_DODGED = 46,
    SCAPE_EVENT_MOVE_STARTED = 50,
    SCAPE_EVENT_MOVE_COMMITTED = 51,
    SCAPE_EVENT_MOVE_CUE = 52,
    SCAPE_EVENT_MOVE_NEARLY_DONE = 53,
    SCAPE_EVENT_MOVE_ENDED = 54,
    SCAPE_EVENT_MOVE_CANCELLED = 55,
    SCAPE_EVENT_PREVIEW = 60,
    SCAPE_EVENT_PREVIEW_CANCELLED = 61,
    SCAPE_EVENT_STRIKE = 62,
    SCAPE_EVENT_SHOT = 63,
    SCAPE_EVENT_SHOT_SPENT = 64,
    SCAPE_EVENT_SHOT_TURNED = 69,
    SCAPE_EVENT_CHAIN = 65,
    SCAPE_EVENT_CYCLE = 70,
    SCAPE_EVENT_AWARENESS = 71,
    SCAPE_EVENT_SAID = 72,
    SCAPE_EVENT_SIGNAL = 73,
    SCAPE_EVENT_TOKEN_BOOKED = 74,
    SCAPE_EVENT_TOKEN_RETURNED = 75,
    SCAPE_EVENT_TRACE_RULE = 80,
    SCAPE_EVENT_TRACE_DAMAGE = 81,
    SCAPE_EVENT_TRACE_TRIGGER = 82,
    SCAPE_EVENT_TRACE_TERM = 83,
    SCAPE_EVENT_TRACE_MODIFIER = 84
};
enum {
    SCAPE_EVENT_ON_BEAT = 1 << 0,
    SCAPE_EVENT_PERFECT = 1 << 1,
    SCAPE_EVENT_CRIT = 1 << 2,
    SCAPE_EVENT_SHIELDED = 1 << 3,
    SCAPE_EVENT_FATAL = 1 << 4,
    SCAPE_EVENT_USED_UP = 1 << 5
};
enum {
    SCAPE_LIMIT_ACTORS = 1,
    SCAPE_LIMIT_PROJECTILES = 2,
    SCAPE_LIMIT_HAZARDS = 3,
    SCAPE_LIMIT_EFFECTS = 4,
    SCAPE_LIMIT_CHAIN = 5,
    SCAPE_LIMIT_MARKS = 6,
    SCAPE_LIMIT_SONGS = 7,
    SCAPE_LIMIT_PROPS = 8,
    SCAPE_LIMIT_IDS = 9,
    SCAPE_LIMIT_ACTIONS = 10,
    SCAPE_LIMIT_MUSIC = 11,
    SCAPE_LIMIT_DELAYS = 12,
    SCAPE_LIMIT_COOLDOWNS = 13,
    SCAPE_LIMIT_BLOWS = 14
};
enum {
    SCAPE_SPENT_ON_TARGET = 1,
    SCAPE_SPENT_ON_WALL = 2,
    SCAPE_SPENT_OUT_OF_RANGE = 3,
    SCAPE_SPENT_BY_ACTION = 4
};
enum { SCAPE_TURNED_BY_WALL = 1, SCAPE_TURNED_BY_REFLECTION = 2 };
enum {
    SCAPE_WHY_CHOSEN = 0,
    SCAPE_WHY_OUT_OF_RANGE = 1,
    SCAPE_WHY_NO_SIGHT = 2,
    SCAPE_WHY_NOT_FACING = 3,
    SCAPE_WHY_NO_TOKEN = 4,
    SCAPE_WHY_COOLING_DOWN = 5,
    SCAPE_WHY_USED_UP = 6,
    SCAPE_WHY_STUNNED = 7,
    SCAPE_WHY_NO_SPOT = 8,
    SCAPE_WHY_JUST_RELOADED = 9,
    SCAPE_WHY_CONDITION = 10,
    SCAPE_WHY_UNLESS = 11,
    SCAPE_WHY_CANCELLED = 12,
    SCAPE_WHY_WORN_OFF = 13,
    SCAPE_WHY_FROZEN = 14,
    SCAPE_WHY_JUST_GAINED = 15,
    SCAPE_WHY_OWN_DOING = 16,
    SCAPE_WHY_CHAIN_CAP = 17,
    SCAPE_WHY_RECOVERING = 18,
    SCAPE_WHY_COST = 19,
    SCAPE_WHY_OFF_BEAT = 20
};
enum {
    SCAPE_FACTOR_WEAPON = 0,
    SCAPE_FACTOR_ATTACK = 1,
    SCAPE_FACTOR_BEAT = 2,
    SCAPE_FACTOR_CRIT = 3,
    SCAPE_FACTOR_DEALT = 4,
    SCAPE_FACTOR_TAKEN = 5,
    SCAPE_FACTOR_COUNT = 6
};
typedef struct scape_event {
    uint32_t kind;
    uint32_t flags;
    uint64_t key;
    scape_time time;
    scape_beat beat;
    scape_time when;
    scape_entity source;
    scape_entity target;
    scape_def def;
    uint32_t detail;
    int32_t amount;
    scape_vec2 point;
    float values[6];
    uint32_t tag;
    float elevation;
    float height;
} scape_event;
extern int32_t scape_world_next_event(scape_world *world, scape_event *event, size_t size);
extern uint32_t scape_world_read_events(scape_world *world, scape_event *events,
                                           uint32_t capacity, size_t stride);
extern const char *scape_event_name(uint32_t kind);
extern const char *scape_event_warning(const scape_event *event);
extern scape_status scape_world_set_tracing(scape_world *world, int32_t on, scape_error *error);
typedef struct scape_strike_event {
    scape_shape shape;
    float slope;
    scape_entity id;
    scape_entity attacker;
    scape_def hazard;
} scape_strike_event;
extern int32_t scape_read_strike_event(const scape_event *event, scape_strike_event *strike,
                                          size_t size);
typedef struct scape_damage_event {
    scape_time touched;
    scape_entity attacker;
    scape_entity victim;
    scape_def by;
    int32_t damage;
    uint32_t combo_step;
    uint32_t flags;
} scape_damage_event;
extern int32_t scape_read_damage_event(const scape_event *event, scape_damage_event *damage,
                                          size_t size);
typedef struct scape_press_event {
    scape_time error;
    scape_entity player;
    scape_def def;
    int32_t verdict;
    uint32_t grade;
    uint32_t is_on_beat;
    uint32_t is_used_up;
} scape_press_event;
extern int32_t scape_read_press_event(const scape_event *event, scape_press_event *press,
                                         size_t size);
typedef struct scape_ability_event {
    scape_time error;
    scape_entity player;
    scape_def ability;
    uint32_t refusal;
    uint32_t button;
    uint32_t grade;
    uint32_t is_on_beat;
} scape_ability_event;
extern int32_t scape_read_ability_event(const scape_event *event, scape_ability_event *ability,
                                           size_t size);
typedef struct scape_travel_event {
    scape_time arrives;
    scape_vec2 from;
    scape_vec2 to;
    float to_altitude;
    scape_entity actor;
} scape_travel_event;
extern int32_t scape_read_travel_event(const scape_event *event, scape_travel_event *travel,
                                          size_t size);
typedef struct scape_variable_event {
    scape_def variable;
    scape_entity actor;
    scape_def effect;
    float value;
    float change;
} scape_variable_event;
extern int32_t scape_read_variable_event(const scape_event *event,
                                            scape_variable_event *variable, size_t size);
typedef struct scape_loot_event {
    scape_entity player;
    scape_entity prop;
    scape_def goods;
    scape_def currency;
    int32_t gain;
} scape_loot_event;
extern int32_t scape_read_loot_event(const scape_event *event, scape_loot_event *loot,
                                        size_t size);
enum {
    SCAPE_STRIKE_ACTIVE = 1 << 0,
    SCAPE_STRIKE_TRACKING = 1 << 1,
    SCAPE_STRIKE_PROJECTILE = 1 << 2,
    SCAPE_STRIKE_AIM = 1 << 3,
    SCAPE_STRIKE_ARROW = 1 << 4,
    SCAPE_STRIKE_LOBBED = 1 << 5,
    SCAPE_STRIKE_ON_GROUND = 1 << 6,
    SCAPE_STRIKE_ON_BEAT = 1 << 7,
    SCAPE_STRIKE_STOPS_AT_WALLS = 1 << 8,
    SCAPE_STRIKE_UNEVEN = 1 << 9,
    SCAPE_STRIKE_LATER = 1 << 10,
    SCAPE_STRIKE_THROUGH_WALLS = 1 << 11,
    SCAPE_STRIKE_CURVED = 1 << 14,
    SCAPE_STRIKE_FILLS_FLOOR = 1 << 15
};
typedef struct scape_lag {
    float after;
    float behind;
} scape_lag;
typedef struct scape_strike {
    scape_entity id;
    scape_entity source;
    scape_def def;
    uint32_t flags;
    uint32_t hurts;
    scape_shape shape;
    scape_vec2 velocity;
    float growth;
    float spin;
    float full_reach;
    scape_vec2 from;
    scape_time shape_time;
    scape_time shown;
    scape_time strikes;
    scape_time ends;
    scape_beat strike_beat;
    scape_lag lags[6];
    scape_vec2 arm;
    float elevation;
    float bottom, top;
    float slope;
    scape_vec2 eye;
    scape_vec2 acceleration;
    scape_vec2 jerk;
    float climb, gravity;
} scape_strike;
extern scape_status scape_world_forecast(const scape_world *world, uint32_t teams,
                                            scape_strike *strikes, uint32_t capacity, size_t stride,
                                            uint32_t *count, scape_error *error);
extern scape_status scape_world_telegraphs(const scape_world *world, uint32_t teams,
                                              scape_strike *strikes, uint32_t capacity,
                                              size_t stride, uint32_t *count, scape_error *error);
extern void scape_strike_shape_at(const scape_strike *strike, scape_time time,
                                     scape_shape *shape);
extern int32_t scape_strike_touches(const scape_strike *strike, scape_time time,
                                       const scape_view *actor);
typedef struct scape_formula scape_formula;
typedef struct scape_formula_desc {
    uint32_t size;
    uint32_t subject_count;
    const scape_content *content;
    const char *text;
    const char *const *subjects;
    scape_allocator allocator;
    uint32_t is_test;
    uint32_t reserved;
} scape_formula_desc;
extern void scape_formula_desc_init(scape_formula_desc *desc, size_t size);
extern scape_status scape_formula_compile(const scape_formula_desc *desc,
                                             scape_formula **formula, scape_error *error);
extern void scape_formula_destroy(scape_formula *formula);
extern scape_status scape_world_evaluate(const scape_world *world, const scape_formula *formula,
                                            const scape_entity *actors, uint32_t actor_count,
                                            double *value, scape_error *error);
typedef struct scape_term {
    const char *name;
    double value;
    uint32_t is_truth;
    uint32_t reserved;
} scape_term;
extern scape_status scape_world_terms(const scape_world *world, const scape_formula *formula,
                                         const scape_entity *actors, uint32_t actor_count,
                                         scape_term *terms, uint32_t capacity, size_t stride,
                                         uint32_t *count, scape_error *error);
extern const scape_formula *scape_content_formula(const scape_content *content, uint32_t number);
extern const char *scape_formula_text(const scape_formula *formula);
extern const char *scape_formula_name(const scape_formula *formula, uint32_t index);
extern scape_status scape_world_format(const scape_world *world, scape_entity actor,
                                          scape_def definition, const char *language,
                                          const char *part, char *text, size_t capacity,
                                          scape_error *error);
typedef struct scape_grid {
    uint32_t width;
    uint32_t height;
    const uint8_t *cells;
} scape_grid;
extern scape_status scape_world_grid(const scape_world *world, scape_grid *grid,
                                        scape_error *error);
extern scape_status scape_world_set_grid(scape_world *world, const scape_grid *grid,
                                            scape_error *error);
typedef struct scape_placement {
    scape_entity actor;
    scape_pose pose;
    scape_vec2 velocity;
    float elevation;
} scape_placement;
extern scape_status scape_world_place(scape_world *world, const scape_placement *placements,
                                         uint32_t count, size_t stride, scape_error *error);
extern scape_status scape_world_questions(const scape_world *world,
                                             const scape_question **questions, uint32_t *count,
                                             scape_error *error);
extern scape_status scape_world_answer(scape_world *world, const scape_answer *answers,
                                          uint32_t count, scape_error *error);
extern scape_status scape_world_ask(scape_world *world, const scape_question *questions,
                                       scape_answer *answers, uint32_t count, scape_error *error);
extern scape_status scape_world_path(scape_world *world, const scape_question *route,
                                        scape_vec2 *corners, uint32_t capacity, uint32_t *count,
                                        float *length, scape_error *error);
extern scape_status scape_world_distances(scape_world *world, const scape_question *route,
                                             float *distances, uint32_t capacity,
                                             scape_error *error);
extern scape_status scape_world_touching(scape_world *world, const scape_shape *shape,
                                            uint32_t teams, scape_entity *actors, uint32_t capacity,
                                            uint32_t *count, scape_error *error);
extern uint32_t scape_rules_version(void);
extern scape_status scape_world_record(scape_world *world, uint32_t check_interval,
                                          scape_error *error);
extern scape_status scape_world_write_replay(const scape_world *world, void *buffer,
                                                size_t capacity, size_t *size, scape_error *error);
extern void scape_world_stop_recording(scape_world *world);
typedef struct scape_replay scape_replay;
extern scape_status scape_replay_open(const scape_bytes *bytes, const scape_allocator *allocator,
                                         scape_replay **replay, scape_error *error);
extern void scape_replay_destroy(scape_replay *replay);
extern scape_world *scape_replay_world(scape_replay *replay);
typedef struct scape_replay_info {
    uint64_t first_tick;
    uint64_t last_tick;
    uint64_t tick;
    uint64_t seed;
    uint64_t final_hash;
    uint64_t diverged_at;
    uint32_t check_interval;
    uint32_t rules_version;
} scape_replay_info;
extern scape_status scape_replay_describe(const scape_replay *replay, scape_replay_info *info,
                                             size_t size, scape_error *error);
extern scape_status scape_replay_verify_rules(const scape_replay *replay, scape_error *error);
extern scape_status scape_replay_step(scape_replay *replay, scape_error *error);
extern scape_status scape_replay_seek(scape_replay *replay, uint64_t tick, scape_error *error);
typedef struct scape_sync scape_sync;
typedef struct scape_offsets {
    scape_time audio;
    scape_time input;
    scape_time display;
} scape_offsets;
typedef struct scape_sync_desc {
    uint32_t size;
    uint32_t rate;
    int64_t wrap_frames;
    scape_offsets offsets;
    scape_allocator allocator;
} scape_sync_desc;
extern void scape_sync_desc_init(scape_sync_desc *desc, size_t size);
extern scape_status scape_sync_create(const scape_sync_desc *desc, scape_sync **sync,
                                         scape_error *error);
extern void scape_sync_destroy(scape_sync *sync);
extern scape_status scape_sync_report(scape_sync *sync, scape_time host_time, int64_t frames,
                                         scape_error *error);
extern scape_status scape_sync_poll(scape_sync *sync, scape_time host_time, int64_t frames,
                                       scape_error *error);
extern scape_status scape_sync_set_origin(scape_sync *sync, int64_t frames, scape_error *error);
extern scape_status scape_sync_change_device(scape_sync *sync, scape_time origin, uint32_t rate,
                                                scape_error *error);
extern void scape_sync_reset(scape_sync *sync);
extern scape_status scape_sync_set_offsets(scape_sync *sync, const scape_offsets *offsets,
                                              scape_error *error);
extern scape_time scape_sync_advance(scape_sync *sync, scape_time host_time);
extern scape_time scape_sync_display_time(const scape_sync *sync);
extern scape_time scape_sync_press_time(const scape_sync *sync, scape_time host_time);
extern double scape_sync_speed(const scape_sync *sync);
enum {
    SCAPE_TAPS_STEADY = 0,
    SCAPE_TAPS_TOO_FEW = 1,
    SCAPE_TAPS_SCATTERED = 2
};
typedef struct scape_calibration {
    scape_time offset;
    scape_time adjustment;
    scape_time scatter;
    int32_t verdict;
    int32_t reserved;
} scape_calibration;
extern scape_status scape_calibrate(const scape_time *taps, uint32_t count, scape_time period,
                                       scape_calibration *calibration, scape_error *error);
typedef struct scape_transport scape_transport;
enum {
    SCAPE_AUDIO_DEVICE = 0,
    SCAPE_AUDIO_TRACK = 1,
    SCAPE_AUDIO_NONE = 2
};
enum {
    SCAPE_TRANSPORT_HOST_TICKS = 1 << 0
};
typedef struct scape_transport_desc {
    uint32_t size;
    uint32_t audio;
    uint32_t rate;
    uint32_t flags;
    int64_t wrap_frames;
    scape_offsets offsets;
    scape_time lead;
    scape_time catch_up;
    scape_allocator allocator;
} scape_transport_desc;
extern void scape_transport_desc_init(scape_transport_desc *desc, size_t size);
extern scape_status scape_transport_create(const scape_transport_desc *desc,
                                              scape_transport **transport, scape_error *error);
extern void scape_transport_destroy(scape_transport *transport);
extern scape_status scape_transport_play(scape_transport *transport, scape_world *world,
                                            scape_error *error);
extern scape_status scape_transport_play_replay(scape_transport *transport, scape_replay *replay,
                                                   scape_error *error);
extern scape_status scape_transport_play_clock(scape_transport *transport, scape_clock *clock,
                                                  scape_error *error);
extern scape_world *scape_transport_world(const scape_transport *transport);
extern scape_clock *scape_transport_clock(const scape_transport *transport);
extern void scape_transport_report(scape_transport *transport, scape_time host_time,
                                      int64_t frames);
extern scape_status scape_transport_poll(scape_transport *transport, scape_time host_time,
                                            int64_t frames, scape_error *error);
extern scape_status scape_transport_set_offsets(scape_transport *transport,
                                                   const scape_offsets *offsets,
                                                   scape_error *error);
extern scape_status scape_transport_change_audio(scape_transport *transport, uint32_t audio,
                                                    uint32_t rate, scape_error *error);
extern scape_status scape_transport_frame(scape_transport *transport, scape_time host_time,
                                             scape_event *event, size_t size, scape_error *error);
extern scape_status scape_transport_press(scape_transport *transport, uint32_t player,
                                             uint32_t button, scape_time host_time,
                                             scape_error *error);
extern scape_status scape_transport_release(scape_transport *transport, uint32_t player,
                                               uint32_t button, scape_time host_time,
                                               scape_error *error);
extern scape_time scape_transport_stamp(scape_transport *transport, scape_time host_time);
extern scape_status scape_transport_pause(scape_transport *transport, scape_error *error);
extern scape_status scape_transport_resume(scape_transport *transport, uint32_t count_in_beats,
                                              scape_error *error);
extern scape_status scape_transport_set_rate(scape_transport *transport, const scape_ratio *rate,
                                                scape_error *error);
extern scape_status scape_transport_seek(scape_transport *transport, scape_time time,
                                            scape_error *error);
enum {
    SCAPE_PLAYBACK_PAUSED = 0,
    SCAPE_PLAYBACK_STARTING = 1,
    SCAPE_PLAYBACK_PLAYING = 2,
    SCAPE_PLAYBACK_ENDED = 3
};
typedef struct scape_playback {
    scape_time time;
    scape_time heard;
    scape_time jitter;
    double speed;
    float blend;
    uint32_t state;
    uint32_t count;
    float count_phase;
} scape_playback;
extern scape_status scape_transport_playback(const scape_transport *transport,
                                                scape_playback *playback, size_t size,
                                                scape_error *error);
extern scape_time scape_transport_audio_time(const scape_transport *transport,
                                                scape_time world_time);
extern scape_time scape_transport_world_time(const scape_transport *transport,
                                                scape_time audio_time);
typedef struct scape_span {
    scape_time starts;
    scape_time played;
    scape_ratio rate;
} scape_span;
extern uint32_t scape_transport_spans(const scape_transport *transport, scape_span *spans,
                                         uint32_t capacity, size_t stride);
typedef struct scape_mixer scape_mixer;
enum { SCAPE_SAMPLES_FLOAT = 0, SCAPE_SAMPLES_INT16 = 1 };
enum {
    SCAPE_MIXER_QUEUED = 1 << 0
};
typedef struct scape_mixer_desc {
    uint32_t size;
    uint32_t rate;
    scape_transport *transport;
    uint32_t format;
    uint32_t flags;
    uint32_t max_stems;
    uint32_t max_effects;
    scape_allocator allocator;
} scape_mixer_desc;
extern void scape_mixer_desc_init(scape_mixer_desc *desc, size_t size);
extern scape_status scape_mixer_create(const scape_mixer_desc *desc, scape_mixer **mixer,
                                          scape_error *error);
extern void scape_mixer_destroy(scape_mixer *mixer);
typedef struct scape_sound {
    const char *name;
    const void *frames;
    int64_t length;
    int64_t loop_start;
    int64_t loop_end;
    uint32_t rate;
    uint32_t channels;
    uint32_t format;
    uint32_t stinger;
} scape_sound;
extern scape_status scape_mixer_add(scape_mixer *mixer, const scape_sound *sound, size_t size,
                                       scape_error *error);
extern scape_status scape_mixer_remove(scape_mixer *mixer, const char *name, scape_error *error);
extern const char *scape_mixer_missing(const scape_mixer *mixer);
extern scape_status scape_mixer_update(scape_mixer *mixer, scape_error *error);
extern void scape_mixer_render(scape_mixer *mixer, scape_time host_time, void *samples,
                                  uint32_t frames);
enum {
    SCAPE_PLAY_AT_ONCE = 0,
    SCAPE_PLAY_AT_MUSIC_TIME = 1,
    SCAPE_PLAY_AT_AUDIO_TIME = 2
};
typedef struct scape_sound_effect {
    const char *name;
    scape_time time;
    uint32_t when;
    float gain;
    float pan;
    scape_entity preview;
    uint32_t tag;
    uint32_t reserved;
} scape_sound_effect;
extern scape_status scape_mixer_play(scape_mixer *mixer, const scape_sound_effect *effect,
                                        size_t size, scape_error *error);
extern void scape_mixer_cancel(scape_mixer *mixer, uint32_t tag);
extern scape_status scape_mixer_set_volume(scape_mixer *mixer, float music, float effects,
                                              scape_error *error);
typedef struct scape_sound_request {
    const char *name;
    int64_t first;
    uint32_t count;
    uint32_t reserved;
} scape_sound_request;
extern uint32_t scape_mixer_requests(const scape_mixer *mixer, scape_sound_request *requests,
                                        uint32_t capacity, size_t stride);
extern scape_status scape_mixer_supply(scape_mixer *mixer, const scape_sound_request *request,
                                          const void *frames, scape_error *error);
enum {
    SCAPE_LAYER_BASE = 1 << 0,
    SCAPE_LAYER_COMBAT = 1 << 1,
    SCAPE_LAYER_DANGER = 1 << 2
};
typedef struct scape_music {
    scape_time layers_change;
    uint32_t layers_before;
    uint32_t layers_after;
    uint32_t tempo_percent;
    uint32_t reserved;
} scape_music;
extern scape_status scape_world_music(const scape_world *world, scape_music *music, size_t size,
                                         scape_error *error);
typedef struct scape_layer_gain {
    const char *name;
    scape_time changes;
    scape_time arrives;
    float from;
    float to;
    float now;
    uint32_t reserved;
} scape_layer_gain;
extern scape_status scape_world_layers(const scape_world *world, scape_def song,
                                          scape_layer_gain *gains, uint32_t capacity, size_t stride,
                                          uint32_t *count, scape_error *error);
typedef struct scape_playing {
    scape_time starts;
    scape_time audio_origin;
    scape_beat beat;
    scape_def song;
    uint32_t serial;
} scape_playing;
extern scape_status scape_world_schedule(const scape_world *world, scape_playing *playings,
                                            uint32_t capacity, size_t stride, uint32_t *count,
                                            scape_error *error);
extern scape_status scape_world_position(const scape_world *world, scape_time time,
                                            scape_position *position, size_t size,
                                            scape_error *error);
extern scape_time scape_world_time_of(const scape_world *world, scape_beat beat);
extern scape_time scape_world_next_reward(const scape_world *world, scape_time time);
extern scape_status scape_world_quantise(const scape_world *world,
                                            const scape_boundary *boundary, scape_time *time,
                                            scape_error *error);
extern scape_status scape_world_play_song(scape_world *world, scape_def song,
                                             const scape_boundary *boundary, int32_t enter,
                                             scape_error *error);
extern scape_status scape_profile_create(const scape_allocator *allocator,
                                            scape_profile **profile, scape_error *error);
extern void scape_profile_destroy(scape_profile *profile);
typedef struct scape_earnings {
    uint32_t regions_completed;
} scape_earnings;
extern scape_status scape_profile_earnings(const scape_profile *profile,
                                              scape_earnings *earnings, size_t size,
                                              scape_error *error);
extern scape_status scape_profile_set_earnings(scape_profile *profile,
                                                  const scape_earnings *earnings, size_t size,
                                                  scape_error *error);
extern double scape_profile_variable(const scape_profile *profile, const char *name);
extern scape_status scape_profile_set_variable(scape_profile *profile, const char *name,
                                                  double value, scape_error *error);
extern const char *scape_profile_variable_name(const scape_profile *profile, uint32_t index);
extern const char *scape_profile_upgrade(const scape_profile *profile, uint32_t index);
extern scape_status scape_profile_add_upgrade(scape_profile *profile, const char *name,
                                                 scape_error *error);
extern scape_status scape_profile_save(const scape_profile *profile, void *buffer,
                                          size_t capacity, size_t *size, scape_error *error);
extern scape_status scape_profile_load(const scape_bytes *bytes,
                                          const scape_allocator *allocator, scape_profile **profile,
                                          scape_error *error);
extern scape_status scape_world_update_profile(const scape_world *world, scape_profile *profile,
                                                  scape_error *error);
enum {
    SCAPE_STAGE_NONE = 0,
    SCAPE_STAGE_HUB = 1,
    SCAPE_STAGE_START = 2,
    SCAPE_STAGE_DECK = 3,
    SCAPE_STAGE_FINALE = 4,
    SCAPE_STAGE_ENDING = 5
};
enum {
    SCAPE_ROOM_NONE = 0,
    SCAPE_ROOM_WANTED = 1,
    SCAPE_ROOM_WAITING = 2,
    SCAPE_ROOM_FIGHTING = 3,
    SCAPE_ROOM_CLEAR = 4
};
typedef struct scape_run {
    scape_beat survive_from;
    scape_beat survive_until;
    scape_def region;
    scape_def card;
    scape_def room;
    uint32_t stage;
    uint32_t phase;
    uint32_t depth;
    uint32_t step;
    uint32_t steps;
    uint32_t tier;
    uint32_t wave;
    uint32_t waves;
    uint32_t enemies_left;
    uint32_t regions_completed;
    uint32_t has_ending;
    uint32_t hub_ticks;
    uint32_t reserved;
} scape_run;
extern scape_status scape_world_run(const scape_world *world, scape_run *run, size_t size,
                                       scape_error *error);
enum {
    SCAPE_PROP_PICKUP = 1,
    SCAPE_PROP_OFFER = 2,
    SCAPE_PROP_DOOR = 3,
    SCAPE_PROP_PLATFORM = 4,
    SCAPE_PROP_FIXTURE = 5,
    SCAPE_PROP_TRIGGER = 6,
    SCAPE_PROP_ARRIVAL = 7
};
enum {
    SCAPE_PROP_IS_LOCKED = 1 << 0,
    SCAPE_PROP_IS_GONE = 1 << 1,
    SCAPE_PROP_IS_SPENT = 1 << 2,
    SCAPE_PROP_IS_TALKING = 1 << 3
};
enum {
    SCAPE_SIGN_FIGHT = 1 << 0,
    SCAPE_SIGN_DANGER = 1 << 1,
    SCAPE_SIGN_HEALING = 1 << 2,
    SCAPE_SIGN_SHOP = 1 << 3,
    SCAPE_SIGN_REWARD = 1 << 4
};
typedef struct scape_prop {
    scape_time when;
    scape_entity id;
    uint32_t kind;
    scape_def def;
    uint32_t flags;
    scape_vec2 previous;
    scape_vec2 position;
    scape_vec2 half_size;
    uint32_t usable_by;
    scape_def shop;
    scape_def currency;
    uint32_t price;
    scape_def region;
    uint32_t stage;
    uint32_t signs;
    scape_def rarity;
    float elevation;
} scape_prop;
extern scape_status scape_world_props(const scape_world *world, scape_prop *props,
                                         uint32_t capacity, size_t stride, uint32_t *count,
                                         scape_error *error);
extern scape_status scape_world_focus(const scape_world *world, uint32_t player,
                                         scape_prop *prop, size_t size, scape_error *error);
typedef struct scape_card {
    scape_def room;
    uint32_t is_drawn;
} scape_card;
extern scape_status scape_world_deck(const scape_world *world, scape_card *cards,
                                        uint32_t capacity, size_t stride, uint32_t *count,
                                        scape_error *error);
typedef struct scape_dialogue {
    const char *text_key;
    const char *speaker_key;
    scape_def def;
    uint32_t line;
    uint32_t lines;
    scape_entity prop;
} scape_dialogue;
extern scape_status scape_world_dialogue(const scape_world *world, scape_dialogue *dialogue,
                                            size_t size, scape_error *error);
enum {
    SCAPE_SITE_ENTRY = 0,
    SCAPE_SITE_DOOR = 1,
    SCAPE_SITE_SPAWN = 2,
    SCAPE_SITE_COUNTER = 3
};
typedef struct scape_site {
    uint32_t kind;
    scape_vec2 point;
    float elevation;
} scape_site;
extern scape_status scape_world_furnish_room(scape_world *world, const scape_site *sites,
                                                uint32_t count, size_t stride, scape_error *error);
enum {
    SCAPE_EVENT_ROOM_WANTED = 100,
    SCAPE_EVENT_ROOM_ENTERED = 101,
    SCAPE_EVENT_ENCOUNTER_STARTED = 102,
    SCAPE_EVENT_WAVE = 103,
    SCAPE_EVENT_ROOM_CLEARED = 104,
    SCAPE_EVENT_DOOR_TAKEN = 105,
    SCAPE_EVENT_RUN_STARTED = 106,
    SCAPE_EVENT_REGION_COMPLETED = 107,
    SCAPE_EVENT_RUN_ENDED = 108,
    SCAPE_EVENT_ENDING = 109,
    SCAPE_EVENT_PROFILE_CHANGED = 110,
    SCAPE_EVENT_PROP_APPEARED = 120,
    SCAPE_EVENT_PICKED_UP = 121,
    SCAPE_EVENT_OFFER_TAKEN = 122,
    SCAPE_EVENT_OFFER_REFUSED = 123,
    SCAPE_EVENT_PROP_USED = 124,
    SCAPE_EVENT_PLATFORM = 125,
    SCAPE_EVENT_FELL = 126,
    SCAPE_EVENT_DIALOGUE_LINE = 130,
    SCAPE_EVENT_DIALOGUE_ENDED = 131
};
enum {
    SCAPE_REFUSED_PRICE = 1,
    SCAPE_REFUSED_FULL = 2
};
extern scape_status scape_world_save(const scape_world *world, void *buffer, size_t capacity,
                                        size_t *size, scape_error *error);
enum {
    SCAPE_LOSS_REMOVED = 1,
    SCAPE_LOSS_CHANGED = 2
};
typedef struct scape_loss {
    uint32_t reason;
    scape_kind kind;
    const char *name;
    const char *message;
} scape_loss;
typedef void (*scape_loss_callback)(void *user, const scape_loss *loss);
typedef struct scape_load_desc {
    uint32_t size;
    uint32_t reserved;
    const scape_content *content;
    scape_allocator allocator;
    scape_loss_callback on_loss;
    void *user;
} scape_load_desc;
extern void scape_load_desc_init(scape_load_desc *desc, size_t size);
extern scape_status scape_world_load(const scape_load_desc *desc, const scape_bytes *save,
                                        scape_world **world, scape_error *error);
extern scape_status scape_world_swap_content(scape_world *world, const scape_content *content,
                                                scape_loss_callback on_loss, void *user,
                                                scape_error *error);
extern size_t scape_world_snapshot_bound(const scape_world *world);
extern size_t scape_world_snapshot_size(const scape_world *world);
extern scape_status scape_world_snapshot(const scape_world *world, void *buffer, size_t capacity,
                                            size_t *size, scape_error *error);
extern scape_status scape_world_restore(scape_world *world, const void *snapshot, size_t size,
                                           scape_error *error);
extern uint64_t scape_world_hash(const scape_world *world);
typedef struct scape_difference {
    uint32_t differs;
    scape_entity entity;
    char field[120];
    char first[96];
    char second[96];
} scape_difference;
extern scape_status scape_world_diff(const scape_world *first, const scape_world *second,
                                        scape_difference *difference, size_t size,
                                        scape_error *error);
extern scape_status scape_snapshot_diff(const scape_content *content, const scape_bytes *first,
                                           const scape_bytes *second, scape_difference *difference,
                                           size_t size, scape_error *error);
enum {
    SCAPE_OF_ACTOR = 0,
    SCAPE_OF_EFFECT = 1,
    SCAPE_OF_ROOM = 2,
    SCAPE_OF_RUN = 3,
    SCAPE_OF_PROFILE = 4
};
enum { SCAPE_SHOW_NONE = 0, SCAPE_SHOW_COUNT = 1, SCAPE_SHOW_METER = 2 };
extern scape_status scape_world_variable(const scape_world *world, scape_entity actor,
                                            scape_def effect, scape_def variable, double *value,
                                            scape_error *error);
extern scape_status scape_world_set_variable(scape_world *world, scape_entity actor,
                                                scape_def effect, scape_def variable, double value,
                                                scape_error *error);
typedef struct scape_variable {
    double value;
    double least, most;
    scape_def def;
    scape_def effect;
    uint32_t of;
    uint32_t show;
} scape_variable;
extern scape_status scape_world_variables(const scape_world *world, scape_entity actor,
                                             scape_variable *variables, uint32_t capacity,
                                             size_t stride, uint32_t *count, scape_error *error);
typedef struct scape_points {
    uint32_t first;
    uint32_t count;
} scape_points;
typedef struct scape_figure {
    scape_points triangles;
    scape_points outline;
    scape_points hole;
} scape_figure;
typedef struct scape_warning {
    scape_figure area;
    scape_figure fill;
    float progress;
    uint32_t count;
} scape_warning;
extern scape_status scape_strike_warning(scape_world *world, const scape_strike *strike,
                                            scape_time time, scape_vec2 *points, uint32_t capacity,
                                            scape_warning *warning, size_t size,
                                            scape_error *error);
extern scape_status scape_shape_warning(const scape_shape *shape, float progress,
                                           scape_vec2 *points, uint32_t capacity,
                                           scape_warning *warning, size_t size, scape_error *error);
typedef struct scape_audio scape_audio;
typedef struct scape_audio_info {
    const float *frames;
    int64_t length;
    int64_t loop_start;
    int64_t loop_end;
    int64_t stepmania_delay;
    uint32_t rate;
    uint32_t channels;
} scape_audio_info;
extern scape_status scape_audio_decode(const scape_bytes *bytes, const char *name,
                                          uint32_t most_channels, const scape_allocator *allocator,
                                          scape_audio **audio, scape_error *error);
extern const scape_audio_info *scape_audio_describe(const scape_audio *audio);
extern void scape_audio_destroy(scape_audio *audio);
extern scape_status scape_audio_measure(const scape_bytes *bytes, const char *name,
                                           scape_audio_info *info, size_t size, scape_error *error);
typedef struct scape_pack scape_pack;
typedef struct scape_file {
    const char *path;
    scape_bytes bytes;
} scape_file;
typedef struct scape_bake_desc {
    uint32_t size;
    scape_allocator allocator;
    scape_error_callback on_error;
    void *user;
    const scape_listener *listener;
    scape_error_callback on_warning;
} scape_bake_desc;
extern void scape_bake_desc_init(scape_bake_desc *desc, size_t size);
extern scape_status scape_bake_path(const scape_bake_desc *desc, const char *path,
                                       scape_pack **pack, scape_error *error);
extern scape_status scape_bake_files(const scape_bake_desc *desc, const scape_file *files,
                                        uint32_t file_count, scape_pack **pack, scape_error *error);
extern const scape_bytes *scape_pack_bytes(const scape_pack *pack);
extern void scape_pack_destroy(scape_pack *pack);
extern scape_status scape_content_load_paths(const scape_content_desc *desc,
                                                const char *const *paths, uint32_t path_count,
                                                scape_content **content, scape_error *error);
extern scape_status scape_content_load_files(const scape_content_desc *desc,
                                                const scape_file *files, uint32_t file_count,
                                                scape_content **content, scape_error *error);
extern scape_status scape_content_check(const scape_content_desc *desc, const char *const *paths,
                                           uint32_t path_count, scape_error *error);
typedef void (*scape_write_callback)(void *user, const char *text, size_t size);
extern scape_status scape_write_schema(scape_write_callback write, void *user,
                                          scape_error *error);
extern scape_status scape_write_reference(scape_write_callback write, void *user,
                                             scape_error *error);
enum { SCAPE_GRID_SHIFT = 1, SCAPE_GRID_HALVE = 2, SCAPE_GRID_DOUBLE = 4 };
typedef struct scape_beat_desc {
    uint32_t size;
    uint32_t grid;
    const float *frames;
    int64_t length;
    uint32_t rate;
    uint32_t channels;
    scape_allocator allocator;
} scape_beat_desc;
typedef struct scape_beat_grid {
    scape_ratio bpm;
    scape_time offset;
    scape_beat lead_in;
    scape_beat length;
    int32_t beats_per_bar;
    int32_t reserved;
} scape_beat_grid;
extern void scape_beat_desc_init(scape_beat_desc *desc, size_t size);
extern scape_status scape_find_beats(const scape_beat_desc *desc, scape_beat_grid *grid,
                                        size_t size, scape_error *error);
extern scape_status scape_song_from_audio(const scape_bytes *bytes, const char *name,
                                             uint32_t grid, const scape_allocator *allocator,
                                             scape_song **song, scape_error *error);
extern const scape_listener *scape_audio_listener(void);
typedef struct scape_test scape_test;
extern scape_status scape_content_load_tests(const scape_content_desc *desc,
                                                const char *const *paths, uint32_t path_count,
                                                scape_content **content, scape_error *error);
extern const char *scape_content_test(const scape_content *content, uint32_t index);
typedef void (*scape_event_callback)(void *user, const scape_event *event);
typedef struct scape_test_desc {
    uint32_t size;
    uint32_t reserved;
    const scape_content *content;
    const char *name;
    scape_allocator allocator;
    scape_error_callback on_failure;
    scape_event_callback on_event;
    void *user;
} scape_test_desc;
extern void scape_test_desc_init(scape_test_desc *desc, size_t size);
extern scape_status scape_test_create(const scape_test_desc *desc, scape_test **test,
                                         scape_error *error);
extern void scape_test_destroy(scape_test *test);
extern scape_world *scape_test_world(const scape_test *test);
extern scape_status scape_test_tick(scape_test *test, scape_error *error);
enum { SCAPE_TEST_PLAYING = 0, SCAPE_TEST_PASSED = 1, SCAPE_TEST_FAILED = 2 };
extern uint32_t scape_test_outcome(const scape_test *test);
extern scape_status scape_test_describe(const scape_test *test, const scape_event *event,
                                           char *text, size_t capacity, scape_error *error);
typedef struct scape_note_cue {
    const char *name;
    const char *track;
    const char *pitches;
    scape_beat apart;
    uint32_t channel;
    uint32_t velocity;
} scape_note_cue;
typedef struct scape_read_desc {
    uint32_t size;
    uint32_t counts_quarters;
    const char *chart;
    const scape_note_cue *note_cues;
    uint32_t note_cue_count;
    uint32_t reserved;
} scape_read_desc;
extern scape_status scape_song_read(const scape_bytes *bytes, const char *name,
                                       const scape_allocator *allocator, scape_song **song,
                                       scape_error *error);
extern void scape_read_desc_init(scape_read_desc *desc, size_t size);
extern scape_status scape_song_read_with(const scape_read_desc *desc, const scape_bytes *bytes,
                                            const char *name, const scape_allocator *allocator,
                                            scape_song **song, scape_error *error);
typedef struct scape_map scape_map;
enum {
    SCAPE_MAP_FLIP_DIAGONAL = 2,
    SCAPE_MAP_FLIP_VERTICAL = 4,
    SCAPE_MAP_FLIP_HORIZONTAL = 8
};
typedef struct scape_map_info {
    int32_t width, height;
    uint32_t tileset_count, layer_count, object_count;
    const char *const *rows;
    const char *orientation;
    float tiles_per_metre;
} scape_map_info;
typedef struct scape_map_tileset {
    const char *name;
    uint32_t first_id;
} scape_map_tileset;
typedef struct scape_map_layer {
    const char *name;
    int32_t x, y, width, height;
    const uint32_t *tiles;
} scape_map_layer;
typedef uint32_t scape_map_shape;
enum {
    SCAPE_MAP_POINT = 0,
    SCAPE_MAP_RECTANGLE = 1,
    SCAPE_MAP_ELLIPSE = 2,
    SCAPE_MAP_POLYGON = 3,
    SCAPE_MAP_POLYLINE = 4,
    SCAPE_MAP_TILE = 5,
    SCAPE_MAP_TEXT = 6,
    SCAPE_MAP_CAPSULE = 7
};
typedef struct scape_map_object {
    uint32_t id;
    scape_map_shape shape;
    const char *name, *class_name, *layer;
    const char *role;
    scape_vec2 centre;
    scape_vec2 size;
    float degrees;
    uint32_t point_count;
    const scape_vec2 *points;
    uint32_t tileset, tile, flips;
    uint32_t property_count;
} scape_map_object;
typedef struct scape_map_property {
    const char *name;
    const char *value;
    uint32_t is_object;
} scape_map_property;
extern scape_status scape_map_read_path(const scape_bake_desc *desc, const char *path,
                                           scape_map **map, scape_error *error);
extern scape_status scape_map_read_files(const scape_bake_desc *desc, const scape_file *files,
                                            uint32_t file_count, const char *path, scape_map **map,
                                            scape_error *error);
extern scape_status scape_map_read_room(const scape_bake_desc *desc, const char *path,
                                           const char *room, scape_map **map, scape_error *error);
extern void scape_map_destroy(scape_map *map);
extern const scape_map_info *scape_map_describe(const scape_map *map);
extern const scape_map_tileset *scape_map_tileset_at(const scape_map *map, uint32_t index);
extern const scape_map_layer *scape_map_layer_at(const scape_map *map, uint32_t index);
extern const scape_map_object *scape_map_object_at(const scape_map *map, uint32_t index);
extern const scape_map_property *scape_map_property_at(const scape_map *map, uint32_t object,
                                                          uint32_t index);
extern scape_status scape_map_check_room(const scape_bake_desc *desc, const scape_map *map,
                                            scape_error *error);
typedef struct scape_yaml {
    const char *key;
    const char *text;
    const struct scape_yaml *first;
    const struct scape_yaml *next;
    uint32_t type;
    uint32_t count;
    uint32_t line;
    uint32_t column;
} scape_yaml;
extern scape_status scape_yaml_read(const scape_file *file, const scape_allocator *allocator,
                                       scape_yaml **root, scape_error *error);
extern void scape_yaml_destroy(scape_yaml *root);
""")


def load(path: str = "soundscape") -> Any:
    """The runtime: the one that was installed with this file, or else the system's."""
    pattern = {"win32": "{}.dll", "darwin": "lib{}.dylib"}.get(sys.platform, "lib{}.so")
    installed = Path(__file__).resolve().parent / LIBRARY_FOLDER / pattern.format(path)
    return ffi.dlopen(str(installed) if installed.exists() else path)


def load_author(path: str = "soundscape-author") -> Any:
    """The authoring library, which holds the runtime too. An editor makes every call through it."""
    return load(path)


def as_array(items: Any) -> Any:
    """A NumPy view of a C array, with no copy: `as_array(views)["pose"]["position"]["x"]`.

    Reading many items this way is far faster than a loop. Only this function needs NumPy.
    """
    import numpy

    return numpy.frombuffer(ffi.buffer(items), _dtype(ffi.typeof(items).item))


@cache
def _dtype(c: Any) -> Any:
    import numpy

    if c.kind == "array":
        return numpy.dtype((_dtype(c.item), c.length))
    if c.kind == "struct":
        fields = {name: (_dtype(field.type), field.offset) for name, field in c.fields}
        formats, offsets = zip(*fields.values())
        layout = {"names": list(fields), "formats": formats, "offsets": offsets}
        return numpy.dtype({**layout, "itemsize": ffi.sizeof(c)})
    kind = {"float": "f", "double": "f", "char": "S"}.get(c.cname)
    return numpy.dtype(f"{kind or ('i' if int(ffi.cast(c, -1)) < 0 else 'u')}{ffi.sizeof(c)}")


SCAPE_OK = 0
SCAPE_ERROR_ARGUMENT = 1
SCAPE_ERROR_MEMORY = 2
SCAPE_ERROR_NOT_FOUND = 3
SCAPE_ERROR_LIMIT = 4
SCAPE_ERROR_STATE = 5
SCAPE_ERROR_CONTENT = 6
SCAPE_ERROR_DAMAGED = 7
SCAPE_ERROR_VERSION = 8
SCAPE_ERROR_FILE = 9
SCAPE_ERROR_DIVERGED = 10
SCAPE_ASKING = 100
SCAPE_HAPPENED = 101
SCAPE_TICK_DUE = 102
SCAPE_KIND_NONE = 0
SCAPE_KIND_STAT = 1
SCAPE_KIND_STATUS = 2
SCAPE_KIND_TRAIT = 3
SCAPE_KIND_POWERUP = 4
SCAPE_KIND_UPGRADE = 5
SCAPE_KIND_ITEM = 6
SCAPE_KIND_SONG = 7
SCAPE_KIND_MOVE = 8
SCAPE_KIND_HAZARD = 9
SCAPE_KIND_PROJECTILE = 10
SCAPE_KIND_EMITTER = 11
SCAPE_KIND_MODIFIER = 12
SCAPE_KIND_WEAPON = 13
SCAPE_KIND_TOKEN = 14
SCAPE_KIND_SERIES = 15
SCAPE_KIND_PLAYER = 16
SCAPE_KIND_ENEMY = 17
SCAPE_KIND_PICKUP = 18
SCAPE_KIND_SHOP = 19
SCAPE_KIND_ROOM = 20
SCAPE_KIND_REGION = 21
SCAPE_KIND_SIGNAL = 22
SCAPE_KIND_FIXTURE = 23
SCAPE_KIND_PLATFORM = 24
SCAPE_KIND_EDIT = 25
SCAPE_KIND_DIALOGUE = 26
SCAPE_KIND_VARIABLE = 27
SCAPE_KIND_RARITY = 28
SCAPE_KIND_REROLL = 29
SCAPE_KIND_BUTTON = 30
SCAPE_KIND_ABILITY = 31
SCAPE_KIND_END = 32
SCAPE_VALUE_NONE = 0
SCAPE_VALUE_NUMBER = 1
SCAPE_VALUE_FLAG = 2
SCAPE_VALUE_TEXT = 3
SCAPE_VALUE_FORMULA = 4
SCAPE_VALUE_LIST = 5
SCAPE_VALUE_MAP = 6
SCAPE_PART_ATTACK = 0
SCAPE_PART_INTRO = 1
SCAPE_PART_REST = 2
SCAPE_SCENE_RUN = 0
SCAPE_SCENE_ROOM = 1
SCAPE_SCENE_ENEMY = 2
SCAPE_SCENE_EMPTY = 3
SCAPE_WORLD_HOST_ANSWERS = 1
SCAPE_WORLD_HOST_ROOMS = 2
SCAPE_OUTCOME_PLAYING = 0
SCAPE_OUTCOME_WON = 1
SCAPE_OUTCOME_DIED = 2
SCAPE_BUTTON_MELEE = 0
SCAPE_BUTTON_RANGED = 1
SCAPE_BUTTON_DASH = 2
SCAPE_BUTTON_INTERACT = 3
SCAPE_BUTTON_COUNT = 4
SCAPE_ASSIST_ALWAYS_ON_BEAT = 1
SCAPE_ASSIST_HOLD_TO_REPEAT = 2
SCAPE_DOWN_BEAT = 0
SCAPE_UP_BEAT = 1
SCAPE_OFF_BEAT = 2
SCAPE_AT_BAR = 0
SCAPE_AT_BEAT = 1
SCAPE_AT_CUE = 2
SCAPE_AT_END = 3
SCAPE_AT_GRID = 4
SCAPE_AT_ONCE = 5
SCAPE_FROM_START = 0
SCAPE_FROM_BAR = 1
SCAPE_FROM_NOW = 2
SCAPE_ENTER_START = 0
SCAPE_ENTER_SAME_POSITION = 1
SCAPE_ON_TIME = 0
SCAPE_EARLY = 1
SCAPE_LATE = 2
SCAPE_NO_EVENT = 3
SCAPE_MARK_SEGMENT = 1
SCAPE_MARK_LOOP = 2
SCAPE_MARK_END = 4
SCAPE_MARK_BAR = 8
SCAPE_MARK_BEAT = 16
SCAPE_MARK_EVENT = 32
SCAPE_MARK_CUE = 64
SCAPE_MARK_STINGER = 128
SCAPE_MARK_ALL = 255
SCAPE_INPUT_PRESS = 1
SCAPE_INPUT_HOLD = 2
SCAPE_INPUT_RELEASE = 3
SCAPE_ABILITY_ATTACKS = 1
SCAPE_ABILITY_INTERACTS = 2
SCAPE_ABILITY_ANYTIME = 4
SCAPE_ABILITY_JUDGED = 8
SCAPE_ABILITY_NEEDS_BEAT = 16
SCAPE_ABILITY_HAS_COST = 32
SCAPE_ABILITY_OWN_TIMING = 64
SCAPE_ABILITY_AFFORDABLE = 256
SCAPE_ABILITY_ALLOWED = 512
SCAPE_ABILITY_RECOVERING = 1024
SCAPE_BOT_RHYTHM = 0
SCAPE_BOT_MASHER = 1
SCAPE_BOT_IDLE = 2
SCAPE_SKILL_NOVICE = 1
SCAPE_SKILL_AVERAGE = 2
SCAPE_SKILL_EXPERT = 3
SCAPE_CELL_FLOOR = 0
SCAPE_CELL_WALL = 1
SCAPE_CELL_COVER = 2
SCAPE_CELL_PIT = 3
SCAPE_CELL_SLOPE_EAST = 4
SCAPE_CELL_SLOPE_SOUTH = 5
SCAPE_CELL_SLOPE_WEST = 6
SCAPE_CELL_SLOPE_NORTH = 7
SCAPE_CELL_COUNT = 8
SCAPE_BLOCKED_BY_WALLS = 2
SCAPE_BLOCKED_BY_COVER = 4
SCAPE_BLOCKED_BY_PITS = 8
SCAPE_BLOCKED_ON_FOOT = 14
SCAPE_SHAPE_CIRCLE = 1
SCAPE_SHAPE_CONE = 2
SCAPE_SHAPE_RING = 3
SCAPE_SHAPE_BOX = 4
SCAPE_QUESTION_SWEEP = 1
SCAPE_QUESTION_ROUTE = 2
SCAPE_QUESTION_CHASE = 3
SCAPE_QUESTION_REACH = 4
SCAPE_ENTITY_PLAYER = 1
SCAPE_ENTITY_ENEMY = 2
SCAPE_ENTITY_PROJECTILE = 4
SCAPE_ENTITY_SHELL = 8
SCAPE_ENTITY_PROP = 16
SCAPE_ENTITY_ANY = 65535
SCAPE_TEAM_ENEMIES = 0
SCAPE_TEAM_PLAYERS = 1
SCAPE_TEAM_NEUTRAL = 2
SCAPE_CYCLE_MOVE = 0
SCAPE_CYCLE_CHARGE = 1
SCAPE_CYCLE_ATTACK = 2
SCAPE_CYCLE_RELOAD = 3
SCAPE_AWARE_IDLE = 0
SCAPE_AWARE_INVESTIGATING = 1
SCAPE_AWARE_ENGAGED = 2
SCAPE_AWARE_SEARCHING = 3
SCAPE_SENSE_NEAR = 0
SCAPE_SENSE_SIGHT = 1
SCAPE_SENSE_SOUND = 2
SCAPE_SENSE_DAMAGE = 3
SCAPE_SENSE_TOUCH = 4
SCAPE_SENSE_COUNT = 5
SCAPE_IS_FLIPPED = 1
SCAPE_IS_FROZEN = 8
SCAPE_IS_STUNNED = 16
SCAPE_IS_STAGGERED = 32
SCAPE_IS_INVULNERABLE = 64
SCAPE_IS_DASHING = 128
SCAPE_IS_HIT_STOPPED = 256
SCAPE_IS_FALLEN = 512
SCAPE_IS_ASLEEP = 1024
SCAPE_IS_HOSTED = 2048
SCAPE_IS_SPENT = 4096
SCAPE_IS_ON_BEAT = 8192
SCAPE_IS_BOSS = 16384
SCAPE_IS_PASSIVE = 32768
SCAPE_IS_TOUCHED = 65536
SCAPE_CONTROL_HOST_MOVES = 1
SCAPE_CONTROL_BRAIN_OFF = 2
SCAPE_EVENT_EVENTS_LOST = 1
SCAPE_EVENT_LIMIT_REACHED = 2
SCAPE_EVENT_STOPPED = 3
SCAPE_EVENT_STARTING = 4
SCAPE_EVENT_RATE_CHANGED = 5
SCAPE_EVENT_COUNT_IN = 6
SCAPE_EVENT_BEAT = 10
SCAPE_EVENT_TIMING = 11
SCAPE_EVENT_CUE = 12
SCAPE_EVENT_SONG_BOOKED = 13
SCAPE_EVENT_SONG_STARTED = 14
SCAPE_EVENT_LAYERS_BOOKED = 15
SCAPE_EVENT_PRESS = 20
SCAPE_EVENT_ATTACK = 21
SCAPE_EVENT_COMBO_RESET = 22
SCAPE_EVENT_ABILITY = 23
SCAPE_EVENT_ABILITY_REFUSED = 24
SCAPE_EVENT_SPAWNED = 30
SCAPE_EVENT_DAMAGED = 31
SCAPE_EVENT_HEALED = 32
SCAPE_EVENT_DIED = 33
SCAPE_EVENT_VANISHED = 34
SCAPE_EVENT_STUNNED = 35
SCAPE_EVENT_STAGGERED = 36
SCAPE_EVENT_FROZEN = 37
SCAPE_EVENT_THAWED = 38
SCAPE_EVENT_DASHED = 39
SCAPE_EVENT_TELEPORTED = 40
SCAPE_EVENT_EFFECT_GAINED = 41
SCAPE_EVENT_EFFECT_LOST = 42
SCAPE_EVENT_EFFECT_TRIGGERED = 43
SCAPE_EVENT_REVIVED = 44
SCAPE_EVENT_VARIABLE_CHANGED = 45
SCAPE_EVENT_DODGED = 46
SCAPE_EVENT_MOVE_STARTED = 50
SCAPE_EVENT_MOVE_COMMITTED = 51
SCAPE_EVENT_MOVE_CUE = 52
SCAPE_EVENT_MOVE_NEARLY_DONE = 53
SCAPE_EVENT_MOVE_ENDED = 54
SCAPE_EVENT_MOVE_CANCELLED = 55
SCAPE_EVENT_PREVIEW = 60
SCAPE_EVENT_PREVIEW_CANCELLED = 61
SCAPE_EVENT_STRIKE = 62
SCAPE_EVENT_SHOT = 63
SCAPE_EVENT_SHOT_SPENT = 64
SCAPE_EVENT_SHOT_TURNED = 69
SCAPE_EVENT_CHAIN = 65
SCAPE_EVENT_CYCLE = 70
SCAPE_EVENT_AWARENESS = 71
SCAPE_EVENT_SAID = 72
SCAPE_EVENT_SIGNAL = 73
SCAPE_EVENT_TOKEN_BOOKED = 74
SCAPE_EVENT_TOKEN_RETURNED = 75
SCAPE_EVENT_TRACE_RULE = 80
SCAPE_EVENT_TRACE_DAMAGE = 81
SCAPE_EVENT_TRACE_TRIGGER = 82
SCAPE_EVENT_TRACE_TERM = 83
SCAPE_EVENT_TRACE_MODIFIER = 84
SCAPE_EVENT_ON_BEAT = 1
SCAPE_EVENT_PERFECT = 2
SCAPE_EVENT_CRIT = 4
SCAPE_EVENT_SHIELDED = 8
SCAPE_EVENT_FATAL = 16
SCAPE_EVENT_USED_UP = 32
SCAPE_LIMIT_ACTORS = 1
SCAPE_LIMIT_PROJECTILES = 2
SCAPE_LIMIT_HAZARDS = 3
SCAPE_LIMIT_EFFECTS = 4
SCAPE_LIMIT_CHAIN = 5
SCAPE_LIMIT_MARKS = 6
SCAPE_LIMIT_SONGS = 7
SCAPE_LIMIT_PROPS = 8
SCAPE_LIMIT_IDS = 9
SCAPE_LIMIT_ACTIONS = 10
SCAPE_LIMIT_MUSIC = 11
SCAPE_LIMIT_DELAYS = 12
SCAPE_LIMIT_COOLDOWNS = 13
SCAPE_LIMIT_BLOWS = 14
SCAPE_SPENT_ON_TARGET = 1
SCAPE_SPENT_ON_WALL = 2
SCAPE_SPENT_OUT_OF_RANGE = 3
SCAPE_SPENT_BY_ACTION = 4
SCAPE_TURNED_BY_WALL = 1
SCAPE_TURNED_BY_REFLECTION = 2
SCAPE_WHY_CHOSEN = 0
SCAPE_WHY_OUT_OF_RANGE = 1
SCAPE_WHY_NO_SIGHT = 2
SCAPE_WHY_NOT_FACING = 3
SCAPE_WHY_NO_TOKEN = 4
SCAPE_WHY_COOLING_DOWN = 5
SCAPE_WHY_USED_UP = 6
SCAPE_WHY_STUNNED = 7
SCAPE_WHY_NO_SPOT = 8
SCAPE_WHY_JUST_RELOADED = 9
SCAPE_WHY_CONDITION = 10
SCAPE_WHY_UNLESS = 11
SCAPE_WHY_CANCELLED = 12
SCAPE_WHY_WORN_OFF = 13
SCAPE_WHY_FROZEN = 14
SCAPE_WHY_JUST_GAINED = 15
SCAPE_WHY_OWN_DOING = 16
SCAPE_WHY_CHAIN_CAP = 17
SCAPE_WHY_RECOVERING = 18
SCAPE_WHY_COST = 19
SCAPE_WHY_OFF_BEAT = 20
SCAPE_FACTOR_WEAPON = 0
SCAPE_FACTOR_ATTACK = 1
SCAPE_FACTOR_BEAT = 2
SCAPE_FACTOR_CRIT = 3
SCAPE_FACTOR_DEALT = 4
SCAPE_FACTOR_TAKEN = 5
SCAPE_FACTOR_COUNT = 6
SCAPE_STRIKE_ACTIVE = 1
SCAPE_STRIKE_TRACKING = 2
SCAPE_STRIKE_PROJECTILE = 4
SCAPE_STRIKE_AIM = 8
SCAPE_STRIKE_ARROW = 16
SCAPE_STRIKE_LOBBED = 32
SCAPE_STRIKE_ON_GROUND = 64
SCAPE_STRIKE_ON_BEAT = 128
SCAPE_STRIKE_STOPS_AT_WALLS = 256
SCAPE_STRIKE_UNEVEN = 512
SCAPE_STRIKE_LATER = 1024
SCAPE_STRIKE_THROUGH_WALLS = 2048
SCAPE_STRIKE_CURVED = 16384
SCAPE_STRIKE_FILLS_FLOOR = 32768
SCAPE_TAPS_STEADY = 0
SCAPE_TAPS_TOO_FEW = 1
SCAPE_TAPS_SCATTERED = 2
SCAPE_AUDIO_DEVICE = 0
SCAPE_AUDIO_TRACK = 1
SCAPE_AUDIO_NONE = 2
SCAPE_TRANSPORT_HOST_TICKS = 1
SCAPE_PLAYBACK_PAUSED = 0
SCAPE_PLAYBACK_STARTING = 1
SCAPE_PLAYBACK_PLAYING = 2
SCAPE_PLAYBACK_ENDED = 3
SCAPE_SAMPLES_FLOAT = 0
SCAPE_SAMPLES_INT16 = 1
SCAPE_MIXER_QUEUED = 1
SCAPE_PLAY_AT_ONCE = 0
SCAPE_PLAY_AT_MUSIC_TIME = 1
SCAPE_PLAY_AT_AUDIO_TIME = 2
SCAPE_LAYER_BASE = 1
SCAPE_LAYER_COMBAT = 2
SCAPE_LAYER_DANGER = 4
SCAPE_STAGE_NONE = 0
SCAPE_STAGE_HUB = 1
SCAPE_STAGE_START = 2
SCAPE_STAGE_DECK = 3
SCAPE_STAGE_FINALE = 4
SCAPE_STAGE_ENDING = 5
SCAPE_ROOM_NONE = 0
SCAPE_ROOM_WANTED = 1
SCAPE_ROOM_WAITING = 2
SCAPE_ROOM_FIGHTING = 3
SCAPE_ROOM_CLEAR = 4
SCAPE_PROP_PICKUP = 1
SCAPE_PROP_OFFER = 2
SCAPE_PROP_DOOR = 3
SCAPE_PROP_PLATFORM = 4
SCAPE_PROP_FIXTURE = 5
SCAPE_PROP_TRIGGER = 6
SCAPE_PROP_ARRIVAL = 7
SCAPE_PROP_IS_LOCKED = 1
SCAPE_PROP_IS_GONE = 2
SCAPE_PROP_IS_SPENT = 4
SCAPE_PROP_IS_TALKING = 8
SCAPE_SIGN_FIGHT = 1
SCAPE_SIGN_DANGER = 2
SCAPE_SIGN_HEALING = 4
SCAPE_SIGN_SHOP = 8
SCAPE_SIGN_REWARD = 16
SCAPE_SITE_ENTRY = 0
SCAPE_SITE_DOOR = 1
SCAPE_SITE_SPAWN = 2
SCAPE_SITE_COUNTER = 3
SCAPE_EVENT_ROOM_WANTED = 100
SCAPE_EVENT_ROOM_ENTERED = 101
SCAPE_EVENT_ENCOUNTER_STARTED = 102
SCAPE_EVENT_WAVE = 103
SCAPE_EVENT_ROOM_CLEARED = 104
SCAPE_EVENT_DOOR_TAKEN = 105
SCAPE_EVENT_RUN_STARTED = 106
SCAPE_EVENT_REGION_COMPLETED = 107
SCAPE_EVENT_RUN_ENDED = 108
SCAPE_EVENT_ENDING = 109
SCAPE_EVENT_PROFILE_CHANGED = 110
SCAPE_EVENT_PROP_APPEARED = 120
SCAPE_EVENT_PICKED_UP = 121
SCAPE_EVENT_OFFER_TAKEN = 122
SCAPE_EVENT_OFFER_REFUSED = 123
SCAPE_EVENT_PROP_USED = 124
SCAPE_EVENT_PLATFORM = 125
SCAPE_EVENT_FELL = 126
SCAPE_EVENT_DIALOGUE_LINE = 130
SCAPE_EVENT_DIALOGUE_ENDED = 131
SCAPE_REFUSED_PRICE = 1
SCAPE_REFUSED_FULL = 2
SCAPE_LOSS_REMOVED = 1
SCAPE_LOSS_CHANGED = 2
SCAPE_OF_ACTOR = 0
SCAPE_OF_EFFECT = 1
SCAPE_OF_ROOM = 2
SCAPE_OF_RUN = 3
SCAPE_OF_PROFILE = 4
SCAPE_SHOW_NONE = 0
SCAPE_SHOW_COUNT = 1
SCAPE_SHOW_METER = 2
SCAPE_GRID_SHIFT = 1
SCAPE_GRID_HALVE = 2
SCAPE_GRID_DOUBLE = 4
SCAPE_TEST_PLAYING = 0
SCAPE_TEST_PASSED = 1
SCAPE_TEST_FAILED = 2
SCAPE_MAP_FLIP_DIAGONAL = 2
SCAPE_MAP_FLIP_VERTICAL = 4
SCAPE_MAP_FLIP_HORIZONTAL = 8
SCAPE_MAP_POINT = 0
SCAPE_MAP_RECTANGLE = 1
SCAPE_MAP_ELLIPSE = 2
SCAPE_MAP_POLYGON = 3
SCAPE_MAP_POLYLINE = 4
SCAPE_MAP_TILE = 5
SCAPE_MAP_TEXT = 6
SCAPE_MAP_CAPSULE = 7
SCAPE_BEAT = 705600000
SCAPE_CLOCK_CHANNELS = 32
SCAPE_CLOCK_MAX_CHANGES = 15
SCAPE_CLOCK_MAX_FADES = 64
SCAPE_CLOCK_MAX_STINGERS = 64
SCAPE_FIT_CONTENT = 4294967295
SCAPE_MAP_FLIP_SHIFT = 28
SCAPE_MAX_ACTORS = 262144
SCAPE_MAX_AREA_PARTS = 128
SCAPE_MAX_AUDIO_CHANNELS = 8
SCAPE_MAX_AUDIO_MINUTES = 60
SCAPE_MAX_AUDIO_RATE = 384000
SCAPE_MAX_BUTTONS = 16
SCAPE_MAX_CARDS = 64
SCAPE_MAX_COORDINATE = 16384
SCAPE_MAX_FORMULA_LENGTH = 2000
SCAPE_MAX_GRADES = 4
SCAPE_MAX_GRID_SIDE = 1024
SCAPE_MAX_LAGS = 6
SCAPE_MAX_NOTE_CUES = 256
SCAPE_MAX_PLAYERS = 4
SCAPE_MAX_PLAYINGS = 16
SCAPE_MAX_PROFILE_VALUES = 1024
SCAPE_MAX_PROJECTILES = 1048576
SCAPE_MAX_PROPS = 2048
SCAPE_MAX_QUEUED_PRESSES = 32
SCAPE_MAX_SIGNAL_NUMBERS = 6
SCAPE_MAX_SITES = 96
SCAPE_MAX_SONG_ITEMS = 1000000
SCAPE_MAX_SONG_LAYERS = 256
SCAPE_MAX_SPANS = 16
SCAPE_MAX_SUBJECTS = 64
SCAPE_MAX_TAPS = 1024
SCAPE_MAX_TEMPO_FILE_MEGABYTES = 64
SCAPE_MAX_TIMING_EVENTS = 256
SCAPE_MAX_UPGRADES = 256
SCAPE_MAX_UPGRADE_NAME = 127
SCAPE_MAX_WARNING_POINTS = 11520
SCAPE_MIXER_MAX_SOUNDING = 256
SCAPE_MIXER_REQUEST_FRAMES = 4096
SCAPE_NOTE_16TH = 176400000
SCAPE_NOTE_32ND = 88200000
SCAPE_NOTE_8TH = 352800000
SCAPE_NOTE_HALF = 1411200000
SCAPE_NOTE_QUARTER = 705600000
SCAPE_NOTE_WHOLE = 2822400000
SCAPE_SECOND = 1000000
SCAPE_TEXT_CAPACITY = 2048
SCAPE_VERSION_MAJOR = 0
SCAPE_VERSION_MINOR = 2
SCAPE_VERSION_PATCH = 0
SCAPE_WEAPON_SLOTS = 2
SCAPE_MAX_NUMBER = 1000000000000000.0
