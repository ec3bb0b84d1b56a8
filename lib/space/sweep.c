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

/* The cells that they may touch. */
typedef struct swaths {
    const uint8_t *boards;
    int_lanes set_start;
    lanes origin, stride; /* of the bits; whole numbers, like the rows */
    lanes first_row, last_row;
    lanes west, east;
    /* In row r a disc covers from run_from to run_to, each plus (r - y) * slope. */
    lanes y, slope, run_from, run_to;
} swaths;

typedef struct cell_lanes {
    lanes column, row;
    int_lanes is_blocked;
} cell_lanes;

static inline lanes mirrored(int_lanes backward, lanes coordinate, lanes side)
{
    return lanes_choose(backward, lanes_sub(lanes_add(side, lanes_all(1)), coordinate),
                        lanes_add(coordinate, lanes_all(1)));
}

static inline lanes held_in(lanes coordinate, lanes side)
{
    return lanes_min(lanes_max(coordinate, lanes_all(0)), lanes_add(side, lanes_all(1)));
}

static inline turned_discs turn(const tile_grid *grid, const sweep_lanes *discs, swaths *swath)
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
    swath->origin = origin;
    swath->stride = lanes_choose(upward, lanes_sub(zero, stride), stride);

    lanes reach = lanes_add(disc.radius, lanes_all(SWEEP_SLACK / 2));
    lanes slope = lanes_mul(disc.step_x, disc.per_y);
    lanes length = lanes_sqrt(lanes_length_squared(disc.step_x, disc.step_y));
    lanes widening = lanes_mul(lanes_mul(reach, length), disc.per_y);
    lanes south = lanes_add(lanes_add(disc.y, disc.step_y), reach);
    swath->first_row = lanes_whole(held_in(lanes_sub(disc.y, reach), height));
    swath->last_row = lanes_whole(held_in(south, height));
    swath->west = held_in(lanes_sub(disc.x, reach), width);
    swath->east = held_in(lanes_add(lanes_add(disc.x, disc.step_x), reach), width);
    swath->y = disc.y;
    swath->slope = slope;
    swath->run_from = lanes_sub(disc.x, widening);
    swath->run_to = lanes_add(lanes_add(disc.x, slope), widening);
    return disc;
}

#define LONGEST_RUN 56
#define ROWS_BETWEEN_CHECKS 8
#define ROW_PITCH 2048.0f /* more than any column, so that one float holds a row and a column */

/* How many cells from each of these on are open, as far as one read of the board can tell. */
static inline lanes clear_runs(const swaths *swath, lanes row, lanes column)
{
    uint32_t bit[LANES];
    lanes row_start = lanes_add(swath->origin, lanes_mul(row, swath->stride));
    ints_store(bit, ints_add(swath->set_start, lanes_to_ints(lanes_add(row_start, column))));
#define RUN(i) (uint32_t) lowest_bit(bits_from(swath->boards, bit[i]) | UINT64_C(1) << LONGEST_RUN)
    return ints_to_lanes(ints_of(RUN(0), RUN(1), RUN(2), RUN(3)));
#undef RUN
}

/* Moves each open lane's cell on to the next one in its swath that is blocked, or that ends a read
 * of the board. Returns the lanes that have one. */
static inline int_lanes scan_on(const swaths *swath, int_lanes open, cell_lanes *cell)
{
    lanes one = lanes_all(1);
    lanes none = lanes_all(ROW_PITCH * ROW_PITCH);
    lanes past_east = lanes_add(swath->east, one);
    lanes west = lanes_max(swath->west, cell->column);
    lanes earliest = lanes_keep(open, none);
    lanes row = lanes_min(cell->row, swath->last_row);
    int32_t most_rows =
        (int32_t)greatest_lane(lanes_keep(open, lanes_sub(swath->last_row, row))) + 1;
    for (int32_t rows = 1;; rows++, row = lanes_add(row, one), west = swath->west) {
        lanes shift = lanes_mul(lanes_sub(row, swath->y), swath->slope);
        lanes from = lanes_max(lanes_add(swath->run_from, shift), west);
        lanes to = lanes_min(lanes_add(swath->run_to, shift), swath->east);
        lanes first = lanes_whole(lanes_min(from, past_east));
        lanes column = lanes_add(first, clear_runs(swath, lanes_min(row, swath->last_row), first));
        lanes place = lanes_add(lanes_mul(row, lanes_all(ROW_PITCH)), column);
        earliest = lanes_min(earliest, lanes_add(place, lanes_keep(lanes_less(to, column), none)));
        if (rows == most_rows) break;
        /* Rarely, since a branch on what was read has to wait for it. */
        if (rows % ROWS_BETWEEN_CHECKS == 0 &&
            !mask_bits(ints_and_not(lanes_less(row, swath->last_row), lanes_less(earliest, none))))
            break;
    }
    lanes past_last_row = lanes_mul(lanes_add(swath->last_row, one), lanes_all(ROW_PITCH));
    int_lanes found = ints_and(open, lanes_less(earliest, past_last_row));
    earliest = lanes_keep(found, earliest);
    cell->row = lanes_whole(lanes_mul(earliest, lanes_all(1 / ROW_PITCH)));
    cell->column = lanes_sub(earliest, lanes_mul(cell->row, lanes_all(ROW_PITCH)));
    cell->is_blocked = found;
    if (mask_bits(lanes_less(lanes_all(LONGEST_RUN - 1), lanes_sub(swath->east, swath->west))))
        cell->is_blocked =
            ints_and(found, lanes_less(clear_runs(swath, cell->row, cell->column), one));
    return found;
}

/* A cell grown by the radius is a square with round corners: first the square, then the corner. */
static inline lanes share_to_cells(const turned_discs *disc, lanes column, lanes row)
{
    lanes zero = lanes_all(0);
    lanes half = lanes_all(0.5f);
    lanes x = lanes_sub(disc->x, lanes_add(column, half));
    lanes y = lanes_sub(disc->y, lanes_add(row, half));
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

static inline int_lanes starting_free(const tile_grid *grid, const sweep_lanes *discs,
                                      const uint32_t *blocked_by)
{
    lanes row = lanes_mul(padded_lines(discs->y, 0, grid->height), lanes_all((float)grid->stride));
    uint32_t cells[LANES];
    ints_store(cells, lanes_to_ints(lanes_add(row, padded_lines(discs->x, 0, grid->width))));
    const uint8_t *kinds = grid->kinds;
    int_lanes bits = ints_of(1U << kinds[cells[0]], 1U << kinds[cells[1]], 1U << kinds[cells[2]],
                             1U << kinds[cells[3]]);
    return ints_are_zero(
        ints_and(bits, ints_and(ints_load(blocked_by), ints_all(SCAPE_BLOCKED_ON_FOOT))));
}

lanes scape_grid_sweep_lanes(const tile_grid *grid, const sweep_lanes *discs,
                             const uint32_t *blocked_by, uint32_t wanted)
{
    if (!grid->width) return lanes_all(NO_HIT);
    int_lanes is_free = starting_free(grid, discs, blocked_by);
    lanes first_hit = lanes_keep(is_free, lanes_all(NO_HIT));
    swaths swath;
    turned_discs disc = turn(grid, discs, &swath);
    swath.boards = grid->boards;
    swath.set_start = ints_of(set_start(grid, blocked_by[0]), set_start(grid, blocked_by[1]),
                              set_start(grid, blocked_by[2]), set_start(grid, blocked_by[3]));
    lanes one = lanes_all(1);
    cell_lanes cell = {.column = swath.west, .row = swath.first_row};
    int_lanes open = ints_and(
        is_free, mask_of(wanted & ~within_bits(discs->step_x, discs->step_y, lanes_all(TINY))));
    while (mask_bits(open)) {
        open = scan_on(&swath, open, &cell);
        lanes share = share_to_cells(&disc, cell.column, cell.row);
        int_lanes hit = ints_and_not(cell.is_blocked, lanes_less(one, share));
        first_hit = lanes_choose(hit, lanes_min(share, first_hit), first_hit);

        /* No later cell of a row comes before its first hit, but one in a row beside it may. */
        lanes south =
            lanes_add(lanes_add(disc.y, lanes_mul(disc.step_y, lanes_min(first_hit, one))),
                      lanes_add(disc.radius, lanes_all(SWEEP_SLACK / 2)));
        swath.last_row = lanes_whole(lanes_min(swath.last_row, lanes_max(south, lanes_all(0))));
        cell.row = lanes_add(cell.row, lanes_keep(hit, one));
        cell.column =
            lanes_choose(hit, swath.west, lanes_add(cell.column, lanes_keep(cell.is_blocked, one)));
        open = ints_and_not(open, lanes_less(swath.last_row, cell.row));
    }
    return first_hit;
}

float scape_grid_sweep(const tile_grid *grid, vec2 from, vec2 step, float radius,
                       uint32_t blocked_by)
{
    sweep_lanes disc = {lanes_all(from.x), lanes_all(from.y), lanes_all(step.x), lanes_all(step.y),
                        lanes_all(radius)};
    return lane_at(scape_grid_sweep_lanes(grid, &disc, (uint32_t[LANES]){blocked_by}, 1), 0);
}
