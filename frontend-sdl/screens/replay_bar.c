#include "screens/screens.h"

#define SEEK_STEP (5 * SCAPE_SECOND)

static box bar_of(const screens *ui)
{
    return (box){ui->stage->canvas->size.x / 2 - 300, 84, 600, 16};
}

static scape_replay_info describe(const screens *ui, scape_time *tick)
{
    scape_replay_info info;
    scape_replay_describe(ui->game->now.replay, &info, sizeof info, NULL);
    *tick = SCAPE_SECOND / world_progress(ui->stage->world).tick_rate;
    return info;
}

static void seek_to_mouse(screens *ui)
{
    box bar = bar_of(ui);
    if (!box_holds((box){bar.x, bar.y - 12, bar.w, bar.h + 24}, ui->mouse)) return;
    scape_time tick;
    scape_replay_info info = describe(ui, &tick);
    double wanted = (double)(info.last_tick - info.first_tick) * (ui->mouse.x - bar.x) / bar.w;
    game_seek(ui->game, ((scape_time)wanted - (scape_time)(info.tick - info.first_tick)) * tick);
}

bool replay_take(screens *ui, control which)
{
    switch (which) {
    case SDL_SCANCODE_SPACE:
    case PAD(A):
        if (host_is_running(ui->game->host))
            game_pause(ui->game);
        else
            host_resume(ui->game->host, 0);
        return true;
    case SDL_SCANCODE_LEFT:
    case PAD(DPAD_LEFT): game_seek(ui->game, -SEEK_STEP); return true;
    case SDL_SCANCODE_RIGHT:
    case PAD(DPAD_RIGHT): game_seek(ui->game, SEEK_STEP); return true;
    case SDL_SCANCODE_COMMA:
    case SDL_SCANCODE_PERIOD:
        game_pause(ui->game);
        game_seek(ui->game, (which == SDL_SCANCODE_COMMA ? -SCAPE_SECOND : SCAPE_SECOND) /
                                world_progress(ui->stage->world).tick_rate);
        return true;
    case MOUSE_BUTTONS + SDL_BUTTON_LEFT: seek_to_mouse(ui); return true;
    default: return false;
    }
}

void draw_replay_bar(screens *ui)
{
    box bar = bar_of(ui);
    scape_time tick;
    scape_replay_info info = describe(ui, &tick);
    char text[SCAPE_TEXT_CAPACITY];
    paint_bar(ui->stage->canvas, bar,
              share_of((int64_t)info.tick, (int64_t)info.first_tick, (int64_t)info.last_tick),
              GOLD);
    draw_label(ui->stage, (point){bar.x + bar.w / 2, bar.y + 32}, 15, CREAM,
               count_words(ui->stage->wording,
                           host_is_running(ui->game->host) ? "replay.playing" : "replay.paused",
                           (long long)info.tick, (long long)info.last_tick, text));
}
