/* A size that the host leaves open is what the content needs, but no less than a usual size, which
 * leaves room for what a host adds, and no more than a ceiling, which bounds a world's memory. */
#include "world/sizes.h"

#include "soundscape/commands.h"
#include "soundscape/run.h"
#include "state/level.h"

enum {
    USUAL_ACTORS = 256,
    USUAL_SHOTS = 1024,
    USUAL_CELLS = 4096,
    USUAL_PROPS = 256,
    USUAL_DELAYS = 64
};
enum { MOST_FITTED_ACTORS = 16384, MOST_FITTED_ROWS = 131072, MOST_FITTED_MARKS = 1 << 20 };

/* Saves store these. */
enum {
    OPEN_ACTORS = 1 << 0,
    OPEN_SHOTS = 1 << 1,
    OPEN_HAZARDS = 1 << 2,
    OPEN_CELLS = 1 << 3,
    OPEN_EVENTS = 1 << 4,
    OPEN_MARKS = 1 << 5,
    OPEN_PROPS = 1 << 6
};

static uint32_t usual_hazards(const scape_world_desc *desc)
{
    return 256 + desc->max_actors / 2;
}

static uint32_t usual_marks(const scape_world_desc *desc)
{
    return 256 + 4 * desc->max_actors + desc->max_projectiles / 2;
}

static uint32_t usual_events(const scape_world_desc *desc)
{
    return 512 + 6 * desc->max_actors + desc->max_projectiles;
}

static uint32_t if_unset(uint32_t size, uint32_t bit)
{
    return size == 0 || size == SCAPE_FIT_CONTENT ? bit : 0;
}

uint32_t scape_sizes_left_open(const scape_world_desc *desc)
{
    return (desc->max_actors == SCAPE_FIT_CONTENT ? OPEN_ACTORS : 0) |
           (desc->max_projectiles == SCAPE_FIT_CONTENT ? OPEN_SHOTS : 0) |
           (desc->max_cells == SCAPE_FIT_CONTENT ? OPEN_CELLS : 0) |
           if_unset(desc->max_hazards, OPEN_HAZARDS) | if_unset(desc->max_events, OPEN_EVENTS) |
           if_unset(desc->max_marks, OPEN_MARKS) | if_unset(desc->max_props, OPEN_PROPS);
}

uint32_t scape_sizes_left_usual(const scape_world_desc *desc)
{
    return (desc->max_actors == USUAL_ACTORS ? OPEN_ACTORS : 0) |
           (desc->max_projectiles == USUAL_SHOTS ? OPEN_SHOTS : 0) |
           (desc->max_hazards == usual_hazards(desc) ? OPEN_HAZARDS : 0) |
           (desc->max_events == usual_events(desc) ? OPEN_EVENTS : 0) | OPEN_CELLS | OPEN_MARKS |
           OPEN_PROPS;
}

uint32_t scape_cells_needed(const scape_world_desc *desc)
{
    bool builds_rooms = desc->scene != SCAPE_SCENE_EMPTY && !(desc->flags & SCAPE_WORLD_HOST_ROOMS);
    return builds_rooms ? desc->content->needs.cells : 0;
}

static uint64_t players_need(const scape_world_desc *desc, need kind)
{
    return (uint64_t)desc->content->needs.player[kind] * desc->players;
}

/* The players' part counts twice: once for what they hold, and once for what is kept free. */
static uint64_t all_need(const scape_world_desc *desc, need kind)
{
    return desc->content->needs.enemies[kind] + 2 * players_need(desc, kind);
}

/* The content's own figure takes it that enemies have only players to hit. */
static uint64_t marks_needed(const scape_world_desc *desc)
{
    uint64_t allies = players_need(desc, NEED_ACTORS);
    return all_need(desc, NEED_MARKS) +
           desc->content->needs.enemies[NEED_MARKS] * allies / SCAPE_MAX_PLAYERS;
}

/* Drops lie about only while the pool is under half full, and arrivals are announced only while it
 * is under three quarters. */
static uint64_t props_needed(const scape_world_desc *desc)
{
    const content_needs *needs = &desc->content->needs;
    uint64_t lying = needs->furniture + needs->enemies[NEED_DROPS] + players_need(desc, NEED_DROPS);
    return MAX(2 * lying, 4 * (uint64_t)MAX(needs->arrivals, needs->furniture));
}

static void fit(uint32_t *size, uint32_t is_open, uint32_t usual, uint64_t needed, uint32_t ceiling)
{
    if (!is_open) return;
    uint32_t fitted = MAX(usual, (uint32_t)MIN(needed, ceiling));
    *size = *size == SCAPE_FIT_CONTENT ? fitted : MAX(*size, fitted);
}

void scape_fit_sizes(scape_world_desc *desc, uint32_t open)
{
    /* The dead keep their rows until their tick ends, while what replaces them appears. */
    uint64_t actors = desc->players + all_need(desc, NEED_ACTORS) * 5 / 4;
    fit(&desc->max_actors, open & OPEN_ACTORS, USUAL_ACTORS, actors, MOST_FITTED_ACTORS);
    fit(&desc->max_projectiles, open & OPEN_SHOTS, USUAL_SHOTS, all_need(desc, NEED_SHOTS),
        MOST_FITTED_ROWS);
    fit(&desc->max_hazards, open & OPEN_HAZARDS, usual_hazards(desc), all_need(desc, NEED_HAZARDS),
        MOST_FITTED_ROWS);
    fit(&desc->max_cells, open & OPEN_CELLS, USUAL_CELLS, desc->content->needs.cells, UINT32_MAX);
    fit(&desc->max_marks, open & OPEN_MARKS, usual_marks(desc), marks_needed(desc),
        MOST_FITTED_MARKS);
    fit(&desc->max_props, open & OPEN_PROPS, USUAL_PROPS, props_needed(desc), SCAPE_MAX_PROPS);
    uint64_t rows = (uint64_t)desc->max_projectiles + desc->max_hazards + desc->max_props;
    fit(&desc->max_events, open & OPEN_EVENTS, usual_events(desc),
        6 * (uint64_t)desc->max_actors + rows, MAX_EVENTS);
}

static void share_out(scape_world *world, pool kind, uint32_t capacity, uint64_t for_players)
{
    world->capacities[kind] = capacity;
    world->kept_for_players[kind] = (uint32_t)MIN(for_players, capacity / 3);
}

void scape_plan_capacities(scape_world *world, const scape_world_desc *desc)
{
    /* Or in a full world, each spawn would have to close the gap that the last despawn left. */
    world->rows_for_the_dead = desc->max_actors / 16;
    uint32_t actors = desc->max_actors + world->rows_for_the_dead;
    uint32_t shots = desc->max_projectiles;
    world->capacities[POOL_PLAYERS] = desc->players;
    share_out(world, POOL_ACTORS, actors, players_need(desc, NEED_ACTORS));
    share_out(world, POOL_SHOTS, shots, players_need(desc, NEED_SHOTS));
    share_out(world, POOL_HAZARDS, desc->max_hazards, players_need(desc, NEED_HAZARDS));
    share_out(world, POOL_VOLLEYS, desc->max_hazards, players_need(desc, NEED_HAZARDS));
    world->capacities[POOL_PATHS] = desc->content->needs.has_paths ? shots : 0;
    share_out(world, POOL_MARKS, desc->max_marks, players_need(desc, NEED_MARKS));
    world->capacities[POOL_AREA_PARTS] = SCAPE_MAX_AREA_PARTS;
    world->capacities[POOL_CELLS] = desc->max_cells;
    world->capacities[POOL_PROPS] = desc->max_props;
    world->capacities[POOL_SITES] = SCAPE_MAX_SITES;
    world->capacities[POOL_CARDS] = SCAPE_MAX_CARDS;
    world->capacities[POOL_LAYERS] = MAX_LAYER_STATES;
    world->capacities[POOL_COMMANDS] = KEYED_COMMANDS + 4 * desc->max_actors + shots;
    const belongings_plan *plan = &world->game->belongings;
    world->capacities[POOL_VALUES] = plan->shared.count;
    world->capacities[POOL_BLOWS] = BLOWS_A_PLAYER * world->capacities[POOL_PLAYERS];
    uint32_t delays = (uint32_t)MIN(all_need(desc, NEED_DELAYS), MOST_FITTED_ROWS);
    share_out(world, POOL_DELAYS, plan->has_delays ? USUAL_DELAYS + actors / 2 + delays : 0,
              USUAL_DELAYS / 2 + players_need(desc, NEED_DELAYS));

    /* The queue's last slot tells of overflow. */
    world->events.capacity = 1 + desc->max_events;
    uint32_t shot_questions = desc->flags & SCAPE_WORLD_HOST_ANSWERS ? shots : 0;
    world->inquiry.capacity = MAX(256 + QUESTIONS_AN_ACTOR * actors, shot_questions);
    world->scratch.rows_capacity = shots + (MAX_CHAIN_CAP + 2) * (actors + 2 * plan->player_slots);
    uint32_t drops = (uint32_t)MIN(all_need(desc, NEED_DROPS), MOST_FITTED_ROWS);
    world->scratch.facts_kept = 128 + actors;
    world->scratch.fact_capacity = world->scratch.facts_kept + 128 + actors + MAX(actors, drops);
}
