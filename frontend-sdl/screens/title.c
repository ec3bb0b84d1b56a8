/* The title, and the words that close the ending. */
#include "screens/screens.h"

enum { FIREFLIES = 18 };

void draw_backdrop(demo_stage *stage)
{
    demo_canvas *canvas = stage->canvas;
    const sprite *backdrop = art_sprite(stage->art, "title.backdrop");
    if (backdrop) {
        float metre =
            fmaxf((canvas->size.x + 2) / backdrop->size.x, (canvas->size.y + 2) / backdrop->size.y);
        paint_sprite(canvas, backdrop, (brush){.at = times(canvas->size, 0.5f), .metre = metre});
    }
    for (uint32_t fly = 0; fly < FIREFLIES; fly++) {
        float drift = seconds_of(stage->now.time) * 0.2f + (float)fly;
        point at = {(float)(scramble(fly) % 1000) / 1000 * canvas->size.x + 50 * sinf(drift),
                    (float)(scramble(fly + 99) % 800) / 1000 * canvas->size.y +
                        30 * cosf(1.7f * drift)};
        float glow = fly % 2 == stage->now.beat.beat / SCAPE_BEAT % 2 ? stage->pulse : 0;
        paint_disc(canvas, at, 6 + 8 * glow, faded(GOLD, 0.14f));
        paint_disc(canvas, at, 2 + 2 * glow, faded(GOLD, 0.6f + glow));
    }
}

void draw_title(demo_stage *stage, const scape_profile *profile)
{
    demo_canvas *canvas = stage->canvas;
    point centre = times(canvas->size, 0.5f);
    /* A game with no picture of its name can give it in words. */
    const char *name = words_if_any(stage->wording, "logo");
    point logo = {centre.x, centre.y - 170 - 7 * stage->pulse};
    if (name)
        draw_label(stage, logo, 97, GOLD, name);
    else
        paint_icon(canvas, art_sprite(stage->art, "title.logo"), logo, 680, 0);
    char text[SCAPE_TEXT_CAPACITY];
    pen small = {&stage->art->bold, 16, MIST, ALIGN_RIGHT, 0, true};
    paint_text(canvas, small, (point){canvas->size.x - 20, canvas->size.y - 22},
               fill_words(stage->wording, "made_with", (const char *const[]){scape_version(), NULL},
                          text));
    small.align = 0;
    paint_text(canvas, small, (point){20, canvas->size.y - 22},
               tell_earnings(stage, profile, "earnings", text));
    uint32_t others = stage->variables.count;
    point room = {384, 170};
    float bottom = canvas->size.y - (*text ? 38.0f : 12.0f);
    draw_readouts(stage, others,
                  (box){20, bottom - height_of_readouts(others, room), room.x, room.y}, 0);
}

/* Two bars close in on the last scene. */
void draw_ending(demo_stage *stage, float seconds)
{
    point size = stage->canvas->size;
    float bar = 170 * fminf(seconds, 1);
    paint_box(stage->canvas, (box){0, 0, size.x, bar}, INK);
    paint_box(stage->canvas, (box){0, size.y - bar, size.x, bar}, INK);
    colour gold = faded(GOLD, seconds - 2);
    pen style = bold_pen(stage, 24, faded(CREAM, seconds - 1), ALIGN_CENTRE);
    style.wrap = 760;
    paint_text(stage->canvas, style, (point){size.x / 2, size.y - 134},
               words(stage->wording, "ending.story"));
    draw_label(stage, (point){size.x / 2, 70}, 56, gold, words(stage->wording, "ending.end"));
    draw_label(stage, (point){size.x / 2, 126}, 20, gold, words(stage->wording, "ending.thanks"));
}
