/* A player's buttons as a row of cells, each with its key and what it would do now. */
#include "hud/hud.h"

#define CELL_WIDTH 104.0f
#define CELL_HEIGHT 50.0f
#define CELL_GAP 6.0f

static bool is_usable(const scape_ability *ability)
{
    return (ability->flags & SCAPE_ABILITY_AFFORDABLE) && (ability->flags & SCAPE_ABILITY_ALLOWED);
}

/* As the world chooses: what can be used, then the longest sequence that is at its last step. */
static uint32_t rank_of(const scape_ability *ability, scape_time soonest)
{
    bool is_next = ability->steps_done + 1 == ability->steps &&
                   (ability->steps == 1 || ability->next_time <= soonest);
    bool is_charging = ability->held_time >= 0 && ability->hold_time > 0;
    return 1 + (is_next ? 1 + (is_usable(ability) ? 2 * ability->steps + is_charging : 0) : 0);
}

static const scape_ability *shown_for(const scape_ability *all, uint32_t count, uint32_t button)
{
    const scape_ability *best = NULL;
    scape_time soonest = INT64_MAX;
    for (const scape_ability *each = all; each < all + count; each++)
        if (each->button == button) soonest = LESSER(soonest, each->next_time);
    for (const scape_ability *each = all; each < all + count; each++)
        if ((each->button == button || each->next_button == button) &&
            !(each->flags & SCAPE_ABILITY_INTERACTS) &&
            (!best || (each->button == button && rank_of(each, soonest) > rank_of(best, soonest))))
            best = each;
    return best;
}

static const char *name_of(const demo_stage *stage, const scape_ability *ability,
                           char text[SCAPE_TEXT_CAPACITY])
{
    if (*shown_text(stage->wording, 0, ability->def, "name", text)) return text;
    return shown_name(stage->wording, ability->weapon ? ability->weapon : ability->def, text);
}

static void draw_cell(demo_stage *stage, const scape_ability *ability, uint32_t button, box area)
{
    demo_canvas *canvas = stage->canvas;
    bool is_ready = is_usable(ability) && ability->charges > 0;
    paint_rounded(canvas, area, 9, faded(INK, 0.75f));
    draw_charge(stage, ability, (box){area.x + 6, area.y + area.h - 9, area.w - 12, 7});
    if (is_ready && (ability->steps_done > 0 || (ability->flags & SCAPE_ABILITY_HAS_COST)))
        paint_rounded_edge(canvas, area, 9, 2, GOLD);

    char text[SCAPE_TEXT_CAPACITY];
    point middle = {area.x + area.w / 2, area.y + 13};
    label_of_action(stage->wording, action_of_button(button), text);
    pen style = {&stage->art->bold, 12, is_ready ? GOLD : MIST, ALIGN_CENTRE, 0, false};
    paint_text(canvas, fitted_pen(style, text, area.w - 34), middle, text);
    if (ability->most_charges > 1)
        paint_text(canvas, style, (point){area.x + area.w - 11, middle.y},
                   print_to(text, sizeof text, "%u", ability->charges));
    style.size = 15;
    style.paint = is_ready ? CREAM : faded(MIST, 0.7f);
    name_of(stage, ability, text);
    paint_text(canvas, fitted_pen(style, text, area.w - 10), plus(middle, (point){0, 18}), text);
}

void draw_buttons(demo_stage *stage, uint32_t player, point bottom_left, float width)
{
    uint32_t count = read_abilities(stage, player);
    uint32_t across = (uint32_t)fmaxf((width + CELL_GAP) / (CELL_WIDTH + CELL_GAP), 1);
    for (uint32_t button = 0, cell = 0; button < SCAPE_MAX_BUTTONS; button++) {
        const scape_ability *ability = shown_for(stage->abilities.items, count, button);
        if (!ability) continue;
        uint32_t row = cell / across;
        point corner = {(float)(cell % across) * (CELL_WIDTH + CELL_GAP),
                        -CELL_HEIGHT - (float)row * (CELL_HEIGHT + CELL_GAP)};
        corner = plus(bottom_left, corner);
        draw_cell(stage, ability, button, (box){corner.x, corner.y, CELL_WIDTH, CELL_HEIGHT});
        cell++;
    }
}
