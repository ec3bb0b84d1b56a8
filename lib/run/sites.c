#include "run/sites.h"

#include "run/generator.h"
#include "run/props.h"
#include "state/level.h"
#include "state/pools.h"

#define COUNTER_ROW_GAP 3.0f

void scape_add_site(scape_world *world, uint32_t kind, vec2 point)
{
    if (has_room(world, POOL_SITES))
        world->sites[scape_add_row(world, POOL_SITES)] = (scape_site){kind, within_bounds(point)};
}

static void add_sites(scape_world *world, uint32_t kind, const point_list *points)
{
    FOR_EACH (vec2, point, *points) scape_add_site(world, kind, scape_place_in_room(world, *point));
}

void scape_build_ground(scape_world *world, const room_def *room, uint32_t doors)
{
    const layout_def *layout = room->layout;
    if (layout->cells) {
        uint32_t width = (uint32_t)layout->width.most;
        memcpy(world->cells, layout->cells, (size_t)width * layout->rows.count);
        scape_adopt_grid(world, width, layout->rows.count);
        scape_add_site(world, SCAPE_SITE_ENTRY, layout->entry);
        add_sites(world, SCAPE_SITE_DOOR, &layout->doors);
    } else {
        scape_generate_ground(world, room, doors);
    }
    add_sites(world, SCAPE_SITE_SPAWN, &layout->spawns);
    add_sites(world, SCAPE_SITE_COUNTER, &layout->counters);
    if (layout->counters.count == 0) scape_add_site(world, SCAPE_SITE_COUNTER, arena_centre(world));
}

uint32_t scape_count_sites(const scape_world *world, uint32_t kind)
{
    uint32_t count = 0;
    for (uint32_t row = 0; row < count_of(world, POOL_SITES); row++)
        count += world->sites[row].kind == kind;
    return count;
}

vec2 scape_site_at(const scape_world *world, uint32_t kind, uint32_t index)
{
    uint32_t count = scape_count_sites(world, kind);
    if (count == 0) {
        if (kind == SCAPE_SITE_ENTRY) return (vec2){0, 0};
        return scape_site_at(
            world, kind == SCAPE_SITE_COUNTER ? SCAPE_SITE_SPAWN : SCAPE_SITE_ENTRY, index);
    }
    index %= count;
    const scape_site *site = world->sites;
    while (site->kind != kind || index-- > 0) site++;
    return site->point;
}

vec2 scape_claim_counter(scape_world *world)
{
    uint32_t index = world->state.run.counters_used++;
    vec2 point = scape_site_at(world, SCAPE_SITE_COUNTER, index);
    /* Once they run out, further rows form to the north and south in turn. */
    uint32_t round = index / MAX(scape_count_sites(world, SCAPE_SITE_COUNTER), 1);
    uint32_t rows_out = (round + 1) / 2;
    point.y += (round % 2 ? -COUNTER_ROW_GAP : COUNTER_ROW_GAP) * (float)rows_out;
    return point;
}

vec2 scape_place_in_room(const scape_world *world, vec2 written)
{
    const room_def *room = room_of(world);
    bool is_drawn = room && room->layout && room->layout->cells;
    return is_drawn && !vec_is_zero(written) ? written : vec_add(arena_centre(world), written);
}

vec2 scape_firm_point(const scape_world *world, vec2 point, float radius)
{
    point = within_bounds(point);
    scape_space_nearest_fit(world->ground, &point, radius, SCAPE_BLOCKED_ON_FOOT);
    return point;
}

bool scape_can_walk_to(scape_world *world, vec2 point, float radius)
{
    vec2 entry = scape_firm_point(world, scape_site_at(world, SCAPE_SITE_ENTRY, 0), radius);
    scape_question asked = {SCAPE_QUESTION_REACH, 0, SCAPE_BLOCKED_ON_FOOT, radius, entry,
                            within_bounds(point)};
    scape_answer answer;
    scape_space_answer(world->ground, &asked, &answer, 1);
    return answer.value > 0;
}
