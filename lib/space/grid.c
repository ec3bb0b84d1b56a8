#include "space/grid.h"

uint32_t scape_grid_padded(uint32_t cells)
{
    uint32_t longest = CLAMP(cells, 1, SCAPE_MAX_GRID_SIDE);
    return cells + PADDING * (longest + cells / longest + 1) + PADDING * PADDING;
}

/* With room to read on past the last cell. */
static size_t board_bytes(uint32_t padded)
{
    return (padded / 64 + 3) * sizeof(uint64_t);
}

void scape_grid_carve(tile_grid *grid, carver *block, uint32_t padded)
{
    grid->kinds = CARVE(block, uint8_t, padded);
    grid->squares = CARVE(block, uint16_t, padded);
    grid->sums = CARVE(block, uint32_t, padded);
    grid->boards = CARVE(block, uint8_t, board_bytes(padded) * BLOCKER_SETS * FACINGS);
}

static void add_up(tile_grid *grid)
{
    static const uint32_t ones[SCAPE_CELL_COUNT] = {[SCAPE_CELL_WALL] = 1,
                                                    [SCAPE_CELL_COVER] = 1 << SUM_BITS,
                                                    [SCAPE_CELL_PIT] = 1 << 2 * SUM_BITS};
    memset(grid->sums, 0, (size_t)grid->stride * sizeof *grid->sums);
    for (int32_t y = -1; y <= grid->height; y++) {
        const uint8_t *kinds = grid->kinds + cell_at(grid, -1, y);
        const uint32_t *above = grid->sums + cell_at(grid, -1, y);
        uint32_t *below = grid->sums + cell_at(grid, -1, y + 1);
        uint32_t row = 0;
        for (int32_t x = 0; x < grid->stride; x++) {
            below[x] = above[x] + row;
            row += ones[kinds[x]];
        }
    }
}

static uint32_t blocker_bit(uint8_t kind)
{
    return (1U << kind) & SCAPE_BLOCKED_ON_FOOT;
}

static void note_squares(tile_grid *grid)
{
    for (int32_t cell = 0; cell <= cell_at(grid, grid->width, grid->height); cell++) {
        const uint8_t *row = grid->kinds + cell;
        const uint8_t *below = row + grid->stride;
        grid->squares[cell] = (uint16_t)(blocker_bit(row[0]) | blocker_bit(row[1]) << 4 |
                                         blocker_bit(below[0]) << 8 | blocker_bit(below[1]) << 12);
    }
}

static void set_bit(uint8_t *board, int32_t place)
{
    board[place >> 3] |= (uint8_t)(1 << (place & 7));
}

static void draw_cell(const tile_grid *grid, uint8_t *boards, int32_t x, int32_t y)
{
    int32_t row = (y + 1) * grid->stride;
    int32_t column = (x + 1) * (grid->height + PADDING);
    const int32_t places[FACINGS] = {row + x + 1, row + grid->width - x, column + y + 1,
                                     column + grid->height - y};
    for (int32_t facing = 0; facing < FACINGS; facing++)
        set_bit(boards, facing * grid->board_bits + places[facing]);
}

static void draw_boards(tile_grid *grid)
{
    size_t set_bytes = (size_t)grid->board_bits / 8 * FACINGS;
    memset(grid->boards, 0, set_bytes * BLOCKER_SETS);
    for (int32_t y = -1; y <= grid->height; y++) {
        for (int32_t x = -1; x <= grid->width; x++) {
            uint32_t set = blocker_set(1U << grid->kinds[cell_at(grid, x, y)]);
            if (set) draw_cell(grid, grid->boards + set * set_bytes, x, y);
        }
    }
    for (uint32_t set = 1; set < BLOCKER_SETS; set++) {
        uint32_t rest = set & (set - 1);
        uint8_t *boards = grid->boards;
        for (size_t i = 0; rest && i < set_bytes; i++)
            boards[set * set_bytes + i] =
                boards[rest * set_bytes + i] | boards[(set ^ rest) * set_bytes + i];
    }
}

void scape_grid_fill(tile_grid *grid, uint32_t width, uint32_t height, const uint8_t *cells)
{
    if (!width || !height) {
        grid->width = grid->height = 0;
        return;
    }
    uint32_t padded = (width + PADDING) * (height + PADDING);
    grid->width = (int32_t)width;
    grid->height = (int32_t)height;
    grid->stride = grid->width + PADDING;
    grid->board_bits = (int32_t)board_bytes(padded) * 8;
    memset(grid->kinds, SCAPE_CELL_WALL, padded);
    for (int32_t y = 0; y < grid->height; y++)
        memcpy(grid->kinds + cell_at(grid, 0, y), cells + (size_t)y * width, width);
    add_up(grid);
    note_squares(grid);
    draw_boards(grid);
}

bool scape_spiral_next(spiral *walk, const tile_grid *grid, float last_ring)
{
    int32_t widest = MAX(grid->width, grid->height);
    while (walk->ring <= widest && (float)walk->ring <= last_ring) {
        int32_t west = walk->centre_x - walk->ring;
        int32_t east = walk->centre_x + walk->ring;
        int32_t north = walk->centre_y - walk->ring;
        int32_t south = walk->centre_y + walk->ring;
        bool whole_row = walk->y == north || walk->y == south;
        walk->x = whole_row || walk->x != west ? walk->x + 1 : east;
        if (walk->x < 0) walk->x = whole_row ? 0 : east;
        if (walk->x <= east && walk->x < grid->width) return true;
        if (walk->y < south && walk->y + 1 < grid->height) {
            walk->y++;
        } else {
            walk->ring++;
            walk->y = MAX(north - 1, 0);
        }
        walk->x = walk->centre_x - walk->ring - 1;
    }
    return false;
}
