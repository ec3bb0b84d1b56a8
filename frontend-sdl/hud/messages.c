/* Text that comes and goes: notices, captions and a pack's error. */
#include "hud/hud.h"

char *tell_notice(const demo_wording *wording, const notice *posted, char text[SCAPE_TEXT_CAPACITY])
{
    char key[2 * NAME_CAPACITY];
    if (!*posted->key) return print_to(text, SCAPE_TEXT_CAPACITY, "%s", posted->detail);
    return fill_words(wording, print_to(key, sizeof key, "notice.%s", posted->key),
                      (const char *const[]){posted->detail, NULL}, text);
}

/* Stacks upward from a bottom corner, and returns the height taken. */
static float draw_slip(demo_stage *stage, const notice *posted, scape_time now, point corner,
                       float align, colour edge)
{
    char text[SCAPE_TEXT_CAPACITY];
    float opacity = 1 - share_of(now, posted->until - 400 * MILLISECOND, posted->until);
    if (opacity == 0) return 0;
    pen style = {&stage->art->bold, 16, faded(CREAM, opacity), 0, align > 0 ? 300 : 520, false};
    point size =
        plus(measure_text(style, tell_notice(stage->wording, posted, text)), (point){24, 12});
    box area = {corner.x - size.x * align, corner.y - size.y, size.x, size.y};
    paint_rounded(stage->canvas, area, 9, faded(INK, 0.9f * opacity));
    paint_rounded_edge(stage->canvas, area, 9, 2, faded(edge, opacity));
    paint_text(stage->canvas, style, (point){area.x + 12, area.y + 16}, text);
    return size.y + 8;
}

void draw_messages(demo_stage *stage, const demo_notices *notices, bool with_captions)
{
    float bottom = stage->canvas->size.y - (stage->players > 2 ? 180.0f : 76.0f);
    point left = {16, bottom}, right = {stage->canvas->size.x - 16, bottom};
    left.y -= draw_slip(stage, &notices->standing, notices->now, left, 0, EMBER);
    for (int index = 0; index < MAX_NOTICES; index++) {
        left.y -= draw_slip(stage, &notices->told[index], notices->now, left, 0, GOLD);
        if (with_captions)
            right.y -=
                draw_slip(stage, &notices->captions[index], notices->now, right, ALIGN_RIGHT, DUSK);
    }
}
