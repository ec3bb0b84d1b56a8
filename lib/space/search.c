/* One shortest path, by A*. It runs from the goal, so that its marks read like a flow field's. */
#include "space/nav.h"

/* An entry sorts by estimated length, then by nearness to the end, then by node. */
#define NODE_BITS 21
#define NEARNESS_BITS 12

typedef struct open_heap {
    uint64_t *entries;
    uint32_t *places; /* of each node that is in it */
    uint32_t count;
} open_heap;

static int32_t node_of(uint64_t entry)
{
    return (int32_t)(entry & ((1U << NODE_BITS) - 1));
}

static void put(open_heap *open, uint32_t place, uint64_t entry)
{
    open->entries[place] = entry;
    open->places[node_of(entry)] = place;
}

static void rise(open_heap *open, uint32_t place, uint64_t entry)
{
    for (; place && entry < open->entries[(place - 1) / 2]; place = (place - 1) / 2)
        put(open, place, open->entries[(place - 1) / 2]);
    put(open, place, entry);
}

static int32_t take_best(open_heap *open)
{
    int32_t best = node_of(open->entries[0]);
    uint64_t last = open->entries[--open->count];
    uint32_t place = 0;
    for (uint32_t child = 1; child < open->count; child = 2 * place + 1) {
        child += open->entries[child + 1] < open->entries[child];
        if (last <= open->entries[child]) break;
        put(open, place, open->entries[child]);
        place = child;
    }
    put(open, place, last);
    return best;
}

static uint64_t entry_for(int32_t node, uint32_t mark, int32_t gap_x, int32_t gap_y)
{
    uint32_t across = (uint32_t)MAX(gap_x, -gap_x);
    uint32_t down = (uint32_t)MAX(gap_y, -gap_y);
    uint32_t left =
        MAX(across, down) * STRAIGHT_COST + MIN(across, down) * (DIAGONAL_COST - STRAIGHT_COST);
    uint64_t estimate = (mark >> MARK_SHIFT) + left;
    return (estimate << NEARNESS_BITS | left >> 8) << NODE_BITS | (uint64_t)node;
}

const sheet *scape_nav_search(navigator *nav, const layout *nodes, int32_t start, int32_t wanted,
                              uint32_t patience)
{
    static const int8_t step_x[DIRECTIONS] = {1, 1, 0, -1, -1, -1, 0, 1};
    static const int8_t step_y[DIRECTIONS] = {0, 1, 1, 1, 0, -1, -1, -1};
    sheet *search = &nav->search;
    uint32_t *marks = search->words;
    int32_t stride = nav->grid->stride;
    scape_nav_wipe(search);
    nav->queue_owner = NULL;
    open_heap open = {nav->queue, (uint32_t *)nav->queue + 2 * (size_t)nav->nodes, 0};

    scape_nav_aim(nav, nodes, search, wanted, region_of(nodes, start));
    int32_t goal = search->goal;
    int32_t lowest = goal;
    int32_t highest = goal;
    marks[goal] = 0;
    int32_t start_y = row_of_node(nav, start);
    int32_t node = goal;
    for (; node != start && patience > 0; node = take_best(&open), patience--) {
        lowest = MIN(lowest, node);
        highest = MAX(highest, node);
        int32_t gap_y = row_of_node(nav, node) - start_y;
        int32_t gap_x = node - start - gap_y * stride;
        uint32_t mark = marks[node];
        for (uint32_t exits = onward_exits(nav, nodes, node, mark); exits; exits &= exits - 1) {
            int32_t direction = lowest_bit(exits);
            int32_t next = node + nav->offsets[direction];
            uint32_t offered = mark_after(mark, direction);
            if (offered >> MARK_SHIFT >= marks[next] >> MARK_SHIFT) continue;
            uint32_t place = marks[next] == UNREACHED ? open.count++ : open.places[next];
            marks[next] = offered;
            rise(&open, place,
                 entry_for(next, offered, gap_x + step_x[direction], gap_y + step_y[direction]));
        }
    }

    search->dirty_from = lowest - stride - 1;
    search->dirty_to = highest + stride + 2;
    return node == start ? search : NULL;
}
