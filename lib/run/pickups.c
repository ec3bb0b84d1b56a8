#include "run/pickups.h"

#include "combat/actions.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/variables.h"
#include "run/props.h"
#include "state/events.h"

#define SCATTER 0.7f

/* On its floor if any is. NULL if all have fallen. */
static actor *nearest_player(const scape_world *world, const prop *pickup)
{
    actor *nearest = NULL;
    float least = FLT_MAX;
    FOR_EACH_PLAYER (who, world) {
        float distance = vec_distance_squared(position_of(world, who), pickup->position);
        if (!is_on_floor_of(world, who, pickup)) distance = FLT_MAX / 2;
        if (!is_alive(who) || distance >= least) continue;
        least = distance;
        nearest = who;
    }
    return nearest;
}

static void take(scape_world *world, const prop *pickup, actor *who)
{
    const pickup_def *kind = definition(world, pickup->def);
    cause why = scape_cause_of(world, who, pickup->key);
    context about = scape_context_of(world, who, NULL, &why);
    int32_t worth = kind->currency ? whole_of(world, &kind->worth, &about) : 0;
    scape_event *event = scape_emit_about(world, SCAPE_EVENT_PICKED_UP, 0, pickup, who);
    event->detail = id_of(kind->currency);
    event->amount = worth;
    const double *purse = kind->currency ? find_value(world, kind->currency, who, 0) : NULL;
    if (purse)
        scape_set_variable(world, (variable_place){kind->currency, who, 0}, *purse + worth, &why);
    scape_have_done(world, who, &kind->actions, pickup->key);
    scape_raise(world, WHEN_PICKUP, who, NULL, &(cause){.key = pickup->key});
}

void scape_add_pickup(scape_world *world, const pickup_def *kind, prop draft)
{
    draft.kind = SCAPE_PROP_PICKUP;
    draft.def = id_of(kind);
    /* In a crowded room a drop is handed over at once, which keeps room for doors and offers. */
    if (count_of(world, POOL_PROPS) < world->capacities[POOL_PROPS] / 2) {
        scape_add_prop(world, &draft);
        return;
    }
    actor *who = nearest_player(world, &draft);
    if (who)
        take(world, &draft, who);
    else
        scape_report_limit(world, SCAPE_LIMIT_PROPS, &(cause){.key = draft.key});
}

void scape_drop(scape_world *world, const drop *loot, vec2 place, float floor, const context *about)
{
    random_stream *dice = stream_of(world, STREAM_LOOT);
    if (!random_chance(dice, real_of(world, &loot->chance, about))) return;
    int32_t count = draw_from_range(world, &loot->count, about, dice);
    for (int32_t index = 0; index < MIN(count, MAX_DROP); index++) {
        prop draft = {.key = derive(about->cause.key, (uint64_t)index)};
        scape_land_prop(world, &draft,
                        (toss){place, vec_add(place, random_in_disc(dice, SCATTER)), floor});
        scape_add_pickup(world, loot->pickup, draft);
    }
}

static void drop_all(scape_world *world, const drop_list *drops, context *death)
{
    FOR_EACH (drop, loot, *drops) {
        death->cause.key = derive(death->cause.key, 0);
        scape_drop(world, loot, position_of(world, death->self), floor_of(world, death->self),
                   death);
    }
}

void scape_drop_remains(scape_world *world, const context *death)
{
    const actor *who = death->self;
    if (who->team != SCAPE_TEAM_ENEMIES || world->settings.scene == SCAPE_SCENE_EMPTY) return;
    context about = *death;
    about.cause.key = who->key;
    const tier_def *tier = scape_tier_of(world, who);
    drop_all(world, &def_of(world, who)->drops, &about);
    if (tier) drop_all(world, &tier->drops, &about);
    FOR_EACH_HELD (held, world, who) {
        about.cause.effect = held->def;
        drop_all(world, &effect_of(world, held)->drops, &about);
    }
}

void scape_attract_pickup(scape_world *world, prop *pickup)
{
    pickup->previous = pickup->position;
    actor *who = nearest_player(world, pickup);
    if (!who) return;
    const pickup_def *kind = definition(world, pickup->def);
    const run_state *run = &world->state.run;
    vec2 way = vec_sub(position_of(world, who), pickup->position);
    float squared = vec_dot(way, way);
    float touch = kind->radius + radius_of(world, who);
    bool is_owed = kind->currency && run->phase == SCAPE_ROOM_CLEAR && run->encounter.was_won;
    context about = {.cause.key = pickup->key, .self = who, .origin = pickup->position};
    float magnet = real_of(world, &kind->magnet, &about);
    bool is_level = is_on_floor_of(world, who, pickup);
    if (is_level && squared <= touch * touch) {
        take(world, pickup, who);
        scape_remove_prop(world, pickup);
    } else if (is_owed || (is_level && squared <= magnet * magnet)) {
        float stride = kind->speed * world->tick_seconds;
        float rise = floor_of(world, who) - pickup->elevation;
        pickup->position = vec_snap(vec_add(pickup->position, vec_limit(way, stride)));
        pickup->elevation = snap_tiny(pickup->elevation + CLAMP(rise, -stride, stride));
    }
}

void scape_gather_currency(scape_world *world)
{
    FOR_EACH_PROP (thing, world) {
        if (thing->kind != SCAPE_PROP_PICKUP) continue;
        const pickup_def *kind = definition(world, thing->def);
        actor *who = nearest_player(world, thing);
        if (!kind->currency || !who) continue;
        take(world, thing, who);
        scape_remove_prop(world, thing);
    }
}
