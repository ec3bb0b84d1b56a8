#include "soak/invariants.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/base.h"

bool is_forged;

void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("broken: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    abort();
}

static bool is_finite(scape_vec2 vector)
{
    return isfinite(vector.x) && isfinite(vector.y);
}

static void check_actor(const scape_view *view)
{
    scape_vec2 facing = view->pose.facing;
    INSIST(is_forged || fabsf(facing.x * facing.x + facing.y * facing.y - 1) < 0.05f);
    INSIST(is_finite(view->wish) && isfinite(view->wish_height) && isfinite(view->tilt));
    INSIST(view->max_health > 0 && view->health >= 0 && view->health <= view->max_health);
}

const scape_view *check_entities(const scape_world *world, uint32_t *count)
{
    static scape_view views[MOST_VIEWS];
    MUST(scape_world_entities(world, SCAPE_ENTITY_ANY, views, MOST_VIEWS, sizeof *views, count,
                              &error));
    *count = MIN(*count, MOST_VIEWS);
    for (const scape_view *view = views; view < views + *count; view++) {
        INSIST(view == views || view[-1].kind != view->kind || view[-1].id < view->id);
        INSIST(is_finite(view->pose.position) && is_finite(view->previous.position));
        INSIST(is_finite(view->pose.facing) && is_finite(view->velocity));
        INSIST(isfinite(view->pose.height) && isfinite(view->radius));
        if (view->kind & (SCAPE_ENTITY_PLAYER | SCAPE_ENTITY_ENEMY)) check_actor(view);
    }
    return views;
}

void check_forecast(const scape_world *world)
{
    static scape_strike strikes[MOST_VIEWS];
    uint32_t count;
    MUST(scape_world_forecast(world, 3, strikes, MOST_VIEWS, sizeof *strikes, &count, &error));
    for (const scape_strike *strike = strikes; strike < strikes + MIN(count, MOST_VIEWS);
         strike++) {
        scape_shape shape;
        scape_strike_shape_at(strike, scape_world_time(world) + SCAPE_SECOND, &shape);
        INSIST(is_forged || strike->strikes <= strike->ends);
        INSIST(is_finite(strike->velocity) && isfinite(strike->growth) && isfinite(strike->spin));
        INSIST(isfinite(scape_shape_distance(&shape, &(scape_vec2){0, 0})));
    }
}

void check_event(const scape_world *world, const scape_event *event)
{
    INSIST(event->def < scape_content_def_limit(scape_world_content(world)));
    INSIST(strcmp(scape_event_name(event->kind), "unknown") != 0);
    INSIST(is_finite(event->point));
    for (size_t index = 0; index < COUNT_OF(event->values); index++)
        INSIST(isfinite(event->values[index]));
}

void insist_same_state(const scape_world *first, const scape_world *second)
{
    if (scape_world_hash(first) == scape_world_hash(second)) return;
    scape_difference found;
    MUST(scape_world_diff(first, second, &found, sizeof found, &error));
    give_up("%s of entity %u is %s, and in its copy %s", found.field, found.entity, found.first,
            found.second);
}

scape_world *copy_through_save(const scape_world *world)
{
    size_t size;
    MUST(scape_world_save(world, NULL, 0, &size, &error));
    void *bytes = malloc(size);
    MUST(scape_world_save(world, bytes, size, &size, &error));
    scape_load_desc desc;
    scape_load_desc_init(&desc, sizeof desc);
    desc.content = scape_world_content(world);
    scape_world *copy;
    MUST(scape_world_load(&desc, &(scape_bytes){bytes, size}, &copy, &error));
    free(bytes);
    insist_same_state(world, copy);
    return copy;
}
