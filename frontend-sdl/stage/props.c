/* Pickups, offers, doors, platforms and fixtures. */
#include "stage/stage.h"

const sprite *icon_of_prop(const demo_stage *stage, const scape_prop *prop)
{
    return prop->def ? look_of(stage, prop->def)->figure : art_sprite(stage->art, "room.generic");
}

void draw_price(demo_stage *stage, const scape_prop *offer, pen style, point at, bool is_named)
{
    char name[SCAPE_TEXT_CAPACITY];
    char text[SCAPE_TEXT_CAPACITY];
    const sprite *icon = look_of(stage, offer->currency)->figure;
    if (is_named || !icon)
        print_to(text, sizeof text, "%u %s", offer->price,
                 shown_name(stage->wording, offer->currency, name));
    else
        print_to(text, sizeof text, "%u", offer->price);
    /* With no icon to stand for it, the name must fit between the offers of a shop. */
    style = fitted_pen(style, text, is_named ? 200 : 2 * stage->metre);
    float indent = icon ? 1.4f * style.size : 0;
    at.x -= style.align * (indent + measure_text(style, text).x);
    style.align = 0;
    paint_tinted_icon(stage->canvas, icon, (point){at.x + 0.55f * style.size, at.y},
                      1.15f * style.size, look_of(stage, offer->currency)->tint);
    paint_text(stage->canvas, style, (point){at.x + indent, at.y}, text);
}

static point place_of_prop(const demo_stage *stage, const scape_prop *prop)
{
    return between(prop->previous, prop->position, stage->now.playback.blend);
}

/* One that is about to go is outlined like a warning, and one that is gone fills up until it
 * returns. */
void draw_platform(demo_stage *stage, const scape_prop *prop)
{
    if (prop->kind != SCAPE_PROP_PLATFORM) return;
    point corner = minus(place_of_prop(stage, prop), prop->half_size);
    point size = times(prop->half_size, 2);
    point at = on_canvas(stage, corner, 0);
    box area = {at.x, at.y, size.x * stage->metre, size.y * stage->metre};
    float soon = prop->when > 0 ? share_of(stage->now.time,
                                           prop->when - stage->now.beat.beat_length, prop->when)
                                : 0;
    if (prop->flags & SCAPE_PROP_IS_GONE) {
        paint_rounded(stage->canvas, area, 8, faded(TEAL, 0.3f * soon));
        paint_rounded_edge(stage->canvas, area, 8, 2, faded(TEAL, 0.45f));
        return;
    }
    int across = (int)ceilf(size.x - 0.01f);
    int down = (int)ceilf(size.y - 0.01f);
    for (int row = 0; row < down; row++)
        for (int column = 0; column < across; column++) {
            point centre = {((float)column + 0.5f) * size.x / (float)across,
                            ((float)row + 0.5f) * size.y / (float)down};
            paint_sprite(stage->canvas, look_of(stage, prop->def)->figure,
                         (brush){.at = on_canvas(stage, plus(corner, centre), 0),
                                 .metre = stage->metre,
                                 .frame = stage->pulse > 0.3f,
                                 .fade = 0.55f * soon});
        }
    if (soon == 0) return;
    paint_rounded_edge(stage->canvas, area, 8, 7, INK);
    paint_rounded_edge(stage->canvas, area, 8, 2.5f, CREAM);
}

static void draw_looping(demo_stage *stage, const sprite *art, point at)
{
    paint_sprite(
        stage->canvas, art,
        (brush){.at = at, .metre = stage->metre, .frame = frame_at(art, stage->now.beat.phase)});
}

static void draw_arrival(demo_stage *stage, const scape_prop *prop)
{
    float share =
        share_of(stage->now.time, prop->when - 2 * stage->now.beat.beat_length, prop->when);
    point at = on_canvas(stage, prop->position, 0);
    float radius = (1.1f - 0.6f * share) * stage->metre;
    paint_disc(stage->canvas, at, radius, faded(INK, 0.35f * share));
    paint_ring(stage->canvas, at, radius - 3, radius, faded(CREAM, 0.3f + 0.6f * share));
    paint_sprite(stage->canvas, look_of(stage, prop->def)->figure,
                 (brush){.at = at,
                         .metre = stage->metre,
                         .is_white = true,
                         .tint = DUSK,
                         .fade = 1 - 0.8f * share});
}

/* One that has a picture asleep sleeps until it first speaks. */
static const sprite *picture_of_fixture(demo_stage *stage, const scape_prop *prop)
{
    const look *shown = look_of(stage, prop->def);
    scape_time spoke = stage_memory(stage, prop->id)->spoke;
    if ((prop->flags & SCAPE_PROP_IS_SPENT) && shown->extra) return shown->extra;
    return shown->stances[spoke == stage->now.time ? STANCE_TALK
                          : spoke == LONG_AGO      ? STANCE_ASLEEP
                                                   : STANCE_IDLE];
}

void draw_prop(demo_stage *stage, const scape_prop *prop)
{
    const look *shown = look_of(stage, prop->def);
    point place = place_of_prop(stage, prop);
    point at = on_canvas(stage, place, 0);
    bool is_locked = prop->flags & SCAPE_PROP_IS_LOCKED;
    switch (prop->kind) {
    case SCAPE_PROP_PICKUP:
        draw_shadow(stage, place, 0.18f);
        paint_sprite(stage->canvas, shown->figure,
                     (brush){.at = on_canvas(stage, place, 0.05f + 0.15f * stage->pulse),
                             .metre = stage->metre * (shown->size > 0 ? shown->size : 1),
                             .frame = frame_at(shown->figure, stage->now.beat.phase),
                             .tint = shown->tint});
        break;
    case SCAPE_PROP_OFFER:
        draw_shadow(stage, place, 0.45f);
        draw_looping(stage, art_sprite(stage->art, "pedestal"), at);
        if (look_of(stage, prop->rarity)->tint.a)
            paint_tinted_icon(stage->canvas, art_sprite(stage->art, "rays"),
                              on_canvas(stage, place, 1.1f), 2.1f * stage->metre,
                              look_of(stage, prop->rarity)->tint);
        paint_icon(stage->canvas, shown->figure,
                   on_canvas(stage, place, 1.1f + 0.1f * stage->pulse), stage->metre, 0);
        break;
    case SCAPE_PROP_DOOR:
        draw_looping(stage, art_sprite(stage->art, is_locked ? "door.closed" : "door.open"), at);
        paint_icon(stage->canvas, icon_of_prop(stage, prop), on_canvas(stage, place, 1.6f),
                   0.6f * stage->metre, is_locked ? 0.4f : 0);
        break;
    case SCAPE_PROP_FIXTURE: draw_looping(stage, picture_of_fixture(stage, prop), at); break;
    case SCAPE_PROP_ARRIVAL: draw_arrival(stage, prop); break;
    default: break;
    }
}

/* Drawn over the walls, with a pointer to it if it is out of sight. */
void draw_prop_label(demo_stage *stage, const scape_prop *prop)
{
    char text[SCAPE_TEXT_CAPACITY];
    point below = plus(on_canvas(stage, prop->position, 0), (point){0, 22});
    bool is_over = stage->now.run.phase == SCAPE_ROOM_CLEAR;
    if (prop->kind == SCAPE_PROP_DOOR && !(prop->flags & SCAPE_PROP_IS_LOCKED)) {
        draw_label(stage, below, 16, CREAM, name_of_door(stage->wording, prop, text));
        if (is_over) draw_pointer_to(stage, prop->position, TEAL);
    }
    if (prop->kind != SCAPE_PROP_OFFER) return;
    if (prop->currency)
        draw_price(stage, prop, bold_pen(stage, 18, CREAM, ALIGN_CENTRE), below, false);
    colour rarity = look_of(stage, prop->rarity)->tint;
    if (rarity.a)
        draw_label(stage, on_canvas(stage, prop->position, 1.9f), 15, rarity,
                   shown_name(stage->wording, prop->rarity, text));
    if (is_over && stage->now.run.stage != SCAPE_STAGE_HUB)
        draw_pointer_to(stage, prop->position, GOLD);
}
