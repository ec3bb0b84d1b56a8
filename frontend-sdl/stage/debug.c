/* F3: bodies, strikes, sight, paths, tokens and brain states, as the library has them. */
#include "stage/stage.h"

static void draw_path(demo_stage *stage, const scape_view *view, const scape_brain *brain)
{
    point from = on_canvas(stage, view->pose.position, 0);
    paint_line(stage->canvas, from, on_canvas(stage, brain->waypoint, 0), 3, TEAL);
    paint_ring(stage->canvas, on_canvas(stage, brain->goal, 0), 4, 7, TEAL);
    scape_question route = {SCAPE_QUESTION_ROUTE,
                            view->id,
                            SCAPE_BLOCKED_ON_FOOT,
                            view->radius,
                            view->pose.position,
                            brain->goal,
                            0,
                            0};
    uint32_t count = 0;
    float length;
    scape_world_path(stage->world, &route, NULL, 0, &count, &length, NULL);
    point *corners = allocate(count, sizeof *corners);
    scape_world_path(stage->world, &route, corners, count, &count, &length, NULL);
    for (uint32_t index = 0; index < count; index++) {
        point to = on_canvas(stage, corners[index], 0);
        paint_line(stage->canvas, from, to, 1.5f, faded(TEAL, 0.7f));
        from = to;
    }
    free(corners);
}

static void draw_brain(demo_stage *stage, const scape_view *view)
{
    scape_brain brain;
    if (view->team == SCAPE_TEAM_NEUTRAL ||
        scape_world_brain(stage->world, view->id, &brain, sizeof brain, NULL) != SCAPE_OK)
        return;
    if (brain.sight.reach > 0) edge_shape(stage, &brain.sight, 1.5f, GOLD);
    draw_path(stage, view, &brain);
    const scape_content *content = stage->content;
    char keys[2][NAME_CAPACITY];
    char text[SCAPE_TEXT_CAPACITY];
    print_to(keys[0], NAME_CAPACITY, "debug.awareness_%u", view->awareness);
    print_to(keys[1], NAME_CAPACITY, "debug.cycle_%u", view->cycle);
    print_to(text, sizeof text, "%s #%u\n%s, %s, %s %d\n%s%s",
             scape_content_name(content, view->def), view->id, words(stage->wording, keys[0]),
             words(stage->wording, keys[1]), words(stage->wording, "debug.rule"), brain.rule,
             brain.token        ? words(stage->wording, "debug.token")
             : brain.is_waiting ? words(stage->wording, "debug.waiting")
                                : "",
             scape_content_name(content, brain.token));
    paint_text(stage->canvas, bold_pen(stage, 13, WHITE, ALIGN_CENTRE),
               on_canvas(stage, view->pose.position, -view->radius - 0.2f), text);
}

void draw_debug(demo_stage *stage)
{
    EACH (strike, stage->now.strikes) edge_shape(stage, &strike->shape, 1.5f, WHITE);
    EACH (view, stage->now.views) {
        edge_shape(stage,
                   &(scape_shape){SCAPE_SHAPE_CIRCLE, view->pose.position, view->pose.facing,
                                  view->radius, 0, 0},
                   1.5f, LEAF);
        if (view->kind == SCAPE_ENTITY_ENEMY) draw_brain(stage, view);
    }
    scape_progress progress = world_progress(stage->world);
    char values[6][32];
    char text[SCAPE_TEXT_CAPACITY];
    const char *const blanks[] = {
        print_to(values[0], 32, "%llu", (unsigned long long)progress.ticks),
        print_to(values[1], 32, "%.2f", (double)stage->now.beat.beat / (double)SCAPE_BEAT),
        scape_content_name(stage->content, stage->now.beat.song),
        print_to(values[2], 32, "%+.2f", (double)stage->now.playback.jitter / MILLISECOND),
        print_to(values[3], 32, "%.5f", stage->now.playback.speed),
        print_to(values[4], 32, "%u", stage->now.views.count),
        print_to(values[5], 32, "%016llx", (unsigned long long)scape_world_hash(stage->world)),
        NULL};
    paint_text(stage->canvas, bold_pen(stage, 14, WHITE, ALIGN_RIGHT),
               (point){stage->canvas->size.x - 24, 130},
               fill_words(stage->wording, "debug.summary", blanks, text));
}
