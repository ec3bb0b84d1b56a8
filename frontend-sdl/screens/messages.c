/* Text that comes and goes: notices, captions, banners and a pack's error. */
#include "demo.h"

/* The same text again only lasts longer; another pushes the oldest out. */
static void post(message *list, size_t count, const char *text, scape_time now, scape_time until)
{
    size_t slot = 0;
    while (slot + 1 < count && strcmp(list[slot].text, text) != 0) slot++;
    if (list[slot].until <= now || strcmp(list[slot].text, text) != 0) {
        memmove(list + 1, list, slot * sizeof *list);
        slot = 0;
        SDL_utf8strlcpy(list->text, text, sizeof list->text);
    }
    list[slot].until = until;
}

void screens_notify(demo *app, const char *key, const char *detail)
{
    char whole[NAME_CAPACITY];
    char text[SCAPE_TEXT_CAPACITY];
    fill_words(app, print_to(whole, sizeof whole, "notice.%s", key),
               (const char *const[]){detail ? detail : "", NULL}, text);
    scape_time reading = 2 * SCAPE_SECOND + (scape_time)strlen(text) * 60 * MILLISECOND;
    post(app->screens.notices, MAX_NOTICES, text, app->now, app->now + reading);
}

void screens_caption(demo *app, const char *sound)
{
    char key[2 * NAME_CAPACITY];
    if (!app->settings.values[CAPTIONS]) return;
    const char *text = words_if_any(app, print_to(key, sizeof key, "caption.%s", sound));
    if (text)
        post(app->screens.captions, MAX_CAPTIONS, text, app->now, app->now + 2 * SCAPE_SECOND);
}

void screens_announce(demo *app, const char *text)
{
    post(&app->screens.banner, 1, text, app->now, app->now + 2 * SCAPE_SECOND);
}

static float opacity_of(const demo *app, const message *shown)
{
    return 1 - share_of(app->now, shown->until - 400 * MILLISECOND, shown->until);
}

/* Stacks upward from a bottom corner, and returns the height taken. */
static float draw_slip(demo *app, point corner, float align, const char *text, float opacity,
                       colour edge)
{
    if (opacity == 0) return 0;
    pen style = {&app->art->bold, 16, faded(CREAM, opacity), 0, align > 0 ? 300 : 520, false};
    point size = plus(measure_text(style, text), (point){24, 12});
    box area = {corner.x - size.x * align, corner.y - size.y, size.x, size.y};
    paint_rounded(&app->canvas, area, 9, faded(INK, 0.9f * opacity));
    paint_rounded_edge(&app->canvas, area, 9, 2, faded(edge, opacity));
    paint_text(&app->canvas, style, (point){area.x + 12, area.y + 16}, text);
    return size.y + 8;
}

void draw_messages(demo *app)
{
    const screens *shown = &app->screens;
    point size = app->canvas.size;
    float bottom = size.y - (app->game.players > 2 ? 180.0f : 76.0f);
    point left = {16, bottom};
    point right = {size.x - 16, bottom};
    char text[SCAPE_TEXT_CAPACITY];
    if (*shown->content_error)
        left.y -= draw_slip(app, left, 0,
                            fill_words(app, "notice.content_error",
                                       (const char *const[]){shown->content_error, NULL}, text),
                            1, EMBER);
    for (const message *notice = shown->notices; notice < shown->notices + MAX_NOTICES; notice++)
        left.y -= draw_slip(app, left, 0, notice->text, opacity_of(app, notice), GOLD);
    if (shown->current != SCREEN_PLAY) return;
    for (const message *caption = shown->captions; caption < shown->captions + MAX_CAPTIONS;
         caption++)
        right.y -=
            draw_slip(app, right, ALIGN_RIGHT, caption->text, opacity_of(app, caption), DUSK);
    float opacity = opacity_of(app, &shown->banner);
    if (opacity > 0)
        paint_text(&app->canvas, heading_pen(app, 44, faded(GOLD, opacity)),
                   (point){size.x / 2, 150}, shown->banner.text);
}
