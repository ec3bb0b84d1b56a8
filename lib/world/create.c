/* Making and destroying a world. Its arrays are two blocks, sized here and never again. */
#include "base/hash.h"
#include "combat/actors.h"
#include "run/layers.h"
#include "run/run.h"
#include "run/scenes.h"
#include "soundscape/music.h"
#include "soundscape/replay.h"
#include "state/pools.h"
#include "state/registry.h"
#include "world/sizes.h"
#include "world/world.h"

static const scape_world_desc default_desc = {
    .size = sizeof(scape_world_desc),
    .players = 1,
    .music_lead = 150000,
    .tick_rate = 60,
    .tier = 1,
    .max_actors = SCAPE_FIT_CONTENT,
    .max_projectiles = SCAPE_FIT_CONTENT,
    .max_cells = SCAPE_FIT_CONTENT,
};

void scape_world_desc_init(scape_world_desc *desc, size_t size)
{
    if (!desc || size < sizeof desc->size) return;
    copy_sized(desc, size, &default_desc, sizeof default_desc);
    desc->size = (uint32_t)size;
}

#define CHECK_RANGE(member, least, most)                                                           \
    TRY(scape_check_range(#member, desc->member, least, most, error))

static scape_status check_numbers(const scape_world_desc *desc, scape_error *error)
{
    CHECK_RANGE(scene, 0, SCAPE_SCENE_EMPTY);
    CHECK_RANGE(players, desc->scene == SCAPE_SCENE_EMPTY ? 0 : 1, SCAPE_MAX_PLAYERS);
    CHECK_RANGE(music_lead, 0, SCAPE_SECOND);
    CHECK_RANGE(tick_rate, 20, 1000);
    CHECK_RANGE(flags, 0, SCAPE_WORLD_HOST_ANSWERS | SCAPE_WORLD_HOST_ROOMS);
    CHECK_RANGE(tier, 1, UINT8_MAX);
    CHECK_RANGE(max_actors, MAX(desc->players, 1), SCAPE_MAX_ACTORS);
    CHECK_RANGE(max_projectiles, 0, SCAPE_MAX_PROJECTILES);
    CHECK_RANGE(max_hazards, 0, MAX_HAZARDS);
    CHECK_RANGE(max_cells, 0, (int64_t)SCAPE_MAX_GRID_SIDE * SCAPE_MAX_GRID_SIDE);
    CHECK_RANGE(max_events, 0, MAX_EVENTS);
    CHECK_RANGE(max_marks, 0, MAX_MARKS);
    CHECK_RANGE(max_props, 16, SCAPE_MAX_PROPS);
    return SCAPE_OK;
}

static scape_status check_rooms(const scape_world_desc *desc, scape_error *error)
{
    const scape_content *content = desc->content;
    if (desc->scene == SCAPE_SCENE_RUN && ((const game_def *)content->game)->run.regions.count == 0)
        return FAIL(error, SCAPE_ERROR_ARGUMENT,
                    "the content has no run: give its game.run some regions, or choose a scene");
    const char *largest = scape_content_name(content, content->needs.largest_layout);
    uint32_t cells = scape_cells_needed(desc);
    if (cells <= desc->max_cells) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_LIMIT, "layout \"%s\" has up to %u cells, and max_cells is %u",
                largest, (unsigned)cells, (unsigned)desc->max_cells);
}

static scape_status check_desc(const scape_world_desc *desc, scape_error *error)
{
    const scape_content *content = desc->content;
    REQUIRE(desc->content, error);
    if (desc->player) TRY(scape_check_def(content, desc->player, SCAPE_KIND_PLAYER, error));
    if (desc->song) TRY(scape_check_def(content, desc->song, SCAPE_KIND_SONG, error));
    if (desc->scene == SCAPE_SCENE_ROOM)
        TRY(scape_check_def(content, desc->subject, SCAPE_KIND_ROOM, error));
    if (desc->scene == SCAPE_SCENE_ENEMY)
        TRY(scape_check_def(content, desc->subject, SCAPE_KIND_ENEMY, error));
    return check_rooms(desc, error);
}

static void plan(scape_world *world, const scape_world_desc *desc)
{
    const game_def *game = desc->content->game;
    bool has_subject = desc->scene == SCAPE_SCENE_ROOM || desc->scene == SCAPE_SCENE_ENEMY;
    world->content = desc->content;
    world->game = game;
    world->settings = (world_settings){
        .seed = desc->seed,
        .music_lead = desc->music_lead,
        .tick_rate = desc->tick_rate,
        .flags = desc->flags,
        .scene = desc->scene,
        .tier = desc->tier,
        .subject = has_subject ? desc->subject : 0,
        .player = desc->player ? desc->player : id_of(game->player),
        .song = desc->song,
    };
    if (!desc->song)
        world->settings.song = scape_first_song(desc->content, &world->settings, desc->profile);
    world->tick_seconds = 1 / (float)desc->tick_rate;

    scape_plan_capacities(world, desc);
    world->settings_hash = scape_hash(&world->settings, sizeof world->settings,
                                      scape_hash(world->capacities, sizeof world->capacities, 0));
}

/* With no memory yet, this only measures the blocks. */
static void carve_world(scape_world *world)
{
    carver *block = &world->cleared;
    carver *uncleared = &world->uncleared;
    block->used = uncleared->used = 0;
    uint32_t actors = world->capacities[POOL_ACTORS];
    uint32_t shots = world->capacities[POOL_SHOTS];
    scape_carve_pools(world, block);
    world->ground =
        scape_space_carve(block, &(space_limits){world->capacities[POOL_CELLS], actors});
    world->registry = scape_carve_registry(block, actors);
    world->events.ring = CARVE(uncleared, scape_event, world->events.capacity);

    inquiry *batch = &world->inquiry;
    batch->questions = CARVE(uncleared, scape_question, batch->capacity);
    batch->answers = CARVE(uncleared, scape_answer, batch->capacity);
    batch->askers = CARVE(uncleared, asker, batch->capacity);
    batch->waiting = CARVE(uncleared, asker, actors);

    scratch *scratch = &world->scratch;
    scratch->rows = CARVE(block, uint32_t, scratch->rows_capacity + LANE_SLACK);
    scratch->legs = CARVE(block, leg, shots);
    scratch->contact_keys = CARVE(uncleared, uint64_t, 2 * (size_t)shots);
    scape_carve_agenda(world, block);
    scratch->sort_keys = CARVE(uncleared, uint64_t, 2 * (size_t)actors);
    scratch->contacts = CARVE(block, shot_contact, shots + LANE_SLACK);
    scratch->facts = CARVE(uncleared, fact, scratch->fact_capacity + 1);
    scratch->news = CARVE(block, body_news, actors);
    scratch->news_rows = CARVE(block, uint32_t, actors);
    scratch->target_rows = CARVE(block, uint32_t, actors);
    scape_carve_keys(world, block);
    scratch->tokens = CARVE(block, token_count, world->content->def_count);
}

static void release_blocks(const scape_world *world)
{
    scape_release(&world->allocator, world->uncleared.base, world->uncleared.used);
    scape_release(&world->allocator, world->cleared.base, world->cleared.used);
}

scape_status scape_allocate_world(const scape_world_desc *asked, uint32_t open_sizes,
                                  scape_world **made, scape_error *error)
{
    scape_world_desc fitted = *asked;
    const scape_world_desc *desc = &fitted;
    scape_fit_sizes(&fitted, open_sizes);
    TRY(check_numbers(desc, error));
    scape_world draft = {.open_sizes = open_sizes};
    TRY(scape_adopt_allocator(&desc->allocator, &draft.allocator, error));
    plan(&draft, desc);
    carve_world(&draft);

    draft.cleared.base = scape_allocate(&draft.allocator, draft.cleared.used);
    if (draft.cleared.base)
        draft.uncleared.base = scape_allocate_uncleared(&draft.allocator, draft.uncleared.used);
    scape_world *world =
        draft.uncleared.base ? scape_allocate(&draft.allocator, sizeof draft) : NULL;
    if (!world) {
        release_blocks(&draft);
        return FAIL(error, SCAPE_ERROR_MEMORY, "no memory for a world of %zu bytes",
                    draft.cleared.used + draft.uncleared.used);
    }
    *world = draft;
    carve_world(world);
    *made = world;
    return SCAPE_OK;
}

scape_world_desc scape_desc_of(const scape_world *world)
{
    const world_settings *settings = &world->settings;
    return (scape_world_desc){
        .players = world->capacities[POOL_PLAYERS],
        .seed = settings->seed,
        .music_lead = settings->music_lead,
        .tick_rate = settings->tick_rate,
        .flags = settings->flags,
        .scene = settings->scene,
        .subject = settings->subject,
        .tier = settings->tier,
        .player = settings->player,
        .song = settings->song,
        .max_actors = most_living(world, POOL_ACTORS),
        .max_projectiles = world->capacities[POOL_SHOTS],
        .max_hazards = world->capacities[POOL_HAZARDS],
        .max_cells = world->capacities[POOL_CELLS],
        .max_events = world->events.capacity - 1,
        .max_marks = world->capacities[POOL_MARKS],
        .max_props = world->capacities[POOL_PROPS],
    };
}

scape_status scape_world_describe(const scape_world *world, scape_world_desc *desc, size_t size,
                                  scape_error *error)
{
    REQUIRE(world, error);
    REQUIRE(desc, error);
    REQUIRE_SIZE(size, sizeof *desc, error);
    scape_world_desc whole = scape_desc_of(world);
    whole.size = (uint32_t)size;
    whole.content = world->content;
    whole.allocator = world->allocator;
    copy_sized(desc, size, &whole, sizeof whole);
    return SCAPE_OK;
}

static void begin(scape_world *world, const scape_profile *profile)
{
    world_state *state = &world->state;
    for (uint32_t kind = 0; kind < STREAM_COUNT; kind++)
        state->streams[kind] = derive(world->settings.seed, kind);
    state->pace.tempo_percent = 100;
    scape_schedule_start(&world->schedule, world->content->songs, world->settings.song);
    state->beat = state->next_mark = last_segment(&world->schedule)->beat;

    scape_open_work(world);
    scape_begin_variables(world, profile);
    scape_spawn_players(world, definition(world, world->settings.player));
    scape_direct_shared_layers(world);
    scape_begin_scene(world, profile);
    scape_close_tick(world);
}

scape_status scape_world_create(const scape_world_desc *desc, scape_world **world,
                                scape_error *error)
{
    REQUIRE(desc, error);
    REQUIRE(world, error);
    if (desc->size < offsetof(scape_world_desc, profile))
        return FAIL(error, SCAPE_ERROR_ARGUMENT,
                    "the descriptor's size is %u: fill it with scape_world_desc_init",
                    (unsigned)desc->size);
    scape_world_desc whole = default_desc;
    overlay_desc(&whole, sizeof whole, desc);
    TRY(check_desc(&whole, error));
    TRY(scape_allocate_world(&whole, scape_sizes_left_open(&whole), world, error));
    begin(*world, whole.profile);
    return SCAPE_OK;
}

void scape_world_destroy(scape_world *world)
{
    if (!world) return;
    scape_world_stop_recording(world);
    scape_allocator allocator = world->allocator;
    release_blocks(world);
    scape_release(&allocator, world, sizeof *world);
}
