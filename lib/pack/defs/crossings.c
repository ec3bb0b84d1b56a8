/* A flood from the entry gives each cell the fewest cells of pit that a player must have crossed
 * since last standing on floor or on a platform, and stops where that is more than a dash covers.
 * It errs toward the content: a diagonal step counts as one metre, and a platform is taken to be
 * everywhere along its travel at once. */
#include "pack/defs/crossings.h"

#include "pack/content.h"
#include "pack/defs/ability_def.h"
#include "pack/defs/actor_def.h"
#include "pack/defs/effect_def.h"
#include "pack/defs/game_def.h"
#include "pack/defs/move_def.h"
#include "pack/linker.h"
#include "soundscape/run.h"
#include "soundscape/space.h"

#define ANY_LEAP 250     /* metres, at which it is not worth checking */
#define LAST_STRIDE 0.5f /* metres that a player may walk over the edge before falling */

typedef struct crossing_cell {
    uint8_t leap; /* one more than the cells of pit crossed; 0 until it is reached */
    bool has_platform, is_queued;
} crossing_cell;

typedef struct crossing {
    const layout_def *layout;
    crossing_cell *cells;
    int32_t *queue; /* a ring, with room for every cell */
    int32_t area, first, count;
    int32_t longest_leap;
} crossing;

static bool moves_players(const action_list *actions)
{
    return scape_what_may_be_done(actions) & MAY_CARRY;
}

/* A springboard, say, whose reach only play can tell. */
static bool has_own_way_across(const room_def *room, linker *link)
{
    FOR_EACH (placed_prop, placed, room->props)
        if ((placed->kind == SCAPE_PROP_FIXTURE || placed->kind == SCAPE_PROP_TRIGGER) &&
            (!scape_link_can_read(link, &placed->fixture->header) ||
             moves_players(&placed->fixture->actions)))
            return true;
    FOR_EACH (const effect_def *, trait, room->player_traits) {
        if (!scape_link_can_read(link, &(*trait)->header) || changes_the_dash(*trait)) return true;
        for (uint32_t index = 0; index < trigger_count(*trait); index++)
            if (moves_players(&trigger_at(*trait, index)->actions)) return true;
    }
    return moves_players(&room->on_enter) || moves_players(&room->on_clear);
}

/* Any but the usual dash, whose reach is the player's own. */
static bool has_leap(const ability_list *abilities)
{
    FOR_EACH (const ability_def *, each, *abilities) {
        const ability_def *ability = *each;
        bool is_usual = (ability->may & MAY_DODGE) && ability->actions.count == 1 &&
                        ability->cooldown.formula && ability->charges.value == 1;
        if ((moves_players(&ability->actions) && !is_usual) ||
            (ability->move && ability->move->displaces))
            return true;
    }
    return false;
}

/* What a power-up may bring does not count, since a player can come without it. */
static bool has_leaping_ability(linker *link)
{
    if (!scape_link_is_sound(link)) return false;
    const scape_content *content = scape_link_content(link);
    FOR_EACH_DEF (any, content) {
        if (any->table == &scape_player_table && has_leap(&((const actor_def *)any)->abilities))
            return true;
        if (is_effect(any) && any->table != &scape_powerup_table &&
            has_leap(&((const effect_def *)any)->abilities))
            return true;
    }
    return has_leap(&((const game_def *)content->game)->abilities);
}

static float longest_dash(linker *link)
{
    if (has_leaping_ability(link)) return ANY_LEAP;
    uint32_t count;
    const def *const *players =
        scape_content_section(scape_link_content(link), &scape_player_table, &count);
    float longest = count > 0 ? 0 : ANY_LEAP;
    for (uint32_t index = 0; index < count; index++) {
        if (!scape_link_can_read(link, players[index])) return ANY_LEAP;
        const actor_def *player = (const actor_def *)players[index];
        FOR_EACH (const effect_def *, trait, player->traits)
            if (!scape_link_can_read(link, &(*trait)->header) || changes_the_dash(*trait))
                return ANY_LEAP;
        if (!player->dash) continue;
        /* With no pause between dashes, a player need never touch the ground. */
        if (!scape_link_can_read(link, &player->dash->header) || player->dash_cooldown.formula ||
            player->dash_cooldown.value <= player->dash->beats.value)
            return ANY_LEAP;
        longest = MAX(longest, (float)player->dash->distance.value);
    }
    return longest;
}

static int32_t line_within(float coordinate, int32_t side)
{
    return (int32_t)CLAMP(coordinate, 0, (float)(side - 1));
}

static int32_t cell_of(const layout_def *layout, vec2 point)
{
    return line_within(point.y, layout->height.most) * layout->width.most +
           line_within(point.x, layout->width.most);
}

static bool lay_platform(crossing *flood, const placed_prop *placed, linker *link)
{
    if (!scape_link_can_read(link, &placed->platform->header)) return false;
    int32_t width = flood->layout->width.most, height = flood->layout->height.most;
    float side = placed->platform->size;
    vec2 half = vec_scale(vec_is_zero(placed->size) ? (vec2){side, side} : placed->size, 0.499f);
    vec2 from = vec_is_zero(placed->at) ? (vec2){(float)width / 2, (float)height / 2} : placed->at;
    vec2 to = placed->platform->motion == MOTION_STILL ? from : vec_add(from, placed->travel);
    int32_t west = line_within(MIN(from.x, to.x) - half.x, width);
    int32_t east = line_within(MAX(from.x, to.x) + half.x, width);
    int32_t south = line_within(MAX(from.y, to.y) + half.y, height);
    for (int32_t y = line_within(MIN(from.y, to.y) - half.y, height); y <= south; y++)
        for (int32_t x = west; x <= east; x++) flood->cells[y * width + x].has_platform = true;
    return true;
}

static bool is_open(const layout_def *layout, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= layout->width.most || y >= layout->height.most) return false;
    uint8_t kind = layout->cells[y * layout->width.most + x];
    return kind != SCAPE_CELL_WALL && kind != SCAPE_CELL_COVER;
}

static void step_into(crossing *flood, int32_t at, int32_t leap_before)
{
    crossing_cell *cell = &flood->cells[at];
    bool is_void = flood->layout->cells[at] == SCAPE_CELL_PIT && !cell->has_platform;
    int32_t leap = is_void ? leap_before + 1 : 1;
    if (leap - 1 > flood->longest_leap || (cell->leap && cell->leap <= leap)) return;
    cell->leap = (uint8_t)leap;
    if (cell->is_queued) return;
    cell->is_queued = true;
    flood->queue[(flood->first + flood->count++) % flood->area] = at;
}

/* False if the content has taken too much work. */
static bool spread(crossing *flood, linker *link)
{
    const layout_def *layout = flood->layout;
    int32_t width = layout->width.most;
    step_into(flood, cell_of(layout, layout->entry), 0);
    for (uint32_t done = 1; flood->count > 0; done++) {
        int32_t at = flood->queue[flood->first];
        flood->first = (flood->first + 1) % flood->area;
        flood->count--;
        flood->cells[at].is_queued = false;
        int32_t x = at % width, y = at / width;
        for (int32_t next_y = y - 1; next_y <= y + 1; next_y++)
            for (int32_t next_x = x - 1; next_x <= x + 1; next_x++)
                if (is_open(layout, next_x, next_y) &&
                    (is_open(layout, next_x, y) || is_open(layout, x, next_y)))
                    step_into(flood, next_y * width + next_x, flood->cells[at].leap);
        if (done % 8 == 0 && !scape_link_spend(link, 1)) return false;
    }
    return true;
}

void scape_check_crossings(const room_def *room, linker *link)
{
    const layout_def *layout = room->layout;
    if (!layout->has_pit_before_door || has_own_way_across(room, link)) return;
    float dash = longest_dash(link);
    if (dash >= ANY_LEAP) return;
    crossing flood = {.layout = layout,
                      .area = layout->width.most * layout->height.most,
                      .longest_leap = (int32_t)(dash + LAST_STRIDE)};
    flood.cells = scape_link_allocate(link, (size_t)flood.area * sizeof *flood.cells);
    flood.queue = scape_link_allocate(link, (size_t)flood.area * sizeof *flood.queue);
    if (!flood.cells || !flood.queue) return;
    FOR_EACH (placed_prop, placed, room->props)
        if (placed->kind == SCAPE_PROP_PLATFORM && !lay_platform(&flood, placed, link)) return;
    if (!spread(&flood, link)) return;
    FOR_EACH (vec2, door, layout->doors)
        if (!flood.cells[cell_of(layout, *door)].leap)
            scape_link_error(link, &room->layout,
                             "the door at (%g, %g) lies beyond more pit than a dash of %g m "
                             "crosses; narrow the pit or add a platform",
                             (double)door->x, (double)door->y, (double)dash);
}
