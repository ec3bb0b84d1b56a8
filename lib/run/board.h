/* A set of cells as a word of bits for each row, which makes "is it all connected?" cheap enough to
 * ask of every obstacle that a layout tries. */
#ifndef SCAPE_RUN_BOARD_H
#define SCAPE_RUN_BOARD_H

#include "pack/defs/layout_def.h"

typedef struct cell_box {
    int32_t x, y, width, height;
} cell_box;

typedef struct board {
    uint64_t rows[MAX_GENERATED_SIDE];
} board;

/* The columns of a box that lies within the board. */
static inline uint64_t box_columns(cell_box box)
{
    return box.width > 0 ? UINT64_MAX >> (64 - box.width) << box.x : 0;
}

static inline bool board_has(const board *cells, int32_t x, int32_t y)
{
    return cells->rows[y] >> x & 1;
}

void scape_board_set(board *cells, cell_box box, bool is_in);
bool scape_board_touches(const board *cells, cell_box box);
bool scape_board_holds(const board *cells, cell_box box);

/* The cells that a square body sweeps, going wherever it can in `open` from where it stands. */
void scape_board_sweep(const board *open, int32_t height, cell_box body, board *swept);

#endif
