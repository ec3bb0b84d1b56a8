/* The lesson's panel. What it teaches, and in what order, is content: see lib/stock/lesson.yaml. */
#include "files/store.h"
#include "hud/hud.h"

scape_def lesson_step(demo_stage *stage)
{
    scape_def step = 0;
    read_effects(stage, 1);
    EACH (held, stage->effects)
        if (look_of(stage, held->def)->lesson) step = held->def;
    return step;
}

static const char *tell_step(const demo_stage *stage, const scape_yaml *step,
                             char text[SCAPE_TEXT_CAPACITY])
{
    const demo_wording *wording = stage->wording;
    const scape_yaml *button = member_of(step, "button");
    uint32_t number =
        button ? scape_content_button_number(stage->content, button->text) : SCAPE_MAX_BUTTONS;
    char names[4][NAME_CAPACITY], key[NAME_CAPACITY];
    const char *const blanks[] = {
        label_of_action(wording, number < SCAPE_MAX_BUTTONS ? action_of_button(number) : ACTION_UP,
                        names[0]),
        label_of_action(wording, ACTION_LEFT, names[1]),
        label_of_action(wording, ACTION_DOWN, names[2]),
        label_of_action(wording, ACTION_RIGHT, names[3]), NULL};
    print_to(key, sizeof key, "lesson.%s_pad", member_of(step, "text")->text);
    if (!wording->names_pad || !words_if_any(wording, key)) key[strlen(key) - strlen("_pad")] = 0;
    return fill_words(wording, key, blanks, text);
}

void draw_lesson(demo_stage *stage)
{
    scape_def step = lesson_step(stage);
    if (!step || stage->now.dialogue.text_key) return;
    const scape_yaml *written = look_of(stage, step)->lesson;
    char text[SCAPE_TEXT_CAPACITY];
    float stars = 0;
    double earned = 0;
    if (member_of(written, "stars")) read_numbers(member_of(written, "stars"), 1, 0, 20, &stars);
    scape_world_variable(stage->world, 1, step,
                         scape_content_find(stage->content, SCAPE_KIND_VARIABLE, "stars"), &earned,
                         NULL);

    pen style = bold_pen(stage, 20, CREAM, ALIGN_CENTRE);
    style.wrap = 580;
    float height = measure_text(style, tell_step(stage, written, text)).y + (stars > 0 ? 54.f : 28);
    point middle = times(stage->canvas->size, 0.5f);
    bool is_in_the_way = on_canvas(stage, stage_view(stage, 1).pose.position, 0).y < middle.y - 50;
    box area = {middle.x - 310, is_in_the_way ? 2 * middle.y - 128 - height : 24, 620, height};
    draw_panel(stage, area);
    paint_text(stage->canvas, style, (point){middle.x, area.y + 27}, text);
    for (int star = 0; star < (int)stars; star++)
        paint_icon(
            stage->canvas, art_sprite(stage->art, star < earned ? "hud.combo" : "hud.combo_empty"),
            (point){middle.x + 30 * ((float)star - (stars - 1) / 2), area.y + height - 23}, 24, 0);
}
