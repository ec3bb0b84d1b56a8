/* What is behind the handle: the state, and around it what is derived, queued or scratch. */
#ifndef SCAPE_STATE_WORLD_H
#define SCAPE_STATE_WORLD_H

#include "pack/content.h"
#include "pack/defs/effect_def.h"
#include "pack/defs/game_def.h"
#include "soundscape/events.h"
#include "space/space.h"
#include "state/agenda.h"
#include "state/blow.h"
#include "state/buckets.h"
#include "state/delay.h"
#include "state/state.h"

BEGIN_PLAIN_DATA

/* What the descriptor fixed for the world's life. */
typedef struct world_settings {
    uint64_t seed;
    scape_time music_lead;
    uint32_t tick_rate, flags, scene, tier;
    scape_def subject, player, song;
    uint32_t unused;
} world_settings;

END_PLAIN_DATA

typedef struct event_queue {
    scape_event *ring;
    uint32_t capacity, first, count;
    scape_event blank; /* all zeros: copying it is quicker than how compilers clear so many bytes */
    scape_event lost;  /* written in place of an event that did not fit */
} event_queue;

/* What an action, a trigger or a hit is about. Never stored. */
typedef struct context {
    cause cause;
    union {
        struct {
            actor *self;   /* NULL once the source is gone */
            actor *target; /* may be NULL, or dead */
        };
        actor *parties[2];
    };
    vec2 origin; /* where the action starts: the actor, or the strike that it follows from */
    vec2 point, aim;
    scape_beat lands;           /* for a move's cue, or a song's that is warned of; else 0 */
    struct pending *pending;    /* what a trigger may still alter */
    const particulars *at_hand; /* may be NULL */
    actor *const *cast;         /* the actors that a host's formula names */
    shot_at_hand shot;
    bool has_no_other;     /* there never is a target here, so what harms goes to the actor */
    bool follows_song;     /* so `lands` belongs to no move */
    bool is_on_a_beat;     /* with no press */
    bool sees_plain_stats; /* it is a modifier's */
    /* It starts from a place and not from `self`, so the next two hold. Read them by level_of. */
    bool is_detached;
    vertical level;
    float slope;
    bool is_within_a_reading; /* one that is itself worked out by a formula */
} context;

typedef enum fact_kind {
    FACT_ACTION, /* `deed`, to be done to `whom` */
    FACT_ALERTED,
    FACT_DIED
} fact_kind;

/* Something a lower layer needs a higher one to deal with. None outlives a tick or a command. */
typedef struct fact {
    fact_kind kind;
    context about; /* `self` acted or died; for a death `target` is the killer */
    const action *deed;
    actor *whom;
    particulars at_hand; /* what `about` points to */
} fact;

/* See news.h. */
typedef struct body_news {
    uint32_t kinds; /* NEWS_* */
    uint32_t area;
    vec2 hurt_from;
    float hurt_from_floor;
} body_news;

typedef struct asker {
    uint32_t row;     /* of the actor or shot behind a question */
    uint32_t subject; /* what it is about, in the asker's own terms */
} asker;

/* Files up to MOST_QUESTIONS_AT_ONCE questions, which are answered in one batch. */
typedef void asking(scape_world *world, asker who);

/* One batch of questions about space, and those who wait for the next: see level.h. */
typedef struct inquiry {
    scape_question *questions;
    scape_answer *answers;
    asker *askers;
    uint32_t count, capacity;
    bool is_open, is_answered; /* while the host has it */
    asker *waiting;            /* room for every actor */
    uint32_t waiting_count, served_count;
    asking *ask_later; /* what they all wait to do */
} inquiry;

#define TOKEN_HORIZON 8

/* One kind of token's bookings, counted afresh on each beat that needs them. */
typedef struct token_count {
    uint32_t epoch, held;
    uint32_t landing[TOKEN_HORIZON]; /* by beats from now */
} token_count;

/* Of the part of this tick that a projectile is flying: see combat/legs.h. */
typedef struct leg {
    /* These three are only for one that is late. */
    float starts;    /* the share of the tick before it */
    float step;      /* metres in a whole tick */
    vec2 from;       /* where the tick found the projectile */
    vec2 wall;       /* the host's word on the way that the wall at its end faces */
    float wall_rise; /* and the upward part of that */
} leg;

typedef struct scratch {
    uint32_t *rows; /* a stack of selections, each with room for every actor or shot */
    uint32_t rows_used, rows_capacity;
    uint64_t *sort_keys;   /* two for each actor */
    uint32_t *target_rows; /* see targets.h */
    shot_contact *contacts;
    leg *legs;                /* by row */
    uint32_t first_late_shot; /* or NO_ROW */
    uint64_t *contact_keys;   /* two for each projectile */
    const uint64_t *queued;   /* the tick's first contacts by time, from the one now booked */
    uint32_t queued_count;
    uint32_t first_waiting, end_of_waiting; /* the rows among which shots wait to be aimed */
    bool are_shots_aimed;                   /* from the start of this tick */
    uint32_t marks_told;                    /* of the music, in this tick */
    float longest_strides[2]; /* of each side's bodies in this tick; negative if unknown */
    fact *facts;
    uint32_t fact_count, fact_capacity;
    uint32_t facts_kept; /* at the end of the queue, from enemies' actions */
    body_news *news;     /* by row */
    uint32_t *news_rows; /* that have any */
    uint32_t news_count;
    /* By `side_of`, so that neither side can spend the other's. */
    uint32_t trigger_budgets[2], action_budgets[2];
    bool is_row_promised;    /* to a host's command, which may use what is kept for the players */
    bool has_noted_earnings; /* in this tick or command */
    bool has_talked;         /* a dialogue has begun, gone on or ended in this tick or command */
    token_count *tokens;     /* by definition */
    uint32_t token_epoch;
    buckets by_key[POOL_COUNT]; /* for the pools that `scape_carve_keys` names */
    context blank_context;      /* all zeros, for the same reason as the blank event */
} scratch;

struct scape_world {
    world_state state;
    song_schedule schedule;

    /* The pools' columns: see pools.c. */
    player *players;
    scape_entity *ids;
    body_arrays bodies;
    float *previous_x, *previous_y;
    uint8_t *holds;
    scape_beat *timers; /* when the first of its statuses, freeze, stun and dash ends */
    mover *movers;
    actor *actors;
    mind *minds;
    held_effect *enemy_effects, *player_effects; /* see belongings.h */
    double *enemy_effect_values, *player_effect_values, *actor_values, *shared_values;
    delay *delays;
    held_blow *blows;
    scape_entity *shot_ids;
    shot_arrays flights;
    float *shot_life; /* ticks left to fly, or once spent, to linger */
    shot *shots;
    trajectory *trajectories; /* all zeros until the world is uneven */
    uint32_t *shot_paths;     /* the row of its path, if it has one */
    path *paths;
    volley *volleys;
    hazard *hazards;
    hit_mark *marks;
    area_part *area_parts;
    uint8_t *cells;
    prop *props;
    scape_site *sites;
    layer_state *layers;
    scape_card *cards;
    uint32_t *commands; /* since the last tick: what each was like, for their keys */
    uint32_t capacities[POOL_COUNT];
    uint32_t kept_for_players[POOL_COUNT]; /* free rows that enemies may not take */
    uint32_t rows_for_the_dead;            /* of the actors' capacity, beyond `max_actors` */
    uint32_t open_sizes;                   /* those that follow the content: see world/sizes.h */

    const scape_content *content;
    const game_def *game;
    world_settings settings;
    uint64_t settings_hash; /* of those and the pools' sizes */
    float tick_seconds;
    scape_allocator allocator;
    /* The memory of every array, apart from the handle so that a reload can replace it. */
    carver cleared;   /* of those that start as zeros */
    carver uncleared; /* of those that are written before they are read */

    /* The present. Only the agenda moves it, and never back. */
    scape_beat now;
    scape_time now_time;
    instant tick_starts;  /* the end of the last tick */
    uint32_t phase;       /* of the tick; 0 between ticks */
    scape_beat tick_beat; /* a whole beat that falls in this tick, or NEVER */
    bool is_tracing;
    struct recording *recording; /* NULL if it is not being recorded */

    space *ground;
    struct registry *registry;
    event_queue events;
    inquiry inquiry;
    agenda agenda;
    scratch scratch;
};

/* The definition behind an id held in state; NULL for 0. */
static inline const void *definition(const scape_world *world, scape_def id)
{
    return world->content->defs[id];
}

/* What stands for a definition in event keys. */
static inline uint64_t key_of_def(const scape_world *world, scape_def id)
{
    return id ? world->content->defs[id]->key : 0;
}

static inline uint32_t count_of(const scape_world *world, pool kind)
{
    return world->state.counts[kind];
}

static inline random_stream *stream_of(scape_world *world, stream kind)
{
    return &world->state.streams[kind];
}

static inline uint32_t row_of(const scape_world *world, const actor *who)
{
    return (uint32_t)(who - world->actors);
}

static inline scape_entity entity_of(const scape_world *world, const actor *who)
{
    return who ? world->ids[row_of(world, who)] : 0;
}

static inline const actor_def *def_of(const scape_world *world, const actor *who)
{
    return definition(world, who->def);
}

static inline mover *mover_of(const scape_world *world, const actor *who)
{
    return &world->movers[row_of(world, who)];
}

static inline mind *mind_of(const scape_world *world, const actor *who)
{
    return &world->minds[row_of(world, who)];
}

static inline uint8_t *holds_of(const scape_world *world, const actor *who)
{
    return &world->holds[row_of(world, who)];
}

/* NULL for any other actor. */
static inline player *player_of(const scape_world *world, const actor *who)
{
    uint32_t row = row_of(world, who);
    return row < count_of(world, POOL_PLAYERS) ? &world->players[row] : NULL;
}

static inline vec2 position_at(const scape_world *world, uint32_t row)
{
    return (vec2){world->bodies.x[row], world->bodies.y[row]};
}

static inline vec2 position_of(const scape_world *world, const actor *who)
{
    return position_at(world, row_of(world, who));
}

static inline float radius_of(const scape_world *world, const actor *who)
{
    return world->bodies.radius[row_of(world, who)];
}

static inline uint32_t blocked_by(const scape_world *world, const actor *who)
{
    return world->bodies.flags[row_of(world, who)] & BODY_BLOCKED_BY;
}

/* Over the last tick's movement. */
static inline vec2 velocity_of(const scape_world *world, const actor *who)
{
    if (who->flags & ACTOR_HOSTED) return who->hosted_velocity;
    uint32_t row = row_of(world, who);
    vec2 previous = {world->previous_x[row], world->previous_y[row]};
    return vec_scale(vec_sub(position_at(world, row), previous), (float)world->settings.tick_rate);
}

static inline void set_wish(scape_world *world, uint32_t row, vec2 wish)
{
    world->bodies.wish_x[row] = wish.x;
    world->bodies.wish_y[row] = wish.y;
}

static inline bool is_alive(const actor *who)
{
    return who && !(who->flags & ACTOR_DEAD);
}

/* An effect forbids it to think. */
static inline bool is_frozen(const actor *who)
{
    return who->forbidden & FORBIDS_THINKING;
}

static inline bool can_act(const actor *who)
{
    return is_alive(who) && !is_frozen(who);
}

static inline body_arrays *bodies_of(scape_world *world)
{
    world->bodies.count = count_of(world, POOL_ACTORS);
    world->bodies.is_uneven = world->state.is_uneven;
    return &world->bodies;
}

static inline uint32_t team_bit(uint32_t team)
{
    return UINT32_C(1) << (BODY_TEAM_SHIFT + team);
}

static inline uint32_t team_against(uint32_t team)
{
    return team == SCAPE_TEAM_PLAYERS ? SCAPE_TEAM_ENEMIES : SCAPE_TEAM_PLAYERS;
}

static inline uint32_t team_behind(const cause *why)
{
    return why->flags & CAUSE_BY_PLAYERS ? SCAPE_TEAM_PLAYERS : SCAPE_TEAM_ENEMIES;
}

/* 1 for the players and their allies, and else 0. */
static inline uint32_t side_of(const cause *why)
{
    return (why->flags & CAUSE_BY_PLAYERS) != 0;
}

/* The team that a cause can hurt. */
static inline uint32_t foes_of(const cause *why)
{
    return team_against(team_behind(why));
}

/* Only an attack pays for missing the beat: not a dash, and not whoever strikes back. */
static inline bool missed_the_beat(const cause *why)
{
    return (why->flags & CAUSE_OFF_BEAT) && (why->flags & CAUSE_BY_PLAYERS) && why->step > 0;
}

/* The beat from which the durations of a cause run: now, or for an on-beat press its judged beat.
 */
static inline scape_beat beat_of_cause(const scape_world *world, const cause *why)
{
    return world->now + why->slip;
}

/* When something happens that a cause puts off by `delay`, which may be 0. The cause is left as it
 * should be by then: waiting has made up for the slip of its press, unless that was later still. */
static inline scape_beat put_off(const scape_world *world, cause *why, scape_beat delay)
{
    if (delay <= 0) return world->now;
    scape_beat due = beat_of_cause(world, why) + delay;
    why->slip = MIN(due - world->now, 0);
    return due - why->slip;
}

/* Where an id is in a sorted column of them, or NO_ROW. */
uint32_t scape_find_row(const scape_entity *ids, uint32_t count, scape_entity id);

/* Where it is if no later actor has been removed; else NO_ROW. */
static ALWAYS_INLINE uint32_t guess_actor_row(const scape_world *world, scape_entity id)
{
    if (id - 1 < count_of(world, POOL_PLAYERS)) return id - 1;
    uint32_t count = count_of(world, POOL_ACTORS);
    uint32_t guess = count ? count - 1 - (world->ids[count - 1] - id) : NO_ROW;
    return guess < count && world->ids[guess] == id ? guess : NO_ROW;
}

static ALWAYS_INLINE uint32_t actor_row(const scape_world *world, scape_entity id)
{
    uint32_t row = guess_actor_row(world, id);
    if (row != NO_ROW || !id) return row;
    return scape_find_row(world->ids, count_of(world, POOL_ACTORS), id);
}

/* Dead or alive; NULL once it has been removed. Pointers to actors last until the tick ends. */
static inline actor *find_actor(const scape_world *world, scape_entity id)
{
    uint32_t row = actor_row(world, id);
    return row == NO_ROW ? NULL : &world->actors[row];
}

static inline actor *find_living(const scape_world *world, scape_entity id)
{
    actor *found = find_actor(world, id);
    return is_alive(found) ? found : NULL;
}

#define FOR_EACH_ACTOR(who, world)                                                                 \
    for (actor *who = (world)->actors; who < (world)->actors + count_of(world, POOL_ACTORS); who++)
#define FOR_EACH_PLAYER(who, world)                                                                \
    for (actor *who = (world)->actors; who < (world)->actors + count_of(world, POOL_PLAYERS); who++)
/* Every actor but the players. */
#define FOR_EACH_ENEMY(who, world)                                                                 \
    for (actor *who = (world)->actors + count_of(world, POOL_PLAYERS);                             \
         who < (world)->actors + count_of(world, POOL_ACTORS); who++)

#endif
