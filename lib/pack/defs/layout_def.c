#include "pack/defs/layout_def.h"

#include "pack/linker.h"
#include "soundscape/run.h"
#include "soundscape/space.h"

#define COORDINATE RANGE(-SCAPE_MAX_GRID_SIDE, SCAPE_MAX_GRID_SIDE)

static const field point_fields[] = {
    FIELD(vec2, x, "x", REAL, "Metres east.", COORDINATE),
    FIELD(vec2, y, "y", REAL, "Metres south.", COORDINATE),
};

const field_table scape_point_table = {
    PART_TABLE(vec2, "point", point_fields),
    .doc = "Written `[x, y]`. A place is measured from the north-west corner of a layout that has "
           "`rows`, and from the middle of a generated one.",
    .is_tuple = true,
};

#define TIMING_WORDS WORDS("down_beat", "up_beat", "off_beat")

static const field platform_fields[] = {
    FIELD(platform_def, size, "size", REAL, "The side of its square, in metres.", RANGE(0.5, 100),
          .fallback = "2"),
    FIELD(platform_def, appears_on, "appears_on", CHOICES, "The song's events that bring it.",
          TIMING_WORDS),
    FIELD(platform_def, vanishes_on, "vanishes_on", CHOICES,
          "Those that take it away. One in both lists does each in turn.", TIMING_WORDS),
    FIELD(platform_def, motion, "motion", CHOICE,
          "`curve` puts it as far along its travel as the song's curve is; `shuttle` does that "
          "backward in every other bar.",
          WORDS("still", "curve", "shuttle")),
    DEF_FIELDS,
};

const field_table scape_platform_table = {
    DEF_TABLE(platform_def, "platform", platform_fields),
    .section = "platforms",
    .kind = SCAPE_KIND_PLATFORM,
    .doc = "Ground that comes, goes or moves with the music, and carries whoever stands on it.",
};

#define RANGE_OF(owner, member, usual, doc)                                                        \
    FIELD(owner, member, #member, STRUCT, doc, .table = &scape_int_range_table, .fallback = (usual))

static const field feature_fields[] = {
    FIELD(feature, ground, "ground", CHOICE, "What it is made of.",
          WORDS("wall", "cover", "pit", "slope"), .flags = FIELD_REQUIRED),
    RANGE_OF(feature, count, "1", "How many to try for; one that finds no place is left out."),
    RANGE_OF(feature, length, "1", "Cells."),
    RANGE_OF(feature, width, "1", "Cells."),
    FIELD(feature, lying, "lies", CHOICE, "Which way its length runs.",
          WORDS("any", "east", "south")),
    FIELD(feature, platforms, "platforms", DEF, "One of these crosses the width of each pit.",
          .flags = FIELD_LIST, .table = &scape_platform_table),
};

static void finish_feature(void *self, linker *link)
{
    feature *part = self;
    if (MIN(part->length.least, part->width.least) < 1 ||
        MAX(MAX(part->length.most, part->width.most), part->count.most) > MAX_GENERATED_SIDE)
        scape_link_error(link, self,
                         "\"length\" and \"width\" are from 1, and with \"count\" at most %d",
                         MAX_GENERATED_SIDE);
    if (part->platforms.count > 0 && part->ground != GROUND_PIT)
        scape_link_error(link, &part->platforms, "\"platforms\" need \"ground: pit\"");
}

static const field_table feature_table = {
    PART_TABLE(feature, "feature", feature_fields),
    .doc = "Boxes scattered over a generated layout, wherever they cut nothing off.",
    .finish = finish_feature,
};

#define POINTS_OF(member, most, doc)                                                               \
    FIELD(layout_def, member, #member, STRUCT, doc, .flags = FIELD_LIST,                           \
          .table = &scape_point_table, .most_items = (most))

static const field layout_fields[] = {
    FIELD(layout_def, rows, "rows", TEXT,
          "Draws it, a character a metre: `.` floor, `#` wall, `o` low cover, `_` pit, and `>` `v` "
          "`<` `^` slopes that run down that way. Without rows it is generated.",
          .flags = FIELD_LIST, .most_items = SCAPE_MAX_GRID_SIDE),
    RANGE_OF(layout_def, width, "24", "Generated: metres, with its walls, from 14 to 64."),
    RANGE_OF(layout_def, height, "18", "Generated: likewise."),
    FIELD(layout_def, shapes, "shapes", CHOICES, "Generated: its outline is one of these.",
          WORDS("box", "oval", "cross", "ell", "hourglass", "zigzag"), .fallback = "box"),
    FIELD(layout_def, passage, "passage", INT,
          "Generated: no way is narrower than this many metres, or than the room's largest body.",
          RANGE(1, 8), .fallback = "3"),
    FIELD(layout_def, features, "features", STRUCT, "Generated: added in order.",
          .flags = FIELD_LIST, .table = &feature_table, .most_items = 16),
    FIELD(layout_def, entry, "entry", STRUCT,
          "Drawn: where the players start. A generated layout leads from west to east.",
          .table = &scape_point_table),
    POINTS_OF(doors, 4, "Drawn: where its doors stand; it has no more than these."),
    POINTS_OF(spawns, 64, "Where enemies with no place of their own appear; by default anywhere."),
    POINTS_OF(counters, 16,
              "Where rewards and stocked shops stand, in turn; by default the middle."),
    DEF_FIELDS,
};

static bool read_row(const layout_def *layout, uint32_t y, uint8_t *cells, linker *link)
{
    static const char symbols[] = LAYOUT_SYMBOLS;
    const char *const *row = &layout->rows.items[y];
    size_t length = *row ? strlen(*row) : 0;
    for (size_t x = 0; x < length; x++) {
        const char *symbol = strchr(symbols, (*row)[x]);
        if (!symbol) {
            scape_link_error(link, row, "character %zu of this row is none of %s", x + 1, symbols);
            return false;
        }
        if (x < (size_t)layout->width.most) cells[x] = (uint8_t)(symbol - symbols);
    }
    if (length == (size_t)layout->width.most) return true;
    scape_link_error(link, row, "this row has %zu cells, and the first has %d", length,
                     (int)layout->width.most);
    return false;
}

/* -1 outside the layout. */
static int32_t cell_under(const layout_def *layout, vec2 point)
{
    bool is_inside = point.x >= 0 && point.y >= 0 && point.x < (float)layout->width.most &&
                     point.y < (float)layout->height.most;
    return is_inside ? (int32_t)point.y * layout->width.most + (int32_t)point.x : -1;
}

typedef struct flood {
    const uint8_t *cells;
    uint8_t *is_reached;
    int32_t *queue;
    int32_t count;
    uint32_t blocked_by; /* SCAPE_BLOCKED_* */
} flood;

static void flood_into(flood *flood, int32_t cell)
{
    if (cell < 0 || flood->is_reached[cell] || (flood->blocked_by >> flood->cells[cell] & 1))
        return;
    flood->is_reached[cell] = true;
    flood->queue[flood->count++] = cell;
}

/* Gives how many cells it reached. */
static int32_t flood_from_entry(const layout_def *layout, flood flood)
{
    int32_t width = layout->width.most;
    flood_into(&flood, cell_under(layout, layout->entry));
    for (int32_t next = 0; next < flood.count; next++) {
        int32_t cell = flood.queue[next];
        if (cell % width > 0) flood_into(&flood, cell - 1);
        if (cell % width < width - 1) flood_into(&flood, cell + 1);
        if (cell / width < layout->height.most - 1) flood_into(&flood, cell + width);
        flood_into(&flood, cell - width);
    }
    return flood.count;
}

static void sum_reached(const layout_def *layout, const uint8_t *is_reached, int32_t *sums)
{
    int32_t width = layout->width.most;
    for (int32_t y = 0, cell = 0; y < layout->height.most; y++)
        for (int32_t x = 0, in_row = 0; x < width; x++, cell++) {
            in_row += is_reached[cell];
            sums[cell] = in_row + (y > 0 ? sums[cell - width] : 0);
        }
}

/* Of the cells west of x and north of y. */
static int32_t reached_before(const layout_def *layout, int32_t x, int32_t y)
{
    return x > 0 && y > 0 ? layout->reached_up_to[(y - 1) * layout->width.most + x - 1] : 0;
}

/* The east and south edges are not included. */
static bool reaches_box(const layout_def *layout, int32_t west, int32_t north, int32_t east,
                        int32_t south)
{
    return west < east && north < south &&
           reached_before(layout, east, south) - reached_before(layout, west, south) >
               reached_before(layout, east, north) - reached_before(layout, west, north);
}

/* The first grid line at or past a coordinate, or else the side's last. */
static int32_t line_from(float coordinate, int32_t side)
{
    int32_t line = (int32_t)coordinate;
    return MIN(line + ((float)line < coordinate), side);
}

void scape_check_reachable(const layout_def *layout, const vec2 *point, linker *link)
{
    if (!layout->cells) return;
    int32_t cell = cell_under(layout, *point);
    int32_t x = (int32_t)point->x, y = (int32_t)point->y;
    if (cell >= 0 && reaches_box(layout, x, y, x + 1, y + 1)) return;
    scape_link_error(link, point, "(%g, %g) is %s", (double)point->x, (double)point->y,
                     cell < 0 ? "outside the layout" : "in a wall, or cut off from the entry");
}

void scape_check_box_reachable(const layout_def *layout, const vec2 *centre, vec2 size,
                               linker *link)
{
    if (!layout->cells || vec_is_zero(*centre)) return;
    int32_t west = (int32_t)MAX(centre->x - size.x / 2, 0);
    int32_t north = (int32_t)MAX(centre->y - size.y / 2, 0);
    int32_t east = line_from(centre->x + size.x / 2, layout->width.most);
    int32_t south = line_from(centre->y + size.y / 2, layout->height.most);
    if (!reaches_box(layout, west, north, east, south)) scape_check_reachable(layout, centre, link);
}

static void finish_drawn(layout_def *layout, linker *link)
{
    size_t width = layout->rows.items[0] ? strlen(layout->rows.items[0]) : 0;
    if (width == 0 || width > SCAPE_MAX_GRID_SIDE) {
        scape_link_error(link, &layout->rows,
                         "a row has from 1 to %d cells; quote one that starts with #",
                         SCAPE_MAX_GRID_SIDE);
        return;
    }
    layout->width = (int_range){(int32_t)width, (int32_t)width};
    layout->height = (int_range){(int32_t)layout->rows.count, (int32_t)layout->rows.count};
    size_t area = width * layout->rows.count;
    uint8_t *cells = scape_link_allocate(link, 2 * area);
    int32_t *queue = scape_link_allocate(link, area * sizeof *queue);
    if (!cells || !queue) return;
    bool is_read = true;
    for (uint32_t y = 0; y < layout->rows.count; y++)
        is_read &= read_row(layout, y, cells + y * width, link);
    if (!is_read) return;
    layout->cells = cells;
    flood flood = {cells, cells + area, queue, 0, SCAPE_BLOCKED_ON_FOOT};
    if (memchr(cells, SCAPE_CELL_PIT, area)) {
        flood_from_entry(layout, flood);
        FOR_EACH (vec2, door, layout->doors) {
            int32_t cell = cell_under(layout, *door);
            layout->has_pit_before_door |= cell >= 0 && !flood.is_reached[cell];
        }
        memset(flood.is_reached, 0, area);
    }
    /* Whether its pits can be crossed depends on each room's platforms. */
    flood.blocked_by = SCAPE_BLOCKED_BY_WALLS | SCAPE_BLOCKED_BY_COVER;
    int32_t reached = flood_from_entry(layout, flood);
    sum_reached(layout, cells + area, queue);
    layout->reached_up_to = queue;

    if (vec_is_zero(layout->entry) || layout->doors.count == 0) {
        scape_link_error(link, layout, "a layout with \"rows\" needs an \"entry\" and \"doors\"");
        return;
    }
    scape_check_reachable(layout, &layout->entry, link);
    if (reached == 0) return;
    FOR_EACH (vec2, point, layout->doors) scape_check_reachable(layout, point, link);
    FOR_EACH (vec2, point, layout->spawns) scape_check_reachable(layout, point, link);
    FOR_EACH (vec2, point, layout->counters) scape_check_reachable(layout, point, link);
}

static void check_side(const int_range *side, linker *link)
{
    if (side->least < LEAST_GENERATED_SIDE || side->most > MAX_GENERATED_SIDE)
        scape_link_error(link, side, "a generated layout is from %d to %d metres each way",
                         LEAST_GENERATED_SIDE, MAX_GENERATED_SIDE);
}

static void finish_layout(void *self, linker *link)
{
    layout_def *layout = self;
    if (layout->rows.count > 0) {
        if (layout->features.count > 0)
            scape_link_error(link, &layout->features,
                             "a layout has \"rows\" or \"features\", not both");
        finish_drawn(layout, link);
        return;
    }
    check_side(&layout->width, link);
    check_side(&layout->height, link);
    if (!vec_is_zero(layout->entry) || layout->doors.count > 0)
        scape_link_error(link, self,
                         "only a layout with \"rows\" sets its \"entry\" and \"doors\"");
    if (layout->shapes == 0) layout->shapes = 1 << ROOM_BOX;
}

const field_table scape_layout_table = {
    DEF_TABLE(layout_def, "layout", layout_fields),
    .section = "layouts",
    .doc = "The ground of a room, and its sites. A generated one is connected on foot throughout.",
    .finish = finish_layout,
};
