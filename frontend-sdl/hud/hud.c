#include "hud/hud.h"

#define TRACK_HALF 230.0f
#define TRACK_BEATS 2.5f

enum { MOST_PIPS = 24 };

void draw_collection(demo_stage *stage, uint32_t player, box area, float largest, float align)
{
    char text[NUMBER_CAPACITY];
    uint32_t count = read_build(stage, player), index = 0;
    float pitch = largest;
    while (pitch > 4 && floorf(area.w / pitch) * floorf(area.h / pitch) < (float)count) pitch--;
    uint32_t across = (uint32_t)(area.w / pitch);
    EACH (held, stage->effects) {
        uint32_t row = index / across;
        float spare = area.w - pitch * (float)LESSER(count - row * across, across);
        point at = {area.x + align * spare + pitch * ((float)(index++ % across) + 0.5f),
                    area.y + pitch * ((float)row + 0.5f)};
        paint_icon(stage->canvas, look_of(stage, held->def)->figure, at, pitch - 2, 0);
        if (held->stacks > 1)
            draw_label(stage, plus(at, (point){pitch / 3, pitch / 3}), 13, CREAM,
                       shown_number(held->stacks, text));
    }
}

static void draw_player(demo_stage *stage, uint32_t player)
{
    demo_canvas *canvas = stage->canvas;
    scape_view body = stage_view(stage, player + 1);
    /* A lone player's corner has the shared variables too. The lower corners grow upward. */
    uint32_t shown = read_variables(stage, player + 1,
                                    OWN_VARIABLES | (stage->players == 1 ? SHARED_VARIABLES : 0));
    point room = {256, stage->players > 2 ? 130 : 300};
    float height = height_of_readouts(shown, room);
    point at = {player % 2 ? canvas->size.x - 268 : 36,
                player < 2 ? 34 : canvas->size.y - 116 - height};
    float share = (float)body.health / (float)GREATER(body.max_health, 1);
    char text[64];
    paint_bar(canvas, (box){at.x + 4, at.y - 13, 236, 26}, share,
              stage->players > 1 ? player_colour(player) : EMBER);
    const char *heart = share <= 0     ? "hud.heart_empty"
                        : share < 0.3f ? "hud.heart_half"
                                       : "hud.heart";
    paint_icon(canvas, art_sprite(stage->art, heart), at,
               roundf(40 + (share < 0.3f ? 10.0f : 3.0f) * stage->pulse), 0);
    if (stage->players > 1)
        draw_label(stage, at, 18, CREAM, print_to(text, sizeof text, "%u", player + 1));
    draw_label(stage, (point){at.x + 128, at.y}, 16, CREAM,
               print_to(text, sizeof text, "%d / %d", body.health, body.max_health));
    draw_readouts(stage, shown, (box){at.x - 14, at.y + 22, room.x, room.y}, 0);
    draw_collection(stage, player, (box){at.x - 16, at.y + 24 + height, 256, 84}, 32, 0);
}

/* The combo and the last press's verdict: on the track for one player, at their feet for more. */
static void draw_timing(demo_stage *stage, uint32_t player, point at, float size)
{
    scape_player state = {0};
    scape_world_player(stage->world, player, &state, sizeof state, NULL);
    for (uint32_t step = 0; step < state.combo_length; step++) {
        point star = {at.x + size * ((float)step - (float)(state.combo_length - 1) / 2), at.y};
        if (step < state.combo_on_beat) {
            paint_icon(stage->canvas, art_sprite(stage->art, "hud.combo"), star, size, 0);
        } else if (step < state.combo || stage->players == 1) {
            float radius = size * (step < state.combo ? 0.26f : 0.1f);
            paint_disc(stage->canvas, star, radius + 2.5f, INK);
            paint_disc(stage->canvas, star, radius, MIST);
        }
    }
    const actor_memory *memory = stage_memory(stage, player + 1);
    const scape_press_event *press = &memory->press;
    float glow = afterglow(stage, memory->pressed, 0.55f);
    if (glow == 0) return;
    bool is_on_beat = press->is_on_beat;
    if (is_on_beat && stage->players > 1) return;
    bool is_perfect = state.combo_length > 0 && state.combo_on_beat == state.combo_length;
    const char *praise = is_perfect ? "perfect" : press->grade > 0 ? "spot_on" : "on_beat";
    const char *key = is_on_beat          ? praise
                      : press->is_used_up ? "too_fast"
                      : press->error < 0  ? "early"
                                          : "late";
    draw_label(stage, (point){at.x, at.y + (stage->players == 1 ? -size : size) + 6 * glow},
               size * 0.85f, faded(is_on_beat ? GOLD : MIST, 3 * glow), words(stage->wording, key));
    if (stage->players > 1) return;
    float error = WITHIN((float)press->error / (float)stage->now.beat.beat_length, -0.5f, 0.5f);
    paint_rounded(stage->canvas,
                  (box){at.x + error * TRACK_HALF / TRACK_BEATS - 2.5f, at.y + 24, 5, 44}, 2,
                  faded(is_on_beat ? GOLD : EMBER, 3 * glow));
}

static void draw_track(demo_stage *stage, point centre)
{
    demo_canvas *canvas = stage->canvas;
    paint_rounded(canvas, (box){centre.x - TRACK_HALF - 16, centre.y - 17, 2 * TRACK_HALF + 32, 34},
                  17, faded(INK, 0.75f));
    paint_disc(canvas, centre, 25, INK);
    paint_disc(canvas, centre, 20 * stage->pulse,
               faded(GOLD, stage->chosen[REDUCED_FLASHING] ? 0.4f : 1));
    scape_time span = (scape_time)(TRACK_BEATS * (float)stage->now.beat.beat_length);
    scape_time next = scape_world_next_reward(stage->world, stage->now.time);
    for (; next < stage->now.time + span;
         next = scape_world_next_reward(stage->world, next + MILLISECOND)) {
        scape_position then;
        scape_world_position(stage->world, next, &then, sizeof then, NULL);
        bool starts_bar = then.beat_in_bar < SCAPE_BEAT / 8;
        float far = share_of(next, stage->now.time, stage->now.time + span);
        for (int side = -1; side <= 1; side += 2)
            paint_icon(canvas, art_sprite(stage->art, starts_bar ? "hud.downbeat" : "hud.beat"),
                       (point){centre.x + (float)side * far * TRACK_HALF, centre.y},
                       starts_bar ? 28 : 20, fmaxf(5 * far - 4, 0));
    }
    paint_icon(canvas, art_sprite(stage->art, "hud.beat_target"), centre,
               roundf(50 + 8 * stage->pulse), 0);
}

static void draw_progress(demo_stage *stage)
{
    demo_canvas *canvas = stage->canvas;
    const scape_run *run = &stage->now.run;
    const scape_view *boss = stage_boss(stage);
    char text[SCAPE_TEXT_CAPACITY];
    point top = {canvas->size.x / 2, 26};
    if (boss && !(boss->flags & SCAPE_IS_ASLEEP)) {
        draw_label(stage, top, 20, CREAM, shown_name(stage->wording, boss->def, text));
        paint_bar(canvas, (box){top.x - 280, 42, 560, 20},
                  (float)boss->health / (float)boss->max_health, (colour){214, 92, 232, 255});
    } else if (run->phase == SCAPE_ROOM_FIGHTING && run->survive_until > 0) {
        scape_time left =
            GREATER(scape_world_time_of(stage->world, run->survive_until) - stage->now.time, 0);
        draw_label(stage, top, 20, CREAM,
                   count_words(stage->wording, "hud.survive",
                               (left + SCAPE_SECOND - 1) / SCAPE_SECOND, 0, text));
        paint_bar(canvas, (box){top.x - 180, 42, 360, 16},
                  1 - share_of(stage->now.beat.beat, run->survive_from, run->survive_until), TEAL);
    } else if (run->phase == SCAPE_ROOM_FIGHTING && run->wave > 0 && run->waves > 1) {
        draw_label(stage, top, 20, CREAM,
                   count_words(stage->wording, "hud.wave", run->wave, run->waves, text));
    }
    if (!run->region || run->stage == SCAPE_STAGE_NONE || stage->players > 1) return;
    point right = {canvas->size.x - 30, 28};
    paint_text(canvas, bold_pen(stage, 20, CREAM, ALIGN_RIGHT), (point){right.x + 8, right.y},
               shown_name(stage->wording, run->region, text));
    /* In a long region each pip stands for several rooms. */
    uint32_t last = LESSER(run->steps, MOST_PIPS);
    uint32_t here = run->step * last / GREATER(run->steps, 1);
    for (uint32_t step = 0; step <= last; step++) {
        point pip = {right.x - 19 * (float)(last - step), right.y + 28};
        float radius = step == here || step == last ? 6.5f : 4;
        paint_disc(canvas, pip, radius + 2.5f, INK);
        paint_ring(canvas, pip, step <= here ? 0 : radius - 2, radius,
                   step == last   ? EMBER
                   : step <= here ? GOLD
                                  : MIST);
    }
}

/* On the track, where it hides nothing of the fight that is about to go on. */
static void draw_count_in(demo_stage *stage, point centre)
{
    char text[NUMBER_CAPACITY];
    float phase = stage->now.playback.count_phase;
    if (stage->now.playback.count == 0) return;
    paint_disc(stage->canvas, centre, 34, INK);
    paint_ring(stage->canvas, centre, 32 + 22 * phase, 37 + 18 * phase, faded(GOLD, 1 - phase));
    draw_label(stage, centre, 50, GOLD, shown_number(stage->now.playback.count, text));
}

void draw_hud(demo_stage *stage)
{
    point track = {stage->canvas->size.x / 2, stage->canvas->size.y - 38};
    draw_track(stage, track);
    draw_progress(stage);
    for (uint32_t player = 0; player < stage->players; player++) draw_player(stage, player);
    if (stage->players > 1)
        draw_readouts(stage, read_variables(stage, 0, SHARED_VARIABLES),
                      (box){track.x - 320, 66, 640, 68}, ALIGN_CENTRE);
    if (stage->players == 1)
        draw_buttons(stage, 0, (point){16, stage->canvas->size.y - 14}, track.x - TRACK_HALF - 44);
    if (stage->players == 1) draw_timing(stage, 0, (point){track.x, track.y - 46}, 26);
    EACH (view, stage->now.views)
        if (stage->players > 1 && view->kind == SCAPE_ENTITY_PLAYER)
            draw_timing(stage, view->id - 1, on_canvas(stage, place_of(stage, view), -0.9f), 18);
    draw_count_in(stage, track);
    draw_label(stage, (point){track.x, 110}, 40,
               faded(GOLD, 5 * afterglow(stage, stage->room.announced, 2)), stage->room.banner);
}
