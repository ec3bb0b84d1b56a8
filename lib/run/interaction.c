#include "run/interaction.h"

#include "run/props.h"
#include "run/shops.h"
#include "state/events.h"

static bool doors_are_open(const scape_world *world)
{
    const run_state *run = &world->state.run;
    return run->phase != SCAPE_ROOM_FIGHTING && !run->door_taken;
}

bool scape_can_use(const scape_world *world, const prop *thing, const actor *who)
{
    if (!is_alive(who) || (thing->spent_by & player_bit(world, who))) return false;
    switch (thing->kind) {
    case SCAPE_PROP_PICKUP:
    case SCAPE_PROP_TRIGGER: return true;
    case SCAPE_PROP_OFFER: return scape_offer_suits(world, thing, who);
    case SCAPE_PROP_DOOR:
        return doors_are_open(world) &&
               (thing->def || world->state.outcome == SCAPE_OUTCOME_PLAYING);
    case SCAPE_PROP_FIXTURE:
        return ((const fixture_def *)definition(world, thing->def))->actions.count > 0;
    default: return false;
    }
}

prop *scape_focus(const scape_world *world, const actor *who)
{
    if (world->state.run.dialogue.def) return NULL;
    /* A room that the world builds has no elevations, and its doors must work on any hill. */
    bool has_floors = !room_of(world) || host_builds_rooms(world);
    prop *nearest = NULL;
    float least = FLT_MAX;
    FOR_EACH_PROP (thing, world) {
        if (thing->kind == SCAPE_PROP_PICKUP || thing->kind == SCAPE_PROP_TRIGGER) continue;
        float distance = vec_distance(position_of(world, who), thing->position) -
                         scape_prop_radius(world, thing);
        if (distance > world->game->run.reach || distance >= least ||
            (has_floors && !is_on_floor_of(world, who, thing)) || !scape_can_use(world, thing, who))
            continue;
        least = distance;
        nearest = thing;
    }
    return nearest;
}

static void tell_of_line(scape_world *world, uint32_t kind, uint64_t key, const actor *who)
{
    const dialogue_state *talk = &world->state.run.dialogue;
    scape_event *event = scape_emit(world, kind, key, who, NULL);
    event->def = talk->def;
    event->detail = talk->line;
    event->target = talk->prop;
    world->scratch.has_talked = true;
}

void scape_break_off_dialogue(scape_world *world)
{
    dialogue_state *talk = &world->state.run.dialogue;
    if (talk->def)
        tell_of_line(world, SCAPE_EVENT_DIALOGUE_ENDED,
                     key_of_now(world, key_of_def(world, talk->def)), NULL);
    *talk = (dialogue_state){0};
}

void scape_start_dialogue(scape_world *world, const dialogue_def *talk, const context *about)
{
    bool is_by_player = about->self && player_of(world, about->self);
    const prop *near = is_by_player ? scape_focus(world, about->self) : NULL;
    const dialogue_def *cut_short = definition(world, world->state.run.dialogue.def);
    /* Two who ask for it at once hear it once. */
    if (talk == cut_short && world->scratch.has_talked) return;
    scape_break_off_dialogue(world);
    /* What was to follow may be all that wakes a boss. */
    if (cut_short && count_of(world, POOL_PLAYERS) > 0)
        scape_have_done(world, is_by_player ? about->self : world->actors, &cut_short->then,
                        derive(about->cause.key, cut_short->header.key));
    world->state.run.dialogue =
        (dialogue_state){id_of(talk), 0, near && near->kind == SCAPE_PROP_FIXTURE ? near->id : 0};
    tell_of_line(world, SCAPE_EVENT_DIALOGUE_LINE, about->cause.key, NULL);
}

static void advance_dialogue(scape_world *world, actor *who, const cause *why)
{
    dialogue_state *state = &world->state.run.dialogue;
    const dialogue_def *talk = definition(world, state->def);
    if (state->line + 1 < talk->lines.count) {
        state->line++;
        tell_of_line(world, SCAPE_EVENT_DIALOGUE_LINE, why->key, who);
        return;
    }
    tell_of_line(world, SCAPE_EVENT_DIALOGUE_ENDED, why->key, who);
    *state = (dialogue_state){0};
    scape_have_done(world, who, &talk->then, why->key);
}

static void use(scape_world *world, prop *thing, actor *who, uint64_t key)
{
    const fixture_def *fixture = definition(world, thing->def);
    if (fixture->once) thing->spent_by |= player_bit(world, who);
    scape_emit_about(world, SCAPE_EVENT_PROP_USED, key, thing, who);
    scape_have_done(world, who, &fixture->actions, key);
}

static void take_door(scape_world *world, const prop *door, const actor *who)
{
    /* The room changes once the tick's facts are settled, since they point into this one. */
    world->state.run.door_taken = door->id;
    scape_emit_about(world, SCAPE_EVENT_DOOR_TAKEN, 0, door, who);
}

void scape_take_first_door(scape_world *world, const actor *who)
{
    FOR_EACH_PROP (thing, world)
        if (thing->kind == SCAPE_PROP_DOOR && !world->state.run.door_taken)
            take_door(world, thing, who);
}

void scape_interact(scape_world *world, actor *who, const cause *why)
{
    run_state *run = &world->state.run;
    /* Whoever pressed on the same tick was answering a line that has just gone. */
    if (!is_alive(who) || world->scratch.has_talked) return;
    if (run->dialogue.def) {
        advance_dialogue(world, who, why);
        return;
    }
    prop *thing = scape_focus(world, who);
    if (!thing) return;
    if (thing->kind == SCAPE_PROP_OFFER) {
        scape_take_offer(world, thing, who, why);
    } else if (thing->kind == SCAPE_PROP_DOOR) {
        take_door(world, thing, who);
    } else {
        use(world, thing, who, why->key);
    }
}

/* A segment meets a box if their bounds overlap, and its line has corners on both sides. */
static bool is_crossed(const prop *volume, vec2 from, vec2 to)
{
    vec2 nearest = {CLAMP(volume->position.x, MIN(from.x, to.x), MAX(from.x, to.x)),
                    CLAMP(volume->position.y, MIN(from.y, to.y), MAX(from.y, to.y))};
    vec2 stride = vec_sub(to, from), half = volume->half_size;
    return prop_covers(volume, nearest) &&
           abs_real(vec_cross(stride, vec_sub(volume->position, to))) <=
               abs_real(stride.x) * half.y + abs_real(stride.y) * half.x;
}

void scape_watch_trigger(scape_world *world, prop *volume)
{
    FOR_EACH_PLAYER (who, world) {
        /* By its whole stride, so that no dash is quick enough to skip a thin one. */
        vec2 to = position_of(world, who);
        vec2 from = vec_step(to, velocity_of(world, who), -world->tick_seconds);
        if (!is_alive(who) || !is_crossed(volume, from, to)) continue;
        use(world, volume, who, volume->key);
        scape_remove_prop(world, volume);
        return;
    }
}
