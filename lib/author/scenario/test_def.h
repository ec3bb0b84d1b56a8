/* A scenario test as it is written. The runtime knows nothing of it: the authoring library lends
 * the linker one more section. */
#ifndef SCAPE_AUTHOR_SCENARIO_TEST_DEF_H
#define SCAPE_AUTHOR_SCENARIO_TEST_DEF_H

#include "pack/defs/ability_def.h"
#include "pack/defs/variable_def.h"
#include "pack/node.h"
#include "soundscape/commands.h"
#include "soundscape/input.h"
#include "soundscape/scenario.h"

enum {
    MOST_TEST_BEATS = 10000,
    MOST_TEST_STEPS = 2000,
    MOST_MAP_SIDE = 256,
    MOST_SPAWNS = SCAPE_MAX_SUBJECTS - SCAPE_MAX_PLAYERS
};

typedef LIST(const effect_def *) gift_list;

/* A number for a variable, or for one of a signal's names. */
typedef struct named_number {
    union {
        const variable_def *variable;
        const char *name;
    };
    double value;
} named_number;

typedef LIST(named_number) number_list;

typedef struct test_actor {
    const actor_def *enemy;
    vec2 at, facing;
    float elevation;
    int32_t tier;
    const effect_def *trait;
    gift_list gifts;
    bool has_brain, is_alerted, is_ally;
} test_actor;

typedef struct test_spawn {
    const char *name;
    test_actor actor;
} test_spawn;

/* An actor's name, and its place in the test's cast from 1. Both are 0 if it was left out. */
typedef struct role {
    const char *name;
    uint32_t number;
} role;

/* Also the pattern of the projectiles that a step counts. */
typedef struct event_pattern {
    const char *kind_name;
    const char *def_name;
    role source, target;
    int32_t amount, detail;
    uint32_t flags;
    int_range count;
    vec2 at;
    float within;
    int32_t side; /* of a projectile: 0 for either, or 1 more than SCAPE_TEAM_* */

    /* Derived. */
    uint32_t kind;
    bool has_amount, has_detail, has_count, has_place;
} event_pattern;

typedef enum step_kind {
    STEP_PRESS = 1,
    STEP_HOLD,
    STEP_RELEASE,
    STEP_STEER,
    STEP_PITCH,
    STEP_AIM,
    STEP_PLACE,
    STEP_SET,
    STEP_GIVE,
    STEP_TAKE,
    STEP_DAMAGE,
    STEP_HEAL,
    STEP_SIGNAL,
    STEP_PERFORM,
    STEP_EXPECT,
    STEP_SHOTS,
    STEP_EVENT,
    STEP_NO_EVENT
} step_kind;

typedef struct test_step {
    scape_beat beat, every, since;
    scape_time offset;
    int32_t times;
    role who, by;
    const effect_def *effect;
    number_list with;
    float elevation, height;
    int32_t kind;
    union {
        const button_def *button;
        vec2 point;
        float degrees;
        number_list values;
        gift_list effects;
        int32_t amount;
        const signal_def *signal;
        const move_def *move;
        const char *formula;
        event_pattern pattern;
    };

    /* Derived. */
    place at; /* of what it does */
    bool has_elevation, has_height;
} test_step;

static inline bool is_press(const test_step *step)
{
    return step->kind == STEP_PRESS || step->kind == STEP_HOLD || step->kind == STEP_RELEASE;
}

static inline bool is_expectation(const test_step *step)
{
    return step->kind >= STEP_EXPECT;
}

static inline bool counts_events(const test_step *step)
{
    return step->kind == STEP_EVENT || step->kind == STEP_NO_EVENT;
}

/* Another song at a steady tempo. */
typedef struct paced_song {
    song_def song;
    scape_tempo tempo;
} paced_song;

typedef struct test_def {
    def header;
    paced_song *paced;
    const song_def *song;
    double seed;
    int32_t tick_rate, players, tier, regions_completed;
    const actor_def *player;
    const weapon_def *weapons[SCAPE_WEAPON_SLOTS];
    vec2 start;
    float elevation;
    uint32_t assists;
    gift_list gifts;
    number_list profile;
    int32_t ground;
    LIST(const char *) map;
    const room_def *room;
    bool is_run;
    LIST(test_spawn) spawns;
    LIST(test_step) script;

    /* Derived. */
    place at;
    LIST(const char *) cast; /* the players' names, then those under `spawn` */
    bool has_start;
} test_def;

enum { ON_MAP = 1, IN_ROOM, IN_RUN };

/* Otherwise they start at the room's entry. */
static inline bool places_players(const test_def *test)
{
    return test->has_start || !(test->room || test->is_run);
}

extern const field_table scape_test_table;

/* As SCAPE_EVENT_ON_BEAT and its fellows are written. NULL-terminated. */
extern const char *const scape_event_flag_words[];

/* review.c: the tables' hooks. */
void scape_finish_pattern(void *self, linker *link);
void scape_finish_step(void *self, linker *link);
void scape_finish_test(void *self, linker *link);

/* Compiles a step's `expect`, with the cast as its subjects. */
scape_status scape_compile_expectation(const scape_content *content, const test_def *test,
                                       const test_step *step, const scape_allocator *allocator,
                                       scape_formula **formula, scape_error *error);

/* Whether a definition has that name, tag or section, or is written inside one of that name. */
bool scape_is_meant_by(const scape_content *content, scape_def definition, const char *word);

#endif
