/* Turning a hazard's definition into hazards: where, when, and how many. */
#include "combat/actions.h"
#include "combat/arms.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/hazards.h"
#include "state/events.h"
#include "state/level.h"
#include "state/music.h"
#include "state/pools.h"

#define MOST_STRIKE 1000.0f /* metres, whatever the modifiers */

scape_beat scape_landing_delay(const scape_world *world, const context *about, scape_beat preview)
{
    if (about->lands) return MAX(about->lands - beat_of_cause(world, &about->cause), 0);
    bool is_lengthened = preview > 0 && !(about->cause.flags & CAUSE_BY_PLAYERS);
    return preview + (is_lengthened ? beats(world->state.pace.extra_preview_beats) : 0);
}

/* A song that lacks the cue must not leave a hazard waiting for good. */
static scape_beat next_cue(const scape_world *world, const char *name, scape_beat after)
{
    scape_beat cue = scape_schedule_next_cue(&world->schedule, world->content->songs, name, after);
    return cue == NEVER ? after + SCAPE_BEAT : cue;
}

static float unmodified_reach(const scape_world *world, const hazard_def *kind,
                              const context *about)
{
    float reach = real_of(world, &kind->size.reach, about);
    float beyond = about->cause.flags & CAUSE_ON_BEAT ? real_of(world, &kind->beyond, about) : 0;
    if (beyond == 0) return reach;
    /* The blade and the extra shape beyond it are one shape, so a swing hurts each enemy once. */
    return reach *
           (1 + beyond * (about->self ? role_stat(world, about->self, ROLE_RANGE, about) : 1));
}

/* In metres, with its weapon's modifiers. */
typedef struct dimensions {
    float offset, reach, width, travel;
} dimensions;

static dimensions dimensions_of(const scape_world *world, const hazard_def *kind,
                                const context *about)
{
    dimensions own = {real_of(world, &kind->offset, about), unmodified_reach(world, kind, about),
                      real_of(world, &kind->size.width, about),
                      real_of(world, &kind->travel, about)};
    const weapon_def *weapon = definition(world, about->cause.weapon);
    if (!weapon || about->cause.effect) return own;
    weapon_figures figures = figures_of(world, weapon, about);
    bool is_in_hand = about->self && kind->anchor == ANCHOR_SELF &&
                      vec_is_zero(vec_sub(about->origin, position_of(world, about->self)));
    float range = is_in_hand ? figures.range : 1;
    /* More range puts a round shape that is held out further away, and leaves it as large. */
    bool is_held_out =
        own.offset != 0 && (kind->shape == SCAPE_SHAPE_CIRCLE || kind->shape == SCAPE_SHAPE_RING);
    return (dimensions){
        CLAMP(own.offset * range, -MOST_STRIKE, MOST_STRIKE),
        MIN(own.reach * figures.size * (is_held_out ? 1 : range), MAX(own.reach, MOST_STRIKE)),
        MIN(own.width * figures.size, MOST_STRIKE), MIN(own.travel * range, MOST_STRIKE)};
}

float scape_reach_of(const scape_world *world, const hazard_def *kind, const context *about)
{
    dimensions size = dimensions_of(world, kind, about);
    return size.offset + size.reach;
}

static hazard draft_hazard(const scape_world *world, const hazard_def *kind, const context *about,
                           vec2 place, scape_beat strikes)
{
    scape_beat counts_from = strikes + about->cause.slip;
    scape_beat lasts = span_of(world, &kind->lasts, about);
    scape_beat ends = lasts ? counts_from + lasts : strikes;
    if (kind->ends) ends = next_cue(world, kind->ends, counts_from);
    ends = MAX(ends, strikes);
    if (kind->forever) ends = NEVER;
    uint32_t flags = kind->follows ? HAZARD_FOLLOWS : 0;
    if (about->lands && kind->arc == 0) flags |= HAZARD_BOUND;
    if (ends > strikes || kind->group_key || kind->turns.count > 1 || kind->rows.count.value > 1)
        flags |= HAZARD_REMEMBERS;
    dimensions size = dimensions_of(world, kind, about);
    return (hazard){
        .cause = about->cause,
        .shown = world->now,
        .strikes = strikes,
        .ends = ends,
        .shape = {(uint32_t)kind->shape, within_bounds(vec_step(place, about->aim, size.offset)),
                  about->aim, size.reach, size.width, real_of(world, &kind->size.degrees, about)},
        .from = about->self && kind->follows ? position_of(world, about->self) : about->origin,
        .travel = vec_scale(about->aim, size.travel),
        .arm = orbits(kind) ? vec_snap(vec_scale(about->aim, size.offset)) : (vec2){0, 0},
        .def = id_of(kind),
        .target = entity_of(world, about->target),
        .group = kind->group_key ? kind->group_key : (uint32_t)about->cause.key,
        .flags = flags,
        .period = span_of(world, &kind->repeat, about),
        .spin = real_of(world, &kind->spin, about),
        .damage = scape_settle_amount(world, &kind->damage, about),
    };
}

void scape_add_hazard(scape_world *world, const hazard *draft)
{
    scape_entity id = scape_claim_id(world, POOL_HAZARDS, SCAPE_LIMIT_HAZARDS, &draft->cause);
    if (!id) return;
    hazard *hazard = &world->hazards[world->state.counts[POOL_HAZARDS]++];
    *hazard = *draft;
    hazard->id = id;
    scape_plan_hazard(world, hazard);
    if (hazard->strikes <= hazard->shown) return;
    scape_tell_of_hazard(world, SCAPE_EVENT_PREVIEW, hazard)->when =
        time_of_beat(world, hazard->strikes);
}

static vec2 anchor_of(const scape_world *world, const hazard_def *kind, const context *about)
{
    switch ((anchor)kind->anchor) {
    case ANCHOR_SELF: return about->origin;
    case ANCHOR_TARGET:
        return about->target ? lead_target(world, about->target, real_of(world, &kind->lead, about))
                             : about->point;
    case ANCHOR_POINT: return about->point;
    case ANCHOR_ARENA: return world->state.grid_width ? arena_centre(world) : about->origin;
    }
    return about->origin;
}

static vertical level_of_anchor(const scape_world *world, const hazard_def *kind,
                                const context *about)
{
    if (kind->anchor == ANCHOR_SELF) return level_of(world, about);
    if (kind->anchor == ANCHOR_ARENA) return (vertical){level_of(world, about).floor, 0};
    if (kind->anchor == ANCHOR_TARGET && about->target) return level_of_actor(world, about->target);
    return (vertical){scape_floor_of_point(world, about), 0};
}

static vec2 place_of_copy(scape_world *world, const hazard_def *kind, const context *about,
                          vec2 place, int32_t copy)
{
    float distance = vec_distance(place, about->origin);
    if (kind->range.most > 0) {
        vec2 toward = vec_unit_or(vec_sub(place, about->origin), about->aim);
        distance = CLAMP(distance, kind->range.least, kind->range.most);
        place = vec_step(about->origin, toward, distance);
    }
    float stray = real_of(world, &kind->scatter_per_metre, about) * distance +
                  (copy > 0 ? real_of(world, &kind->scatter, about) : 0);
    if (stray > 0) place = vec_add(place, random_in_disc(stream_of(world, STREAM_COMBAT), stray));
    return place;
}

typedef struct row_layout {
    int32_t count;
    float gap, shift;
} row_layout;

static void add_rows(scape_world *world, const row_layout *rows, const hazard *draft, uint32_t turn)
{
    for (int32_t row = 0; row < rows->count; row++) {
        hazard copy = *draft;
        copy.cause.key = derive(draft->cause.key, (uint64_t)turn << 32 | (uint32_t)row);
        if (copy.shape.kind == SCAPE_SHAPE_RING) {
            copy.shape.reach = MAX(copy.shape.reach + (float)row * rows->gap + rows->shift, 0);
        } else {
            float across = ((float)row - (float)(rows->count - 1) / 2) * rows->gap + rows->shift;
            copy.shape.origin =
                vec_step(copy.shape.origin, vec_across(copy.shape.direction), across);
            if (orbits(definition(world, copy.def)))
                copy.arm = vec_snap(
                    within_bounds(vec_step(copy.arm, vec_across(copy.shape.direction), across)));
        }
        scape_add_hazard(world, &copy);
    }
}

typedef struct laying {
    scape_beat strikes, slip;
    vec2 aim;
    const dash_course *course; /* or NULL */
} laying;

static void fit_to_course(hazard *draft, const dash_course *course, vec2 origin)
{
    draft->flags |= HAZARD_BOUND;
    if (!course->rides_a_dash) return;
    draft->ends = course->ends;
    draft->from = origin;
    draft->travel = course->travel;
    draft->flags |= HAZARD_FOLLOWS | HAZARD_REMEMBERS;
}

/* One hazard for each scattered copy, turn and row. */
static void lay_copies(scape_world *world, const hazard_def *kind, const context *about, laying how)
{
    uint32_t turns = MAX(kind->turns.count, 1);
    int32_t count = whole_of(world, &kind->count, about);
    row_layout rows = {whole_of(world, &kind->rows.count, about),
                       real_of(world, &kind->rows.gap, about),
                       real_of(world, &kind->rows.shift, about)};
    if (!scape_afford(world, (uint32_t)(count * rows.count) * turns, &about->cause)) return;
    context each = *about;
    each.cause.slip = how.slip;
    vertical level = how.course ? level_of(world, about) : level_of_anchor(world, kind, about);
    for (int32_t copy = 0; copy < count; copy++) {
        each.cause.key = derive(about->cause.key, (uint64_t)copy);
        vec2 place = how.course ? about->origin : anchor_of(world, kind, about);
        place = place_of_copy(world, kind, about, place, copy);
        for (uint32_t turn = 0; turn < turns; turn++) {
            each.aim = how.aim;
            if (kind->turns.count)
                each.aim = vec_snap(vec_rotate(
                    how.aim, scape_direction(real_of(world, &kind->turns.items[turn], &each))));
            hazard draft = draft_hazard(world, kind, &each, place, how.strikes);
            scape_raise_hazard(world, &draft, &each, level);
            if (how.course) fit_to_course(&draft, how.course, about->origin);
            add_rows(world, &rows, &draft, turn);
        }
    }
}

void scape_strike_with(scape_world *world, const hazard_def *kind, const context *about)
{
    scape_beat delay = scape_landing_delay(world, about, kind->preview);
    scape_beat start = beat_of_cause(world, &about->cause);
    if (kind->lands)
        delay = next_cue(world, kind->lands, about->lands ? about->lands : start) - start;
    /* What covers the arena is laid out by the compass, so that its gaps can be learnt. */
    vec2 aim = kind->anchor == ANCHOR_ARENA ? (vec2){1, 0} : about->aim;
    cause later = about->cause;
    scape_beat strikes = put_off(world, &later, delay);
    lay_copies(world, kind, about, (laying){strikes, later.slip, aim, NULL});
}

void scape_strike_in_dash(scape_world *world, const hazard_def *kind, const context *about,
                          const dash_course *course)
{
    scape_beat strikes = course->rides_a_dash ? course->starts : course->ends;
    lay_copies(world, kind, about, (laying){strikes, about->cause.slip, about->aim, course});
}
