#include "state/pools.h"

#include "space/lanes.h"
#include "state/registry.h"

#define COLUMN_OF(pool, is_wide, member, ...)                                                      \
    {                                                                                              \
        pool,                                                                                      \
            {.name = #member,                                                                      \
             .offset = offsetof(scape_world, member),                                              \
             .size = sizeof *((scape_world *)0)->member,                                           \
             __VA_ARGS__},                                                                         \
            is_wide                                                                                \
    }
#define COLUMN(pool, member, ...) COLUMN_OF(pool, false, member, __VA_ARGS__)

/* A save holds these by name and apart from the pools, since their places depend on the content. */
#define BELONGINGS(pool, is_wide, member, ...)                                                     \
    COLUMN_OF(pool, is_wide, member, __VA_ARGS__, .is_derived = true)

const pool_column scape_columns[] = {
    COLUMN(POOL_PLAYERS, players, AS_STRUCT(scape_stored_player)),

    COLUMN(POOL_ACTORS, ids, AS_ID),
    COLUMN(POOL_ACTORS, bodies.x, AS_COORDINATE),
    COLUMN(POOL_ACTORS, bodies.y, AS_COORDINATE),
    COLUMN(POOL_ACTORS, bodies.wish_x, AS_METRES),
    COLUMN(POOL_ACTORS, bodies.wish_y, AS_METRES),
    COLUMN(POOL_ACTORS, bodies.radius, AS_METRES, .is_derived = true),
    COLUMN(POOL_ACTORS, bodies.brake_x, AS_METRES),
    COLUMN(POOL_ACTORS, bodies.brake_y, AS_METRES),
    COLUMN(POOL_ACTORS, bodies.flags, ANY_U32, .is_derived = true),
    COLUMN(POOL_ACTORS, bodies.feet, AS_METRES, .is_derived = true),
    COLUMN(POOL_ACTORS, bodies.top, AS_METRES, .is_derived = true),
    COLUMN(POOL_ACTORS, previous_x, AS_COORDINATE),
    COLUMN(POOL_ACTORS, previous_y, AS_COORDINATE),
    COLUMN(POOL_ACTORS, holds, ANY_U8),
    COLUMN(POOL_ACTORS, timers, AS_BEAT_OR_NEVER, .is_derived = true),
    COLUMN(POOL_ACTORS, movers, AS_STRUCT(scape_stored_mover)),
    COLUMN(POOL_ACTORS, actors, AS_STRUCT(scape_stored_actor)),
    COLUMN(POOL_ACTORS, minds, AS_STRUCT(scape_stored_mind)),
    BELONGINGS(POOL_ACTORS, true, actor_values, AS_VALUE),

    COLUMN(POOL_SHOTS, shot_ids, AS_ID),
    COLUMN(POOL_SHOTS, flights.x, AS_COORDINATE),
    COLUMN(POOL_SHOTS, flights.y, AS_COORDINATE),
    COLUMN(POOL_SHOTS, flights.step_x, AS_COORDINATE),
    COLUMN(POOL_SHOTS, flights.step_y, AS_COORDINATE),
    COLUMN(POOL_SHOTS, flights.radius, AS_REAL(0, MAX_BODY_RADIUS)),
    COLUMN(POOL_SHOTS, flights.teams, ANY_U32),
    COLUMN(POOL_SHOTS, shot_life, AS_REAL(0, INT64_C(1000000000000))),
    COLUMN(POOL_SHOTS, shots, AS_STRUCT(scape_stored_shot)),
    COLUMN(POOL_SHOTS, trajectories, AS_STRUCT(scape_stored_trajectory)),
    COLUMN(POOL_SHOTS, shot_paths, ANY_U32, .is_derived = true),
    BELONGINGS(POOL_PATHS, false, paths, AS_STRUCT(scape_stored_path)),
    COLUMN(POOL_VOLLEYS, volleys, AS_STRUCT(scape_stored_volley)),

    COLUMN(POOL_HAZARDS, hazards, AS_STRUCT(scape_stored_hazard)),
    COLUMN(POOL_MARKS, marks, AS_STRUCT(scape_stored_mark)),
    COLUMN(POOL_AREA_PARTS, area_parts, AS_STRUCT(scape_stored_area_part)),
    COLUMN(POOL_CELLS, cells, AS_U8(SCAPE_CELL_COUNT - 1)),
    COLUMN(POOL_PROPS, props, AS_STRUCT(scape_stored_prop)),
    COLUMN(POOL_SITES, sites, AS_STRUCT(scape_stored_site)),
    COLUMN(POOL_CARDS, cards, AS_STRUCT(scape_stored_card)),
    COLUMN(POOL_LAYERS, layers, AS_STRUCT(scape_stored_layer)),
    COLUMN(POOL_COMMANDS, commands, ANY_U32),
    COLUMN(POOL_BLOWS, blows, AS_STRUCT(scape_stored_blow)),
    BELONGINGS(POOL_DELAYS, false, delays, AS_STRUCT(scape_stored_delay)),
    BELONGINGS(POOL_VALUES, false, shared_values, AS_VALUE),
};

const uint32_t scape_column_count = COUNT_OF(scape_columns);
_Static_assert(COUNT_OF(scape_columns) <= MAX_COLUMNS, "raise MAX_COLUMNS");

void scape_carve_pools(scape_world *world, carver *block)
{
    FOR_EACH_COLUMN (column) {
        size_t slack = column->item.size <= sizeof(float) ? LANE_SLACK : 0;
        void *array = scape_carve(block, world->capacities[column->pool] + slack,
                                  row_size(world->game, column));
        memcpy((uint8_t *)world + column->item.offset, &array, sizeof array);
    }
    const belongings_plan *plan = &world->game->belongings;
    size_t on_players = (size_t)world->capacities[POOL_PLAYERS] * plan->player_slots;
    size_t on_enemies = (size_t)world->capacities[POOL_ACTORS] * plan->enemy_slots;
    world->player_effects = CARVE(&world->uncleared, held_effect, on_players);
    world->enemy_effects = CARVE(&world->uncleared, held_effect, on_enemies);
    world->player_effect_values =
        CARVE(&world->uncleared, double, on_players * plan->values_per_effect);
    world->enemy_effect_values =
        CARVE(&world->uncleared, double, on_enemies * plan->values_per_effect);
}

bool scape_id_in(const pool_column *column, const uint8_t *rows, uint32_t row, scape_entity *id)
{
    const uint8_t *item = rows + row * column->item.size;
    const uint8_t *found = column->item.is_id ? item : NULL;
    if (column->item.table) {
        FOR_EACH_STORED (member, column->item.table)
            if (member->is_id) found = item + member->offset;
    }
    if (found) memcpy(id, found, sizeof *id);
    return found != NULL;
}

uint32_t scape_add_row(scape_world *world, pool kind)
{
    uint32_t row = world->state.counts[kind]++;
    const pool_column *column = scape_columns;
    while (column->pool != kind) column++;
    for (; column < scape_columns + COUNT_OF(scape_columns) && column->pool == kind; column++) {
        size_t size = row_size(world->game, column);
        memset(column_bytes(world, column) + row * size, 0, size);
    }
    return row;
}

/* Among many gaps the runs of rows between them are short, and a call to copy each would cost more
 * than the copy. So they move in blocks of a fixed size, whether or not a run fills its last one:
 * what a block writes past its run falls on rows that have moved already. */
#define BLOCK_ROWS 8
#define BLOCKS_AT_ONCE 256
#define LONG_RUN (8 * BLOCK_ROWS)

typedef struct block_list {
    uint32_t from[BLOCKS_AT_ONCE + LONG_RUN / BLOCK_ROWS],
        to[BLOCKS_AT_ONCE + LONG_RUN / BLOCK_ROWS];
    uint32_t count;
} block_list;

static inline void copy_blocks(uint8_t *rows, size_t size, const block_list *blocks)
{
    for (uint32_t i = 0, count = blocks->count; i < count; i++)
        memcpy(rows + blocks->to[i] * size, rows + blocks->from[i] * size, BLOCK_ROWS * size);
}

/* Zeros need no moving. */
static bool must_move(const scape_world *world, const pool_column *column, pool kind)
{
    return column->pool == kind &&
           (world->state.is_uneven || column->item.table != &scape_stored_trajectory);
}

static void move_blocks(scape_world *world, pool kind, block_list *blocks)
{
    if (blocks->count == 0) return;
    FOR_EACH_COLUMN (column) {
        if (!must_move(world, column, kind)) continue;
        /* With a constant size the copy needs no call. */
        if (row_size(world->game, column) == sizeof(float))
            copy_blocks(column_bytes(world, column), sizeof(float), blocks);
        else
            copy_blocks(column_bytes(world, column), row_size(world->game, column), blocks);
    }
    blocks->count = 0;
}

static void move_run(scape_world *world, pool kind, uint32_t from, uint32_t to, uint32_t count)
{
    FOR_EACH_COLUMN (column) {
        if (!must_move(world, column, kind)) continue;
        uint8_t *rows = column_bytes(world, column);
        size_t size = row_size(world->game, column);
        memmove(rows + to * size, rows + from * size, count * size);
    }
}

/* Players are never removed, so all that move are enemies. */
static void move_holdings(scape_world *world, const uint32_t *rows, uint32_t count)
{
    for (uint32_t gap = 0; gap < count; gap++) {
        uint32_t end = gap + 1 < count ? rows[gap + 1] : count_of(world, POOL_ACTORS);
        for (const actor *who = &world->actors[rows[gap] + 1]; who < &world->actors[end]; who++) {
            if (who->effect_count == 0) continue;
            holdings from = holdings_of(world, who);
            holdings to = holdings_of(world, who - gap - 1);
            memcpy(to.effects, from.effects, from.effects_size);
            memcpy(to.values, from.values, from.values_size);
        }
    }
}

/* Of at least one. It halves with no branch, which would go either way. */
static uint32_t count_below(const uint32_t *ascending, uint32_t count, uint32_t bound)
{
    uint32_t below = 0;
    for (; count > 1; count -= count / 2)
        below += count / 2 & (0U - (ascending[below + count / 2] < bound));
    return below + (ascending[below] < bound);
}

static void move_target_rows(scape_world *world, const uint32_t *rows, uint32_t count)
{
    uint32_t *targets = world->scratch.target_rows;
    for (uint32_t row = 0, gaps = 0, total = count_of(world, POOL_ACTORS); row < total; row++) {
        if (gaps < count && rows[gaps] == row)
            gaps++;
        else
            targets[row - gaps] = targets[row] - count_below(rows, count, targets[row]);
    }
}

void scape_remove_rows(scape_world *world, pool kind, const uint32_t *rows, uint32_t count)
{
    if (count > 0) forget_keys(world, kind);
    if (kind == POOL_ACTORS) {
        move_holdings(world, rows, count);
        if (count > 0) move_target_rows(world, rows, count);
        scape_forget_interests(world);
        scape_space_bodies_changed(world->ground);
    }
    block_list blocks;
    blocks.count = 0;
    uint32_t total = count_of(world, kind);
    for (uint32_t gap = 0; gap < count; gap++) {
        uint32_t from = rows[gap] + 1;
        uint32_t to = from - gap - 1;
        uint32_t run = (gap + 1 < count ? rows[gap + 1] : total) - from;
        if (gap < BLOCK_ROWS || run > LONG_RUN || from + run + BLOCK_ROWS > total) {
            move_blocks(world, kind, &blocks);
            move_run(world, kind, from, to, run);
            continue;
        }
        for (uint32_t i = 0; i < LONG_RUN / BLOCK_ROWS; i += LANES) {
            int_lanes steps = ints_add(ints_of(0, BLOCK_ROWS, 2 * BLOCK_ROWS, 3 * BLOCK_ROWS),
                                       ints_all(i * BLOCK_ROWS));
            ints_store(blocks.from + blocks.count + i, ints_add(ints_all(from), steps));
            ints_store(blocks.to + blocks.count + i, ints_add(ints_all(to), steps));
        }
        blocks.count += (run + BLOCK_ROWS - 1) / BLOCK_ROWS;
        if (blocks.count >= BLOCKS_AT_ONCE) move_blocks(world, kind, &blocks);
    }
    move_blocks(world, kind, &blocks);
    world->state.counts[kind] -= count;
}

void scape_carve_keys(scape_world *world, carver *block)
{
    static const pool keyed[] = {POOL_ACTORS,  POOL_MARKS,  POOL_SHOTS,   POOL_HAZARDS,
                                 POOL_VOLLEYS, POOL_DELAYS, POOL_COMMANDS};
    for (const pool *kind = keyed; kind < keyed + COUNT_OF(keyed); kind++)
        scape_carve_buckets(&world->scratch.by_key[*kind], block, world->capacities[*kind]);
}

uint32_t *scape_borrow_rows(scape_world *world, uint32_t most)
{
    scratch *scratch = &world->scratch;
    return most <= scratch->rows_capacity - scratch->rows_used ? scratch->rows + scratch->rows_used
                                                               : NULL;
}

uint32_t scape_find_row(const scape_entity *ids, uint32_t count, scape_entity id)
{
    if (count == 0 || id < ids[0] || id > ids[count - 1]) return NO_ROW;
    /* Ids rise by at least one a row, so where few are missing there is little left to search. */
    uint32_t last = count - 1;
    uint32_t first = last - MIN(ids[last] - id, last);
    uint32_t most = MIN(id - ids[0], last);
    first += count_below(ids + first, most - first + 1, id);
    return first <= most && ids[first] == id ? first : NO_ROW;
}
