/* soundscape/entities.h: one actor in depth. */
#include "combat/effects.h"
#include "combat/hazards.h"
#include "combat/volleys.h"
#include "run/props.h"
#include "world/world.h"

scape_status scape_world_effects(const scape_world *world, scape_entity id, scape_effect *effects,
                                 uint32_t capacity, size_t stride, uint32_t *count,
                                 scape_error *error)
{
    REQUIRE(world, error);
    actor *who;
    TRY(scape_get_actor(world, id, &who, error));
    listing list;
    TRY(scape_open_listing(&list, effects, capacity, stride, count, error));
    FOR_EACH_HELD (held, world, who) {
        int64_t left = ceil_div(MAX(held->until - world->state.beat, 0), SCAPE_BEAT);
        const effect_def *kind = effect_of(world, held);
        scape_effect effect = {
            held->def,        held->stacks,
            (uint32_t)left,   held->source,
            held->until,      id_of(rarity_of(&kind->header, definition(world, held->rarity))),
            kind->tie != NULL};
        add_to_listing(&list, &effect, sizeof effect);
    }
    return SCAPE_OK;
}

scape_status scape_world_stat(const scape_world *world, scape_entity id, scape_def stat,
                              float *value, scape_error *error)
{
    REQUIRE(world, error);
    REQUIRE(value, error);
    actor *who;
    TRY(scape_get_actor(world, id, &who, error));
    TRY(scape_check_def(world->content, stat, SCAPE_KIND_STAT, error));
    *value = scape_stat(world, who, definition(world, stat), NULL);
    return SCAPE_OK;
}

/* 0 if it is no projectile or hazard. */
static scape_def def_in_flight(const scape_world *world, scape_entity id)
{
    uint32_t row = scape_find_row(world->shot_ids, count_of(world, POOL_SHOTS), id);
    if (row != NO_ROW) return world->shots[row].def;
    const hazard *hazard = scape_find_hazard(world, id);
    if (hazard) return def_of_hazard(hazard);
    FOR_EACH_VOLLEY (waiting, world)
        if (waiting->first_id && id - waiting->first_id < waiting->count * waiting->waves)
            return waiting->projectile;
    return 0;
}

int32_t scape_world_has_tag(const scape_world *world, scape_entity id, const char *tag)
{
    if (!world || !tag) return 0;
    const actor *who = find_present(world, id);
    if (who) return scape_actor_answers_to(world, who, tag);
    const prop *thing = scape_find_prop(world, id);
    return scape_answers_to(definition(world, thing ? thing->def : def_in_flight(world, id)), tag);
}

static vec2 goal_of(const scape_world *world, const actor *who)
{
    const mover *mover = mover_of(world, who);
    const actor *target = find_present(world, mover->target);
    if (mover->gait == GAIT_TO_TARGET && target)
        return vec_add(position_of(world, target), mover->goal);
    bool has_goal = mover->gait >= GAIT_TO_POINT && mover->gait < GAIT_TO_TARGET;
    return has_goal ? mover->goal : position_of(world, who);
}

scape_status scape_world_brain(const scape_world *world, scape_entity id, scape_brain *brain,
                               size_t size, scape_error *error)
{
    REQUIRE(world, error);
    REQUIRE(brain, error);
    REQUIRE_SIZE(size, sizeof *brain, error);
    actor *who;
    TRY(scape_get_enemy(world, id, &who, error));
    const mind *mind = mind_of(world, who);
    const mover *mover = mover_of(world, who);
    const sight_def *sight = &def_of(world, who)->senses.sight;
    scape_brain whole = {
        .sight = {SCAPE_SHAPE_CONE, position_of(world, who), mover->facing, sight->range, 0,
                  sight->degrees},
        .goal = goal_of(world, who),
        .rule = mind->rule == NO_RULE ? -1 : mind->rule,
        .token = mind->token,
        .tier = who->tier,
        .is_waiting = (mind->flags & MIND_WAITING) != 0,
    };
    whole.waypoint = mover->is_direct || mover->gait < GAIT_TO_POINT ? whole.goal : mover->waypoint;
    for (uint32_t sense = 0; sense < SCAPE_SENSE_COUNT; sense++) {
        const stimulus *memory = &mind->memories[sense];
        bool is_known = mind->known & 1 << sense;
        whole.memories[sense] =
            (scape_memory){memory->point, is_known ? world->state.beat - memory->when : -1};
    }
    copy_sized(brain, size, &whole, sizeof whole);
    return SCAPE_OK;
}
