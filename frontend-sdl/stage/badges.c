/* What floats above an actor's head. Every state has a shape of its own, not only a colour. */
#include "stage/stage.h"

enum { MARKS_ACROSS = 8, MOST_STATE_MARKS = 3 };

typedef struct mark {
    const sprite *icon;
    uint32_t stacks;
} mark;

void draw_pointer_to(demo_stage *stage, point place, colour paint)
{
    const float inset = 22;
    demo_canvas *canvas = stage->canvas;
    point at = on_canvas(stage, place, 0.5f);
    if (box_holds((box){-10, -10, canvas->size.x + 20, canvas->size.y + 20}, at)) return;
    point edge = {WITHIN(at.x, inset, canvas->size.x - inset),
                  WITHIN(at.y, inset, canvas->size.y - inset)};
    point along = times(minus(at, edge), 12 / length_of(minus(at, edge)));
    point side = {-along.y * 0.8f, along.x * 0.8f};
    point back = minus(edge, times(along, 0.6f));
    outline head = {{plus(edge, along), plus(back, side), minus(back, side)}, 3};
    paint_fill(canvas, &head, paint);
    paint_edge(canvas, &head, 2.5f, INK);
}

static int gather_marks(demo_stage *stage, const scape_view *view, mark *marks)
{
    const art *all = stage->art;
    int count = 0;
    bool is_wary =
        view->awareness == SCAPE_AWARE_INVESTIGATING || view->awareness == SCAPE_AWARE_SEARCHING;
    EACH (each, stage->art->tags)
        if (each->figure && scape_world_has_tag(stage->world, view->id, each->tag))
            marks[count++].icon = each->figure;
    if (view->flags & SCAPE_IS_FROZEN) marks[count++].icon = art_sprite(all, "marker.frozen");
    if (view->flags & SCAPE_IS_STUNNED) marks[count++].icon = art_sprite(all, "marker.stun");
    if (is_wary)
        marks[count++].icon = art_sprite(all, "marker.suspicious");
    else if (afterglow(stage, stage_memory(stage, view->id)->noticed, 1) > 0)
        marks[count++].icon = art_sprite(all, "marker.alerted");

    EACH (effect, stage->effects) {
        /* A player's lasting effects are in the HUD. */
        const sprite *icon = art_look(all, effect->def)->figure;
        if (scape_content_kind(stage->content, effect->def) == SCAPE_KIND_STATUS ||
            (icon && view->kind == SCAPE_ENTITY_ENEMY))
            marks[count++] = (mark){icon, effect->stacks};
    }
    return count;
}

/* In rows, upward. Returns the height taken. */
static float draw_marks(demo_stage *stage, const scape_view *view, point above)
{
    uint32_t effect_count = read_effects(stage, view->id);
    mark *marks = allocate(MOST_STATE_MARKS + stage->art->tags.count + effect_count, sizeof *marks);
    int count = gather_marks(stage, view, marks);
    int rows = (count + MARKS_ACROSS - 1) / MARKS_ACROSS;
    for (int index = 0; index < count; index++) {
        int row = index / MARKS_ACROSS;
        int across = LESSER(count - row * MARKS_ACROSS, MARKS_ACROSS);
        point at =
            plus(above, (point){25 * ((float)(index % MARKS_ACROSS) - (float)(across - 1) / 2),
                                -14 - 30 * (float)row - 3 * stage->pulse});
        paint_icon(stage->canvas, marks[index].icon, at, 26, 0);
        char number[NUMBER_CAPACITY];
        if (marks[index].stacks > 1)
            draw_label(stage, plus(at, (point){9, 8}), 13, CREAM,
                       shown_number(marks[index].stacks, number));
    }
    free(marks);
    return 30 * (float)rows;
}

/* An enemy's, a line each, upward. Returns the height taken. */
static float draw_variables(demo_stage *stage, const scape_view *view, point above, float width)
{
    const float line = 12;
    uint32_t count = read_variables(stage, view->id, OWN_VARIABLES);
    for (uint32_t index = 0; index < count; index++) {
        const scape_variable *variable = &stage->variables.items[index];
        const sprite *icon = icon_of_variable(stage, variable);
        point left = {above.x - width / 2, above.y - line * ((float)index + 0.5f)};
        char text[SCAPE_TEXT_CAPACITY];
        pen style = {&stage->art->bold, 11, CREAM, ALIGN_RIGHT, 0, true};
        if (icon)
            paint_tinted_icon(stage->canvas, icon, plus(left, (point){-8, 0}), line + 1,
                              look_of(stage, variable->def)->tint);
        else
            paint_text(stage->canvas, style, plus(left, (point){-3, 0}),
                       shown_name(stage->wording, variable->def, text));
        style.align = 0;
        if (variable->show == SCAPE_SHOW_METER)
            draw_meter(stage, variable, (box){left.x, left.y - 4, width, 8});
        else
            paint_text(stage->canvas, style, plus(left, (point){2, 0}),
                       shown_number(variable->value, text));
    }
    return line * (float)count;
}

static void draw_speech(demo_stage *stage, const actor_memory *memory, point above)
{
    float opacity = 4 * afterglow(stage, memory->spoke, 2);
    if (opacity == 0) return;
    const char *line =
        content_words(stage->wording, scape_content_name(stage->content, memory->line));
    pen style = {&stage->art->bold, 15, faded(INK, opacity), ALIGN_CENTRE, 0, false};
    float width = measure_text(style, line).x + 18;
    paint_rounded(stage->canvas, (box){above.x - width / 2, above.y - 26, width, 26}, 10,
                  faded(CREAM, opacity));
    paint_text(stage->canvas, style, (point){above.x, above.y - 13}, line);
}

void draw_badges(demo_stage *stage, const scape_view *view)
{
    demo_canvas *canvas = stage->canvas;
    look shown = look_of_actor(stage, view);
    if (view->team == SCAPE_TEAM_NEUTRAL || !shown.figure) return;
    bool is_own = view->kind == SCAPE_ENTITY_PLAYER;
    if (view->team == SCAPE_TEAM_ENEMIES && stage->now.run.phase == SCAPE_ROOM_FIGHTING)
        draw_pointer_to(stage, view->pose.position, EMBER);
    if (is_own) draw_pointer_to(stage, view->pose.position, player_colour(view->id - 1));
    point above = point_on(stage, view, shown.figure->anchor.y * shown.size + 0.1f);

    float width = fmaxf(2 * view->radius * stage->metre, 44);
    if (!is_own && !(view->flags & (SCAPE_IS_BOSS | SCAPE_IS_FROZEN)) &&
        view->health < view->max_health) {
        paint_bar(canvas, (box){above.x - width / 2, above.y - 9, width, 9},
                  (float)view->health / (float)view->max_health, EMBER);
        above.y -= 11;
    }
    if (!is_own) above.y -= draw_variables(stage, view, above, width);
    if (is_own && stage->players > 1) {
        char number[NUMBER_CAPACITY];
        draw_label(stage, (point){above.x, above.y - 9}, 18, player_colour(view->id - 1),
                   shown_number(view->id, number));
        above.y -= 20;
    }
    above.y -= draw_marks(stage, view, above);
    draw_speech(stage, stage_memory(stage, view->id), above);
}
