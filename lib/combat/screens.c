#include "combat/screens.h"

#include "combat/actions.h"
#include "combat/climbs.h"
#include "combat/hazards.h"
#include "combat/sweeps.h"
#include "space/lanes.h"
#include "state/events.h"

#define TOUCHING 0.001f /* metres, which makes up for rounding in an instant that was booked */
#define SCREEN_REST SCAPE_BEAT /* before a screen acts on one projectile again */
#define BOUNDS_MARGIN 0.05f    /* metres, which is more than any rounding */
#define BATCH 64

typedef struct screen {
    const hazard *hazard; /* or NULL for a projectile, */
    uint32_t row;         /* which is this one */
    const cause *cause;
    const action_list *on_shot;
} screen;

/* A leg, as if it went on for the whole tick. */
typedef struct track {
    moving_disc disc;
    scape_beat until; /* when it really ends */
} track;

/* The altitudes that it spans from now until its leg ends. */
static band band_ahead(const scape_world *world, uint32_t row)
{
    float now = chest_altitude(scape_trajectory_now(world, row).level);
    bool climbs = (world->flights.teams[row] & (SHOT_CLIMBS | SHOT_WAITS)) == SHOT_CLIMBS;
    float then = climbs && are_shots_under_way(world) ? scape_altitude_on_leg(world, row, 1) : now;
    float radius = world->flights.radius[row];
    return (band){MIN(now, then) - radius, MAX(now, then) + radius};
}

/* The share of the tick that its leg takes, or 0 while it is not flying one. */
static float share_in_flight(const scape_world *world, uint32_t row)
{
    if (!are_shots_under_way(world) || (world->flights.teams[row] & SHOT_WAITS)) return 0;
    float lasts = leg_lasts(world, row);
    return lasts < TINY / 10 ? 0 : lasts;
}

static track track_of(const scape_world *world, uint32_t row)
{
    track flown = {{shot_position(world, row),
                    {0, 0},
                    world->flights.radius[row],
                    NO_BODY,
                    band_ahead(world, row)},
                   world->now};
    float lasts = share_in_flight(world, row);
    if (lasts == 0) return flown;
    float starts = leg_starts(world, row);
    flown.disc.stride = vec_scale(shot_step(world, row), 1 / lasts);
    flown.disc.ends = vec_step(flown.disc.ends, flown.disc.stride, 1 - starts);
    double span = (double)(world->state.beat - world->tick_starts.beat);
    scape_beat until = world->tick_starts.beat + (scape_beat)(span * (starts + lasts));
    flown.until = CLAMP(until, world->now, world->state.beat);
    return flown;
}

/* Round all of its track. */
static rough_bounds bounds_of_shot(const scape_world *world, uint32_t row)
{
    float lasts = share_in_flight(world, row);
    float stride = lasts > 0 ? vec_length(shot_step(world, row)) / lasts : 0;
    return (rough_bounds){shot_position(world, row),
                          world->flights.radius[row] + stride + BOUNDS_MARGIN};
}

static rough_bounds bounds_of_screen(const scape_world *world, const screen *screen)
{
    return screen->hazard ? scape_rough_bounds_of(world, screen->hazard)
                          : bounds_of_shot(world, screen->row);
}

static bool do_bounds_meet(rough_bounds one, rough_bounds other)
{
    vec2 gap = vec_sub(one.middle, other.middle);
    float reach = one.reach + other.reach;
    return vec_dot(gap, gap) < reach * reach;
}

/* Seen from one disc, the other moves along a line. They touch where that line enters the circle of
 * their summed radii, which is the smaller root of a quadratic. */
static scape_beat first_touch_of_shots(const scape_world *world, const track *one,
                                       const track *other, scape_beat from)
{
    scape_beat until = MIN(one->until, other->until);
    if (from > until || gap_between(one->disc.passes, other->disc.passes) > 0) return NEVER;
    vec2 gap = vec_sub(disc_at(world, &one->disc, from), disc_at(world, &other->disc, from));
    float reach = one->disc.radius + other->disc.radius;
    if (vec_length(gap) <= reach + TOUCHING) return from;
    vec2 stride = vec_sub(one->disc.stride, other->disc.stride);
    float closing = -vec_dot(gap, stride);
    float aside = vec_cross(gap, stride);
    float room = reach * reach * vec_dot(stride, stride) - aside * aside;
    if (closing < TINY * TINY || room < 0) return NEVER;
    double share = MIN((closing - sqrtf(room)) / vec_dot(stride, stride), 2);
    scape_beat beat =
        from + 1 + (scape_beat)(share * (double)(world->state.beat - world->tick_starts.beat));
    return beat <= until ? MAX(beat, from + 1) : NEVER;
}

static scape_beat first_touch_from(const scape_world *world, const screen *screen, uint32_t row,
                                   scape_beat from)
{
    track flown = track_of(world, row);
    if (!screen->hazard) {
        track own = track_of(world, screen->row);
        return first_touch_of_shots(world, &own, &flown, from);
    }
    scape_beat until = MIN(flown.until, MAX(screen->hazard->ends - 1, world->now));
    if (from > until) return NEVER;
    return scape_first_touch_of_disc(world, screen->hazard, &flown.disc, from, until);
}

/* From now on in this tick, or NEVER. */
static scape_beat first_touch(scape_world *world, const screen *screen, uint32_t row)
{
    scape_beat beat = first_touch_from(world, screen, row, world->now);
    if (beat == NEVER) return NEVER;
    scape_beat rests =
        scape_marked_until(world, (uint32_t)screen->cause->key, world->shot_ids[row]);
    return rests > beat ? first_touch_from(world, screen, row, rests) : beat;
}

/* The bit in the teams word of the shots that it acts on. */
static uint32_t threats_to(const screen *screen)
{
    return team_bit(team_behind(screen->cause));
}

static bool is_threat(const scape_world *world, const screen *screen, uint32_t row)
{
    return world->flights.teams[row] & threats_to(screen);
}

static void count_as_hit(scape_world *world, uint32_t row)
{
    shot *blocker = &world->shots[row];
    if (!world->flights.teams[row]) return;
    if (blocker->pierces_left > 0)
        blocker->pierces_left--;
    else
        scape_spend_shot(world, row, SCAPE_SPENT_ON_TARGET);
}

static void act_on(scape_world *world, const screen *screen, uint32_t row)
{
    const cause *fired = &world->shots[row].cause;
    vec2 aim = screen->hazard ? scape_shape_in_tick(world, screen->hazard, world->now).direction
                              : travel_direction(world, screen->row);
    context about = context_at(world, screen->cause, scape_shot_place(world, row), aim);
    about.cause.key = key_of_now(world, derive(about.cause.key, fired->key));
    about.cause.slip = 0;
    about.target = find_living(world, fired->source);
    about.shot = label_of_shot(world, row);
    detach(&about, scape_level_of_shot(world, row), 0);
    hit_mark mark = {.victim = about.shot.id,
                     .group = (uint32_t)screen->cause->key,
                     .until = world->now + SCREEN_REST};
    /* However they turn it to and fro, a tick must end. */
    if (!scape_afford(world, 1, screen->cause)) return;
    scape_follow_with(world, screen->on_shot, &about);
    if (!screen->hazard && !is_threat(world, screen, row)) count_as_hit(world, screen->row);
    if (world->flights.teams[row]) scape_claim_victim(world, &mark, screen->cause);
}

static void act_or_book(scape_world *world, const screen *screen, uint32_t row)
{
    if (!is_threat(world, screen, row) ||
        !do_bounds_meet(bounds_of_screen(world, screen), bounds_of_shot(world, row)))
        return;
    scape_beat beat = first_touch(world, screen, row);
    if (beat > world->now)
        scape_book_beat(world, DUE_SCREEN, row, beat);
    else
        act_on(world, screen, row);
}

static screen screen_of_hazard(const scape_world *world, const hazard *hazard)
{
    const hazard_def *kind = definition(world, hazard->def);
    return (screen){hazard, NO_ROW, &hazard->cause, &kind->on_shot};
}

static screen screen_of_shot(const scape_world *world, uint32_t row)
{
    return (screen){NULL, row, &world->shots[row].cause, &kind_of_shot(world, row)->on_shot};
}

static bool is_raised(const scape_world *world, const hazard *hazard)
{
    const hazard_def *kind = definition(world, hazard->def);
    return kind && kind->on_shot.count > 0 && world->now < hazard->ends &&
           (hazard->flags & (HAZARD_STRUCK | HAZARD_OVER)) == HAZARD_STRUCK;
}

/* Screens that are to be tried against the shots of some rows. Nearly every pair is far apart, so
 * each shot is first held against their bounds, four at a time. */
typedef struct screen_batch {
    uint32_t first, end; /* of those rows */
    uint32_t count;
    uint32_t threats; /* to any of them */
    screen screens[BATCH];
    float x[BATCH], y[BATCH], reach[BATCH];
} screen_batch;

/* A bit for each screen whose bounds meet these. */
static uint64_t screens_near(const screen_batch *batch, rough_bounds shot)
{
    uint64_t near = 0;
    for (uint32_t first = 0; first < batch->count; first += LANES) {
        uint32_t four =
            within_bits(lanes_sub(lanes_load(batch->x + first), lanes_all(shot.middle.x)),
                        lanes_sub(lanes_load(batch->y + first), lanes_all(shot.middle.y)),
                        lanes_add(lanes_load(batch->reach + first), lanes_all(shot.reach)));
        near |= (uint64_t)four << first;
    }
    return near & UINT64_MAX >> (BATCH - batch->count);
}

/* Empties it. */
static void book_batch(scape_world *world, screen_batch *batch)
{
    if (batch->count == 0) return;
    FOR_EACH_SHOT_WITH (row, world, batch->threats, batch->first, batch->end) {
        for (uint64_t near = screens_near(batch, bounds_of_shot(world, row)); near;
             near &= near - 1) {
            const screen *screen = &batch->screens[lowest_bit(near)];
            if (is_threat(world, screen, row))
                scape_book_beat(world, DUE_SCREEN, row, first_touch(world, screen, row));
        }
    }
    batch->count = batch->threats = 0;
}

static void add_to_batch(scape_world *world, screen_batch *batch, screen added)
{
    rough_bounds bounds = bounds_of_screen(world, &added);
    batch->x[batch->count] = bounds.middle.x;
    batch->y[batch->count] = bounds.middle.y;
    batch->reach[batch->count] = bounds.reach;
    batch->screens[batch->count++] = added;
    batch->threats |= threats_to(&added);
    if (batch->count == BATCH) book_batch(world, batch);
}

void scape_book_screens(scape_world *world, uint32_t first, uint32_t end)
{
    uint32_t count = count_of(world, POOL_SHOTS);
    /* A screen that has itself begun a leg may now meet any shot. */
    screen_batch steady = {.first = first, .end = end}, turned = {.end = count};
    FOR_EACH_HAZARD (hazard, world)
        if (is_raised(world, hazard)) add_to_batch(world, &steady, screen_of_hazard(world, hazard));
    FOR_EACH_SHOT_WITH (own, world, SHOT_SCREENS, 0, count)
        add_to_batch(world, own >= first && own < end ? &turned : &steady,
                     screen_of_shot(world, own));
    book_batch(world, &steady);
    book_batch(world, &turned);
}

void scape_raise_screen(scape_world *world, const hazard *hazard)
{
    screen screen = screen_of_hazard(world, hazard);
    uint32_t count = count_of(world, POOL_SHOTS);
    FOR_EACH_SHOT_WITH (row, world, threats_to(&screen), 0, count) act_or_book(world, &screen, row);
}

void scape_run_screens(scape_world *world, uint32_t row)
{
    /* What they do may raise more, and those are booked as they come. */
    uint32_t count = count_of(world, POOL_SHOTS);
    FOR_EACH_HAZARD (hazard, world) {
        if (!is_raised(world, hazard)) continue;
        screen screen = screen_of_hazard(world, hazard);
        act_or_book(world, &screen, row);
    }
    FOR_EACH_SHOT_WITH (own, world, SHOT_SCREENS, 0, count) {
        screen screen = screen_of_shot(world, own);
        act_or_book(world, &screen, row);
    }
}
