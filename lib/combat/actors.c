#include "combat/actors.h"

#include "combat/actions.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/hazards.h"
#include "combat/motion.h"
#include "combat/moves.h"
#include "combat/sides.h"
#include "combat/ties.h"
#include "combat/timers.h"
#include "combat/variables.h"
#include "state/events.h"
#include "state/level.h"
#include "state/news.h"
#include "state/pools.h"

void scape_refresh_body(scape_world *world, actor *who)
{
    uint32_t holds = *holds_of(world, who);
    bool is_player = player_of(world, who) != NULL;
    bool is_jumping = (holds & HOLD_DASHING) && who->dash.height > 0;
    uint32_t flags = who->team == SCAPE_TEAM_NEUTRAL ? 0 : team_bit(who->team);
    if (is_jumping || (holds & HOLD_FLYING))
        flags |= SCAPE_BLOCKED_BY_WALLS;
    else
        flags |=
            is_player ? SCAPE_BLOCKED_BY_WALLS | SCAPE_BLOCKED_BY_COVER : SCAPE_BLOCKED_ON_FOOT;

    if ((holds & HOLD_DASHING) || !is_alive(who) || scape_is_carried(world, who))
        flags |= BODY_GHOST;
    else if ((who->flags & ACTOR_PLANTED) || (holds & HOLD_ROOTED) || def_of(world, who)->fixed)
        flags |= BODY_PLANTED;
    else if (mover_of(world, who)->escapes & ESCAPES_PAST_BODIES)
        flags |= BODY_GHOST;
    if (who->flags & ACTOR_HOSTED) flags |= BODY_HOSTED;
    if (is_player) flags |= BODY_DRIVEN;
    world->bodies.flags[row_of(world, who)] = flags;
}

void scape_shape_actor(scape_world *world, actor *who)
{
    const actor_def *kind = def_of(world, who);
    world->bodies.radius[row_of(world, who)] = kind->radius;
    set_bits(holds_of(world, who), HOLD_FLYING, kind->flight.height > 0);
    scape_set_altitude(world, who, who->elevation, who->height);
    mover_of(world, who)->turn = scape_direction(MIN(kind->turn_rate * world->tick_seconds, 180));
}

static actor *add_actor(scape_world *world, scape_entity id, const actor_def *kind, uint64_t key)
{
    uint32_t row = scape_add_row(world, POOL_ACTORS);
    world->ids[row] = id;
    world->timers[row] = NEVER;
    mover *mover = &world->movers[row];
    mover->facing = mover->previous_facing = (vec2){1, 0};
    actor *who = &world->actors[row];
    who->key = key;
    who->def = id_of(kind);
    who->born = whole_beat_of(world->now);
    who->height = who->previous_height = who->wish_height = kind->flight.height;
    scape_shape_actor(world, who);
    scape_count_in_census(world, who, 1);
    return who;
}

static void come_to_life(scape_world *world, actor *who, vec2 place, const cause *why)
{
    scape_refresh_body(world, who);
    if (who->flags & ACTOR_HOSTED)
        scape_place(world, who, place);
    else
        scape_place_near(world, who, place);
    scape_refresh_effects(world, who);
    /* For now without the formulas that read its variables, whose own may read its health. */
    who->health = who->max_health = MAX((int32_t)(who->plain_roles[ROLE_MAX_HEALTH - 1] + 0.5f), 1);
    scape_start_variables(world, OF_ACTOR, (variable_place){.who = who});
    scape_refresh_body_stats(world, who, why);
    who->health = who->max_health;
    who->health_withheld = 0;
    scape_emit_caused(world, SCAPE_EVENT_SPAWNED, why, who)->def = who->def;
    scape_book_now(world, DUE_NEWCOMER, 0);
}

static void give_traits(scape_world *world, actor *who, const cause *why)
{
    FOR_EACH (const effect_def *, trait, def_of(world, who)->traits)
        scape_give_innate(world, who, one_stack_of(*trait), why);
}

static void spawn_player(scape_world *world, const actor_def *kind)
{
    uint32_t index = scape_add_row(world, POOL_PLAYERS);
    player *player = &world->players[index];
    player->aim = (vec2){1, 0};
    player->assists.window_percent = 100;
    player->used_event = -NEVER;
    for (uint32_t button = 0; button < SCAPE_MAX_BUTTONS; button++)
        player->buttons[button].used_event = -1;
    player->weapons[SCAPE_BUTTON_MELEE] = id_of(kind->weapon);
    player->weapons[SCAPE_BUTTON_RANGED] = id_of(kind->ranged);
    actor *who = add_actor(world, ++world->state.last_id, kind, derive(0, index));
    who->team = SCAPE_TEAM_PLAYERS;
    cause why = {.key = who->key};
    come_to_life(world, who, (vec2){0, (float)index * 3 * kind->radius}, &why);
}

void scape_spawn_players(scape_world *world, const actor_def *kind)
{
    /* Players take the first rows and ids, so no trait may make anything until all are there. */
    while (has_room(world, POOL_PLAYERS)) spawn_player(world, kind);
    FOR_EACH_PLAYER (who, world) give_traits(world, who, &(cause){.key = who->key});
}

actor *scape_spawn_enemy(scape_world *world, const scape_spawn *spawn, const cause *why)
{
    scape_entity id = scape_claim_id(world, POOL_ACTORS, SCAPE_LIMIT_ACTORS, why);
    if (!id) return NULL;
    const actor_def *kind = definition(world, spawn->def);
    actor *who = add_actor(world, id, kind, derive(why->key, SCAPE_EVENT_SPAWNED));
    scape_set_altitude(world, who, spawn->elevation, who->height);
    who->tag = spawn->tag;
    who->tier = (uint8_t)CLAMP(spawn->tier, 1, UINT8_MAX);
    who->weapon = id_of(kind->weapon);
    who->team = spawn->is_ally ? SCAPE_TEAM_PLAYERS : SCAPE_TEAM_ENEMIES;
    if (kind->neutral) who->team = SCAPE_TEAM_NEUTRAL;
    world->state.team_sizes[who->team]++;
    set_bits(&who->flags, ACTOR_ASLEEP, kind->asleep && !spawn->alerted);
    set_bits(&who->flags, ACTOR_HOSTED, spawn->control & SCAPE_CONTROL_HOST_MOVES);
    set_bits(&who->flags, ACTOR_BRAIN_OFF,
             kind->passive || (spawn->control & SCAPE_CONTROL_BRAIN_OFF));
    mover *mover = mover_of(world, who);
    mover->facing = mover->previous_facing = vec_snap(vec_unit_or(spawn->facing, mover->facing));
    tell_brain(world, who, NEWS_BORN | NEWS_SETTLED)->area = spawn->area;

    come_to_life(world, who, spawn->position, why);
    give_traits(world, who, why);
    FOR_EACH (const effect_def *, trait, world->game->enemy_traits)
        if (who->team == SCAPE_TEAM_ENEMIES && is_fighter(kind))
            scape_give_innate(world, who, one_stack_of(*trait), why);
    if (spawn->trait)
        scape_give_innate(world, who, one_stack_of(definition(world, spawn->trait)), why);
    if (spawn->alerted) {
        context about = scape_context_of(world, who, NULL, why);
        scape_post(world, FACT_ALERTED, &about);
    }
    return who;
}

static void stop_everything(scape_world *world, actor *who)
{
    scape_interrupt(world, who);
    scape_halt(world, who);
}

static void leave_the_living(scape_world *world, actor *who)
{
    /* It dies as what it was, with its drops. */
    if (is_turncoat(who)) scape_change_sides(world, who);
    set_bits(&who->forbidden, FORBIDS_LOYALTY, false);
    stop_everything(world, who);
    scape_count_in_census(world, who, -1);
    who->flags |= ACTOR_DEAD;
    tell_brain(world, who, NEWS_GONE);
    scape_end_hazards(world, entity_of(world, who), HAZARDS_HELD);
    scape_cut_ties_to(world, who);
    scape_refresh_body(world, who);
    if (player_of(world, who)) return;
    scape_book_now(world, DUE_ROOM, 0);
    world->state.dead++;
    world->state.team_sizes[who->team]--;
}

static bool cheats_death(scape_world *world, context about)
{
    actor *who = about.self;
    pending death = {0};
    about.pending = &death;
    who->flags |= ACTOR_DYING;
    scape_run_triggers(world, WHEN_DYING, &about, 0);
    set_bits(&who->flags, ACTOR_DYING, false);
    if (death.is_cancelled && !(who->forbidden & FORBIDS_BEING_HURT))
        who->health = MAX(who->health, 1);
    who->has_cheated_death |= death.is_cancelled;
    return death.is_cancelled || who->health > 0 || !is_alive(who);
}

void scape_face_death(scape_world *world, const context *about)
{
    actor *who = about->self;
    actor *killer = about->target;
    if (cheats_death(world, *about)) return;
    leave_the_living(world, who);
    world->state.tally.kills += who->team == SCAPE_TEAM_ENEMIES;
    /* An enemy dies once, so its death keeps its key whichever blow a rollback credits. */
    cause why = about->cause;
    if (!player_of(world, who)) why.key = 0;
    scape_emit_caused(world, SCAPE_EVENT_DIED, &why, who)->def = who->def;
    scape_post(world, FACT_DIED, about);
    scape_run_triggers(world, WHEN_DEATH, about, 0);
    if (!is_alive(killer) || killer == who) return;
    context kill = scape_context_of(world, killer, who, &about->cause);
    kill.at_hand = about->at_hand;
    scape_run_triggers(world, WHEN_KILL, &kill, 0);
}

void scape_vanish(scape_world *world, actor *who, const cause *why)
{
    if (!is_alive(who) || player_of(world, who)) return;
    leave_the_living(world, who);
    scape_emit_caused(world, SCAPE_EVENT_VANISHED, why, who)->def = who->def;
}

scape_time scape_mercy_of(const scape_world *world, actor *who, const cause *why)
{
    const quantity *mercy = &def_of(world, who)->mercy;
    if (!mercy->formula) return (scape_time)mercy->value;
    context about = scape_context_of(world, who, NULL, why);
    return span_of(world, mercy, &about);
}

void scape_revive(scape_world *world, actor *who, int32_t health, const cause *why)
{
    scape_cure_statuses(world, who, why);
    who->health_withheld = 0;
    scape_count_in_census(world, who, -1);
    set_bits(&who->flags, ACTOR_DEAD, false);
    scape_count_in_census(world, who, 1);
    who->health = CLAMP(health, 1, who->max_health);
    who->mercy_until = world->now_time + scape_mercy_of(world, who, why);
    scape_refresh_body(world, who);
    scape_emit_caused(world, SCAPE_EVENT_REVIVED, why, who)->amount = who->health;
}

void scape_remove_dead(scape_world *world)
{
    if (world->state.dead == 0) return;
    uint32_t *rows = scape_borrow_rows(world, count_of(world, POOL_ACTORS));
    uint32_t count = 0;
    FOR_EACH_ENEMY (who, world)
        if (!is_alive(who)) rows[count++] = row_of(world, who);
    scape_remove_rows(world, POOL_ACTORS, rows, count);
    world->state.dead = 0;
}
