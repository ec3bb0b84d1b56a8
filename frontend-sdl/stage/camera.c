#include "stage/stage.h"

#define ENDING_METRE 88.0f
#define CLOSE_METRE 48.0f
#define BOSS_METRE 38.0f
#define FURTHEST_METRE 22.0f
#define SMALLEST_METRE 8.0f /* beyond this, pointers show where the players are */
#define MARGIN 1.6f         /* metres shown beyond the room, which the HUD may cover */
#define SHAKE_SECONDS 0.25f

void camera_shake(demo_stage *stage, scape_time when, float metres)
{
    stage->room.shake =
        fmaxf(stage->room.shake * afterglow(stage, stage->room.shaken, SHAKE_SECONDS), metres);
    stage->room.shaken = when;
}

/* Several players must all be seen, so they get the whole room. */
static float wanted_metre(const demo_stage *stage)
{
    const scape_grid *grid = &stage->now.grid;
    float whole_room = fminf(stage->canvas->size.x / (float)(grid->width + 1),
                             stage->canvas->size.y / (float)(grid->height + 2));
    if (stage->now.run.stage == SCAPE_STAGE_ENDING) return ENDING_METRE;
    if (stage->players > 1) return WITHIN(whole_room, FURTHEST_METRE, CLOSE_METRE);
    return stage->room.has_boss ? BOSS_METRE : CLOSE_METRE;
}

static point wanted_centre(const demo_stage *stage)
{
    point sum = {0, 0};
    EACH (view, stage->now.views) {
        if (view->kind == SCAPE_ENTITY_PLAYER)
            sum = plus(sum, plus(place_of(stage, view), times(view->pose.facing, 0.5f)));
    }
    point centre = times(sum, 1 / (float)GREATER(stage->players, 1));
    if (stage->now.run.stage == SCAPE_STAGE_ENDING) centre.y -= 1;
    const scape_view *boss = stage_boss(stage);
    return boss ? between(centre, minus(boss->pose.position, (point){0, 3}), 0.3f) : centre;
}

/* In a room too large to show whole, the view draws back as the players part. It does so in steps,
 * since every sprite is drawn afresh for each size. */
static float metre_for_all_players(const demo_stage *stage, point centre)
{
    float metre = stage->room.zoom;
    EACH (view, stage->now.views) {
        if (stage->players == 1 || view->kind != SCAPE_ENTITY_PLAYER) continue;
        point away = minus(place_of(stage, view), centre);
        metre = fminf(metre, floorf(fminf(stage->canvas->size.x / 2 / (fabsf(away.x) + MARGIN),
                                          stage->canvas->size.y / 2 / (fabsf(away.y) + MARGIN))));
    }
    return fmaxf(metre, SMALLEST_METRE);
}

static bool shows_whole_room(const demo_stage *stage)
{
    return stage->now.grid.width > 0 &&
           (float)stage->now.grid.width * stage->room.zoom <= stage->canvas->size.x &&
           (float)stage->now.grid.height * stage->room.zoom <= stage->canvas->size.y;
}

static float kept_within(float centre, uint32_t cells, float half_view)
{
    if (cells == 0) return centre;
    float slack = fmaxf((float)cells / 2 + MARGIN - half_view, 0);
    return WITHIN(centre, (float)cells / 2 - slack, (float)cells / 2 + slack);
}

void camera_follow(demo_stage *stage, float seconds)
{
    float scale = stage->canvas->scale;
    /* The zoom is set for each room, and a metre is whole pixels so that tiles meet. */
    if (!stage->room.is_framed) {
        stage->room.has_boss = stage_boss(stage) != NULL;
        stage->room.zoom = wanted_metre(stage);
    }
    point wanted = wanted_centre(stage);
    float metre = shows_whole_room(stage) ? stage->room.zoom : metre_for_all_players(stage, wanted);
    stage->metre = fmaxf(roundf(metre * scale), 1) / scale;
    point half = times(stage->canvas->size, 0.5f / stage->metre);
    wanted = (point){kept_within(wanted.x, stage->now.grid.width, half.x),
                     kept_within(wanted.y, stage->now.grid.height, half.y)};
    stage->camera =
        between(stage->camera, wanted, stage->room.is_framed ? 1 - expf(-6 * seconds) : 1);
    stage->room.is_framed = true;

    float shake = stage->room.shake * afterglow(stage, stage->room.shaken, SHAKE_SECONDS) *
                  (float)stage->chosen[SHAKE] / 100;
    float age = seconds_of(stage->now.time - stage->room.shaken);
    point jolt = {shake * sinf(age * 71), shake * cosf(age * 53)};
    point pixels = times(minus(half, plus(stage->camera, jolt)), stage->metre * scale);
    stage->origin = (point){roundf(pixels.x) / scale, roundf(pixels.y) / scale};
}
