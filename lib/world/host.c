/* soundscape/host.h: what a host that owns space supplies. */
#include "soundscape/host.h"

#include "state/level.h"
#include "world/command.h"

scape_status scape_world_grid(const scape_world *world, scape_grid *grid, scape_error *error)
{
    REQUIRE(world, error);
    REQUIRE(grid, error);
    *grid = (scape_grid){world->state.grid_width, world->state.grid_height, world->cells};
    return SCAPE_OK;
}

static scape_status check_grid_size(const scape_world *world, uint32_t width, uint32_t height,
                                    scape_error *error)
{
    TRY(scape_check_range("width", width, 0, SCAPE_MAX_GRID_SIDE, error));
    TRY(scape_check_range("height", height, width > 0, width > 0 ? SCAPE_MAX_GRID_SIDE : 0, error));
    if (width * height <= world->capacities[POOL_CELLS]) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_LIMIT, "the grid has %u cells, and the world's max_cells is %u",
                (unsigned)(width * height), (unsigned)world->capacities[POOL_CELLS]);
}

scape_status scape_apply_grid(scape_world *world, const command *order, const cause *why,
                              scape_error *error)
{
    (void)why;
    uint32_t width = order->number;
    uint32_t height = order->option;
    TRY(check_grid_size(world, width, height, error));
    if (order->item_count != width * height || (order->item_count > 0 && order->stride != 1))
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "the cells do not match the grid's size");
    const uint8_t *cells = order->items;
    for (uint32_t cell = 0; cell < order->item_count; cell++)
        if (cells[cell] >= SCAPE_CELL_COUNT)
            return FAIL(error, SCAPE_ERROR_ARGUMENT,
                        "cell (%u, %u) is %u, which is no SCAPE_CELL_*", (unsigned)(cell % width),
                        (unsigned)(cell / width), (unsigned)cells[cell]);
    if (order->item_count > 0) memmove(world->cells, cells, order->item_count);
    scape_adopt_grid(world, width, height);
    return SCAPE_OK;
}

scape_status scape_world_set_grid(scape_world *world, const scape_grid *grid, scape_error *error)
{
    REQUIRE(world, error);
    REQUIRE(grid, error);
    TRY(check_grid_size(world, grid->width, grid->height, error));
    return SUBMIT(world, error, COMMAND_SET_GRID, .number = grid->width, .option = grid->height,
                  .items = grid->cells, .item_count = grid->width * grid->height, .stride = 1);
}

static scape_status check_placement(const scape_world *world, const scape_placement *placement,
                                    scape_error *error)
{
    actor *who;
    TRY(scape_get_actor(world, placement->actor, &who, error));
    TRY(scape_check_point(placement->pose.position, "position", error));
    TRY(scape_check_point(placement->pose.facing, "facing", error));
    TRY(scape_check_altitude(placement->pose.height, "height", error));
    TRY(scape_check_altitude(placement->elevation, "elevation", error));
    return scape_check_point(placement->velocity, "velocity", error);
}

static void place(scape_world *world, const scape_placement *placement)
{
    actor *who = find_actor(world, placement->actor);
    mover *mover = mover_of(world, who);
    mover->facing = vec_snap(vec_unit_or(vec_snap(placement->pose.facing), mover->facing));
    if (!(who->flags & ACTOR_HOSTED)) {
        mover->previous_facing = mover->facing;
        scape_set_altitude(world, who, placement->elevation, who->height);
        scape_place_near(world, who, placement->pose.position);
        return;
    }
    /* A step of the host's own walking leaves the route as it was. */
    uint8_t needs_route = mover->needs_route;
    scape_place(world, who, placement->pose.position);
    mover->needs_route = needs_route;
    scape_set_altitude(world, who, placement->elevation, placement->pose.height);
    who->previous_height = who->height;
    who->hosted_velocity = vec_snap(placement->velocity);
}

scape_status scape_apply_place(scape_world *world, const command *order, const cause *why,
                               scape_error *error)
{
    (void)why;
    scape_placement placement;
    for (uint32_t index = 0; index < order->item_count; index++) {
        read_item(order, index, &placement, sizeof placement);
        TRY(check_placement(world, &placement, error));
    }
    for (uint32_t index = 0; index < order->item_count; index++) {
        read_item(order, index, &placement, sizeof placement);
        place(world, &placement);
    }
    return SCAPE_OK;
}

scape_status scape_world_place(scape_world *world, const scape_placement *placements,
                               uint32_t count, size_t stride, scape_error *error)
{
    if (count > 0) REQUIRE_SIZE(stride, sizeof *placements, error);
    return SUBMIT(world, error, COMMAND_PLACE, .items = placements, .item_count = count,
                  .stride = stride);
}

scape_status scape_world_questions(const scape_world *world, const scape_question **questions,
                                   uint32_t *count, scape_error *error)
{
    REQUIRE(world, error);
    REQUIRE(questions, error);
    REQUIRE(count, error);
    if (!world->inquiry.is_open)
        return FAIL(error, SCAPE_ERROR_STATE, "no tick is asking anything");
    *questions = world->inquiry.questions;
    *count = world->inquiry.count;
    return SCAPE_OK;
}

scape_status scape_apply_answer(scape_world *world, const command *order, const cause *why,
                                scape_error *error)
{
    (void)why;
    inquiry *batch = &world->inquiry;
    if (!batch->is_open || batch->is_answered)
        return FAIL(error, SCAPE_ERROR_STATE, "no question is waiting for an answer");
    if (order->item_count != batch->count)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "%u answers for %u questions",
                    (unsigned)order->item_count, (unsigned)batch->count);
    for (uint32_t index = 0; index < batch->count; index++) {
        scape_answer answer;
        read_item(order, index, &answer, sizeof answer);
        if (!(answer.value >= 0 && answer.value <= 1))
            return FAIL(error, SCAPE_ERROR_ARGUMENT,
                        "answer %u has the value %g; it must be from 0 to 1", (unsigned)index,
                        (double)answer.value);
        TRY(scape_check_point(answer.point, "an answer's point", error));
        TRY(scape_check_altitude(answer.rise, "an answer's rise", error));
        batch->answers[index] =
            (scape_answer){snap_tiny(answer.value), vec_snap(answer.point), snap_tiny(answer.rise)};
    }
    batch->is_answered = true;
    return SCAPE_OK;
}

scape_status scape_world_answer(scape_world *world, const scape_answer *answers, uint32_t count,
                                scape_error *error)
{
    return SUBMIT(world, error, COMMAND_ANSWER, .items = answers, .item_count = count,
                  .stride = sizeof *answers);
}
