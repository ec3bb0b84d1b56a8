/* Checks on what hosts pass in. */
#include "world/world.h"

scape_status scape_check_between_ticks(const scape_world *world, scape_error *error)
{
    if (world->phase == 0) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_STATE,
                "a tick is waiting: answer its questions, then call scape_world_tick again");
}

scape_status scape_check_capacity(const char *what, size_t size, size_t capacity,
                                  scape_error *error)
{
    if (size <= capacity) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_LIMIT, "the %s takes %zu bytes, and the buffer has %zu", what,
                size, capacity);
}

scape_status scape_check_point(vec2 point, const char *what, scape_error *error)
{
    if (abs_real(point.x) <= SCAPE_MAX_COORDINATE && abs_real(point.y) <= SCAPE_MAX_COORDINATE)
        return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "%s is (%g, %g); each must be a number from -%d to %d",
                what, (double)point.x, (double)point.y, SCAPE_MAX_COORDINATE, SCAPE_MAX_COORDINATE);
}

scape_status scape_check_altitude(float metres, const char *what, scape_error *error)
{
    if (abs_real(metres) <= SCAPE_MAX_COORDINATE) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "%s is %g; it must be a number from -%d to %d", what,
                (double)metres, SCAPE_MAX_COORDINATE, SCAPE_MAX_COORDINATE);
}

scape_status scape_check_pitch(float degrees, scape_error *error)
{
    if (abs_real(degrees) <= 90) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "pitch is %g; it must be from -90 to 90 degrees",
                (double)degrees);
}

scape_status scape_check_metres(float metres, const char *what, scape_error *error)
{
    if (metres >= 0 && metres <= SCAPE_MAX_COORDINATE) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "%s is %g; it must be a number from 0 to %d", what,
                (double)metres, SCAPE_MAX_COORDINATE);
}

scape_status scape_check_def(const scape_content *content, scape_def id, scape_kind kind,
                             scape_error *error)
{
    if (scape_content_kind(content, id) == kind) return SCAPE_OK;
    if (id == 0)
        return FAIL(error, SCAPE_ERROR_NOT_FOUND,
                    "0 is not one of the %s; it is what scape_content_find gives when it finds "
                    "nothing",
                    scape_kind_section(kind));
    if (!content_def(content, id))
        return FAIL(error, SCAPE_ERROR_NOT_FOUND, "there is no definition %u among the %s",
                    (unsigned)id, scape_kind_section(kind));
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "\"%s\" is not one of the %s",
                scape_content_name(content, id), scape_kind_section(kind));
}

scape_status scape_get_actor(const scape_world *world, scape_entity id, actor **found,
                             scape_error *error)
{
    *found = find_present(world, id);
    if (*found) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_NOT_FOUND, "there is no actor %u%s", (unsigned)id,
                id != 0 && id <= world->state.last_id ? " any more" : "");
}

scape_status scape_get_enemy(const scape_world *world, scape_entity id, actor **found,
                             scape_error *error)
{
    TRY(scape_get_actor(world, id, found, error));
    if (!player_of(world, *found)) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "actor %u is a player, not an enemy", (unsigned)id);
}

scape_status scape_check_player(const scape_world *world, uint32_t player, scape_error *error)
{
    if (player < count_of(world, POOL_PLAYERS)) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "there is no player %u: the world has %u, from 0",
                (unsigned)player, (unsigned)count_of(world, POOL_PLAYERS));
}

scape_status scape_begin_listing(listing *list, void *items, size_t item_size, uint32_t capacity,
                                 size_t stride, uint32_t *count, scape_error *error)
{
    REQUIRE(count, error);
    if (items) REQUIRE_SIZE(stride, item_size, error);
    *count = 0;
    *list = (listing){items, items ? capacity : 0, stride, count};
    return SCAPE_OK;
}

scape_status scape_check_shape(const scape_shape *shape, scape_error *error)
{
    TRY(scape_check_range("kind", shape->kind, SCAPE_SHAPE_CIRCLE, SCAPE_SHAPE_BOX, error));
    TRY(scape_check_point(shape->origin, "origin", error));
    TRY(scape_check_point(shape->direction, "direction", error));
    TRY(scape_check_metres(shape->reach, "reach", error));
    TRY(scape_check_metres(shape->width, "width", error));
    return scape_check_metres(shape->degrees, "degrees", error);
}
