/* A bot's mind. It looks, plans a few times a second, and presses on its own clock. */
#ifndef SCAPE_BOT_BOT_H
#define SCAPE_BOT_BOT_H

#include "base/error.h"
#include "base/random.h"
#include "soundscape/soundscape.h"

/* The nearest that it attends to: more than fits on a screen. */
#define MAX_SEEN_ENTITIES 256
#define MAX_SEEN_STRIKES 256
#define MAX_TRIED_PROPS 32
#define MAX_KNOWN_ABILITIES 64
#define MAX_FAILED_GUARDS 8
/* Metres, within which an attack is a blow and not a shot. */
#define CLOSE_QUARTERS 4.5f

typedef struct sighting {
    scape_entity id;
    scape_time noticed;
} sighting;

/* What it sees at one glance. */
typedef struct glance {
    scape_time now;
    scape_view self;
    scape_player player;
    scape_view enemies[MAX_SEEN_ENTITIES];
    uint32_t enemy_count;
    scape_strike threats[MAX_SEEN_STRIKES]; /* those that it has had time to notice */
    uint32_t threat_count;
} glance;

typedef struct use {
    scape_def ability;
    scape_time time;
} use;

typedef struct repertoire {
    scape_ability items[MAX_KNOWN_ABILITIES];
    uint32_t count;
    scape_time read_at;
    use uses[MAX_KNOWN_ABILITIES];
    float shortest_reach;
    bool is_intricate;
} repertoire;

typedef struct guard_plan {
    scape_def ability, threat; /* that it means to meet, if `ability` is not 0 */
    scape_time lands, press, error;
    scape_time covered_until; /* by the last one */
    scape_def on_trial;       /* the threat last met, until it is known whether that hurt */
    int32_t health;
    scape_time verdict;
    scape_def failures[MAX_FAILED_GUARDS]; /* the latest trials, in a ring; 0 for a success */
    uint32_t trials;
} guard_plan;

struct scape_bot {
    scape_bot_desc desc;
    random_stream error_stream; /* for timing and aim, apart from anything that it decides */
    scape_time next_plan;
    scape_time next_press, aimed_beat;
    bool is_committed; /* to that press */
    scape_def goal;    /* the ability that its presses lead to */
    uint32_t steps_taken;
    uint32_t buttons_down;
    scape_time release_times[SCAPE_MAX_BUTTONS];
    repertoire abilities;
    guard_plan guard;
    scape_entity target;
    scape_bot_input input;
    glance seen;
    scape_strike forecast[MAX_SEEN_STRIKES];
    sighting sightings[MAX_SEEN_STRIKES];
    uint32_t sighting_count;

    scape_prop props[SCAPE_MAX_PROPS];
    scape_entity errand;
    scape_time errand_since, next_interaction;
    const char *line;                    /* of dialogue, as last seen; only ever compared */
    scape_entity tried[MAX_TRIED_PROPS]; /* the latest, in a ring */
    uint32_t tried_count;
};

#define FOR_EACH_ABILITY(ability, bot)                                                             \
    for (const scape_ability *ability = (bot)->abilities.items;                                    \
         ability < (bot)->abilities.items + (bot)->abilities.count; ability++)

static inline bool is_attack(const scape_ability *ability)
{
    return ability->flags & SCAPE_ABILITY_ATTACKS;
}

static inline bool is_usable(const scape_ability *ability)
{
    return (ability->flags & SCAPE_ABILITY_AFFORDABLE) && (ability->flags & SCAPE_ABILITY_ALLOWED);
}

/* One press uses it. */
static inline bool is_simple(const scape_ability *ability)
{
    return ability->steps == 1 && ability->input == SCAPE_INPUT_PRESS;
}

/* Metres from its centre to a body's edge. */
static inline float gap_to(const glance *seen, const scape_view *target)
{
    return vec_distance(seen->self.pose.position, target->pose.position) - target->radius;
}

/* habits.c. Abilities are read only when they are needed, and at most once a tick. */
scape_status scape_bot_read_abilities(scape_bot *bot, const scape_world *world, scape_error *error);
const scape_ability *scape_bot_find_ability(const scape_bot *bot, scape_def def);
void scape_bot_note_use(scape_bot *bot, scape_def ability);

/* Above 1 once it has gone unused for longer than the bot likes. */
float scape_bot_neglect(const scape_bot *bot, const scape_ability *ability);

/* These add to the next tick's input: a press, and the releases that are due by then. */
void scape_bot_press(scape_bot *bot, uint32_t button, scape_time stamp, scape_time hold_for);
void scape_bot_let_go(scape_bot *bot, scape_time until);

/* erring.c */
scape_time scape_bot_timing_error(scape_bot *bot);
vec2 scape_bot_unsteady_aim(scape_bot *bot, vec2 aim);

/* When it reacts to a threat that has shown since then. */
scape_time scape_bot_notices(const scape_bot *bot, const scape_strike *threat, scape_time shown);

/* How much it fancies a prop, from 0 to 1; always 0 unless it is curious. */
float scape_bot_whim(const scape_bot *bot, scape_entity prop);

/* playing.c. Settles when its next press will be, and then makes it. */
scape_status scape_bot_commit(scape_bot *bot, scape_world *world, scape_error *error);
scape_status scape_bot_play_step(scape_bot *bot, scape_world *world, scape_error *error);

scape_status scape_bot_look(scape_bot *bot, scape_world *world, scape_error *error);

/* The way to walk toward a point, round walls and pits; zero within `near` of it. */
vec2 scape_bot_way_to(const glance *seen, scape_world *world, vec2 goal, float near);

/* The share of a straight line that a disc gets along. */
float scape_bot_clear_share(scape_world *world, vec2 from, vec2 to, float radius,
                            uint32_t blocked_by);

/* Whether no wall stands between it and a body. */
bool scape_bot_has_line(const glance *seen, scape_world *world, const scape_view *target);

/* The enemy to fight, or NULL. */
const scape_view *scape_bot_pick_target(scape_bot *bot);

/* Where it would like to go and aim, were nothing about to hit it. */
scape_sticks scape_bot_approach(const scape_bot *bot, scape_world *world, const scape_view *target);

/* With nobody to fight: sets the way to walk, and presses interact when it is time. */
scape_status scape_bot_run_errand(scape_bot *bot, scape_world *world, vec2 *move,
                                  scape_error *error);

typedef struct evasion {
    vec2 move;
    const scape_ability *dash;  /* to use now, or NULL */
    const scape_ability *guard; /* or to meet `threat` with, as it `lands` */
    scape_def threat;
    scape_time lands;
} evasion;

/* The way nearest to `wanted` that takes the least harm. */
evasion scape_bot_evade(scape_bot *bot, scape_world *world, vec2 wanted);

/* guarding.c. The ability to meet a threat with, or NULL. */
const scape_ability *scape_bot_pick_guard(const scape_bot *bot, const scape_world *world,
                                          scape_def threat, scape_time lands);
void scape_bot_plan_guard(scape_bot *bot, const evasion *way);
void scape_bot_guard(scape_bot *bot);
void scape_bot_judge_guard(scape_bot *bot);

#endif
