/* What floats above an actor's head. Every state has a shape of its own, not only a colour. */
#include "demo.h"

enum { MAX_MARKS = 8 };

void draw_pointer_to(demo *app, point place, colour paint)
{
    const float inset = 22;
    canvas *paper = &app->canvas;
    point at = on_canvas(&app->stage, place, 0.5f);
    if (box_holds((box){-10, -10, paper->size.x + 20, paper->size.y + 20}, at)) return;
    point edge = {WITHIN(at.x, inset, paper->size.x - inset),
                  WITHIN(at.y, inset, paper->size.y - inset)};
    point along = times(minus(at, edge), 12 / length_of(minus(at, edge)));
    point side = {-along.y * 0.8f, along.x * 0.8f};
    point back = minus(edge, times(along, 0.6f));
    outline head = {{plus(edge, along), plus(back, side), minus(back, side)}, 3};
    paint_fill(paper, &head, paint);
    paint_edge(paper, &head, 2.5f, INK);
}

static int gather_marks(demo *app, const scape_view *view, const sprite *marks[MAX_MARKS])
{
    const art *all = app->art;
    int count = 0;
    bool is_wary =
        view->awareness == SCAPE_AWARE_INVESTIGATING || view->awareness == SCAPE_AWARE_SEARCHING;
    if (view->flags & SCAPE_IS_ELITE) marks[count++] = art_sprite(all, "elite_crown");
    if (view->flags & SCAPE_IS_FROZEN) marks[count++] = art_sprite(all, "marker.frozen");
    if (view->flags & SCAPE_IS_SHIELDED) marks[count++] = art_sprite(all, "marker.shield");
    if (view->flags & SCAPE_IS_STUNNED) marks[count++] = art_sprite(all, "marker.stun");
    if (is_wary)
        marks[count++] = art_sprite(all, "marker.suspicious");
    else if (afterglow(&app->stage, stage_memory(&app->stage, view->id)->noticed, 1) > 0)
        marks[count++] = art_sprite(all, "marker.alerted");

    scape_effect effects[MAX_EFFECTS];
    uint32_t held = 0;
    scape_world_effects(app->game.world, view->id, effects, MAX_EFFECTS, sizeof *effects, &held,
                        NULL);
    for (uint32_t index = 0; index < LESSER(held, MAX_EFFECTS) && count < MAX_MARKS; index++)
        if (scape_content_kind(scape_world_content(app->game.world), effects[index].def) ==
            SCAPE_KIND_STATUS)
            marks[count++] = art_look(all, effects[index].def)->figure;
    return count;
}

static void draw_speech(demo *app, const actor_memory *memory, point above)
{
    float opacity = 4 * afterglow(&app->stage, memory->spoke, 2);
    if (opacity == 0) return;
    const char *line =
        content_words(app, scape_content_name(scape_world_content(app->game.world), memory->line));
    pen style = {&app->art->bold, 15, faded(INK, opacity), ALIGN_CENTRE, 0, false};
    float width = measure_text(style, line).x + 18;
    paint_rounded(&app->canvas, (box){above.x - width / 2, above.y - 26, width, 26}, 10,
                  faded(CREAM, opacity));
    paint_text(&app->canvas, style, (point){above.x, above.y - 13}, line);
}

void draw_badges(demo *app, const scape_view *view)
{
    stage *scene = &app->stage;
    canvas *paper = &app->canvas;
    const sprite *figure = look_of_actor(app, view)->figure;
    if (view->team == SCAPE_TEAM_NEUTRAL || !figure) return;
    bool is_player = view->kind == SCAPE_ENTITY_PLAYER;
    if (view->team == SCAPE_TEAM_ENEMIES && scene->run.phase == SCAPE_ROOM_FIGHTING)
        draw_pointer_to(app, view->pose.position, EMBER);
    float tall = figure->anchor.y * (view->flags & SCAPE_IS_ELITE ? 1.2f : 1);
    point above = on_canvas(scene, place_of(scene, view), height_of(scene, view) + tall + 0.1f);

    if (!is_player && !(view->flags & (SCAPE_IS_BOSS | SCAPE_IS_FROZEN)) &&
        view->health < view->max_health) {
        float width = fmaxf(2 * view->radius * scene->metre, 44);
        paint_bar(paper, (box){above.x - width / 2, above.y - 9, width, 9},
                  (float)view->health / (float)view->max_health, EMBER);
        above.y -= 11;
    }
    if (is_player && app->game.players > 1) {
        char number[16];
        paint_text(paper,
                   (pen){&app->art->bold, 18, player_colour(view->id - 1), ALIGN_CENTRE, 0, true},
                   (point){above.x, above.y - 9}, print_to(number, sizeof number, "%u", view->id));
        above.y -= 20;
    }
    const sprite *marks[MAX_MARKS];
    int count = gather_marks(app, view, marks);
    for (int index = 0; index < count; index++)
        paint_icon(paper, marks[index],
                   (point){above.x + 25 * ((float)index - (float)(count - 1) / 2),
                           above.y - 14 - 3 * scene->pulse},
                   26, 0);
    if (count > 0) above.y -= 30;
    draw_speech(app, stage_memory(scene, view->id), above);
}
