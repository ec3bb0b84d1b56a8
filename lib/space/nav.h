/* Finding ways over the grid.
 *
 * A body walks on nodes. One that is `size` cells wide may stand on a node if a square of that
 * many cells around it is open: nodes are cell centres for odd sizes, and the cells' south-east
 * corners for even ones, so that a body two cells wide can use a passage two cells wide. */
#ifndef SCAPE_SPACE_NAV_H
#define SCAPE_SPACE_NAV_H

#include "space/grid.h"

/* Directions run clockwise from east, so the odd ones are diagonal. */
#define DIRECTIONS 8

/* A search leaves a mark on each node: its cost from the goal, above the direction in which the
 * search entered it. 577 / 408 is the root of two to six digits. */
#define STRAIGHT_COST 408
#define DIAGONAL_COST 577
#define MARK_SHIFT 3
#define UNREACHED UINT32_MAX
#define NO_NODE (-1)

/* A word for each node. A layout holds the node's region (0 if closed) above a bit for each
 * direction in which it can be left; a flow field or a path search holds marks. */
typedef struct sheet {
    uint32_t *words;
    uint64_t key; /* 0 while unused */
    uint64_t last_pass;
    int32_t dirty_from, dirty_to; /* every other word is UNREACHED */
    int32_t goal;
    bool arrives;     /* the goal is the open node nearest to the one wanted */
    bool is_whole;    /* a field has no node left to reach */
    uint32_t settled; /* a field's marks are final below this many metres */
} sheet;

#define MAX_SHEETS 32
#define SHEET_HINTS 64

typedef struct navigator {
    const tile_grid *grid;
    int32_t nodes;
    uint32_t per_stride; /* 2^32 / stride, rounded up: exact for every node of the largest grid */
    int32_t offsets[DIRECTIONS];
    /* Of the ways to leave a node, those that a shortest path entering it that way may need. */
    uint8_t onward[DIRECTIONS][256];

    uint32_t *pool;
    size_t pool_words;
    sheet sheets[MAX_SHEETS];
    uint32_t sheet_count;
    uint8_t hints[SHEET_HINTS];
    uint64_t pass;
    sheet search;

    /* Three words a node, for one search at a time; a field may find its frontier still there. */
    void *queue;
    const sheet *queue_owner;
    uint32_t queued[3];
} navigator;

/* The nodes as one kind of body finds them. */
typedef struct layout {
    const uint32_t *words;
    uint32_t key;
    float centre; /* of a node, from its cell's corner */
    float radius;
    uint32_t blocked_by;
} layout;

void scape_nav_carve(navigator *nav, carver *block, uint32_t padded);
void scape_nav_reset(navigator *nav, const tile_grid *grid);

/* Sheets claimed in a pass are kept until the next. A pass always has room for a layout and a
 * field; past that a claim may give NULL. `*fresh` tells whether the sheet must be filled. */
sheet *scape_nav_claim(navigator *nav, uint64_t key, bool *fresh);
void scape_nav_wipe(sheet *marks);

/* False if the pass has no room for it. */
bool scape_nav_layout(navigator *nav, float radius, uint32_t blocked_by, layout *nodes);

/* The open node nearest to a point, in one region or (for 0) in any; or NO_NODE. */
int32_t scape_nav_nearest(const navigator *nav, const layout *nodes, vec2 point, uint32_t region);

/* The nearest open node that a body at a point can walk straight to, or NO_NODE. */
int32_t scape_nav_entry(const navigator *nav, const layout *nodes, vec2 point);

/* Sets where in a region a way toward `wanted` ends. */
void scape_nav_aim(const navigator *nav, const layout *nodes, sheet *marks, int32_t wanted,
                   uint32_t region);

/* The field toward the node of a region nearest to `wanted`, or NULL if the pass has no room. */
sheet *scape_nav_field(navigator *nav, const layout *nodes, int32_t wanted, uint32_t region);

/* Spreads a field until a node's mark is final; for NO_NODE, until all are. */
void scape_nav_spread(navigator *nav, const layout *nodes, sheet *field, int32_t node);

/* Marks a shortest path to the node of its region nearest to `wanted`, until the next search.
 * NULL if that takes more than `patience` nodes. */
const sheet *scape_nav_search(navigator *nav, const layout *nodes, int32_t start, int32_t wanted,
                              uint32_t patience);

static inline uint32_t region_of(const layout *nodes, int32_t node)
{
    return nodes->words[node] >> DIRECTIONS;
}

static inline uint32_t exits_of(const layout *nodes, int32_t node)
{
    return nodes->words[node] & 0xFF;
}

/* Counted from the ring of wall. */
static inline int32_t row_of_node(const navigator *nav, int32_t node)
{
    return (int32_t)((uint64_t)node * nav->per_stride >> 32);
}

static inline vec2 node_point(const navigator *nav, const layout *nodes, int32_t node)
{
    int32_t row = row_of_node(nav, node);
    int32_t column = node - row * nav->grid->stride;
    return (vec2){(float)(column - 1) + nodes->centre, (float)(row - 1) + nodes->centre};
}

static inline int32_t node_line(const layout *nodes, float coordinate, int32_t side)
{
    return (int32_t)clamp_real(coordinate + 0.5f - nodes->centre, 0, (float)(side - 1));
}

/* The node nearest to a point, open or not. */
static inline int32_t node_under(const navigator *nav, const layout *nodes, vec2 point)
{
    return cell_at(nav->grid, node_line(nodes, point.x, nav->grid->width),
                   node_line(nodes, point.y, nav->grid->height));
}

static inline uint32_t mark_direction(uint32_t mark)
{
    return mark & (DIRECTIONS - 1);
}

/* The mark that a step from a marked node gives its neighbour. */
static inline uint32_t mark_after(uint32_t mark, int32_t direction)
{
    uint32_t cost = direction & 1 ? DIAGONAL_COST : STRAIGHT_COST;
    return ((mark >> MARK_SHIFT) + cost) << MARK_SHIFT | (uint32_t)direction;
}

static inline uint32_t onward_exits(const navigator *nav, const layout *nodes, int32_t node,
                                    uint32_t mark)
{
    uint32_t exits = exits_of(nodes, node);
    return mark ? nav->onward[mark_direction(mark)][exits] : exits;
}

/* The next node on the way to the goal, or the goal itself. */
static inline int32_t toward_goal(const navigator *nav, const sheet *marks, int32_t node)
{
    uint32_t mark = marks->words[node];
    return mark ? node - nav->offsets[mark_direction(mark)] : node;
}

#endif
