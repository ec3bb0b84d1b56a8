#include "combat/legs.h"

#include "combat/paths.h"
#include "space/lanes.h"
#include "state/music.h"

uint32_t scape_next_shot_with(const scape_world *world, uint32_t bits, uint32_t row, uint32_t end)
{
    return next_with_bits(world->flights.teams, bits, row, end);
}

static bool is_on_a_leg(const scape_world *world, uint32_t row)
{
    return are_shots_under_way(world) && !(world->flights.teams[row] & SHOT_WAITS);
}

float scape_shot_progress(const scape_world *world, uint32_t row)
{
    if (!is_on_a_leg(world, row)) return 0;
    /* The step of a spent one has been cut to where it lies. */
    if (!world->flights.teams[row]) return 1;
    /* A contact knows its place far better than its instant does. */
    const agenda *due = &world->agenda;
    if (due->current.kind == DUE_SHOT && current_row(due) == row) return due->current.share;
    float flown = share_of_tick(world, world->now_time) - leg_starts(world, row);
    float lasts = leg_lasts(world, row);
    return flown >= lasts ? 1 : MAX(flown, 0) / lasts;
}

vec2 scape_shot_place(const scape_world *world, uint32_t row)
{
    return vec_step(shot_position(world, row), shot_step(world, row),
                    scape_shot_progress(world, row));
}

/* A path runs ahead to the end of its leg. */
static void wind_back(const scape_world *world, uint32_t row, path *way)
{
    if (!is_on_a_leg(world, row) || way->next <= world->now) return;
    instant ends = {world->state.beat, world->state.time};
    if (way->next <= ends.beat)
        ends = (instant){way->next, MIN(time_of_beat(world, way->next), ends.time)};
    scape_fly(way, ends, (instant){world->now, MIN(world->now_time, ends.time)});
    way->anchor = vec_step(way->anchor, way->carried, scape_shot_progress(world, row) - 1);
}

float scape_shot_speed(const scape_world *world, uint32_t row)
{
    if (has_path(world, row)) {
        path way = *path_of(world, row);
        wind_back(world, row, &way);
        return way.speed;
    }
    float step = vec_length(shot_step(world, row));
    if (is_on_a_leg(world, row))
        step = world->flights.teams[row] & SHOT_IS_LATE ? world->scratch.legs[row].step
                                                        : step / MAX(leg_lasts(world, row), TINY);
    return step * (float)world->settings.tick_rate;
}

vec2 scape_shot_heading(const scape_world *world, uint32_t row)
{
    if (!has_path(world, row)) return world->shots[row].direction;
    path way = *path_of(world, row);
    wind_back(world, row, &way);
    return way.heading;
}

void scape_await_aim(scape_world *world, uint32_t row)
{
    if (!are_shots_under_way(world)) return;
    scratch *scratch = &world->scratch;
    uint32_t *teams = &world->flights.teams[row];
    if (!(*teams & SHOT_IS_LATE)) scratch->legs[row].from = shot_position(world, row);
    *teams = (*teams | SHOT_IS_LATE | SHOT_WAITS) & ~SHOT_MEETS_WALL;
    scratch->first_late_shot = MIN(scratch->first_late_shot, row);
    if (scratch->first_waiting == NO_ROW) scape_book_now(world, DUE_FLIGHT, 0);
    scratch->first_waiting = MIN(scratch->first_waiting, row);
    scratch->end_of_waiting = MAX(scratch->end_of_waiting, row + 1);
}

/* Gives a straight shot the step of a whole tick again, and the life that it has left. */
static void straighten(scape_world *world, uint32_t row)
{
    float step = scape_shot_speed(world, row) * world->tick_seconds;
    float *life = &world->shot_life[row];
    *life -= leg_lasts(world, row) * scape_shot_progress(world, row);
    /* A host's wall has cut its life short, and it is no longer going that way. */
    if (world->flights.teams[row] & SHOT_MEETS_WALL) *life = FLT_MAX;
    set_shot_step(world, row, vec_scale(world->shots[row].direction, step));
}

void scape_halt_shot(scape_world *world, uint32_t row)
{
    if (!is_on_a_leg(world, row)) return;
    vec2 place = scape_shot_place(world, row);
    if (has_path(world, row))
        wind_back(world, row, path_of(world, row));
    else if (world->flights.teams[row])
        straighten(world, row);
    scape_await_aim(world, row);
    set_shot_position(world, row, place);
    scape_unbook(world, DUE_SHOT, row);
    scape_advance_queue(world, row);
}
