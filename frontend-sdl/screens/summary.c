/* How a run ended, and what came of it. */
#include "screens/screens.h"

/* Empty if whatever did it has no name. */
char *tell_death(const demo_stage *stage, char text[SCAPE_TEXT_CAPACITY])
{
    char name[SCAPE_TEXT_CAPACITY];
    *text = 0;
    if (stage->room.killed == stage->room.fell)
        return print_to(text, SCAPE_TEXT_CAPACITY, "%s", words(stage->wording, "summary.fell"));
    bool is_enemy = scape_content_kind(stage->content, stage->room.killer) == SCAPE_KIND_ENEMY;
    if (!is_enemy && !*shown_text(stage->wording, 0, stage->room.killer, "name", name)) return text;
    return fill_words(
        stage->wording, "summary.killer",
        (const char *const[]){shown_name(stage->wording, stage->room.killer, name), NULL}, text);
}

/* With its description, which says how to do better. */
static void draw_killer(demo_stage *stage, point middle)
{
    char name[SCAPE_TEXT_CAPACITY], about[SCAPE_TEXT_CAPACITY];
    pen bold = bold_pen(stage, 24, GOLD, 0), plain = body_pen(stage, 16, 0);
    const look *shown = look_of(stage, stage->room.killer);
    shown_text(stage->wording, 1, stage->room.killer, "description", about);
    plain = fitted_pen(plain, about, 620);
    float width =
        fmaxf(measure_text(bold, tell_death(stage, name)).x, measure_text(plain, about).x);
    point left = {middle.x - width / 2 + (shown->figure ? 38.0f : 0), middle.y};
    paint_tinted_icon(stage->canvas, shown->figure, plus(left, (point){-44, 0}), 66, shown->tint);
    paint_text(stage->canvas, bold, plus(left, (point){0, *about ? -13 : 0}), name);
    paint_text(stage->canvas, plain, plus(left, (point){0, 16}), about);
}

void draw_summary(demo_stage *stage, scape_progress result)
{
    const scape_run *run = &stage->now.run;
    point centre = times(stage->canvas->size, 0.5f);
    bool has_won = result.outcome == SCAPE_OUTCOME_WON;
    char text[SCAPE_TEXT_CAPACITY];
    draw_panel(stage, (box){centre.x - 380, centre.y - 330, 760, 660});
    draw_label(stage, plus(centre, (point){0, has_won ? -250 : -284}), 44, has_won ? GOLD : CREAM,
               words(stage->wording, has_won ? "summary.won" : "summary.died"));
    if (!has_won) draw_killer(stage, plus(centre, (point){0, -214}));

    uint64_t ticks = result.ticks - (run->stage > SCAPE_STAGE_HUB ? run->hub_ticks : 0);
    unsigned long long seconds = ticks / result.tick_rate;
    uint32_t attacks = result.on_beat + result.off_beat;
    static const char *const keys[] = {"summary.time",  "summary.on_beat", "summary.rooms",
                                       "summary.kills", "summary.dealt",   "summary.taken"};
    const uint64_t counts[] = {0,
                               (100ULL * result.on_beat + attacks / 2) / GREATER(attacks, 1),
                               result.rooms_cleared,
                               result.kills,
                               result.damage_dealt,
                               result.damage_taken};
    for (int index = 0; index < (int)COUNT_OF(keys); index++) {
        point at = plus(centre, (point){230 * (float)(index % 3 - 1), index < 3 ? -138 : -62});
        if (index == 0)
            print_to(text, sizeof text, "%llu:%02llu", seconds / 60, seconds % 60);
        else if (index == 1)
            count_words(stage->wording, "unit.percent", (long long)counts[index], 0, text);
        else
            shown_number((double)counts[index], text);
        draw_label(stage, at, 32, CREAM, text);
        draw_label(stage, plus(at, (point){0, 29}), 16, MIST, words(stage->wording, keys[index]));
    }
    draw_collection(stage, 0, (box){centre.x - 336, centre.y - 4, 672, 132}, 44, ALIGN_CENTRE);
    if (run->stage == SCAPE_STAGE_NONE) return;

    const char *key = !has_won          ? "summary.kept"
                      : run->has_ending ? "summary.cured"
                                        : "summary.victories";
    draw_label(stage, plus(centre, (point){0, 150}), 19, MIST,
               tell_earnings(stage, NULL, key, text));
    float top = *text ? 164 : 138;
    draw_readouts(stage, stage->variables.count,
                  (box){centre.x - 340, centre.y + top, 680, 204 - top}, ALIGN_CENTRE);
}
