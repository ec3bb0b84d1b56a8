/* Projectiles in flight. A tick's common path reads only their packed columns. */
#include "combat/shots.h"

#include "combat/actions.h"
#include "combat/damage.h"
#include "combat/hazards.h"
#include "space/lanes.h"
#include "state/events.h"
#include "state/level.h"
#include "state/pools.h"

#define HOMING_SIGHT 8.0f
#define CONTACTS_AHEAD 6 /* whose rows are fetched while this one is dealt with */

static vec2 shot_position(const scape_world *world, uint32_t row)
{
    return (vec2){world->flights.x[row], world->flights.y[row]};
}

static vec2 shot_step(const scape_world *world, uint32_t row)
{
    return (vec2){world->flights.step_x[row], world->flights.step_y[row]};
}

static void set_step(scape_world *world, uint32_t row, vec2 step)
{
    world->flights.step_x[row] = step.x;
    world->flights.step_y[row] = step.y;
}

static inline void shorten_step(scape_world *world, uint32_t row, float share)
{
    set_step(world, row, vec_snap(vec_scale(shot_step(world, row), share)));
}

static void home_in(scape_world *world, uint32_t row)
{
    shot *flying = &world->shots[row];
    vec2 place = shot_position(world, row);
    scape_shape ahead = {SCAPE_SHAPE_CONE, place, flying->direction, HOMING_SIGHT, 0, 180};
    uint32_t count;
    uint32_t *rows = scape_select(world, &ahead, foes_of(&flying->cause), &flying->cause, &count);
    if (!rows) return;
    release_rows(world, rows);
    if (scape_keep_nearest(world, rows, count, place, 1) == 0) return;
    vec2 toward = vec_unit_or(vec_sub(position_at(world, rows[0]), place), flying->direction);
    float rate = scape_ballistics(world, definition(world, flying->def), &flying->cause).homing;
    flying->direction = scape_turn_toward(flying->direction, toward, rate * world->tick_seconds);
    set_step(world, row, vec_scale(flying->direction, vec_length(shot_step(world, row))));
}

static void aim(scape_world *world, uint32_t row)
{
    if (world->flights.teams[row] & SHOT_HOMES) home_in(world, row);
    if (!world->flights.teams[row])
        set_step(world, row, (vec2){0, 0});
    else if (world->shot_life[row] < 1)
        shorten_step(world, row, world->shot_life[row]);
}

void scape_aim_shots(scape_world *world)
{
    const shot_arrays flights = world->flights;
    for (uint32_t row = 0, count = count_of(world, POOL_SHOTS); row < count; row += LANES) {
        int_lanes teams = ints_load(flights.teams + row);
        int_lanes flies_straight = ints_are_zero(ints_and(teams, ints_all(SHOT_HOMES)));
        int_lanes is_ending = lanes_less(lanes_load(world->shot_life + row), lanes_all(1));
        uint32_t plain =
            mask_bits(ints_and_not(flies_straight, ints_or(is_ending, ints_are_zero(teams))));
        for (uint32_t bits = ~plain & live_bits(count - row); bits; bits &= bits - 1)
            aim(world, row + (uint32_t)lowest_bit(bits));
    }
}

void scape_ask_about_shots(scape_world *world)
{
    for (uint32_t row = 0; row < count_of(world, POOL_SHOTS); row++) {
        if (!world->flights.teams[row]) continue;
        vec2 from = shot_position(world, row);
        scape_question sweep =
            line_question(world->shot_ids[row], from, vec_add(from, shot_step(world, row)),
                          world->flights.radius[row]);
        ask(world, (asker){row, 0}, sweep);
    }
}

void scape_heed_shot_answers(scape_world *world)
{
    const inquiry *batch = &world->inquiry;
    for (uint32_t index = 0; index < batch->count; index++) {
        uint32_t row = batch->askers[index].row;
        if (batch->answers[index].value >= 1) continue;
        shorten_step(world, row, batch->answers[index].value);
        world->shot_life[row] = 1;
        world->shots[row].meets_wall = true;
    }
}

static inline void make_harmless(scape_world *world, uint32_t row)
{
    const projectile_def *kind = definition(world, world->shots[row].def);
    world->flights.teams[row] = 0;
    int64_t whole_ticks = kind->linger * world->settings.tick_rate / SCAPE_SECOND;
    world->shot_life[row] = (float)(1 + whole_ticks);
}

static inline void spend(scape_world *world, uint32_t row, vec2 place, uint32_t how)
{
    const shot *spent = &world->shots[row];
    make_harmless(world, row);
    scape_event *event = scape_emit_caused(world, SCAPE_EVENT_SHOT_SPENT, &spent->cause, NULL);
    event->target = world->shot_ids[row];
    event->def = spent->def;
    event->point = place;
    event->detail = how;

    const projectile_def *kind = definition(world, spent->def);
    if (!kind->burst) return;
    context about = context_at(world, &spent->cause, place, spent->direction);
    if (scape_lengthen_chain(world, &about.cause)) scape_strike_with(world, kind->burst, &about);
}

/* A piercing shot stays inside its victim for several ticks, and must pass it only once. */
static bool can_hit(scape_world *world, uint32_t row, const actor *victim, bool ever_pierces)
{
    if (!can_be_hit(world, victim)) return false;
    if (!ever_pierces) return true;
    const cause *why = &world->shots[row].cause;
    return scape_claim_victim(world, (uint32_t)why->key, entity_of(world, victim),
                              world->now + beats(4), why);
}

/* True if the shot ends there. */
static bool meet_body(scape_world *world, uint32_t row, actor *victim, vec2 place)
{
    shot *flying = &world->shots[row];
    const projectile_def *kind = definition(world, flying->def);
    const weapon_def *weapon = definition(world, flying->cause.weapon);
    if (!can_hit(world, row, victim, kind->pierce > 0 || (weapon && weapon->combined.pierce > 0)))
        return false;
    context hit = context_at(world, &flying->cause, place, flying->direction);
    hit.target = victim;
    blow what = {flying->def, kind->burst ? NULL : &kind->damage, false, &kind->on_hit};
    scape_land(world, &what, &hit);
    if (flying->pierces_left == 0) return true;
    flying->pierces_left--;
    return false;
}

static void follow_contacts(scape_world *world, shot_contact contact)
{
    uint32_t row = contact.shot;
    while (world->flights.teams[row]) {
        vec2 place = vec_step(shot_position(world, row), shot_step(world, row), contact.share);
        bool is_wall = contact.body == NO_BODY;
        if (is_wall || meet_body(world, row, &world->actors[contact.body], place)) {
            shorten_step(world, row, contact.share);
            spend(world, row, place, is_wall ? SCAPE_SPENT_ON_WALL : SCAPE_SPENT_ON_TARGET);
        } else if (!scape_space_next_contact(world->ground, bodies_of(world), &world->flights,
                                             &contact)) {
            return;
        }
    }
}

static inline lanes add_to_four(float *values, lanes added)
{
    lanes after = lanes_add(lanes_load(values), added);
    lanes_store(values, after);
    return after;
}

/* Returns how many have lingered long enough, and lists them in `gone`. */
static uint32_t take_steps(scape_world *world, uint32_t count, uint32_t *gone)
{
    const shot_arrays flights = world->flights;
    float *life = world->shot_life;
    uint32_t ended = 0;
    size_t first = 0;
    for (; first + LANES <= count; first += LANES) {
        add_to_four(flights.x + first, lanes_load(flights.step_x + first));
        add_to_four(flights.y + first, lanes_load(flights.step_y + first));
        lanes left = add_to_four(life + first, lanes_all(-1));
        ended += list_lanes(gone + ended, (uint32_t)first,
                            mask_bits(lanes_less(lanes_all(TINY), left)) ^ 0xF);
    }
    for (; first < count; first++) {
        flights.x[first] += flights.step_x[first];
        flights.y[first] += flights.step_y[first];
        if (--life[first] <= TINY) gone[ended++] = (uint32_t)first;
    }
    keep_rows(world, gone, ended);
    uint32_t lingered = 0;
    for (uint32_t index = 0; index < ended; index++) {
        uint32_t row = gone[index];
        if (!flights.teams[row])
            gone[lingered++] = row;
        else
            spend(world, row, shot_position(world, row),
                  world->shots[row].meets_wall ? SCAPE_SPENT_ON_WALL : SCAPE_SPENT_OUT_OF_RANGE);
    }
    release_rows(world, gone);
    return lingered;
}

void scape_fly_shots(scape_world *world)
{
    /* Shots fired on the way, by a trigger, take their first step on the next tick. */
    uint32_t count = world->flights.count = count_of(world, POOL_SHOTS);
    if (count == 0) return;
    shot_contact *contacts = world->scratch.contacts;
    uint32_t met =
        scape_space_sweep_shots(world->ground, bodies_of(world), &world->flights, contacts);
    for (uint32_t index = 0; index < met; index++) {
        const shot_contact *later = &contacts[MIN(index + CONTACTS_AHEAD, met - 1)];
        prefetch(&world->shots[later->shot].cause);
        prefetch(&world->shots[later->shot].pierces_left);
        uint32_t victim = later->body == NO_BODY ? 0 : later->body;
        prefetch(&world->actors[victim].health);
        prefetch(&world->actors[victim].mercy_until);
        prefetch(&world->minds[victim].known);
        prefetch(&world->minds[victim].memories[SCAPE_SENSE_DAMAGE]);
        follow_contacts(world, contacts[index]);
    }
    uint32_t *gone = scape_borrow_rows(world, count);
    scape_remove_rows(world, POOL_SHOTS, gone, take_steps(world, count, gone));
}

void scape_end_shots(scape_world *world, scape_entity source)
{
    for (uint32_t row = 0; row < count_of(world, POOL_SHOTS); row++)
        if (world->flights.teams[row] && (!source || world->shots[row].cause.source == source))
            make_harmless(world, row);
}
