#include "run/props.h"

#include "combat/actions.h"
#include "state/events.h"
#include "state/level.h"
#include "state/pools.h"

prop *scape_add_prop(scape_world *world, const prop *draft)
{
    cause why = {.key = draft->key};
    /* The last places are kept for doors, or a crowded room would have no way out. */
    if (draft->kind != SCAPE_PROP_DOOR && room_in(world, POOL_PROPS) <= MAX_DOORS) {
        scape_report_limit(world, SCAPE_LIMIT_PROPS, &why);
        return NULL;
    }
    scape_entity id = scape_claim_id(world, POOL_PROPS, SCAPE_LIMIT_PROPS, &why);
    if (!id) return NULL;
    prop *thing = &world->props[world->state.counts[POOL_PROPS]++];
    *thing = *draft;
    thing->id = id;
    thing->position = thing->previous = within_bounds(draft->position);
    scape_emit_about(world, SCAPE_EVENT_PROP_APPEARED, 0, thing, NULL)->detail = thing->kind;
    return thing;
}

void scape_land_prop(scape_world *world, prop *draft, toss way)
{
    landing spot = scape_land_body(world, way, PROP_FOOTING, SCAPE_BLOCKED_ON_FOOT);
    draft->position = spot.place;
    draft->travel = spot.unconfirmed_way;
    draft->elevation = spot.floor;
}

void scape_remove_prop(scape_world *world, prop *thing)
{
    thing->kind = 0;
    world->state.run.spent_props++;
}

void scape_remove_spent_props(scape_world *world)
{
    if (world->state.run.spent_props == 0) return;
    prop *kept = world->props;
    FOR_EACH_PROP (thing, world)
        if (thing->kind) *kept++ = *thing;
    world->state.counts[POOL_PROPS] = (uint32_t)(kept - world->props);
    world->state.run.spent_props = 0;
}

prop *scape_find_prop(const scape_world *world, scape_entity id)
{
    FOR_EACH_PROP (thing, world)
        if (thing->id == id && thing->kind) return thing;
    return NULL;
}

float scape_prop_radius(const scape_world *world, const prop *thing)
{
    const void *kind = definition(world, thing->def);
    switch (thing->kind) {
    case SCAPE_PROP_PICKUP: return ((const pickup_def *)kind)->radius;
    case SCAPE_PROP_FIXTURE: return ((const fixture_def *)kind)->radius;
    case SCAPE_PROP_ARRIVAL: return ((const actor_def *)kind)->radius;
    case SCAPE_PROP_PLATFORM: return MIN(thing->half_size.x, thing->half_size.y);
    default: return PEDESTAL_RADIUS;
    }
}

scape_event *scape_emit_about(scape_world *world, uint32_t kind, uint64_t key, const prop *thing,
                              const actor *who)
{
    scape_event *event = scape_emit(world, kind, derive(thing->key, key), who, NULL);
    event->target = thing->id;
    event->def = thing->def;
    event->point = thing->position;
    event->elevation = thing->elevation;
    event->height = 0;
    return event;
}

scape_event *scape_emit_in_room(scape_world *world, uint32_t kind, uint64_t index, scape_def about)
{
    scape_event *event =
        scape_emit(world, kind, derive(world->state.run.room_key, index), NULL, NULL);
    event->def = about;
    event->point = arena_centre(world);
    return event;
}

void scape_have_done(scape_world *world, actor *who, const action_list *actions, uint64_t key)
{
    if (actions->count == 0) return;
    cause why = scape_cause_of(world, who, derive(key, who->key));
    context about = scape_context_of(world, who, NULL, &why);
    about.has_no_other = true;
    scape_do_all(world, actions, &about);
}
