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

void stage_reset(demo_stage *stage, scape_world *world)
{
    for (size_t bucket = 0; bucket < MEMORY_BUCKETS; bucket++)
        forget_actors(&stage->room.actors[bucket], INT64_MAX);
    stage->room = (room_memory){
        .shaken = LONG_AGO, .entered = LONG_AGO, .announced = LONG_AGO, .fell = LONG_AGO};
    stage->particles.count = stage->floaters.count = 0;
    stage->world = world;
    stage->content = scape_world_content(world);
    stage->players = world_progress(world).players;
}

void stage_close(demo_stage *stage)
{
    stage_reset(stage, NULL);
    void *lists[] = {stage->now.views.items, stage->now.strikes.items, stage->now.props.items,
                     stage->particles.items, stage->floaters.items,    stage->keep_clear.items,
                     stage->effects.items,   stage->variables.items,   stage->abilities.items};
    for (size_t index = 0; index < COUNT_OF(lists); index++) free(lists[index]);
}

actor_memory *stage_memory(demo_stage *stage, scape_entity id)
{
    actor_memory **link = &stage->room.actors[scramble(id) % MEMORY_BUCKETS];
    while (*link && (*link)->id != id) link = &(*link)->next;
    if (*link) return *link;
    *link = allocate(1, sizeof **link);
    **link = (actor_memory){.id = id,
                            .seen = stage->now.time,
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
static bool is_speaking(const demo_stage *stage, const scape_prop *prop)
{
    const char *speaker = stage->now.dialogue.speaker_key;
    const char *dot = speaker ? strrchr(speaker, '.') : NULL;
    return (prop->flags & SCAPE_PROP_IS_TALKING) ||
           (dot && is_word(dot + 1, scape_content_name(stage->content, prop->def)));
}

void stage_update(demo_stage *stage, const demo_host *host)
{
    scape_time shown = stage->now.time;
    host_read(host, &stage->now);
    stage->pulse = powf(1 - stage->now.beat.phase, 3);
    EACH (view, stage->now.views) {
        if (!is_actor(view) && view->kind != SCAPE_ENTITY_PROP) continue;
        actor_memory *memory = stage_memory(stage, view->id);
        memory->seen = stage->now.time;
        memory->def = view->def;
    }
    EACH (prop, stage->now.props)
        if (prop->kind == SCAPE_PROP_FIXTURE && is_speaking(stage, prop))
            stage_memory(stage, prop->id)->spoke = stage->now.time;
    /* One bucket a frame is enough to keep an endless fight from piling them up. */
    forget_actors(&stage->room.actors[stage->frames++ % MEMORY_BUCKETS],
                  stage->now.time - MEMORY_SPAN);
    forget_spent_particles(stage);
    camera_follow(stage, seconds_of(GREATER(stage->now.time - shown, 0)));
}

const scape_view *stage_boss(const demo_stage *stage)
{
    EACH (view, stage->now.views)
        if (view->flags & SCAPE_IS_BOSS) return view;
    return NULL;
}

scape_view stage_view(const demo_stage *stage, scape_entity id)
{
    scape_view view = {0};
    scape_world_entity(stage->world, id, &view, sizeof view, NULL);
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

static void draw_standing_things(demo_stage *stage)
{
    int wall_row = INT32_MIN;
    EACH (view, stage->now.views) {
        if (view->priority >= 0)
            draw_walls(stage, &wall_row, view->priority > 0 ? INFINITY : view->pose.position.y);
        if (is_actor(view)) {
            draw_actor(stage, view);
        } else if (view->kind == SCAPE_ENTITY_PROP) {
            EACH (prop, stage->now.props)
                if (prop->id == view->id) draw_prop(stage, prop);
        } else if (!is_friendly_shot(view)) {
            draw_shot(stage, view);
        }
    }
    draw_walls(stage, &wall_row, INFINITY);
}

/* Effects, numbers and the players' shots go under the warnings and the enemies, and so can never
 * hide one. A number that is clear of them is drawn again, over the trees. */
void stage_draw(demo_stage *stage)
{
    stage->keep_clear.count = 0;
    draw_floor(stage);
    EACH (prop, stage->now.props) draw_platform(stage, prop);
    draw_friendly_strikes(stage);
    draw_particles(stage);
    EACH (view, stage->now.views)
        if (is_friendly_shot(view)) draw_shot(stage, view);
    draw_floaters(stage, false);
    draw_warnings(stage);
    EACH (view, stage->now.views)
        if (is_actor(view)) draw_footing(stage, view);
    draw_standing_things(stage);

    EACH (view, stage->now.views)
        if (view->kind == SCAPE_ENTITY_PLAYER) draw_showing_through(stage, view);
    draw_motes(stage);
    EACH (prop, stage->now.props) draw_prop_label(stage, prop);
    EACH (view, stage->now.views)
        if (is_actor(view)) draw_badges(stage, view);
    draw_floaters(stage, true);
    paint_all(stage->canvas, faded(INK, afterglow(stage, stage->room.entered, 0.35f)));
}
