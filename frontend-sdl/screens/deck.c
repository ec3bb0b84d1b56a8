/* The rooms that can still come, beside what the first player holds. */
#include "demo.h"

enum { CARDS_ACROSS = 4, MOST_KINDS = 12, MOST_LINES = 11 };

static void draw_card(demo *app, box area, scape_def room, uint32_t left, uint32_t total)
{
    canvas *paper = &app->canvas;
    char text[SCAPE_TEXT_CAPACITY];
    float centre = area.x + area.w / 2;
    paint_rounded(paper, area, 12, faded(DUSK, left ? 1 : 0.4f));
    if (left) paint_rounded_edge(paper, area, 12, 2, GOLD);
    paint_icon(paper, art_look(app->art, room)->figure, (point){centre, area.y + 42}, 50,
               left ? 0 : 0.6f);
    pen style = heading_pen(app, 15, left ? CREAM : MIST);
    style.wrap = area.w - 8;
    paint_text(paper, style, (point){centre, area.y + 88}, shown_name(app, room, text));
    paint_text(paper, heading_pen(app, 15, left ? GOLD : MIST),
               (point){centre, area.y + area.h - 18},
               count_words(app, "deck.left", left, total, text));
}

static void draw_rooms(demo *app, box area)
{
    scape_card cards[SCAPE_MAX_CARDS];
    uint32_t count = 0;
    scape_world_deck(app->game.world, cards, SCAPE_MAX_CARDS, sizeof *cards, &count, NULL);
    paint_text(&app->canvas, heading_pen(app, 28, CREAM), (point){area.x + area.w / 2, area.y + 36},
               words(app, "deck.rooms"));
    paint_text(&app->canvas, heading_pen(app, 16, MIST), (point){area.x + area.w / 2, area.y + 70},
               words(app, count ? "deck.how" : "deck.no_rooms"));
    for (uint32_t first = 0, place = 0; first < count && place < MOST_KINDS; first++) {
        uint32_t left = 0;
        uint32_t total = 0;
        scape_def room = cards[first].room;
        if (!room) continue;
        for (uint32_t other = first; other < count; other++) {
            if (cards[other].room != room) continue;
            left += !cards[other].is_drawn;
            total++;
            cards[other].room = 0;
        }
        uint32_t row = place / CARDS_ACROSS;
        draw_card(app,
                  (box){area.x + 22 + 122 * (float)(place++ % CARDS_ACROSS),
                        area.y + 100 + 164 * (float)row, 110, 152},
                  room, left, total);
    }
}

static void draw_build(demo *app, box area)
{
    canvas *paper = &app->canvas;
    scape_effect held[MAX_EFFECTS];
    char text[SCAPE_TEXT_CAPACITY];
    uint32_t count = read_build(app, 0, held);
    paint_text(paper, heading_pen(app, 28, CREAM), (point){area.x + area.w / 2, area.y + 36},
               words(app, "deck.build"));
    if (count == 0)
        paint_text(paper, heading_pen(app, 16, MIST), (point){area.x + area.w / 2, area.y + 70},
                   words(app, "deck.no_build"));
    /* A long list gives up its descriptions, and takes three columns. */
    bool is_brief = count > MOST_LINES;
    uint32_t lines = is_brief ? 16 : MOST_LINES;
    for (uint32_t index = 0; index < LESSER(count, 3 * lines); index++) {
        uint32_t column = index / lines;
        point at = {area.x + 40 + 216 * (float)column,
                    area.y + 92 + (is_brief ? 32.0f : 47.0f) * (float)(index % lines)};
        paint_icon(paper, art_look(app->art, held[index].def)->figure, at, is_brief ? 28 : 38, 0);
        size_t length = strlen(shown_name(app, held[index].def, text));
        if (held[index].stacks > 1)
            print_to(text + length, sizeof text - length, " ×%u", held[index].stacks);
        paint_text(paper, (pen){&app->art->bold, 16, GOLD, 0, 0, false},
                   plus(at, (point){is_brief ? 22 : 30, is_brief ? 0 : -10}), text);
        if (!is_brief)
            paint_text(paper, body_pen(app, 14, area.w - 80), plus(at, (point){30, 9}),
                       shown_text(app, held[index].def, "description", text));
    }
}

void draw_deck(demo *app)
{
    point centre = times(app->canvas.size, 0.5f);
    box rooms = {centre.x - 616, centre.y - 330, 520, 610};
    box build = {centre.x - 76, centre.y - 330, 692, 610};
    draw_panel(app, rooms);
    draw_panel(app, build);
    draw_rooms(app, rooms);
    draw_build(app, build);
}
