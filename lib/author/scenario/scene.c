/* The world as a test begins. */
#include "author/scenario/playing.h"
#include "base/memory.h"
#include "pack/defs/layout_def.h"
#include "soundscape/host.h"
#include "soundscape/profile.h"

/* Beside the first player, so that they do not start by pushing each other. */
#define PLAYER_GAP 1.5f

static scape_status fill_profile(const test_def *written, scape_profile *profile,
                                 scape_error *error)
{
    FOR_EACH (named_number, kept, written->profile)
        TRY(scape_profile_set_variable(profile, kept->variable->header.name, kept->value, error));
    scape_earnings earnings = {.regions_completed = (uint32_t)written->regions_completed};
    return scape_profile_set_earnings(profile, &earnings, sizeof earnings, error);
}

static scape_status create_world(scape_test *test, scape_error *error)
{
    const test_def *written = test->written;
    scape_world_desc desc;
    scape_world_desc_init(&desc, sizeof desc);
    desc.content = test->desc.content;
    desc.allocator = test->desc.allocator;
    desc.scene = written->room ? SCAPE_SCENE_ROOM : SCAPE_SCENE_EMPTY;
    if (written->is_run) desc.scene = SCAPE_SCENE_RUN;
    desc.subject = id_of(written->room);
    desc.players = (uint32_t)written->players;
    desc.player = id_of(written->player);
    desc.song = id_of(written->song);
    desc.seed = (uint64_t)written->seed;
    desc.tier = (uint32_t)written->tier;
    desc.tick_rate = (uint32_t)written->tick_rate;
    if (written->ground == ON_MAP) desc.max_cells = MOST_MAP_SIDE * MOST_MAP_SIDE;

    scape_profile *profile;
    TRY(scape_profile_create(&desc.allocator, &profile, error));
    desc.profile = profile;
    scape_status status = fill_profile(written, profile, error);
    if (status == SCAPE_OK) status = scape_world_create(&desc, &test->world, error);
    scape_profile_destroy(profile);
    return status;
}

static scape_status lay_map(scape_test *test, scape_error *error)
{
    const test_def *written = test->written;
    scape_grid grid = {(uint32_t)strlen(written->map.items[0]), written->map.count, NULL};
    size_t size = (size_t)grid.width * grid.height;
    uint8_t *cells = scape_allocate(&test->desc.allocator, size);
    if (!cells) return FAIL(error, SCAPE_ERROR_MEMORY, "no memory for a test's map");
    static const char symbols[] = LAYOUT_SYMBOLS;
    for (size_t cell = 0; cell < size; cell++) {
        char symbol = written->map.items[cell / grid.width][cell % grid.width];
        cells[cell] = (uint8_t)(strchr(symbols, symbol) - symbols);
    }
    grid.cells = cells;
    scape_status status = scape_world_set_grid(test->world, &grid, error);
    scape_release(&test->desc.allocator, cells, size);
    return status;
}

/* The step from each player to the next. Their line runs the first way that has room for it, or
 * else closes up along the way that has most. */
static scape_status choose_gap(const scape_test *test, vec2 *gap, scape_error *error)
{
    static const vec2 ways[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    const test_def *written = test->written;
    scape_view first;
    TRY(scape_world_entity(test->world, 1, &first, sizeof first, error));
    float length = PLAYER_GAP * (float)(written->players - 1), most = 0;
    for (size_t way = 0; way < COUNT_OF(ways) && most < 1; way++) {
        scape_question sweep = {.kind = SCAPE_QUESTION_SWEEP,
                                .blocked_by = SCAPE_BLOCKED_ON_FOOT,
                                .radius = first.radius,
                                .from = written->start,
                                .to = vec_step(written->start, ways[way], length)};
        scape_answer clear;
        TRY(scape_world_ask(test->world, &sweep, &clear, 1, error));
        if (clear.value <= most) continue;
        most = clear.value;
        *gap = vec_scale(ways[way], PLAYER_GAP * most);
    }
    return SCAPE_OK;
}

static scape_status ready_player(scape_test *test, uint32_t player, vec2 gap, scape_error *error)
{
    const test_def *written = test->written;
    scape_world *world = test->world;
    scape_entity id = test->cast[player] = player + 1;
    if (places_players(written)) {
        scape_vec2 spot = vec_step(written->start, gap, (float)player);
        scape_placement placement = {.actor = id,
                                     .pose = {.position = spot, .facing = {1, 0}},
                                     .elevation = written->elevation};
        TRY(scape_world_place(world, &placement, 1, sizeof placement, error));
    }
    test->sticks[player].aim.x = 1;
    TRY(scape_world_steer(world, player, &test->sticks[player], error));
    for (uint32_t slot = 0; slot < SCAPE_WEAPON_SLOTS; slot++)
        if (written->weapons[slot])
            TRY(scape_world_equip(world, id, slot, id_of(written->weapons[slot]), error));
    scape_assists assists = {.window_percent = 100, .flags = written->assists};
    return scape_world_set_assists(world, player, &assists, error);
}

static scape_status give_all(scape_world *world, scape_entity id, const gift_list *gifts,
                             scape_error *error)
{
    FOR_EACH (const effect_def *, gift, *gifts)
        TRY(scape_world_give(world, id, id_of(*gift), error));
    return SCAPE_OK;
}

static scape_status spawn_actor(scape_test *test, const test_actor *written, scape_entity *id,
                                scape_error *error)
{
    scape_view player;
    TRY(scape_world_entity(test->world, test->cast[0], &player, sizeof player, error));
    bool has_facing = written->facing.x != 0 || written->facing.y != 0;
    scape_spawn spawn = {
        .def = id_of(written->enemy),
        .position = written->at,
        .facing = has_facing ? written->facing : vec_sub(player.pose.position, written->at),
        .tier = (uint32_t)(written->tier ? written->tier : test->written->tier),
        .trait = id_of(written->trait),
        .alerted = written->is_alerted,
        .control = written->has_brain ? 0 : SCAPE_CONTROL_BRAIN_OFF,
        .is_ally = written->is_ally,
        .elevation = written->elevation,
    };
    TRY(scape_world_spawn(test->world, &spawn, sizeof spawn, id, error));
    return give_all(test->world, *id, &written->gifts, error);
}

static bool asks_for_traces(const test_def *written)
{
    FOR_EACH (test_step, step, written->script)
        if (counts_events(step) && strncmp(step->pattern.kind_name, "trace_", 6) == 0) return true;
    return false;
}

scape_status scape_set_scene(scape_test *test, scape_error *error)
{
    const test_def *written = test->written;
    TRY(create_world(test, error));
    TRY(scape_world_set_tracing(test->world, asks_for_traces(written), error));
    if (written->ground == ON_MAP) TRY(lay_map(test, error));
    vec2 gap = {0, 0};
    if (written->players > 1 && places_players(written)) TRY(choose_gap(test, &gap, error));
    uint32_t count = 0;
    for (; count < (uint32_t)written->players; count++) TRY(ready_player(test, count, gap, error));
    FOR_EACH (test_spawn, spawn, written->spawns)
        TRY(spawn_actor(test, &spawn->actor, &test->cast[count++], error));
    return give_all(test->world, test->cast[0], &written->gifts, error);
}
