#include "state/pools.h"

#include "state/events.h"

#define COLUMN(pool, member)                                                                       \
    {                                                                                              \
        pool, offsetof(scape_world, member), sizeof *((scape_world *)0)->member                    \
    }

const pool_column scape_columns[] = {
    COLUMN(POOL_PLAYERS, players),

    COLUMN(POOL_ACTORS, ids),
    COLUMN(POOL_ACTORS, bodies.x),
    COLUMN(POOL_ACTORS, bodies.y),
    COLUMN(POOL_ACTORS, bodies.wish_x),
    COLUMN(POOL_ACTORS, bodies.wish_y),
    COLUMN(POOL_ACTORS, bodies.radius),
    COLUMN(POOL_ACTORS, bodies.brake_x),
    COLUMN(POOL_ACTORS, bodies.brake_y),
    COLUMN(POOL_ACTORS, bodies.flags),
    COLUMN(POOL_ACTORS, previous_x),
    COLUMN(POOL_ACTORS, previous_y),
    COLUMN(POOL_ACTORS, holds),
    COLUMN(POOL_ACTORS, movers),
    COLUMN(POOL_ACTORS, actors),
    COLUMN(POOL_ACTORS, minds),

    COLUMN(POOL_SHOTS, shot_ids),
    COLUMN(POOL_SHOTS, flights.x),
    COLUMN(POOL_SHOTS, flights.y),
    COLUMN(POOL_SHOTS, flights.step_x),
    COLUMN(POOL_SHOTS, flights.step_y),
    COLUMN(POOL_SHOTS, flights.radius),
    COLUMN(POOL_SHOTS, flights.teams),
    COLUMN(POOL_SHOTS, shot_life),
    COLUMN(POOL_SHOTS, shots),

    COLUMN(POOL_HAZARDS, hazards),
    COLUMN(POOL_MARKS, marks),
    COLUMN(POOL_AREA_PARTS, area_parts),
    COLUMN(POOL_CELLS, cells),
    COLUMN(POOL_PROPS, props),
    COLUMN(POOL_SITES, sites),
    COLUMN(POOL_CARDS, cards),
};

const uint32_t scape_column_count = COUNT_OF(scape_columns);

void scape_carve_pools(scape_world *world, carver *block)
{
    FOR_EACH_COLUMN (column) {
        size_t slack = column->item_size <= sizeof(float) ? LANE_SLACK : 0;
        void *array =
            scape_carve(block, world->capacities[column->pool] + slack, column->item_size);
        memcpy((uint8_t *)world + column->pointer_offset, &array, sizeof array);
    }
}

uint32_t scape_add_row(scape_world *world, pool kind)
{
    uint32_t row = world->state.counts[kind]++;
    FOR_EACH_COLUMN (column)
        if (column->pool == kind)
            memset(column_bytes(world, column) + row * column->item_size, 0, column->item_size);
    return row;
}

void scape_remove_rows(scape_world *world, pool kind, const uint32_t *rows, uint32_t count)
{
    if (count == 0) return;
    FOR_EACH_COLUMN (column) {
        if (column->pool != kind) continue;
        uint8_t *bytes = column_bytes(world, column);
        size_t size = column->item_size;
        for (uint32_t gap = 0; gap < count; gap++) {
            uint32_t first = rows[gap] + 1;
            uint32_t end = gap + 1 < count ? rows[gap + 1] : count_of(world, kind);
            if (end > first)
                memmove(bytes + (first - gap - 1) * size, bytes + first * size,
                        (end - first) * size);
        }
    }
    world->state.counts[kind] -= count;
}

scape_entity scape_claim_id(scape_world *world, pool kind, uint32_t limit, const cause *why)
{
    bool has_ids = world->state.last_id < UINT32_MAX;
    if (has_ids && has_room(world, kind)) return ++world->state.last_id;
    scape_report_limit(world, has_ids ? limit : SCAPE_LIMIT_IDS, why);
    return 0;
}

uint32_t *scape_borrow_rows(scape_world *world, uint32_t most)
{
    scratch *pad = &world->scratch;
    return most <= pad->rows_capacity - pad->rows_used ? pad->rows + pad->rows_used : NULL;
}

uint32_t scape_find_row(const scape_entity *ids, uint32_t count, scape_entity id)
{
    if (count == 0) return NO_ROW;
    uint32_t first = 0;
    for (; count > 1; count -= count / 2)
        if (ids[first + count / 2] <= id) first += count / 2;
    return ids[first] == id ? first : NO_ROW;
}
