#include "state/level.h"

#include "base/hash.h"
#include "state/pools.h"

void scape_adopt_grid(scape_world *world, uint32_t width, uint32_t height)
{
    world_state *state = &world->state;
    state->grid_width = width;
    state->grid_height = height;
    /* Not a count, which after a rollback or a load could come again for other cells. */
    state->grid_version = (uint32_t)scape_hash(world->cells, (size_t)width * height,
                                               derive(state->grid_version, width));
    state->counts[POOL_CELLS] = width * height;
    state->counts[POOL_AREA_PARTS] = 0;
    scape_space_set_grid(world->ground, width, height, world->cells);
    FOR_EACH_ACTOR (who, world) {
        mover_of(world, who)->needs_route = true;
        if (!(who->flags & ACTOR_HOSTED)) scape_place_near(world, who, position_of(world, who));
    }
}

void scape_place(scape_world *world, actor *who, vec2 point)
{
    uint32_t row = row_of(world, who);
    point = within_bounds(point);
    world->bodies.x[row] = world->previous_x[row] = point.x;
    world->bodies.y[row] = world->previous_y[row] = point.y;
    world->movers[row].needs_route = true;
    scape_space_body_changed(world->ground, row);
}

void scape_place_near(scape_world *world, actor *who, vec2 point)
{
    scape_place(world, who,
                scape_space_settle(world->ground, within_bounds(point), radius_of(world, who),
                                   blocked_by(world, who)));
    /* Or the grid would be laid out for it on its first beat, which is the busiest tick. */
    bool asks_the_grid =
        !host_answers(world) && !player_of(world, who) && !def_of(world, who)->fixed;
    if (asks_the_grid)
        scape_space_expect(world->ground, radius_of(world, who), blocked_by(world, who));
}

bool scape_add_area_part(scape_world *world, const area_part *part)
{
    if (!has_room(world, POOL_AREA_PARTS)) return false;
    world->area_parts[scape_add_row(world, POOL_AREA_PARTS)] = *part;
    return true;
}

void scape_start_next_batch(scape_world *world)
{
    inquiry *batch = &world->inquiry;
    batch->count = 0;
    while (batch->served_count < batch->waiting_count) {
        if (!can_ask(world, MOST_QUESTIONS_AT_ONCE)) return;
        batch->ask_later(world, batch->waiting[batch->served_count++]);
    }
    batch->served_count = batch->waiting_count = 0;
}
