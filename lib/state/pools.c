#include "state/pools.h"

#include "state/events.h"

#define COLUMN(pool, member, ...)                                                                  \
    {                                                                                              \
        pool,                                                                                      \
        {                                                                                          \
            .name = #member, .offset = offsetof(scape_world, member),                              \
            .size = sizeof *((scape_world *)0)->member, __VA_ARGS__                                \
        }                                                                                          \
    }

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
    COLUMN(POOL_ACTORS, previous_x, AS_COORDINATE),
    COLUMN(POOL_ACTORS, previous_y, AS_COORDINATE),
    COLUMN(POOL_ACTORS, holds, ANY_U8),
    COLUMN(POOL_ACTORS, movers, AS_STRUCT(scape_stored_mover)),
    COLUMN(POOL_ACTORS, actors, AS_STRUCT(scape_stored_actor)),
    COLUMN(POOL_ACTORS, minds, AS_STRUCT(scape_stored_mind)),

    COLUMN(POOL_SHOTS, shot_ids, AS_ID),
    COLUMN(POOL_SHOTS, flights.x, AS_COORDINATE),
    COLUMN(POOL_SHOTS, flights.y, AS_COORDINATE),
    COLUMN(POOL_SHOTS, flights.step_x, AS_COORDINATE),
    COLUMN(POOL_SHOTS, flights.step_y, AS_COORDINATE),
    COLUMN(POOL_SHOTS, flights.radius, AS_REAL(0, MAX_BODY_RADIUS)),
    COLUMN(POOL_SHOTS, flights.teams, ANY_U32),
    COLUMN(POOL_SHOTS, shot_life, AS_REAL(0, INT64_C(1000000000000))),
    COLUMN(POOL_SHOTS, shots, AS_STRUCT(scape_stored_shot)),

    COLUMN(POOL_HAZARDS, hazards, AS_STRUCT(scape_stored_hazard)),
    COLUMN(POOL_MARKS, marks, AS_STRUCT(scape_stored_mark)),
    COLUMN(POOL_AREA_PARTS, area_parts, AS_STRUCT(scape_stored_area_part)),
    COLUMN(POOL_CELLS, cells, AS_U8(SCAPE_CELL_COUNT - 1)),
    COLUMN(POOL_PROPS, props, AS_STRUCT(scape_stored_prop)),
    COLUMN(POOL_SITES, sites, AS_STRUCT(scape_stored_site)),
    COLUMN(POOL_CARDS, cards, AS_STRUCT(scape_stored_card)),
};

const uint32_t scape_column_count = COUNT_OF(scape_columns);
_Static_assert(COUNT_OF(scape_columns) <= MAX_COLUMNS, "raise MAX_COLUMNS");

void scape_carve_pools(scape_world *world, carver *block)
{
    FOR_EACH_COLUMN (column) {
        size_t slack = column->item.size <= sizeof(float) ? LANE_SLACK : 0;
        void *array =
            scape_carve(block, world->capacities[column->pool] + slack, column->item.size);
        memcpy((uint8_t *)world + column->item.offset, &array, sizeof array);
    }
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
    FOR_EACH_COLUMN (column)
        if (column->pool == kind)
            memset(column_bytes(world, column) + row * column->item.size, 0, column->item.size);
    return row;
}

/* Rows of a column of words that are copied at once, whether or not the run has so many. */
#define BLOCK_ROWS 16

/* A pool's columns, those of single words first. */
typedef struct column_list {
    uint8_t *bytes[MAX_COLUMNS];
    size_t sizes[MAX_COLUMNS];
    uint32_t words, count;
} column_list;

static void list_columns(const scape_world *world, pool kind, column_list *list)
{
    list->count = 0;
    for (int wants_words = 1; wants_words >= 0; wants_words--) {
        FOR_EACH_COLUMN (column) {
            if (column->pool != kind || (column->item.size == sizeof(float)) != wants_words)
                continue;
            list->bytes[list->count] = column_bytes(world, column);
            list->sizes[list->count++] = column->item.size;
        }
        if (wants_words) list->words = list->count;
    }
}

void scape_remove_rows(scape_world *world, pool kind, const uint32_t *rows, uint32_t count)
{
    if (count == 0) return;
    column_list list;
    list_columns(world, kind, &list);
    size_t total = count_of(world, kind);
    for (size_t gap = 0; gap < count; gap++) {
        size_t first = rows[gap] + 1;
        size_t to = first - gap - 1;
        size_t run = (gap + 1 < count ? rows[gap + 1] : total) - first;
        /* Among many gaps the runs are short, and a call for each would cost more than the copy.
         * Whatever a block writes past its run falls on rows that were already moved. */
        bool by_blocks = gap >= BLOCK_ROWS && first + run + BLOCK_ROWS <= total;
        for (size_t done = 0; by_blocks && done < run; done += BLOCK_ROWS)
            for (uint32_t i = 0; i < list.words; i++)
                memcpy(list.bytes[i] + (to + done) * sizeof(float),
                       list.bytes[i] + (first + done) * sizeof(float), BLOCK_ROWS * sizeof(float));
        for (uint32_t i = by_blocks ? list.words : 0; run && i < list.count; i++)
            memmove(list.bytes[i] + to * list.sizes[i], list.bytes[i] + first * list.sizes[i],
                    run * list.sizes[i]);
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
