/* What the interact button would do: the card of an offer or a door, or the next line of talk. */
#include "hud/hud.h"

#define CARD_WIDTH 380.0f
#define LETTERS_A_SECOND 70

pen body_pen(const demo_stage *stage, float size, float wrap)
{
    return (pen){&stage->art->plain, size, CREAM, 0, wrap, false};
}

void draw_panel(demo_stage *stage, box area)
{
    paint_rounded(stage->canvas, area, 16, INK);
    paint_rounded_edge(stage->canvas, area, 16, 3, (colour){104, 92, 150, 255});
}

colour tell_kind(const demo_stage *stage, scape_def goods, scape_def rarity, colour usual,
                 char text[SCAPE_TEXT_CAPACITY])
{
    char key[NAME_CAPACITY], name[SCAPE_TEXT_CAPACITY];
    const char *section = scape_kind_section(scape_content_kind(stage->content, goods));
    const char *kind =
        words_if_any(stage->wording,
                     print_to(key, sizeof key, "kind.%s",
                              scape_content_has_tag(stage->content, goods, "hardship") ? "hardships"
                              : section                                                ? section
                                                                                       : "rooms"));
    fill_words(
        stage->wording, rarity ? "kind.with_rarity" : "kind.plain",
        (const char *const[]){kind ? kind : "", shown_name(stage->wording, rarity, name), NULL},
        text);
    return look_of(stage, rarity)->tint.a ? look_of(stage, rarity)->tint : usual;
}

/* A key cap and a verb, ending at `right`. */
static void draw_prompt(demo_stage *stage, point right, const char *verb, colour paint)
{
    demo_canvas *canvas = stage->canvas;
    char name[NAME_CAPACITY];
    pen style = {&stage->art->bold, 17, paint, ALIGN_RIGHT, 0, true};
    right.x -= paint_text(canvas, style, right, verb).x + 10;
    style = (pen){&stage->art->bold, 15, INK, ALIGN_CENTRE, 0, false};
    float width = fmaxf(
        measure_text(style, label_of_action(stage->wording, ACTION_INTERACT, name)).x + 14, 26);
    paint_rounded(canvas, (box){right.x - width, right.y - 13, width, 26}, 7, paint);
    paint_text(canvas, style, (point){right.x - width / 2, right.y}, name);
}

static void draw_terms(demo_stage *stage, uint32_t player, const scape_prop *prop, box card)
{
    double purse = 0;
    scape_world_variable(stage->world, player + 1, 0, prop->currency, &purse, NULL);
    point line = {card.x + 30, card.y + card.h - 26};
    bool is_paid = prop->kind == SCAPE_PROP_OFFER && prop->currency;
    bool is_short = is_paid && prop->price > purse;
    if (is_paid)
        draw_price(stage, prop, (pen){&stage->art->bold, 20, is_short ? EMBER : GOLD, 0, 0, false},
                   (point){card.x + 18, line.y}, true);
    const char *verb = prop->kind == SCAPE_PROP_DOOR ? "enter"
                       : is_short                    ? "too_dear"
                       : is_paid                     ? "buy"
                                                     : "take";
    draw_prompt(stage, (point){card.x + card.w - 18, line.y}, words(stage->wording, verb),
                is_short ? MIST : CREAM);
}

static void draw_card(demo_stage *stage, uint32_t player, const scape_prop *prop)
{
    demo_canvas *canvas = stage->canvas;
    char name[SCAPE_TEXT_CAPACITY];
    char about[SCAPE_TEXT_CAPACITY];
    char extra[SCAPE_TEXT_CAPACITY];
    bool is_door = prop->kind == SCAPE_PROP_DOOR;
    pen body = body_pen(stage, 17, CARD_WIDTH - 36);
    pen aside = body_pen(stage, 15, CARD_WIDTH - 36);
    aside.paint = MIST;
    float about_height =
        measure_text(body, shown_text(stage->wording, player + 1, prop->def, "description", about))
            .y;
    float height =
        122 + about_height +
        measure_text(aside, shown_text(stage->wording, player + 1, prop->def, "extra", extra)).y;

    point above = on_canvas(stage, prop->position, is_door ? 2.2f : 1.8f);
    box card = {WITHIN(above.x - CARD_WIDTH / 2, 12, canvas->size.x - CARD_WIDTH - 12),
                above.y - height, CARD_WIDTH, height};
    if (card.y < 12) card.y = on_canvas(stage, prop->position, -1.9f).y;
    draw_panel(stage, card);
    paint_icon(canvas, icon_of_prop(stage, prop), (point){card.x + 40, card.y + 38}, 46, 0);
    paint_text(canvas, (pen){&stage->art->bold, 22, GOLD, 0, 0, false},
               (point){card.x + 74, card.y + 29},
               is_door ? name_of_door(stage->wording, prop, name)
                       : shown_name(stage->wording, prop->def, name));
    colour rarity = tell_kind(stage, prop->def, prop->rarity, (colour){0}, name);
    if (rarity.a) paint_rounded_edge(canvas, card, 16, 3, rarity);
    paint_text(canvas, rarity.a ? bold_pen(stage, 15, rarity, 0) : aside,
               (point){card.x + 74, card.y + 52}, name);
    paint_text(canvas, body, (point){card.x + 18, card.y + 84}, about);
    paint_text(canvas, aside, (point){card.x + 18, card.y + 86 + about_height}, extra);
    draw_terms(stage, player, prop, card);
}

static void draw_dialogue(demo_stage *stage, const scape_dialogue *dialogue)
{
    demo_canvas *canvas = stage->canvas;
    const char *line = content_words(stage->wording, dialogue->text_key);
    pen body = body_pen(stage, 22, 740);
    float height = 76 + fmaxf(measure_text(body, line).y, 57);
    box area = {canvas->size.x / 2 - 400, canvas->size.y - 76 - height, 800, height};
    if (on_canvas(stage, stage_view(stage, 1).pose.position, 0).y > area.y - 30) area.y = 110;
    draw_panel(stage, area);
    if (dialogue->speaker_key) {
        pen label = {&stage->art->bold, 20, INK, 0, 0, false};
        const char *name = content_words(stage->wording, dialogue->speaker_key);
        paint_rounded(canvas, (box){area.x + 20, area.y - 18, measure_text(label, name).x + 32, 36},
                      12, GOLD);
        paint_text(canvas, label, (point){area.x + 36, area.y}, name);
    }
    char typed[SCAPE_TEXT_CAPACITY];
    scape_time letters =
        (stage->now.time - stage->room.line_began) * LETTERS_A_SECOND / SCAPE_SECOND;
    SDL_utf8strlcpy(typed, line, (size_t)WITHIN(letters, 1, SCAPE_TEXT_CAPACITY));
    paint_text(canvas, body, (point){area.x + 30, area.y + 44}, typed);
    draw_prompt(stage, (point){area.x + area.w - 20, area.y + area.h - 24},
                words(stage->wording, dialogue->line + 1 < dialogue->lines ? "next" : "done"),
                CREAM);
}

void draw_cards(demo_stage *stage)
{
    if (stage->now.dialogue.text_key) draw_dialogue(stage, &stage->now.dialogue);
    for (uint32_t player = 0; player < stage->players; player++) {
        scape_prop prop = {0};
        scape_world_focus(stage->world, player, &prop, sizeof prop, NULL);
        if (prop.id && prop.kind != SCAPE_PROP_FIXTURE) draw_card(stage, player, &prop);
        if (!prop.id || prop.kind != SCAPE_PROP_FIXTURE) continue;
        char name[SCAPE_TEXT_CAPACITY];
        const sprite *figure = look_of(stage, prop.def)->figure;
        point above = on_canvas(stage, prop.position, (figure ? figure->anchor.y : 1) + 0.35f);
        above.x += measure_text(bold_pen(stage, 17, CREAM, ALIGN_CENTRE),
                                shown_name(stage->wording, prop.def, name))
                           .x /
                       2 +
                   18;
        draw_prompt(stage, above, name, CREAM);
    }
}
