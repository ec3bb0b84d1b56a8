/* Variables as a grid of cells: an icon, a name, and under that a count or a meter. */
#include "hud/hud.h"

#define CELL_WIDTH 128.0f
#define CELL_HEIGHT 34.0f

typedef struct grid {
    float scale;
    uint32_t across;
    uint32_t down;
} grid;

/* The largest cells that all fit. Sizes go in steps, since each makes stamps of its own. */
static grid grid_for(uint32_t count, point room)
{
    enum { STEPS = 24 };
    grid cells = {0};
    for (int step = STEPS; step > 1; step--) {
        cells.scale = (float)step / STEPS;
        cells.across = (uint32_t)fmaxf(room.x / (CELL_WIDTH * cells.scale) + 0.001f, 1);
        cells.down = (count + cells.across - 1) / cells.across;
        if ((float)cells.down * CELL_HEIGHT * cells.scale <= room.y) break;
    }
    return cells;
}

float height_of_readouts(uint32_t count, point room)
{
    grid cells = grid_for(count, room);
    return (float)cells.down * CELL_HEIGHT * cells.scale;
}

static void draw_readout(demo_stage *stage, const scape_variable *variable, point corner,
                         float scale)
{
    demo_canvas *canvas = stage->canvas;
    const sprite *icon = icon_of_variable(stage, variable);
    paint_tinted_icon(canvas, icon, plus(corner, times((point){14, 17}, scale)), 26 * scale,
                      look_of(stage, variable->def)->tint);
    float indent = icon ? 32 : 2;
    float left = corner.x + indent * scale;
    float width = (CELL_WIDTH - indent - 6) * scale;

    char text[SCAPE_TEXT_CAPACITY];
    pen style = {&stage->art->bold, 12 * scale, CREAM, 0, 0, true};
    shown_name(stage->wording, variable->def, text);
    paint_text(canvas, fitted_pen(style, text, width), (point){left, corner.y + 7 * scale}, text);
    if (variable->show == SCAPE_SHOW_METER) {
        draw_meter(stage, variable, (box){left, corner.y + 17 * scale, width, 13 * scale});
        return;
    }
    style.size = 18 * scale;
    shown_number(variable->value, text);
    paint_text(canvas, fitted_pen(style, text, width), (point){left, corner.y + 23 * scale}, text);
}

void draw_readouts(demo_stage *stage, uint32_t count, box area, float align)
{
    grid cells = grid_for(count, (point){area.w, area.h});
    point cell = times((point){CELL_WIDTH, CELL_HEIGHT}, cells.scale);
    for (uint32_t index = 0; index < count; index++) {
        uint32_t row = index / cells.across;
        float filled = cell.x * (float)LESSER(count - row * cells.across, cells.across);
        point corner = {area.x + align * (area.w - filled) + cell.x * (float)(index % cells.across),
                        area.y + cell.y * (float)row};
        draw_readout(stage, &stage->variables.items[index], corner, cells.scale);
    }
}
