/* Tapping along to a click, to learn how late the sound arrives. Nothing on screen keeps time, so
 * that the taps follow the ear. */
#include "screens/screens.h"

#define PERIOD SCAPE_SECOND
/* A player does not know which tap is the last, and the next must not choose from the menu. */
#define RUN_ON (3 * PERIOD / 2)
#define WIDEST_MS 300.0f

void calibration_begin(screens *ui)
{
    game_pause(ui->game);
    ui->tap_count = 0;
    ui->clicks = 1;
    screens_apply_settings(ui);
    ui->clicks_from = host_playback(ui->game->host).heard;
}

void calibration_end(screens *ui)
{
    game_pause(ui->game);
    screens_apply_settings(ui);
    if (ui->game->now.kind == GAME_MUSIC_ONLY) host_resume(ui->game->host, 0);
}

static scape_calibration measure(const scape_time *taps, uint32_t count)
{
    scape_calibration result = {.verdict = SCAPE_TAPS_TOO_FEW};
    scape_calibrate(taps, count, PERIOD, &result, NULL);
    return result;
}

/* Scattered taps get time to outweigh a bad start. */
static bool is_complete(const screens *ui)
{
    uint32_t count = ui->tap_count;
    int32_t verdict = measure(ui->taps, count).verdict;
    return count >= (verdict == SCAPE_TAPS_STEADY      ? CALIBRATION_TAPS
                     : verdict == SCAPE_TAPS_SCATTERED ? MOST_TAPS / 2
                                                       : MOST_TAPS);
}

static bool offers_menu(const screens *ui)
{
    return is_complete(ui) && ui->game->notices->now >= ui->tapped + RUN_ON;
}

void calibration_update(screens *ui)
{
    int64_t *clicks = &ui->clicks;
    scape_time from = ui->clicks_from;
    for (; !is_complete(ui) && from + (*clicks - 2) * PERIOD < host_playback(ui->game->host).heard;
         ++*clicks)
        sound_click(ui->sounds, true, from + *clicks * PERIOD);
}

bool calibration_tap(screens *ui, scape_time stamp)
{
    if (is_complete(ui)) return !offers_menu(ui);
    ui->tapped = ui->game->notices->now;
    ui->taps[ui->tap_count++] = stamp - ui->clicks_from;
    if (is_complete(ui)) host_pause(ui->game->host);
    return true;
}

static void apply(screens *ui, int milliseconds, int step)
{
    const setting_spec *spec = &setting_specs[AUDIO_OFFSET];
    int *offset = &ui->chosen->values[AUDIO_OFFSET];
    *offset = WITHIN(*offset + milliseconds, spec->low, spec->high);
    menu_back(ui, 0, step);
}

void add_calibration_items(screens *ui, menu *list)
{
    if (!offers_menu(ui)) return;
    scape_calibration result = measure(ui->taps, ui->tap_count);
    list->top = 440;
    if (result.verdict == SCAPE_TAPS_STEADY)
        menu_add(list, "calibration.apply", apply, (int)(result.adjustment / MILLISECOND));
    menu_add(list, "calibration.retry", menu_go, SCREEN_CALIBRATE);
    menu_add(list, "menu.back", menu_back, 0);
}

void draw_calibration(screens *ui)
{
    demo_canvas *canvas = ui->stage->canvas;
    point centre = times(canvas->size, 0.5f);
    char text[SCAPE_TEXT_CAPACITY];
    draw_panel(ui->stage, (box){centre.x - 360, centre.y - 250, 720, is_complete(ui) ? 500 : 380});
    draw_label(ui->stage, (point){centre.x, centre.y - 204}, 34, CREAM,
               words(ui->stage->wording, "menu.calibrate"));
    pen body = body_pen(ui->stage, 20, 620);
    body.align = ALIGN_CENTRE;
    paint_text(canvas, body, (point){centre.x, centre.y - 152},
               words(ui->stage->wording, "calibration.how"));

    float line = centre.y - 56;
    paint_rounded(canvas, (box){centre.x - WIDEST_MS, line - 3, 2 * WIDEST_MS, 6}, 3, DUSK);
    paint_box(canvas, (box){centre.x - 1.5f, line - 24, 3, 48}, CREAM);
    draw_label(ui->stage, (point){centre.x - WIDEST_MS + 20, line + 28}, 16, MIST,
               words(ui->stage->wording, "early"));
    draw_label(ui->stage, (point){centre.x + WIDEST_MS - 20, line + 28}, 16, MIST,
               words(ui->stage->wording, "late"));
    for (uint32_t tap = 0; tap < ui->tap_count; tap++) {
        float late = 1000 * seconds_of(measure(&ui->taps[tap], 1).offset);
        bool is_last = tap + 1 == ui->tap_count;
        paint_disc(canvas, (point){centre.x + WITHIN(late, -WIDEST_MS, WIDEST_MS), line},
                   is_last ? 11 : 8, is_last ? GOLD : faded(TEAL, 0.6f));
    }
    scape_calibration result = measure(ui->taps, ui->tap_count);
    if (!is_complete(ui))
        count_words(ui->stage->wording,
                    ui->tap_count < CALIBRATION_TAPS ? "calibration.count" : "calibration.more",
                    ui->tap_count, CALIBRATION_TAPS, text);
    else
        count_words(ui->stage->wording,
                    result.verdict != SCAPE_TAPS_STEADY ? "calibration.scattered"
                    : result.offset < 0                 ? "calibration.early"
                                                        : "calibration.late",
                    llabs(result.offset) / MILLISECOND, result.scatter / MILLISECOND, text);
    draw_label(ui->stage, (point){centre.x, centre.y + 36}, 22, GOLD, text);
}
