#include "demo.h"

void stage_reset(stage *scene)
{
    stage_close(scene);
    memset(scene, 0, sizeof *scene);
    scene->shaken = scene->entered = LONG_AGO;
}

void stage_close(stage *scene)
{
    free(scene->views);
    free(scene->strikes);
}

static void read_world(stage *scene, const scape_world *world)
{
    const uint32_t teams = 1 << SCAPE_TEAM_PLAYERS | 1 << SCAPE_TEAM_ENEMIES;
    scape_world_entities(world, SCAPE_ENTITY_ANY, NULL, 0, sizeof *scene->views, &scene->view_count,
                         NULL);
    scape_world_forecast(world, teams, NULL, 0, sizeof *scene->strikes, &scene->strike_count, NULL);
    if (scene->view_count > scene->view_capacity) {
        scene->view_capacity = 2 * scene->view_count;
        scene->views = reallocate(scene->views, scene->view_capacity, sizeof *scene->views);
    }
    if (scene->strike_count > scene->strike_capacity) {
        scene->strike_capacity = 2 * scene->strike_count;
        scene->strikes = reallocate(scene->strikes, scene->strike_capacity, sizeof *scene->strikes);
    }
    scape_world_entities(world, SCAPE_ENTITY_ANY, scene->views, scene->view_capacity,
                         sizeof *scene->views, &scene->view_count, NULL);
    scape_sort_for_drawing(scene->views, scene->view_count, sizeof *scene->views);
    scape_world_forecast(world, teams, scene->strikes, scene->strike_capacity,
                         sizeof *scene->strikes, &scene->strike_count, NULL);
    scape_world_props(world, scene->props, SCAPE_MAX_PROPS, sizeof *scene->props,
                      &scene->prop_count, NULL);
    scape_world_run(world, &scene->run, sizeof scene->run, NULL);
    scape_world_grid(world, &scene->grid, NULL);
}

void stage_update(demo *app)
{
    stage *scene = &app->stage;
    const scape_world *world = app->game.world;
    read_world(scene, world);

    /* The world is up to a tick ahead of what is heard, so poses are blended back to that. */
    scape_time ticked = scape_world_time(world);
    scape_time before = ticked - SCAPE_SECOND / world_progress(world).tick_rate;
    scape_time shown = scene->time;
    scene->time = WITHIN(speaker_world_time(&app->speaker), GREATER(before, 0), ticked);
    scene->blend = share_of(scene->time, before, ticked);
    scape_world_position(world, scene->time, &scene->beat, sizeof scene->beat, NULL);
    scene->pulse = powf(1 - scene->beat.phase, 3);
    camera_follow(app, seconds_of(GREATER(scene->time - shown, 0)));
}

actor_memory *stage_memory(stage *scene, scape_entity id)
{
    uint32_t slot = id <= SCAPE_MAX_PLAYERS
                        ? id
                        : 1 + SCAPE_MAX_PLAYERS + id % (MAX_MEMORIES - 1 - SCAPE_MAX_PLAYERS);
    actor_memory *memory = &scene->memories[slot];
    if (memory->id != id)
        *memory = (actor_memory){.id = id,
                                 .hurt = LONG_AGO,
                                 .attacked = LONG_AGO,
                                 .noticed = LONG_AGO,
                                 .spoke = LONG_AGO};
    return memory;
}

const scape_view *stage_boss(const stage *scene)
{
    for (uint32_t index = 0; index < scene->view_count; index++)
        if (scene->views[index].flags & SCAPE_IS_BOSS) return &scene->views[index];
    return NULL;
}

const scape_prop *stage_prop(const stage *scene, scape_entity id)
{
    for (uint32_t index = 0; index < scene->prop_count; index++)
        if (scene->props[index].id == id) return &scene->props[index];
    return NULL;
}

colour player_colour(uint32_t player)
{
    static const colour cloaks[SCAPE_MAX_PLAYERS] = {
        {64, 190, 240, 255}, {255, 120, 170, 255}, {255, 214, 80, 255}, {180, 140, 255, 255}};
    return cloaks[player % SCAPE_MAX_PLAYERS];
}

static bool is_actor(const scape_view *view)
{
    return view->kind & (SCAPE_ENTITY_PLAYER | SCAPE_ENTITY_ENEMY);
}

static void draw_view(demo *app, const scape_view *view)
{
    const scape_prop *prop =
        view->kind == SCAPE_ENTITY_PROP ? stage_prop(&app->stage, view->id) : NULL;
    if (prop)
        draw_prop(app, prop);
    else if (is_actor(view))
        draw_actor(app, view);
    else
        draw_shot(app, view);
}

void stage_draw(demo *app)
{
    const stage *scene = &app->stage;
    draw_floor(app);
    for (uint32_t index = 0; index < scene->prop_count; index++)
        draw_platform(app, &scene->props[index]);
    draw_previews(app);
    draw_particles(app, true);
    for (uint32_t index = 0; index < scene->view_count; index++)
        if (is_actor(&scene->views[index])) draw_footing(app, &scene->views[index]);

    int wall_row = INT32_MIN;
    for (uint32_t index = 0; index < scene->view_count; index++) {
        const scape_view *view = &scene->views[index];
        if (view->priority >= 0)
            draw_walls(app, &wall_row, view->priority > 0 ? INFINITY : view->pose.position.y);
        draw_view(app, view);
    }
    draw_walls(app, &wall_row, INFINITY);

    for (uint32_t index = 0; index < scene->view_count; index++)
        if (scene->views[index].kind == SCAPE_ENTITY_PLAYER)
            draw_showing_through(app, &scene->views[index]);
    draw_motes(app);
    for (uint32_t index = 0; index < scene->prop_count; index++)
        draw_prop_pointer(app, &scene->props[index]);
    for (uint32_t index = 0; index < scene->view_count; index++)
        if (is_actor(&scene->views[index])) draw_badges(app, &scene->views[index]);
    draw_particles(app, false);
    float darkness = afterglow(scene, scene->entered, 0.35f);
    if (darkness > 0)
        paint_box(&app->canvas, (box){0, 0, app->canvas.size.x, app->canvas.size.y},
                  faded(INK, darkness));
}
