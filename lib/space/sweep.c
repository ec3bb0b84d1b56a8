/* Discs swept over the grid, four at a time.
 *
 * Each is first turned and mirrored so that it travels east, and south by no more than that. It
 * then crosses few rows, and its whole run in each is one read of the bit board that faces its way.
 * The blocked cells that this finds are tested exactly. */
#include "space/grid.h"

/* Four discs in their turned frames, in which the ring of wall starts at 0. */
typedef struct turned_discs {
    lanes x, y, step_x, step_y, radius;
    lanes per_x, per_y; /* shares of the step in a metre */
} turned_discs;

/* The progress of their searches for blocked cells. */
typedef struct scans {
    uint32_t origin[LANES], stride[LANES]; /* of the bits; the stride wraps to go backward */
    uint32_t row[LANES], last_row[LANES], column[LANES];
    float west[LANES], east[LANES];
    /* In row r a disc covers from run_from + (r - y) * slope to run_to + (r - y) * slope. */
    float y[LANES], slope[LANES], run_from[LANES], run_to[LANES];
} scans;

static inline lanes mirrored(int_lanes backward, lanes coordinate, lanes side)
{
    return lanes_choose(backward, lanes_sub(lanes_add(side, lanes_all(1)), coordinate),
                        lanes_add(coordinate, lanes_all(1)));
}

static inline lanes held_in(lanes coordinate, lanes side)
{
    return lanes_min(lanes_max(coordinate, lanes_all(0)), lanes_add(side, lanes_all(1)));
}

static inline turned_discs turn(const tile_grid *grid, const sweep_lanes *discs, scans *scan)
{
    lanes zero = lanes_all(0);
    int_lanes swapped = lanes_less(lanes_abs(discs->step_x), lanes_abs(discs->step_y));
    lanes along = lanes_choose(swapped, discs->step_y, discs->step_x);
    lanes aside = lanes_choose(swapped, discs->step_x, discs->step_y);
    lanes width =
        lanes_choose(swapped, lanes_all((float)grid->height), lanes_all((float)grid->width));
    lanes height = lanes_sub(lanes_all((float)(grid->width + grid->height)), width);
    int_lanes backward = lanes_less(along, zero);
    int_lanes upward = lanes_less(aside, zero);
    turned_discs disc = {.x = mirrored(backward, lanes_choose(swapped, discs->y, discs->x), width),
                         .y = mirrored(upward, lanes_choose(swapped, discs->x, discs->y), height),
                         .step_x = lanes_max(lanes_abs(along), lanes_all(1e-9f)),
                         .step_y = lanes_max(lanes_abs(aside), lanes_all(1e-9f)),
                         .radius =
                             lanes_max(lanes_sub(discs->radius, lanes_all(SWEEP_SLACK)), zero)};
    disc.per_x = lanes_div(lanes_all(1), disc.step_x);
    disc.per_y = lanes_div(lanes_all(1), disc.step_y);

    lanes stride = lanes_add(width, lanes_all(PADDING));
    lanes facing = lanes_add(lanes_keep(swapped, lanes_all(2)), lanes_keep(backward, lanes_all(1)));
    lanes origin =
        lanes_add(lanes_mul(facing, lanes_all((float)grid->board_bits)),
                  lanes_keep(upward, lanes_mul(lanes_add(height, lanes_all(1)), stride)));
    ints_store(scan->origin, lanes_to_ints(origin));
    ints_store(scan->stride, lanes_to_ints(lanes_choose(upward, lanes_sub(zero, stride), stride)));

    lanes reach = lanes_add(disc.radius, lanes_all(SWEEP_SLACK / 2));
    lanes slope = lanes_mul(disc.step_x, disc.per_y);
    lanes length = lanes_sqrt(lanes_length_squared(disc.step_x, disc.step_y));
    lanes widening = lanes_mul(lanes_mul(reach, length), disc.per_y);
    lanes south = lanes_add(lanes_add(disc.y, disc.step_y), reach);
    ints_store(scan->row, lanes_to_ints(held_in(lanes_sub(disc.y, reach), height)));
    ints_store(scan->last_row, lanes_to_ints(held_in(south, height)));
    ints_store(scan->column, ints_all(0));
    lanes_store(scan->west, held_in(lanes_sub(disc.x, reach), width));
    lanes_store(scan->east, held_in(lanes_add(lanes_add(disc.x, disc.step_x), reach), width));
    lanes_store(scan->y, disc.y);
    lanes_store(scan->slope, slope);
    lanes_store(scan->run_from, lanes_sub(disc.x, widening));
    lanes_store(scan->run_to, lanes_add(lanes_add(disc.x, slope), widening));
    return disc;
}

static inline int32_t column_within(float x, float west, float east)
{
    float held = MAX(x, west);
    return (int32_t)MIN(held, east);
}

/* Moves one scan on to the next cell that may block it. False if there is none. */
static inline bool scan_on(scans *scan, int32_t i, const uint8_t *boards)
{
    uint32_t row = scan->row[i];
    uint32_t row_bit = scan->origin[i] + row * scan->stride[i];
    float west = MAX(scan->west[i], (float)scan->column[i]);
    for (;; row++, row_bit += scan->stride[i], west = scan->west[i]) {
        float shift = ((float)(int32_t)row - scan->y[i]) * scan->slope[i];
        int32_t first = column_within(scan->run_from[i] + shift, west, scan->east[i] + 1);
        int32_t last = column_within(scan->run_to[i] + shift, 0, scan->east[i]);
        int32_t column = first + clear_run(boards, (int32_t)row_bit + first);
        if ((column > last) & (row < scan->last_row[i])) continue;
        scan->row[i] = row;
        scan->column[i] = (uint32_t)column;
        return column <= last;
    }
}

/* A cell grown by the radius is a square with round corners: first the square, then the corner. */
static inline lanes share_to_cells(const turned_discs *disc, const scans *scan)
{
    lanes zero = lanes_all(0);
    lanes half = lanes_all(0.5f);
    lanes x = lanes_sub(disc->x, lanes_add(ints_to_lanes(ints_load(scan->column)), half));
    lanes y = lanes_sub(disc->y, lanes_add(ints_to_lanes(ints_load(scan->row)), half));
    lanes far = lanes_add(half, disc->radius);
    lanes near = lanes_sub(zero, far);
    lanes enter = lanes_max(lanes_mul(lanes_sub(near, x), disc->per_x),
                            lanes_mul(lanes_sub(near, y), disc->per_y));
    lanes leave = lanes_min(lanes_mul(lanes_sub(far, x), disc->per_x),
                            lanes_mul(lanes_sub(far, y), disc->per_y));
    /* The margin keeps rounding from letting a ray slip between cells that meet at a corner. */
    int_lanes meets =
        ints_and(lanes_less(enter, lanes_add(leave, lanes_all(1e-6f))), lanes_less(zero, leave));
    lanes share = lanes_max(enter, zero);
    int_lanes is_wide = ints_and(meets, lanes_less(zero, disc->radius));
    if (!mask_bits(is_wide)) return lanes_choose(meets, share, lanes_all(NO_HIT));

    lanes at_x = lanes_add(x, lanes_mul(disc->step_x, share));
    lanes at_y = lanes_add(y, lanes_mul(disc->step_y, share));
    lanes nearest_x = lanes_clamp(at_x, -0.5f, 0.5f);
    lanes nearest_y = lanes_clamp(at_y, -0.5f, 0.5f);
    sweep_lanes to_nearest = {lanes_sub(x, nearest_x), lanes_sub(y, nearest_y), disc->step_x,
                              disc->step_y, disc->radius};
    int_lanes at_corner = lanes_less(half, lanes_min(lanes_abs(at_x), lanes_abs(at_y)));
    share = lanes_choose(ints_and(is_wide, at_corner), share_to_origin(&to_nearest), share);
    lanes closing =
        lanes_add(lanes_mul(to_nearest.x, disc->step_x), lanes_mul(to_nearest.y, disc->step_y));
    int_lanes leaving = ints_and(is_wide, lanes_less(lanes_all(-1e-7f), closing));
    return lanes_choose(ints_and_not(meets, leaving), share, lanes_all(NO_HIT));
}

static inline uint32_t starting_blocked(const tile_grid *grid, const sweep_lanes *discs,
                                        const uint32_t *blocked_by)
{
    lanes row = lanes_mul(padded_lines(discs->y, 0, grid->height), lanes_all((float)grid->stride));
    uint32_t cells[LANES];
    ints_store(cells, lanes_to_ints(lanes_add(row, padded_lines(discs->x, 0, grid->width))));
    uint32_t bits = 0;
    for (int i = 0; i < LANES; i++)
        bits |= (uint32_t)kind_blocks(grid->kinds[cells[i]], blocked_by[i]) << i;
    return bits;
}

lanes scape_grid_sweep_lanes(const tile_grid *grid, const sweep_lanes *discs,
                             const uint32_t *blocked_by, uint32_t wanted)
{
    if (!grid->width) return lanes_all(NO_HIT);
    uint32_t blocked = starting_blocked(grid, discs, blocked_by);
    lanes first_hit = lanes_keep(ints_are_zero(mask_of(blocked)), lanes_all(NO_HIT));
    scans scan;
    turned_discs disc = turn(grid, discs, &scan);
    uint32_t open = wanted & ~blocked & ~within_bits(discs->step_x, discs->step_y, lanes_all(TINY));
    while (open) {
        uint32_t found = 0;
        uint32_t solid = 0;
        for (; open; open &= open - 1) {
            int32_t i = lowest_bit(open);
            const uint8_t *boards = boards_of(grid, blocked_by[i]);
            uint32_t any = scan_on(&scan, i, boards);
            uint32_t bit = scan.origin[i] + scan.row[i] * scan.stride[i] + scan.column[i];
            found |= any << i;
            solid |= (any & (uint32_t)boards[bit >> 3] >> (bit & 7)) << i;
        }
        lanes share = share_to_cells(&disc, &scan);
        int_lanes hit = ints_and_not(mask_of(solid), lanes_less(lanes_all(1), share));
        first_hit = lanes_choose(hit, lanes_min(share, first_hit), first_hit);

        /* No later cell of a row comes before its first hit, but one in a row beside it may. */
        lanes south =
            lanes_add(lanes_add(disc.y, lanes_mul(disc.step_y, lanes_min(first_hit, lanes_all(1)))),
                      lanes_add(disc.radius, lanes_all(SWEEP_SLACK / 2)));
        lanes last_row = lanes_min(ints_to_lanes(ints_load(scan.last_row)), south);
        lanes row = lanes_add(ints_to_lanes(ints_load(scan.row)), lanes_keep(hit, lanes_all(1)));
        ints_store(scan.last_row, lanes_to_ints(lanes_max(last_row, lanes_all(0))));
        ints_store(scan.row, lanes_to_ints(row));
        ints_store(scan.column, ints_and_not(ints_add(ints_load(scan.column), ints_all(1)), hit));
        open = found & ~mask_bits(lanes_less(last_row, row));
    }
    return first_hit;
}

float scape_grid_sweep(const tile_grid *grid, vec2 from, vec2 step, float radius,
                       uint32_t blocked_by)
{
    sweep_lanes disc = {lanes_all(from.x), lanes_all(from.y), lanes_all(step.x), lanes_all(step.y),
                        lanes_all(radius)};
    float shares[LANES];
    lanes_store(shares, scape_grid_sweep_lanes(grid, &disc, (uint32_t[LANES]){blocked_by}, 1));
    return shares[0];
}
