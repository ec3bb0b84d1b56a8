/* Routes know only the ground, so bodies can jam a walker. It has four escapes:
 *
 * - It sidesteps, which clears most jams.
 * - It plans a detour round the *fixtures*, the bodies that nothing can push. Where there is none,
 *   or no grid to plan on, its sidesteps grow until its route from there is another.
 * - It squeezes past a body that could move, as in a corridor.
 * - If fixtures shut every way, it forces a gap beside one, as it may have on its way in.
 *
 * Each time that it sticks at one place is a *setback*, and `ladder` says what each allows. Queuing
 * behind others who want the same thing is no jam, and only ever brings small sidesteps.
 *
 * An escape is picked on a beat, and then carried out in the walker's turns for a route. */
#include "ai/jams.h"

#include "ai/goals.h"
#include "ai/minds.h"
#include "combat/actors.h"
#include "state/level.h"
#include "state/pools.h"
#include "state/targets.h"

#define STUCK_BEATS 2
#define LINGERING_BEATS 8
#define STALLED_SHARE 0.2f /* of the way that it should have gone in a beat */
#define CORNERED_SHARE 0.4f
#define SIDESTEP_METRES 1.5f
#define SAME_PLACE_METRES 3.0f
#define CONTACT_METRES 0.15f
#define FORCED_STAGE_METRES 2.0f
#define MOST_ESCAPE_BEATS 64

enum {
    MAY_DETOUR = 1 << 0,
    MAY_SQUEEZE = 1 << 1,
    /* Squeezing has had its chance, so a fixture may stand behind the loiterer in its way. */
    SUSPECTS_FIXTURE = 1 << 2,
    MAY_FORCE = 1 << 3,
    GIVES_UP = 1 << 4 /* its goal, if it has others */
};

typedef struct rung {
    uint32_t allows;
    float sidestep_metres; /* from a fixture, if nothing else will do */
} rung;

/* By setback, from the first. Detours alternate with sidesteps, so each is planned from a new
 * place. */
static const rung ladder[] = {
    {0, SIDESTEP_METRES},
    {MAY_DETOUR, 3},
    {MAY_SQUEEZE, 6},
    {MAY_SQUEEZE | MAY_DETOUR | SUSPECTS_FIXTURE, 12},
    {MAY_SQUEEZE, 24},
    /* The rest repeat for as long as it is stuck. */
    {MAY_SQUEEZE | MAY_FORCE | MAY_DETOUR | SUSPECTS_FIXTURE, 3},
    {MAY_SQUEEZE | MAY_FORCE | GIVES_UP, 6},
    {MAY_SQUEEZE | MAY_FORCE | MAY_DETOUR | SUSPECTS_FIXTURE, 12},
    {MAY_SQUEEZE | MAY_FORCE, 24},
    {MAY_SQUEEZE | MAY_FORCE | MAY_DETOUR | SUSPECTS_FIXTURE, 3},
    {MAY_SQUEEZE | MAY_FORCE, 6},
    {MAY_SQUEEZE | MAY_FORCE | MAY_DETOUR | SUSPECTS_FIXTURE, 12},
    {MAY_SQUEEZE | MAY_FORCE, 24},
};
#define FIRST_REPEATED_SETBACK 6

static const rung *rung_of(const mind *mind)
{
    return &ladder[CLAMP(mind->setbacks, 1, COUNT_OF(ladder)) - 1];
}

/* What is in its way. */

enum {
    MEETS_FIXTURE = 1 << 0,
    MEETS_LOITERER = 1 << 1, /* a body that can be pushed, and is not going its way */
    MEETS_DETOURER = 1 << 2, /* one that has found this way shut */
    MEETS_OCCUPANT = 1 << 3  /* one that stands on its goal */
};

typedef struct walker {
    const scape_world *world;
    uint32_t row, target;
    vec2 goal;
    float stop;
} walker;

static bool chases(const mover *mover)
{
    return mover->gait == GAIT_TO_TARGET || mover->gait == GAIT_TRAIL;
}

static vec2 wish_at(const scape_world *world, uint32_t row)
{
    return (vec2){world->bodies.wish_x[row], world->bodies.wish_y[row]};
}

static walker walker_at(const scape_world *world, uint32_t row)
{
    const mover *mover = &world->movers[row];
    uint32_t target = chases(mover) ? target_row(world, row) : NO_ROW;
    if (target == NO_ROW || mover->gait == GAIT_TRAIL)
        return (walker){world, row, target, mover->goal, 0};
    return (walker){world, row, target, position_at(world, target),
                    mover->stop + vec_length(mover->goal)};
}

static bool stands_fast(const void *user, uint32_t row)
{
    const walker *self = user;
    const scape_world *world = self->world;
    uint32_t flags = world->bodies.flags[row];
    if (row == self->row || row == self->target || (flags & BODY_GHOST)) return false;
    if (flags & (BODY_DRIVEN | BODY_HOSTED)) return true;
    /* One that is planted only for a move can be squeezed past. */
    return (flags & BODY_PLANTED) && def_of(world, &world->actors[row])->fixed;
}

/* Whether another has got as near to the walker's target as the walker wants to. */
static bool is_at_its_target(const walker *self, uint32_t row)
{
    const scape_world *world = self->world;
    if (self->target == NO_ROW) return false;
    /* Those who stop no further off than it would may be waiting in an outer ring. */
    float acceptance = def_of(world, &world->actors[self->row])->acceptance;
    bool is_alike = world->movers[row].target == world->movers[self->row].target &&
                    def_of(world, &world->actors[row])->acceptance <= acceptance;
    float ring = is_alike ? 2 * (world->bodies.radius[self->row] + world->bodies.radius[row]) : 0;
    return vec_distance(position_at(world, row), position_at(world, self->target)) <
           acceptance + ring;
}

static bool is_going_its_way(const walker *self, uint32_t row)
{
    const mover *own = &self->world->movers[self->row];
    const mover *other = &self->world->movers[row];
    if (vec_is_zero(wish_at(self->world, row)) || ((own->escapes | other->escapes) & ESCAPE_DETOUR))
        return false;
    if (chases(own)) return chases(other) && other->target == own->target;
    return other->gait == own->gait && vec_distance(other->goal, own->goal) < TINY;
}

static uint32_t meeting_with(const walker *self, uint32_t row)
{
    const scape_world *world = self->world;
    uint32_t met = stands_fast(self, row) ? MEETS_FIXTURE : 0;
    float contact = world->bodies.radius[self->row] + world->bodies.radius[row];
    if (world->movers[self->row].gait != GAIT_TO_TARGET &&
        vec_distance(position_at(world, row), self->goal) < contact)
        met |= MEETS_OCCUPANT;
    if (met) return met;
    if (world->movers[row].escapes & ESCAPE_DETOUR) met |= MEETS_DETOURER;
    bool is_queuing = is_at_its_target(self, row) || is_going_its_way(self, row);
    return is_queuing ? met : met | MEETS_LOITERER;
}

/* MEETS_* bits for the bodies that it is walking into. */
static uint32_t look_ahead(scape_world *world, uint32_t row)
{
    walker self = walker_at(world, row);
    vec2 place = position_at(world, row);
    uint32_t *rows = scape_borrow_rows(world, count_of(world, POOL_ACTORS));
    if (!rows) return 0;
    float reach = world->bodies.radius[row] + CONTACT_METRES;
    uint32_t count = scape_space_near(world->ground, bodies_of(world), place, reach, rows);
    uint32_t met = 0;
    for (uint32_t index = 0; index < count; index++) {
        uint32_t other = rows[index];
        if (other == row || !is_alive(&world->actors[other]) ||
            !share_heights(&world->bodies, row, other) ||
            vec_dot(vec_sub(position_at(world, other), place), wish_at(world, row)) <= 0)
            continue;
        met |= other == self.target ? MEETS_OCCUPANT : meeting_with(&self, other);
    }
    release_rows(world, rows);
    return met;
}

/* On a beat: noticing a jam, and picking an escape. */

static void set_escapes(scape_world *world, uint32_t row, uint32_t escapes)
{
    bool changes_body = (world->movers[row].escapes ^ escapes) & ESCAPES_PAST_BODIES;
    world->movers[row].escapes = (uint8_t)escapes;
    if (changes_body) scape_refresh_body(world, &world->actors[row]);
}

static vec2 point_aside(scape_world *world, const actor *who, float metres)
{
    random_stream *dice = stream_of(world, STREAM_AI);
    vec2 ahead = vec_unit_or(wish_at(world, row_of(world, who)), mover_of(world, who)->facing);
    float side = random_chance(dice, 0.5f) ? 1.0f : -1.0f;
    vec2 aside = vec_scale(vec_across(ahead), side);
    /* A long one also backs off, by any amount, to get out of a pocket. */
    if (metres > SIDESTEP_METRES)
        aside = vec_unit_or(vec_step(aside, ahead, -random_real(dice, 0, 1.5f)), aside);
    return within_bounds(vec_step(position_of(world, who), aside, metres));
}

static void sidestep(scape_world *world, actor *who, float metres, float metres_a_beat)
{
    mover *mover = mover_of(world, who);
    mover->waypoint = point_aside(world, who, metres);
    mover->is_direct = mover->needs_route = false;
    float beats_needed =
        vec_distance(position_of(world, who), mover->waypoint) / MAX(metres_a_beat, TINY);
    mind_of(world, who)->sidestep_ends =
        whole_beat_of(world->now) + 1 + (whole_beat)MIN(beats_needed, MOST_ESCAPE_BEATS);
    set_escapes(world, row_of(world, who), ESCAPE_SIDESTEP);
}

/* A brain has other steps to take or things to do. An order stands until the host changes it. */
static void give_up_goal(scape_world *world, actor *who)
{
    gait how = (gait)mover_of(world, who)->gait;
    if (how == GAIT_PATROL || how == GAIT_TRAIL)
        scape_skip_step(world, who);
    else if (how == GAIT_TO_POINT && !(who->flags & ACTOR_BRAIN_OFF))
        mind_of(world, who)->idle_until = whole_beat_of(world->now);
}

static void count_setback(mind *mind, vec2 place)
{
    if (vec_distance(place, mind->stuck_at) >= SAME_PLACE_METRES) mind->setbacks = 0;
    mind->setbacks =
        mind->setbacks < COUNT_OF(ladder) ? mind->setbacks + 1 : FIRST_REPEATED_SETBACK;
    mind->stuck_at = place;
}

static bool calls_for_detour(const rung *rung, uint32_t met)
{
    if (!(rung->allows & MAY_DETOUR)) return false;
    return (met & (MEETS_FIXTURE | MEETS_DETOURER)) ||
           ((met & MEETS_LOITERER) && (rung->allows & SUSPECTS_FIXTURE));
}

static void get_unstuck(scape_world *world, actor *who, float metres_a_beat)
{
    uint32_t row = row_of(world, who);
    mover *mover = &world->movers[row];
    mind *mind = &world->minds[row];
    count_setback(mind, position_at(world, row));
    const rung *rung = rung_of(mind);
    bool is_on_detour = mover->escapes & ESCAPE_DETOUR;
    /* A first setback is too common to be worth a look. */
    uint32_t met = is_on_detour || mind->setbacks > 1 ? look_ahead(world, row) : 0;
    if ((met & MEETS_OCCUPANT) || (rung->allows & GIVES_UP)) give_up_goal(world, who);
    if ((met & MEETS_OCCUPANT) && mover->gait != GAIT_TO_TARGET) return;

    bool can_detour = !is_on_detour && world->state.grid_width > 0;
    bool can_squeeze = (met & MEETS_LOITERER) && !(mover->escapes & ESCAPE_SQUEEZE);
    if (can_detour && calls_for_detour(rung, met)) {
        set_escapes(world, row, ESCAPE_DETOUR);
        mover->needs_route = true;
    } else if (can_squeeze && (is_on_detour || (rung->allows & MAY_SQUEEZE))) {
        set_escapes(world, row, mover->escapes | ESCAPE_SQUEEZE);
    } else {
        float metres = met & MEETS_FIXTURE ? rung->sidestep_metres : SIDESTEP_METRES;
        sidestep(world, who, metres, metres_a_beat);
    }
}

/* One that flees has no route to go back to, so its sidestep is a walk of its own. */
static void flee_aside(scape_world *world, actor *who)
{
    mover *mover = mover_of(world, who);
    scape_walk(world, who, GAIT_TO_POINT, point_aside(world, who, SIDESTEP_METRES), 0, mover->pace);
    mover->is_direct = true;
    mover->needs_route = false;
    mind_of(world, who)->rule = NO_RULE;
    mind_of(world, who)->idle_until = whole_beat_of(world->now) + 1;
}

/* How a walker has fared since the last beat. */
typedef struct headway {
    bool is_trying, is_fleeing;
    float metres, expected_metres;
} headway;

static headway measure_headway(scape_world *world, uint32_t row, float seconds)
{
    const mover *mover = &world->movers[row];
    vec2 *checkpoint = &world->minds[row].checkpoint;
    float metres = vec_distance(position_at(world, row), *checkpoint);
    *checkpoint = position_at(world, row);
    bool is_trying = mover->gait >= GAIT_TO_POINT && !vec_is_zero(wish_at(world, row));
    return (headway){is_trying, is_trying && mover->gait == GAIT_AWAY, metres,
                     mover->top_speed * mover->pace * seconds};
}

static bool falls_short(headway made, float share)
{
    return made.is_trying && made.metres < share * made.expected_metres;
}

static void end_sidestep_if_over(scape_world *world, uint32_t row, headway made)
{
    bool has_time = whole_beat_of(world->now) < world->minds[row].sidestep_ends;
    if (has_time && made.is_trying && !falls_short(made, STALLED_SHARE)) return;
    set_bits(&world->movers[row].escapes, ESCAPE_SIDESTEP, false);
    world->movers[row].needs_route = true;
}

/* One that is shoved to and fro is as stuck as one that stands still, but it takes longer to tell.
 */
static void count_lingering(mind *mind, vec2 place, headway made)
{
    bool lingers =
        made.is_trying && !made.is_fleeing &&
        vec_distance(place, mind->lingers_at) < MIN(made.expected_metres, SIDESTEP_METRES);
    mind->lingering_beats = lingers ? mind->lingering_beats + 1 : 0;
    if (!lingers) mind->lingers_at = place;
}

bool scape_check_progress(scape_world *world, actor *who, float seconds)
{
    uint32_t row = row_of(world, who);
    mind *mind = &world->minds[row];
    headway made = measure_headway(world, row, seconds);
    set_bits(&mind->flags, MIND_CORNERED, made.is_fleeing && falls_short(made, CORNERED_SHARE));
    if (world->movers[row].escapes & ESCAPE_SIDESTEP) {
        end_sidestep_if_over(world, row, made);
        return false;
    }
    mind->stalled_beats = falls_short(made, STALLED_SHARE) ? (uint8_t)(mind->stalled_beats + 1) : 0;
    count_lingering(mind, position_at(world, row), made);
    if (mind->stalled_beats < STUCK_BEATS && mind->lingering_beats < LINGERING_BEATS) return false;

    mind->lingering_beats = mind->stalled_beats = 0;
    if (made.is_fleeing) {
        flee_aside(world, who);
        return true;
    }
    get_unstuck(world, who, made.expected_metres);
    return false;
}

/* In a turn for a route: carrying the escape out. */

escape_need scape_review_escape(scape_world *world, uint32_t row)
{
    const mover *mover = &world->movers[row];
    uint32_t escapes = has_goal(mover) ? mover->escapes : 0;
    if (!(escapes & ESCAPE_DETOUR)) escapes &= ~(uint32_t)ESCAPE_FORCE;
    if ((escapes & ESCAPE_SQUEEZE) && !(look_ahead(world, row) & MEETS_LOITERER))
        escapes &= ~(uint32_t)ESCAPE_SQUEEZE;
    set_escapes(world, row, escapes);
    if (!(escapes & ESCAPE_DETOUR))
        return escapes & ESCAPE_SIDESTEP ? NEEDS_NOTHING : NEEDS_USUAL_ROUTE;
    bool is_at_waypoint = vec_distance(position_at(world, row), mover->waypoint) <= DETOUR_ARRIVAL;
    return mover->needs_route || is_at_waypoint ? NEEDS_DETOUR : NEEDS_NOTHING;
}

static detour_result find_waypoint(scape_world *world, const walker *self, bool is_forced)
{
    detour_request request = {question_for(world, self->row, SCAPE_QUESTION_ROUTE, self->goal),
                              {stands_fast, self},
                              is_forced,
                              self->stop};
    return scape_space_detour(world->ground, bodies_of(world), &request,
                              &world->movers[self->row].waypoint);
}

/* A stage at a time, so that it stops forcing as soon as it is through. */
static bool force_a_way(scape_world *world, const walker *self)
{
    vec2 place = position_at(world, self->row);
    if (!(rung_of(&world->minds[self->row])->allows & MAY_FORCE) ||
        vec_distance(place, self->goal) < self->stop + FORCED_STAGE_METRES / 2 ||
        find_waypoint(world, self, true) == DETOUR_SHUT)
        return false;
    vec2 *waypoint = &world->movers[self->row].waypoint;
    *waypoint = vec_add(place, vec_limit(vec_sub(*waypoint, place), FORCED_STAGE_METRES));
    return vec_distance(*waypoint, place) > DETOUR_ARRIVAL;
}

bool scape_plan_detour(scape_world *world, uint32_t row)
{
    mover *mover = &world->movers[row];
    walker self = walker_at(world, row);
    detour_result result = find_waypoint(world, &self, false);
    uint32_t escapes = mover->escapes & ESCAPE_SQUEEZE;
    if (result == DETOUR_FOUND)
        escapes |= ESCAPE_DETOUR;
    else if (result == DETOUR_SHUT && force_a_way(world, &self))
        escapes = ESCAPE_DETOUR | ESCAPE_FORCE;
    set_escapes(world, row, escapes);
    mover->is_direct = false;
    mover->needs_route = !(escapes & ESCAPE_DETOUR);
    return escapes & ESCAPE_DETOUR;
}

void scape_wait_for_detour(scape_world *world, uint32_t row)
{
    mover *mover = &world->movers[row];
    mover->waypoint = position_at(world, row);
    mover->is_direct = false;
    mover->needs_route = true;
}

vec2 scape_squeezing_wish(scape_world *world, uint32_t row, vec2 wish)
{
    uint32_t *rows = scape_borrow_rows(world, count_of(world, POOL_ACTORS));
    if (!rows) return wish;
    walker self = walker_at(world, row);
    float radius = world->bodies.radius[row];
    float speed = vec_length(wish);
    vec2 next = vec_step(position_at(world, row), wish, world->tick_seconds);
    uint32_t count = scape_space_near(world->ground, bodies_of(world), next, radius, rows);
    for (uint32_t index = 0; index < count; index++) {
        if (!stands_fast(&self, rows[index]) || !share_heights(&world->bodies, row, rows[index]))
            continue;
        vec2 away = vec_sub(next, position_at(world, rows[index]));
        float overlap = MAX(radius + world->bodies.radius[rows[index]] - vec_length(away), 0);
        wish = vec_step(wish, vec_unit_or(away, (vec2){0, 0}), overlap / world->tick_seconds);
    }
    release_rows(world, rows);
    return vec_limit(wish, speed);
}
