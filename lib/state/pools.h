/* Adding and removing rows. One table of columns drives this, allocation and snapshots.
 * Held effects are no column, since most of their room is empty: see belongings.h. */
#ifndef SCAPE_STATE_POOLS_H
#define SCAPE_STATE_POOLS_H

#include "state/stored.h"
#include "state/world.h"

typedef struct pool_column {
    pool pool;
    stored_field item; /* its offset is that of the column's pointer in the world */
    bool is_wide;      /* a row has an item for each variable of actors, and not just one */
} pool_column;

#define MAX_COLUMNS 48

/* Grouped by pool. */
extern const pool_column scape_columns[];
extern const uint32_t scape_column_count;

#define FOR_EACH_COLUMN(column)                                                                    \
    for (const pool_column *column = scape_columns; column < scape_columns + scape_column_count;   \
         column++)

static inline uint8_t *column_bytes(const scape_world *world, const pool_column *column)
{
    uint8_t *bytes;
    memcpy(&bytes, (const uint8_t *)world + column->item.offset, sizeof bytes);
    return bytes;
}

static inline size_t row_size(const game_def *game, const pool_column *column)
{
    return column->item.size * (column->is_wide ? game->belongings.of_actor.count : 1);
}

static inline size_t live_size(const scape_world *world, const pool_column *column)
{
    return count_of(world, column->pool) * row_size(world->game, column);
}

/* The id in a row of this column, or of a copy of it. False if the column holds no ids. */
bool scape_id_in(const pool_column *column, const uint8_t *rows, uint32_t row, scape_entity *id);

/* Points every column into the block, by `world->capacities`. */
void scape_carve_pools(scape_world *world, carver *block);

/* The size that the host asked for. */
static inline uint32_t most_living(const scape_world *world, pool kind)
{
    return world->capacities[kind] - (kind == POOL_ACTORS ? world->rows_for_the_dead : 0);
}

static inline uint32_t free_rows(const scape_world *world, pool kind)
{
    return world->capacities[kind] - count_of(world, kind);
}

static inline uint32_t room_in(const scape_world *world, pool kind)
{
    uint32_t spare = kind == POOL_ACTORS ? world->rows_for_the_dead : 0;
    uint32_t kept = spare - MIN(world->state.dead, spare);
    return free_rows(world, kind) - MIN(kept, free_rows(world, kind));
}

static inline bool has_room(const scape_world *world, pool kind)
{
    return room_in(world, kind) > 0;
}

static inline bool has_room_to_cause(const scape_world *world, pool kind, const cause *why)
{
    return room_in(world, kind) > (side_of(why) ? 0 : world->kept_for_players[kind]);
}

/* Appends a row of zeros to a pool that has room. */
uint32_t scape_add_row(scape_world *world, pool kind);

/* Removes rows, given in ascending order, and keeps the order of the rest. */
void scape_remove_rows(scape_world *world, pool kind, const uint32_t *rows, uint32_t count);

/* Rows are found by one key a pool: actors by their target, marks by their victim and group, and
 * shots, hazards, volleys and delays by whose they are, and commands by what they are like. */
void scape_carve_keys(scape_world *world, carver *block);

/* After rows have moved, or one has been given another key than 0. */
static inline void forget_keys(scape_world *world, pool kind)
{
    forget_buckets(&world->scratch.by_key[kind]);
}

/* From the last such row to the first. */
#define FOR_EACH_ROW_WITH_KEY(row, world, kind, key_of, key)                                       \
    for (uint32_t row = scape_last_in_bucket(&(world)->scratch.by_key[kind], world,                \
                                             count_of(world, kind), key_of, key);                  \
         row != NO_ROW; row = (world)->scratch.by_key[kind].next[row])                             \
        if (key_of(world, row) == (key))

/* A new entity's id, if its pool has room. Else 0, after telling of the `limit` it met. */
scape_entity scape_claim_id(scape_world *world, pool kind, uint32_t limit, const cause *why);

/* Room for a row of every actor or shot, until it is released; NULL if selections nest too deep.
 * `keep_rows` says how much of it nested work must leave alone. */
uint32_t *scape_borrow_rows(scape_world *world, uint32_t most);

static inline void keep_rows(scape_world *world, const uint32_t *rows, uint32_t count)
{
    world->scratch.rows_used = (uint32_t)(rows - world->scratch.rows) + count;
}

static inline void release_rows(scape_world *world, const uint32_t *rows)
{
    keep_rows(world, rows, 0);
}

#endif
