#include "stage/stage.h"

/* Long enough for a shot to land after its shooter has died. */
#define MEMORY_SPAN (20 * SCAPE_SECOND)

static void forget_actors(actor_memory **link, scape_time seen_before)
{
    for (actor_memory *memory; (memory = *link);)
        if (memory->seen >= seen_before) {
            link = &memory->next;
        } else {
            *link = memory->next;
            free(memory);
        }
}

void stage_reset(stage *scene, scape_world *world)
{
    for (size_t bucket = 0; bucket < MEMORY_BUCKETS; bucket++)
        forget_actors(&scene->room.actors[bucket], INT64_MAX);
    scene->room = (room_memory){
        .shaken = LONG_AGO, .entered = LONG_AGO, .announced = LONG_AGO, .fell = LONG_AGO};
    scene->particles.count = scene->floaters.count = 0;
    scene->world = world;
    scene->content = scape_world_content(world);
    scene->players = world_progress(world).players;
}

void stage_close(stage *scene)
{
    stage_reset(scene, NULL);
    void *lists[] = {scene->now.views.items, scene->now.strikes.items, scene->now.props.items,
                     scene->particles.items, scene->floaters.items,    scene->keep_clear.items,
                     scene->effects.items,   scene->variables.items,   scene->abilities.items};
    for (size_t index = 0; index < COUNT_OF(lists); index++) free(lists[index]);
}

actor_memory *stage_memory(stage *scene, scape_entity id)
{
    actor_memory **link = &scene->room.actors[scramble(id) % MEMORY_BUCKETS];
    while (*link && (*link)->id != id) link = &(*link)->next;
    if (*link) return *link;
    *link = allocate(1, sizeof **link);
    **link = (actor_memory){.id = id,
                            .seen = scene->now.time,
                            .hurt = LONG_AGO,
                            .attacked = LONG_AGO,
                            .noticed = LONG_AGO,
                            .spoke = LONG_AGO,
                            .pressed = LONG_AGO};
    return *link;
}

static bool is_actor(const scape_view *view)
{
    return view->kind & (SCAPE_ENTITY_PLAYER | SCAPE_ENTITY_ENEMY);
}

/* A fixture speaks the lines whose speaker has its name, as in speakers.keeper. */
static bool is_speaking(const stage *scene, const scape_prop *prop)
{
    const char *speaker = scene->now.dialogue.speaker_key;
    const char *dot = speaker ? strrchr(speaker, '.') : NULL;
    return (prop->flags & SCAPE_PROP_IS_TALKING) ||
           (dot && is_word(dot + 1, scape_content_name(scene->content, prop->def)));
}

void stage_update(stage *scene, const host *out)
{
    scape_time shown = scene->now.time;
    host_read(out, &scene->now);
    scene->pulse = powf(1 - scene->now.beat.phase, 3);
    EACH (view, scene->now.views) {
        if (!is_actor(view) && view->kind != SCAPE_ENTITY_PROP) continue;
        actor_memory *memory = stage_memory(scene, view->id);
        memory->seen = scene->now.time;
        memory->def = view->def;
    }
    EACH (prop, scene->now.props)
        if (prop->kind == SCAPE_PROP_FIXTURE && is_speaking(scene, prop))
            stage_memory(scene, prop->id)->spoke = scene->now.time;
    /* One bucket a frame is enough to keep an endless fight from piling them up. */
    forget_actors(&scene->room.actors[scene->frames++ % MEMORY_BUCKETS],
                  scene->now.time - MEMORY_SPAN);
    forget_spent_particles(scene);
    camera_follow(scene, seconds_of(GREATER(scene->now.time - shown, 0)));
}

const scape_view *stage_boss(const stage *scene)
{
    EACH (view, scene->now.views)
        if (view->flags & SCAPE_IS_BOSS) return view;
    return NULL;
}

scape_view stage_view(const stage *scene, scape_entity id)
{
    scape_view view = {0};
    scape_world_entity(scene->world, id, &view, sizeof view, NULL);
    return view;
}

colour player_colour(uint32_t player)
{
    static const colour cloaks[SCAPE_MAX_PLAYERS] = {
        {64, 190, 240, 255}, {255, 120, 170, 255}, {255, 214, 80, 255}, {180, 140, 255, 255}};
    return cloaks[player % SCAPE_MAX_PLAYERS];
}

static bool is_friendly_shot(const scape_view *view)
{
    return view->team == SCAPE_TEAM_PLAYERS &&
           (view->kind & (SCAPE_ENTITY_PROJECTILE | SCAPE_ENTITY_SHELL));
}

static void draw_standing_things(stage *scene)
{
    int wall_row = INT32_MIN;
    EACH (view, scene->now.views) {
        if (view->priority >= 0)
            draw_walls(scene, &wall_row, view->priority > 0 ? INFINITY : view->pose.position.y);
        if (is_actor(view)) {
            draw_actor(scene, view);
        } else if (view->kind == SCAPE_ENTITY_PROP) {
            EACH (prop, scene->now.props)
                if (prop->id == view->id) draw_prop(scene, prop);
        } else if (!is_friendly_shot(view)) {
            draw_shot(scene, view);
        }
    }
    draw_walls(scene, &wall_row, INFINITY);
}

/* Effects, numbers and the players' shots go under the warnings and the enemies, and so can never
 * hide one. A number that is clear of them is drawn again, over the trees. */
void stage_draw(stage *scene)
{
    scene->keep_clear.count = 0;
    draw_floor(scene);
    EACH (prop, scene->now.props) draw_platform(scene, prop);
    draw_friendly_strikes(scene);
    draw_particles(scene);
    EACH (view, scene->now.views)
        if (is_friendly_shot(view)) draw_shot(scene, view);
    draw_floaters(scene, false);
    draw_warnings(scene);
    EACH (view, scene->now.views)
        if (is_actor(view)) draw_footing(scene, view);
    draw_standing_things(scene);

    EACH (view, scene->now.views)
        if (view->kind == SCAPE_ENTITY_PLAYER) draw_showing_through(scene, view);
    draw_motes(scene);
    EACH (prop, scene->now.props) draw_prop_label(scene, prop);
    EACH (view, scene->now.views)
        if (is_actor(view)) draw_badges(scene, view);
    draw_floaters(scene, true);
    paint_all(scene->paper, faded(INK, afterglow(scene, scene->room.entered, 0.35f)));
}
