/* The build screen: a player's stats and the deck, beside everything that the player holds. Both
 * lists run on over as many pages as they need, and each player has pages of their own. */
#include "screens/screens.h"

#define PANEL_HEIGHT 610.0f
#define MARGIN 24.0f
#define HEADING 58.0f

/* Lays rows out in columns and pages, and draws those of one page. */
typedef struct flow {
    demo_stage *stage;
    box area;
    uint32_t columns; /* on a page */
    uint32_t shown;   /* page; UINT32_MAX to count them only */
    uint32_t column;  /* counting on from page to page */
    float filled;
} flow;

static float column_width(const flow *rows)
{
    return (rows->area.w - MARGIN) / (float)rows->columns - MARGIN;
}

/* False if the row falls on another page. */
static bool place_row(flow *rows, float height, point *corner)
{
    if (rows->filled > 0 && rows->filled + height > rows->area.h - HEADING - 8) {
        rows->column++;
        rows->filled = 0;
    }
    float across = (float)(rows->column % rows->columns) * (column_width(rows) + MARGIN);
    *corner = (point){rows->area.x + MARGIN + across, rows->area.y + HEADING + rows->filled};
    rows->filled += height;
    return rows->column / rows->columns == rows->shown;
}

static void add_line(flow *rows, scape_def subject, const char *value)
{
    char name[SCAPE_TEXT_CAPACITY];
    demo_stage *stage = rows->stage;
    const sprite *icon = look_of(stage, subject)->figure;
    point at;
    if (!place_row(rows, 29, &at)) return;
    paint_icon(stage->canvas, icon, plus(at, (point){12, 14}), 25, 0);
    paint_text(stage->canvas, body_pen(stage, 17, 0), plus(at, (point){icon ? 34 : 0, 14}),
               shown_name(stage->wording, subject, name));
    paint_text(stage->canvas, bold_pen(stage, 17, GOLD, ALIGN_RIGHT),
               plus(at, (point){column_width(rows), 14}), value);
}

/* Those that have a name. One whose role makes it a share is shown as a percentage. */
static void add_stats(flow *rows, scape_entity player)
{
    const demo_stage *stage = rows->stage;
    for (uint32_t index = 0; index < scape_content_count(stage->content, SCAPE_KIND_STAT);
         index++) {
        scape_def stat = scape_content_at(stage->content, SCAPE_KIND_STAT, index);
        char text[SCAPE_TEXT_CAPACITY];
        scape_value role = {.text = ""};
        float value = 0;
        if (!*shown_text(stage->wording, player, stat, "name", text)) continue;
        scape_world_stat(stage->world, player, stat, &value, NULL);
        scape_content_read(stage->content, stat, "role", &role, sizeof role, NULL);
        bool is_share = strstr(role.text, "crit_") || strstr(role.text, "damage_") ||
                        is_word(role.text, "range");
        add_line(rows, stat,
                 is_share
                     ? count_words(stage->wording, "unit.percent", lrintf(100 * value), 0, text)
                     : shown_number(value, text));
    }
}

static void add_deck(flow *rows)
{
    demo_stage *stage = rows->stage;
    scape_card cards[SCAPE_MAX_CARDS];
    char text[SCAPE_TEXT_CAPACITY];
    uint32_t count = 0;
    point at;
    scape_world_deck(stage->world, cards, COUNT_OF(cards), sizeof *cards, &count, NULL);
    if (count > 0 && place_row(rows, 62, &at))
        draw_label(stage, plus(at, (point){column_width(rows) / 2, 36}), 26, CREAM,
                   words(stage->wording, "deck.rooms"));
    for (uint32_t index = 0; index < count; index++) {
        uint32_t left = 0, total = 0, earlier = 0;
        for (uint32_t other = 0; other < count; other++) {
            if (cards[other].room != cards[index].room) continue;
            earlier += other < index;
            left += !cards[other].is_drawn;
            total++;
        }
        if (!earlier)
            add_line(rows, cards[index].room,
                     count_words(stage->wording, "deck.left", left, total, text));
    }
}

static void add_held(flow *rows, scape_entity player, scape_effect held)
{
    demo_stage *stage = rows->stage;
    char name[SCAPE_TEXT_CAPACITY], about[SCAPE_TEXT_CAPACITY];
    pen body = body_pen(stage, 15, column_width(rows) - 54);
    shown_text(stage->wording, player, held.def, "description", about);
    point at;
    if (!place_row(rows, 32 + fmaxf(measure_text(body, about).y, 20), &at)) return;
    paint_icon(stage->canvas, look_of(stage, held.def)->figure, plus(at, (point){21, 23}), 42, 0);
    paint_text(stage->canvas, body, plus(at, (point){54, 32}), about);
    colour rarity = tell_kind(stage, held.def, held.rarity, MIST, about);
    float taken = paint_text(stage->canvas, bold_pen(stage, 13, rarity, ALIGN_RIGHT),
                             plus(at, (point){column_width(rows), 11}), about)
                      .x;
    size_t length = strlen(shown_name(stage->wording, held.def, name));
    if (held.stacks > 1) print_to(name + length, sizeof name - length, " ×%u", held.stacks);
    paint_text(stage->canvas, fitted_pen(bold_pen(stage, 17, GOLD, 0), name, body.wrap - taken - 8),
               plus(at, (point){54, 10}), name);
}

/* Returns how many pages the player has. Stats that need fewer stay on their last. */
static uint32_t lay_out(demo_stage *stage, uint32_t player, uint32_t page)
{
    point corner = minus(times(stage->canvas->size, 0.5f), (point){616, 336});
    box left = {corner.x, corner.y, 330, PANEL_HEIGHT};
    box right = {corner.x + 346, corner.y, 886, PANEL_HEIGHT};
    flow facts = {stage, left, 1, UINT32_MAX, 0, 0}, held = {stage, right, 2, page, 0, 0};
    add_stats(&facts, player + 1);
    add_deck(&facts);
    if (page != UINT32_MAX) {
        char text[SCAPE_TEXT_CAPACITY];
        draw_panel(stage, left);
        draw_panel(stage, right);
        draw_label(stage, (point){left.x + left.w / 2, left.y + 32}, 26, CREAM,
                   words(stage->wording, "deck.stats"));
        draw_label(stage, (point){right.x + right.w / 2, right.y + 32}, 26, CREAM,
                   count_words(stage->wording, stage->players > 1 ? "deck.build_of" : "deck.build",
                               player + 1, 0, text));
        facts = (flow){stage, left, 1, LESSER(page, facts.column), 0, 0};
        add_stats(&facts, player + 1);
        add_deck(&facts);
    }
    scape_player arms = {0};
    scape_world_player(stage->world, player, &arms, sizeof arms, NULL);
    for (int slot = 0; slot < SCAPE_WEAPON_SLOTS; slot++)
        if (arms.weapons[slot])
            add_held(&held, player + 1, (scape_effect){.def = arms.weapons[slot]});
    read_build(stage, player);
    EACH (effect, stage->effects) add_held(&held, player + 1, *effect);
    return 1 + GREATER(facts.column, held.column / held.columns);
}

uint32_t count_build_pages(demo_stage *stage)
{
    uint32_t pages = 0;
    for (uint32_t player = 0; player < stage->players; player++)
        pages += lay_out(stage, player, UINT32_MAX);
    return pages;
}

void draw_build(demo_stage *stage, uint32_t page)
{
    uint32_t player = 0;
    for (uint32_t pages;
         player + 1 < stage->players && page >= (pages = lay_out(stage, player, UINT32_MAX));
         player++)
        page -= pages;
    lay_out(stage, player, page);
}
