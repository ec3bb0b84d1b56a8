/* A column of items, for keys, pads and the mouse. */
#include "screens/screens.h"

#define VALUE_WIDTH 190.0f

menu_item *menu_add(menu *list, const char *key, menu_action *act, int subject)
{
    menu_item *item = &list->items[list->count++];
    *item = (menu_item){.act = act, .subject = subject};
    print_to(item->key, sizeof item->key, "%s", key);
    return item;
}

void menu_add_choice(menu *list, const char *key, menu_action *act, int subject, const char *value)
{
    menu_item *item = menu_add(list, key, act, subject);
    item->has_arrows = true;
    print_to(item->value, sizeof item->value, "%s", value);
}

static int selected_in(const screens *ui, const menu *list)
{
    return LESSER(ui->selected[ui->current], list->count - 1);
}

static box area_of(const screens *ui, const menu *list, int index)
{
    point size = ui->stage->canvas->size;
    return (box){(size.x - list->width) / 2,
                 (size.y - CANVAS_HEIGHT) / 2 + list->top + list->row * (float)index, list->width,
                 list->row};
}

static void select_item(screens *ui, const menu *list, int index)
{
    if (index != selected_in(ui, list)) sound_play(ui->sounds, "menu_move");
    ui->selected[ui->current] = index;
}

void menu_move(screens *ui, const menu *list, int by)
{
    if (list->count > 0)
        select_item(ui, list, (selected_in(ui, list) + by + list->count) % list->count);
}

void menu_choose(screens *ui, const menu *list, int step)
{
    if (list->count == 0) return;
    const menu_item *item = &list->items[selected_in(ui, list)];
    if (step != 0 && !item->has_arrows) return;
    item->act(ui, item->subject, step);
    sound_play(ui->sounds, item->has_arrows ? "menu_move" : "menu_accept");
}

bool menu_point(screens *ui, const menu *list)
{
    for (int index = 0; index < list->count; index++)
        if (box_holds(area_of(ui, list, index), ui->mouse)) {
            select_item(ui, list, index);
            return true;
        }
    return false;
}

void menu_click(screens *ui, const menu *list)
{
    if (!menu_point(ui, list)) return;
    box area = area_of(ui, list, selected_in(ui, list));
    float from_value = (ui->mouse.x - (area.x + area.w - VALUE_WIDTH)) / VALUE_WIDTH;
    bool is_on_arrows = list->items[selected_in(ui, list)].has_arrows && from_value > 0;
    menu_choose(ui, list, !is_on_arrows ? 0 : from_value < 0.5f ? -1 : 1);
}

static void draw_arrow(screens *ui, point tip, float toward, colour paint)
{
    outline head = {{tip, {tip.x - 11 * toward, tip.y - 8}, {tip.x - 11 * toward, tip.y + 8}}, 3};
    paint_fill(ui->stage->canvas, &head, paint);
}

static void draw_item(screens *ui, const menu *list, int index)
{
    const menu_item *item = &list->items[index];
    demo_canvas *canvas = ui->stage->canvas;
    box area = area_of(ui, list, index);
    bool is_selected = index == selected_in(ui, list);
    float pulse = host_is_running(ui->game->host) ? ui->stage->pulse : 0;
    /* Each beat of the bar lifts the next item. */
    if (!list->title && index == ui->stage->now.beat.beat / SCAPE_BEAT % list->count)
        area.y -= 6 * pulse;
    if (is_selected)
        paint_rounded(canvas,
                      (box){area.x - 7 * pulse, area.y + 3, area.w + 14 * pulse, area.h - 6}, 14,
                      GOLD);
    pen style = {
        &ui->stage->art->bold,       list->row / 2, is_selected ? INK : CREAM, ALIGN_CENTRE, 0,
        !is_selected && !list->title};
    point middle = {area.x + area.w / 2, area.y + area.h / 2};
    if (!*item->value) {
        paint_text(canvas, style, middle, words(ui->stage->wording, item->key));
        return;
    }
    style.align = 0;
    paint_text(canvas, style, (point){area.x + 22, middle.y}, words(ui->stage->wording, item->key));
    float right = area.x + area.w - 22;
    if (!is_selected) style.paint = TEAL;
    style.align = item->has_arrows ? ALIGN_CENTRE : ALIGN_RIGHT;
    paint_text(canvas, style,
               (point){item->has_arrows ? area.x + area.w - VALUE_WIDTH / 2 : right, middle.y},
               item->value);
    if (!item->has_arrows) return;
    draw_arrow(ui, (point){right, middle.y}, 1, style.paint);
    draw_arrow(ui, (point){right + 44 - VALUE_WIDTH, middle.y}, -1, style.paint);
}

void menu_draw(screens *ui, const menu *list)
{
    if (list->count == 0) return;
    box first = area_of(ui, list, 0);
    float centre = first.x + first.w / 2;
    float bottom = first.y + list->row * (float)list->count;
    if (list->title) {
        draw_panel(ui->stage,
                   (box){first.x - 28, first.y - 84, first.w + 56, bottom - first.y + 108});
        draw_label(ui->stage, (point){centre, first.y - 42}, 34, CREAM,
                   words(ui->stage->wording, list->title));
    }
    for (int index = 0; index < list->count; index++) draw_item(ui, list, index);
    char key[NAME_CAPACITY];
    const char *hint =
        words_if_any(ui->stage->wording,
                     print_to(key, sizeof key, "%s_hint", list->items[selected_in(ui, list)].key));
    pen style = bold_pen(ui->stage, 18, CREAM, ALIGN_CENTRE);
    style.wrap = 720;
    if (hint)
        paint_text(ui->stage->canvas, style,
                   (point){centre, bottom + (list->title ? 54.0f : 26.0f)}, hint);
}
