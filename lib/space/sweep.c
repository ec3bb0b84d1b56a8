/* A disc swept over the grid. The axes are swapped if need be so that it travels mostly along x:
 * it then crosses few rows, and its whole run in each is one read of a bit board. */
#include "space/grid.h"

typedef struct sweep {
    vec2 from, step;
    vec2 inverse; /* of the step */
    float radius;
} sweep;

/* So large that no step reaches an edge along an axis on which it does not move. */
static float inverse_of(float step)
{
    return abs_real(step) < 1e-9f ? 1e9f : 1 / step;
}

static float share_to_cell(const sweep *disc, int32_t x, int32_t y)
{
    vec2 from = {disc->from.x - (float)x - 0.5f, disc->from.y - (float)y - 0.5f};
    float half = 0.5f + disc->radius;
    vec2 middle = {-from.x * disc->inverse.x, -from.y * disc->inverse.y};
    vec2 span = {half * abs_real(disc->inverse.x), half * abs_real(disc->inverse.y)};
    float enter = MAX(middle.x - span.x, middle.y - span.y);
    float leave = MIN(middle.x + span.x, middle.y + span.y);
    /* The margin keeps rounding from letting a ray slip between cells that meet at a corner. */
    if (enter > leave + 1e-6f || enter > 1 || leave <= 0) return NO_HIT;
    if (disc->radius == 0) return MAX(enter, 0);

    vec2 at = vec_step(from, disc->step, MAX(enter, 0));
    vec2 nearest = {CLAMP(at.x, -0.5f, 0.5f), CLAMP(at.y, -0.5f, 0.5f)};
    vec2 gap = vec_sub(at, nearest);
    if (enter <= 0 && vec_dot(gap, gap) <= disc->radius * disc->radius)
        return vec_dot(gap, disc->step) < 0 || vec_is_zero(gap) ? 0 : NO_HIT;
    if (gap.x == 0 || gap.y == 0) return MAX(enter, 0);
    return share_to_circle(vec_sub(from, nearest), disc->step, disc->radius);
}

/* The first hit among a row's cells from `west` to `east`, whose bits start at `row`. */
static float share_in_row(const sweep *disc, const uint8_t *board, int32_t row, int32_t y,
                          int32_t west, int32_t east)
{
    bool eastward = disc->step.x > 0;
    for (int32_t done = 0; done <= east - west; done += BOARD_RUN) {
        int32_t count = MIN(east - west + 1 - done, BOARD_RUN);
        int32_t first = eastward ? west + done : east + 1 - done - count;
        for (uint64_t bits = board_bits(board, row + first, count); bits;) {
            int32_t place = eastward ? lowest_bit(bits) : highest_bit(bits);
            float share = share_to_cell(disc, first + place, y);
            if (share <= 1) return share;
            bits ^= UINT64_C(1) << place;
        }
    }
    return NO_HIT;
}

float scape_grid_sweep(const tile_grid *grid, vec2 from, vec2 step, float radius,
                       uint32_t blocked_by)
{
    if (!grid->width) return NO_HIT;
    if (kind_blocks(kind_under(grid, from), blocked_by)) return 0;
    if (vec_dot(step, step) < TINY * TINY) return NO_HIT;

    bool swapped = abs_real(step.y) > abs_real(step.x);
    int32_t width = swapped ? grid->height : grid->width;
    int32_t height = swapped ? grid->width : grid->height;
    const uint8_t *board = board_of(grid, blocked_by, swapped);
    sweep disc = {.from = swapped ? (vec2){from.y, from.x} : from,
                  .step = swapped ? (vec2){step.y, step.x} : step,
                  .radius = MAX(radius - SWEEP_SLACK, 0)};
    disc.inverse = (vec2){inverse_of(disc.step.x), inverse_of(disc.step.y)};

    float reach = disc.radius + SWEEP_SLACK / 2;
    float slope = disc.step.x * disc.inverse.y;
    float half_run = abs_real(slope) / 2 + reach * vec_length(step) * abs_real(disc.inverse.y);
    float west = disc.from.x + MIN(disc.step.x, 0) - reach;
    float east = disc.from.x + MAX(disc.step.x, 0) + reach;
    int32_t onward = disc.step.y < 0 ? -1 : 1;
    float rim = (float)onward * reach;
    int32_t last = line_of(disc.from.y + disc.step.y + rim, height);
    float first_hit = NO_HIT;
    for (int32_t y = line_of(disc.from.y - rim, height); (last - y) * onward >= 0; y += onward) {
        float middle = disc.from.x + ((float)y + 0.5f - disc.from.y) * slope;
        float share = share_in_row(&disc, board, (y + 1) * (width + PADDING) + 1, y,
                                   line_of(MAX(middle - half_run, west), width),
                                   line_of(MIN(middle + half_run, east), width));
        if (share >= first_hit) continue;
        first_hit = share;
        last = line_of(disc.from.y + disc.step.y * share + rim, height);
    }
    return first_hit;
}
