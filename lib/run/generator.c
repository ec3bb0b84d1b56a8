/* A room's ground is made in two steps. First an outline is cut from a box, with a way kept open
 * from the entry in the west to the doors in the east. Then the layout's features are tried at
 * random places, and an obstacle is kept only if the room's widest body can still reach all the
 * floor. */
#include "run/generator.h"

#include "run/board.h"
#include "run/platforms.h"
#include "run/props.h"
#include "run/sites.h"
#include "state/level.h"

#define TRIES_PER_BOX 12
#define SPARE_TRIES 60 /* for the one large box that has few places to lie */
#define DOOR_SPACING 3
#define LANDING 4 /* cells kept free inside the entry and the doors */

typedef struct draft {
    scape_world *world;
    random_stream dice;
    int32_t width, height;
    cell_box body; /* the widest that must get everywhere, standing at the entry */
    board open;    /* to walkers */
    board plain;   /* floor that no feature has taken or may take */
} draft;

/* The part of a box that is inside the outer wall. */
static cell_box inside(const draft *ground, cell_box box)
{
    int32_t west = CLAMP(box.x, 1, ground->width - 1);
    int32_t north = CLAMP(box.y, 1, ground->height - 1);
    int32_t east = CLAMP(box.x + box.width, west, ground->width - 1);
    int32_t south = CLAMP(box.y + box.height, north, ground->height - 1);
    return (cell_box){west, north, east - west, south - north};
}

/* So many rows about the middle one. */
static cell_box middle_strip(const draft *ground, int32_t x, int32_t width, int32_t height)
{
    return inside(ground, (cell_box){x, (ground->height - height) / 2, width, height});
}

static void cut(draft *ground, int32_t x, int32_t width, bool is_south)
{
    int32_t depth = random_int(&ground->dice, ground->height / 5, ground->height / 3) + 1;
    cell_box box = {x, is_south ? ground->height - depth : 0, width, depth};
    scape_board_set(&ground->open, inside(ground, box), false);
}

static void cut_corner(draft *ground, bool is_east, bool is_south, int32_t width)
{
    cut(ground, is_east ? ground->width - width : 0, width, is_south);
}

static void cut_to_oval(draft *ground)
{
    for (int32_t y = 0; y < ground->height; y++) {
        float down = ((float)y + 0.5f) / (float)ground->height * 2 - 1;
        int32_t inset = (int32_t)((1 - sqrtf(1 - down * down)) * (float)ground->width / 2.5f);
        cell_box row = {inset, y, ground->width - 2 * inset, 1};
        ground->open.rows[y] &= box_columns(row);
    }
}

static void cut_outline(draft *ground, uint32_t shapes)
{
    uint32_t shape;
    do shape = random_below(&ground->dice, ROOM_SHAPE_COUNT);
    while (!(shapes >> shape & 1));
    uint32_t corner = random_below(&ground->dice, 4);
    int32_t notch = random_int(&ground->dice, ground->width / 7, ground->width / 4);
    int32_t third = ground->width / 3;
    switch ((room_shape)shape) {
    case ROOM_OVAL: cut_to_oval(ground); break;
    case ROOM_CROSS:
        for (corner = 0; corner < 4; corner++)
            cut_corner(ground, corner & 1, corner & 2, notch + 1);
        break;
    case ROOM_ELL: cut_corner(ground, corner & 1, corner & 2, third + notch / 2); break;
    case ROOM_HOURGLASS:
        cut(ground, (ground->width - notch) / 2, notch, false);
        cut(ground, (ground->width - notch) / 2, notch, true);
        break;
    case ROOM_ZIGZAG:
        cut(ground, third - notch / 2, notch, corner & 1);
        cut(ground, 2 * third - notch / 2, notch, !(corner & 1));
        break;
    default: break;
    }
}

static void keep_free(draft *ground, vec2 offset, int32_t width, int32_t height)
{
    cell_box box = {(ground->width - width) / 2 + (int32_t)offset.x,
                    (ground->height - height) / 2 + (int32_t)offset.y, width, height};
    scape_board_set(&ground->plain, inside(ground, box), false);
}

/* The outline, with a way kept open from the entry to the doors, less what the body cannot reach.
 */
static void shape_ground(draft *ground, const room_def *room, int32_t doors)
{
    int32_t passage = ground->body.width;
    int32_t landing = MAX(LANDING, passage);
    cell_box entry = middle_strip(ground, 1, landing, MAX(landing, SCAPE_MAX_PLAYERS + 2));
    cell_box exits = middle_strip(ground, ground->width - 1 - landing, landing,
                                  MAX(landing, doors * DOOR_SPACING + 1));
    scape_board_set(&ground->open, middle_strip(ground, 0, ground->width, ground->height), true);
    cut_outline(ground, room->layout->shapes);
    scape_board_set(&ground->open, middle_strip(ground, 0, ground->width, landing), true);
    scape_board_set(&ground->open, entry, true);
    scape_board_set(&ground->open, exits, true);
    scape_board_sweep(&ground->open, ground->height, ground->body, &ground->plain);
    ground->open = ground->plain;

    scape_board_set(&ground->plain, entry, false);
    scape_board_set(&ground->plain, exits, false);
    if (room->layout->counters.count == 0) keep_free(ground, (vec2){0, 0}, 8, 4);
    FOR_EACH (vec2, counter, room->layout->counters) keep_free(ground, *counter, 8, 4);
    FOR_EACH (placed_prop, thing, room->props)
        keep_free(ground, thing->at, thing->kind == SCAPE_PROP_OFFER ? 8 : 4, 4);
}

static void paint(draft *ground, const board *where, cell_box box, uint8_t kind)
{
    for (int32_t y = box.y; y < box.y + box.height; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++)
            if (board_has(where, x, y)) ground->world->cells[y * ground->width + x] = kind;
}

/* Whether all that would stay open could still be reached by the widest body. */
static bool leaves_all_connected(const draft *ground, cell_box box)
{
    board left = ground->open;
    scape_board_set(&left, box, false);
    board swept;
    scape_board_sweep(&left, ground->height, ground->body, &swept);
    return memcmp(&left, &swept, (size_t)ground->height * sizeof left.rows[0]) == 0;
}

/* An obstacle may merge into the outline, but a slope, or a pit to be crossed, lies in the open. */
static bool can_lay(const draft *ground, const feature *part, cell_box box)
{
    if (part->ground == GROUND_SLOPE) return scape_board_holds(&ground->plain, box);
    if (part->platforms.count > 0 && !scape_board_holds(&ground->plain, box)) return false;
    for (int32_t y = box.y; y < box.y + box.height; y++)
        if (ground->open.rows[y] & ~ground->plain.rows[y] & box_columns(box)) return false;
    return scape_board_touches(&ground->plain, box) && leaves_all_connected(ground, box);
}

static void bridge(draft *ground, const feature *part, cell_box box, bool lies_east)
{
    uint32_t drawn = random_below(&ground->dice, part->platforms.count);
    const platform_def *kind = part->platforms.items[drawn];
    vec2 across = lies_east ? (vec2){0, 1} : (vec2){1, 0};
    float spare = MAX((float)(lies_east ? box.height : box.width) - kind->size, 0);
    placed_prop platform = {
        .platform = kind,
        .at = {(float)box.x + (float)box.width / 2, (float)box.y + (float)box.height / 2},
        .size = {kind->size, kind->size},
    };
    if (kind->motion == MOTION_STILL) {
        platform.size = vec_step(platform.size, across, spare);
    } else {
        platform.at = vec_step(platform.at, across, -spare / 2);
        platform.travel = vec_scale(across, spare);
    }
    scape_add_platform(ground->world, &platform, platform.at, ground->dice);
}

static bool try_feature(draft *ground, const feature *part)
{
    static const uint8_t kinds[] = {[GROUND_WALL] = SCAPE_CELL_WALL,
                                    [GROUND_COVER] = SCAPE_CELL_COVER,
                                    [GROUND_PIT] = SCAPE_CELL_PIT,
                                    [GROUND_SLOPE] = SCAPE_CELL_SLOPE_EAST};
    random_stream *dice = &ground->dice;
    int32_t length = random_int(dice, part->length.least, part->length.most);
    int32_t width = random_int(dice, part->width.least, part->width.most);
    uint32_t turns = random_below(dice, 4);
    bool lies_east = part->lying == LIES_ANY ? turns % 2 == 0 : part->lying == LIES_EAST;
    cell_box box = {0, 0, lies_east ? length : width, lies_east ? width : length};
    box.x = random_int(dice, 1, MAX(ground->width - 1 - box.width, 1));
    box.y = random_int(dice, 1, MAX(ground->height - 1 - box.height, 1));
    box = inside(ground, box);
    if (!can_lay(ground, part, box)) return false;

    uint8_t kind = kinds[part->ground];
    if (part->ground == GROUND_SLOPE)
        kind = (uint8_t)(kind + (turns & 2) + !lies_east);
    else
        scape_board_set(&ground->open, box, false);
    paint(ground, &ground->plain, box, kind);
    scape_board_set(&ground->plain, box, false);
    if (part->platforms.count > 0) bridge(ground, part, box, lies_east);
    return true;
}

static void scatter(draft *ground, const feature *part)
{
    int32_t count = random_int(&ground->dice, part->count.least, part->count.most);
    for (int32_t tries = SPARE_TRIES + count * TRIES_PER_BOX; count > 0 && tries > 0; tries--)
        count -= try_feature(ground, part);
}

void scape_generate_ground(scape_world *world, const room_def *room, uint32_t doors)
{
    const layout_def *layout = room->layout;
    draft ground = {.world = world, .dice = key_in_room(world, PART_LAYOUT, 0)};
    ground.width = random_int(&ground.dice, layout->width.least, layout->width.most);
    ground.height = random_int(&ground.dice, layout->height.least, layout->height.most);
    int32_t passage = MAX(layout->passage, (int32_t)(2 * room->encounter.largest_radius) + 1);
    ground.body = middle_strip(&ground, 1, passage, passage);
    shape_ground(&ground, room, (int32_t)doors);

    memset(world->cells, SCAPE_CELL_WALL, (size_t)ground.width * (size_t)ground.height);
    paint(&ground, &ground.open, (cell_box){0, 0, ground.width, ground.height}, SCAPE_CELL_FLOOR);
    FOR_EACH (feature, part, layout->features) scatter(&ground, part);
    scape_adopt_grid(world, (uint32_t)ground.width, (uint32_t)ground.height);

    float middle = (float)ground.height / 2;
    scape_add_site(world, SCAPE_SITE_ENTRY, (vec2){2.5f, middle}, 0);
    for (uint32_t door = 0; door < doors; door++) {
        float offset = ((float)door - (float)(doors - 1) / 2) * DOOR_SPACING;
        scape_add_site(world, SCAPE_SITE_DOOR, (vec2){(float)ground.width - 2.5f, middle + offset},
                       0);
    }
}
