/* From a `fire` action to projectiles. However many are still to come, they wait as one row. */
#include "combat/volleys.h"

#include "combat/actions.h"
#include "combat/arms.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/hazards.h"
#include "state/events.h"
#include "state/level.h"
#include "state/music.h"
#include "state/pools.h"

static bool has_hit_at_hand(const context *about)
{
    return about->at_hand && about->at_hand->victim;
}

/* Damage is read as the action is done, unless each shot has its own. */
static bool varies_by_shot(const amount *damage)
{
    return damage->base.formula && (damage->base.formula->needs & (HAS_SHOT | HAS_DICE));
}

static void fire_wave(scape_world *world, volley *volley, context about)
{
    uint32_t wave = volley->fired++;
    if (volley->fired == volley->waves) volley->flags |= VOLLEY_OVER;
    if (!scape_afford(world, volley->count, &volley->cause)) return;
    const projectile_def *kind = definition(world, volley->projectile);
    scape_aim_wave(world, volley, &about);
    for (uint32_t index = 0; index < volley->count; index++) {
        line_of_fire line;
        if (!scape_lay_line(world, volley, &about, wave, index, &line)) continue;
        if (volley->flags & VOLLEY_PITCHES_AS_PLAYER) {
            missile sent = scape_missile_of_volley(world, volley, &about.cause);
            line.about.slope = scape_slope_along_aim(world, &line.about, &sent);
        }
        float damage = varies_by_shot(&kind->damage)
                           ? scape_settle_amount(world, &kind->damage, &line.about)
                           : volley->damage;
        uint32_t row = scape_launch_shot(world, kind, damage, line.pace, &line.about);
        if (row != NO_ROW && (volley->flags & VOLLEY_SPARES))
            scape_spare_from_shot(world, row, about.target);
    }
}

/* A PREVIEW or a PREVIEW_CANCELLED for each of its lines. */
static void tell_of_wave(scape_world *world, const volley *volley, uint32_t wave, uint32_t kind)
{
    context about = scape_context_of_volley(world, volley);
    scape_aim_wave(world, volley, &about);
    for (uint32_t index = 0; index < volley->count; index++) {
        line_of_fire line;
        if (!scape_lay_line(world, volley, &about, wave, index, &line)) continue;
        scape_event *event = scape_emit_caused(world, kind, &line.about.cause, NULL);
        event->target = id_of_line(volley, wave, index);
        event->def = volley->projectile;
        event->point = line.about.origin;
        event->elevation = about.level.floor;
        event->height = CHEST + about.level.lift;
        if (kind == SCAPE_EVENT_PREVIEW)
            event->when = time_of_beat(world, beat_of_wave(volley, wave));
    }
}

static scape_beat next_showing(const volley *volley)
{
    if (volley->shown == volley->waves) return NEVER;
    return beat_of_wave(volley, volley->shown) - volley->preview;
}

static void show_waves(scape_world *world, volley *volley)
{
    for (; next_showing(volley) <= world->now; volley->shown++)
        if (volley->preview > 0 && scape_afford(world, volley->count, &volley->cause))
            tell_of_wave(world, volley, volley->shown, SCAPE_EVENT_PREVIEW);
}

static void book_volley(scape_world *world, const volley *volley)
{
    if (volley->flags & VOLLEY_OVER) return;
    scape_beat next = MIN(next_showing(volley), beat_of_wave(volley, volley->fired));
    scape_book_beat(world, DUE_VOLLEY, (uint32_t)(volley - world->volleys), next);
}

void scape_plan_volleys(scape_world *world)
{
    FOR_EACH_VOLLEY (waiting, world) book_volley(world, waiting);
}

void scape_run_volley(scape_world *world, uint32_t row)
{
    volley *volley = &world->volleys[row];
    if (volley->flags & VOLLEY_OVER) return;
    show_waves(world, volley);
    while (!(volley->flags & VOLLEY_OVER) && beat_of_wave(volley, volley->fired) <= world->now) {
        context about = scape_context_of_volley(world, volley);
        about.cause.slip = MAX(beat_of_wave(volley, volley->fired) - world->now, -MOST_SLIP);
        volley->origin = within_bounds(about.origin);
        volley->level = about.level;
        fire_wave(world, volley, about);
    }
    book_volley(world, volley);
}

static void put_off_rest(scape_world *world, const volley *draft)
{
    uint32_t ids = draft->preview > 0 ? draft->count * draft->waves : 0;
    bool has_ids = ids <= UINT32_MAX - world->state.last_id;
    if (!has_ids || !has_room_to_cause(world, POOL_VOLLEYS, &draft->cause)) {
        scape_report_limit(world, has_ids ? SCAPE_LIMIT_HAZARDS : SCAPE_LIMIT_IDS, &draft->cause);
        return;
    }
    volley *volley = &world->volleys[world->state.counts[POOL_VOLLEYS]++];
    *volley = *draft;
    volley->shown = volley->fired;
    if (ids > 0) volley->first_id = world->state.last_id + 1;
    world->state.last_id += ids;
    show_waves(world, volley);
    book_volley(world, volley);
}

static void start_volley(scape_world *world, volley *draft, const context *about,
                         bool is_from_the_body)
{
    const emitter_def *emitter = scape_emitter_of(world, draft);
    const projectile_def *kind = definition(world, draft->projectile);
    draft->cause = about->cause;
    draft->starts = beat_of_cause(world, &about->cause) + draft->preview;
    draft->gap = span_of(world, &emitter->gap, about);
    draft->parent = about->shot;
    draft->origin = within_bounds(about->origin);
    draft->aim = about->aim;
    draft->target = entity_of(world, about->target);
    draft->waves = (uint32_t)whole_of(world, &emitter->repeats, about);
    draft->spread = real_of(world, &emitter->spread, about);
    draft->jitter = real_of(world, &emitter->jitter, about);
    draft->damage = scape_settle_amount(world, &kind->damage, about);
    /* What a trigger fires in answer to a shot leaves from its holder. */
    if (about->cause.effect && has_hit_at_hand(about)) draft->parent.id = 0;
    if (about->lands && about->self)
        draft->flags |= VOLLEY_BOUND | (about->self->flags & ACTOR_PLANTED ? 0 : VOLLEY_FOLLOWS);
    else if (is_from_the_body && draft->preview == 0)
        draft->flags |= VOLLEY_FOLLOWS;

    while (draft->fired < draft->waves) {
        context now = *about;
        if (put_off(world, &now.cause, draft->preview + draft->fired * draft->gap) > world->now) {
            put_off_rest(world, draft);
            return;
        }
        fire_wave(world, draft, now);
    }
}

/* One who has no pitch cannot see how a line is pitched either, and dodges by the map alone. */
static bool plays_by_the_map(const scape_world *world, const actor *target, const context *about)
{
    const player *player = player_of(world, target);
    return !(player && player->has_pitch) && is_on_floor(world, target, about->level);
}

/* The slope of an actor's own volley. `aimed_at` is where its target is taken to be. */
static float pitch_volley(scape_world *world, volley *draft, const context *about, vec2 aimed_at)
{
    const player *player = player_of(world, about->self);
    bool has_target = has_other_target(about);
    if (has_target && plays_by_the_map(world, about->target, about))
        draft->flags |= VOLLEY_PITCHES_AT_TARGET;
    if (!has_target && !player) return 0;
    if (is_flat_for(world, draft) && (has_target || player->pitch == 0)) return 0;
    if (!has_target && draft->preview == 0) {
        draft->flags |= VOLLEY_PITCHES_AS_PLAYER;
        return 0;
    }
    missile sent = scape_missile_of_volley(world, draft, &about->cause);
    return has_target ? scape_slope_to_hit(world, about, about->target, aimed_at, &sent)
                      : scape_slope_along_aim(world, about, &sent);
}

/* Settles how high a volley starts and how it is pitched, in its draft and its context. */
static void raise_volley(scape_world *world, volley *draft, const fire_args *order, context *about,
                         vec2 aimed_at)
{
    bool is_an_actors = about->self && !about->is_detached;
    draft->level = level_of(world, about);
    if (is_given(&order->height)) {
        draft->level.lift = snap_tiny(real_of(world, &order->height, about) - CHEST);
        draft->flags |= VOLLEY_KEEPS_LIFT;
    }
    detach(about, draft->level, about->slope);
    if (order->has_pitch) {
        about->slope = scape_slope_of_pitch(snap_tiny(real_of(world, &order->pitch, about)));
        draft->flags |= VOLLEY_HAS_PITCH;
    } else if (is_an_actors) {
        about->slope = pitch_volley(world, draft, about, aimed_at);
    }
    draft->slope = about->slope;
}

void scape_fire(scape_world *world, const fire_args *order, const context *about)
{
    context shooting = *about;
    /* An enemy's weapon counts only for what it fires, not for its other strikes. */
    if (!order->projectile && !shooting.cause.weapon && about->self)
        shooting.cause.weapon = player_of(world, about->self)
                                    ? weapon_on(world, about->self, SCAPE_BUTTON_RANGED)
                                    : enemys_weapon(world, about->self);
    const weapon_def *weapon = definition(world, shooting.cause.weapon);
    volley draft = {.projectile = id_of(order->projectile),
                    .emitter = id_of(order->emitter),
                    .flags = order->spares_target ? VOLLEY_SPARES : 0};
    if (!draft.projectile && weapon) {
        draft.projectile = id_of(weapon->projectile);
        if (!draft.emitter) draft.emitter = id_of(weapon->emitter);
    }
    if (!draft.projectile) return;

    /* What a projectile fires is no new shot of its owner's, for effects to add to. */
    pending shot = {0};
    if (!about->shot.id || has_hit_at_hand(about)) {
        shot.extra_shots = weapon ? figures_of(world, weapon, &shooting).extra_shots : 0;
        shooting.pending = &shot;
        scape_run_triggers(world, WHEN_FIRING, &shooting, 0);
        shooting.pending = NULL;
    }
    if (shot.is_cancelled) return;

    float lead = real_of(world, &order->lead, about);
    vec2 aimed_at = about->target ? lead_target(world, about->target, lead) : about->origin;
    if (lead != 0 && about->target)
        shooting.aim = vec_unit_or(vec_sub(aimed_at, about->origin), about->aim);
    int32_t count = whole_of(world, &scape_emitter_of(world, &draft)->count, &shooting);
    draft.count = (uint32_t)MIN(count + shot.extra_shots, UINT16_MAX);
    draft.preview = scape_landing_delay(world, about, order->preview);
    raise_volley(world, &draft, order, &shooting, aimed_at);
    if (draft.count > 0) start_volley(world, &draft, &shooting, about->self && !about->is_detached);
}

static void end_early(scape_world *world, volley *volley)
{
    if (volley->flags & VOLLEY_OVER) return;
    volley->flags |= VOLLEY_OVER;
    for (uint32_t wave = volley->fired; volley->preview > 0 && wave < volley->shown; wave++)
        tell_of_wave(world, volley, wave, SCAPE_EVENT_PREVIEW_CANCELLED);
}

static uint64_t source_at(const scape_world *world, uint32_t row)
{
    return world->volleys[row].cause.source;
}

void scape_end_volleys(scape_world *world, scape_entity source, bool all)
{
    FOR_EACH_ROW_WITH_KEY (row, world, POOL_VOLLEYS, source_at, source)
        if (all || (world->volleys[row].flags & VOLLEY_BOUND))
            end_early(world, &world->volleys[row]);
}

void scape_end_all_volleys(scape_world *world)
{
    FOR_EACH_VOLLEY (waiting, world) end_early(world, waiting);
}

void scape_remove_spent_volleys(scape_world *world)
{
    volley *kept = world->volleys;
    FOR_EACH_VOLLEY (waiting, world) {
        if (waiting->flags & VOLLEY_OVER) continue;
        if (kept != waiting) *kept = *waiting;
        kept++;
    }
    world->state.counts[POOL_VOLLEYS] = (uint32_t)(kept - world->volleys);
    forget_keys(world, POOL_VOLLEYS);
}
