#include "room_picture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "picture.h"

enum { MARGIN = 40, KEY_HEIGHT = 30, LEAST_WIDTH = 760, MOST_LABELS = 300 };

/* The grounds are in the order of their symbols. */
static const char symbols[] = ".#o_>v<^";
enum {
    INK_PAPER,
    INK_FLOOR,
    INK_WALL,
    INK_COVER,
    INK_PIT,
    INK_SLOPE,
    INK_CUT_OFF,
    INK_WAY,
    INK_FOE,
    INK_PROP,
    INK_STRAY,
    INK_GRID,
    INK_TEXT,
    INK_COUNT
};
static const uint32_t palette[INK_COUNT] = {0xFFFFFF, 0xF1EBDA, 0x3B3F4A, 0xB08D57, 0x5B8FC7,
                                            0xCFE0B4, 0xF2C4C4, 0x0A8F3C, 0xD62828, 0x8A3FC7,
                                            0x969696, 0xDDD5C0, 0x000000};
static const char *const ink_names[] = {NULL,      "floor", "wall",       "cover",
                                        "pit",     "slope", "cut off",    "ways",
                                        "enemies", "props", "passed over"};

typedef struct room_drawing {
    picture image;
    const scape_map *map;
    const scape_map_info *info;
    int scale; /* pixels to a metre */
} room_drawing;

static scape_vec2 pixel_at(const room_drawing *room, scape_vec2 metres)
{
    return (scape_vec2){MARGIN + metres.x * (float)room->scale,
                        MARGIN + metres.y * (float)room->scale};
}

static bool is_on_map(const scape_map_info *info, scape_vec2 point)
{
    return point.x >= 0 && point.y >= 0 && point.x < (float)info->width &&
           point.y < (float)info->height;
}

/* For each cell, whether walls and cover leave a way to it from the entry. NULL with no entry. */
static bool *find_reached(const scape_map *map, const scape_map_info *info)
{
    const scape_map_object *entry;
    for (uint32_t i = 0; (entry = scape_map_object_at(map, i)); i++)
        if (strcmp(entry->role, "entry") == 0 && is_on_map(info, entry->centre)) break;
    if (!entry) return NULL;
    size_t area = (size_t)info->width * (size_t)info->height;
    bool *is_reached = allocated(calloc(area, sizeof *is_reached));
    int *queue = allocated(calloc(area, sizeof *queue));
    size_t count = 1;
    queue[0] = (int)entry->centre.y * info->width + (int)entry->centre.x;
    is_reached[queue[0]] = true;
    for (size_t next = 0; next < count; next++) {
        for (int way = 0; way < 4; way++) {
            int x = queue[next] % info->width + (way == 0) - (way == 2);
            int y = queue[next] / info->width + (way == 1) - (way == 3);
            if (!is_on_map(info, (scape_vec2){(float)x, (float)y})) continue;
            if (is_reached[y * info->width + x] || strchr("#o", info->rows[y][x])) continue;
            queue[count] = y * info->width + x;
            is_reached[queue[count++]] = true;
        }
    }
    free(queue);
    return is_reached;
}

/* A chevron that points downhill. `way` counts quarter turns from east. */
static void draw_slope(room_drawing *room, int x, int y, int way)
{
    scape_vec2 down = {(float)((way == 0) - (way == 2)) / 5, (float)((way == 1) - (way == 3)) / 5};
    scape_vec2 middle = {(float)x + 0.5F, (float)y + 0.5F};
    scape_vec2 tip = pixel_at(room, (scape_vec2){middle.x + down.x / 2, middle.y + down.y / 2});
    for (int side = -1; side <= 1; side += 2) {
        scape_vec2 tail = {middle.x - down.x / 2 + down.y * (float)side,
                           middle.y - down.y / 2 + down.x * (float)side};
        draw_line(&room->image, tip, pixel_at(room, tail), INK_STRAY);
    }
}

static void draw_ground(room_drawing *room)
{
    enum { LEAST_SCALE_FOR_DETAIL = 8 };
    const scape_map_info *info = room->info;
    bool *is_reached = find_reached(room->map, info);
    int scale = room->scale;
    int line = scale >= LEAST_SCALE_FOR_DETAIL;
    draw_box(&room->image, MARGIN - 1, MARGIN - 1, info->width * scale + 2,
             info->height * scale + 2, INK_GRID);
    for (int y = 0; y < info->height; y++) {
        for (int x = 0; x < info->width; x++) {
            int ground = INK_FLOOR + (int)(strchr(symbols, info->rows[y][x]) - symbols);
            int ink = ground < INK_SLOPE ? ground : INK_SLOPE;
            if (ink == INK_FLOOR && is_reached && !is_reached[y * info->width + x])
                ink = INK_CUT_OFF;
            int gap = ink == INK_WALL ? 0 : line;
            draw_box(&room->image, MARGIN + x * scale, MARGIN + y * scale, scale - gap, scale - gap,
                     (uint8_t)ink);
            if (ink == INK_SLOPE && line) draw_slope(room, x, y, ground - INK_SLOPE);
        }
    }
    free(is_reached);
}

static void draw_rulers(room_drawing *room)
{
    int step = 5;
    while (step * room->scale < text_width("000000")) step *= 2;
    for (int metres = 0; metres <= room->info->width || metres <= room->info->height;
         metres += step) {
        char text[16];
        snprintf(text, sizeof text, "%d", metres);
        int width = text_width(text);
        int along = MARGIN + metres * room->scale;
        if (metres <= room->info->width) {
            draw_box(&room->image, along, MARGIN - 5, 1, 5, INK_TEXT);
            draw_text(&room->image, along + 1 - width / 2, MARGIN - 18, text, INK_TEXT);
        }
        if (metres <= room->info->height) {
            draw_box(&room->image, MARGIN - 5, along, 5, 1, INK_TEXT);
            draw_text(&room->image, MARGIN - 6 - width, along - LETTER_HEIGHT / 2, text, INK_TEXT);
        }
    }
}

static void draw_key(picture *image)
{
    int y = image->height - KEY_HEIGHT + LETTER_HEIGHT / 2;
    for (int ink = INK_FLOOR, x = MARGIN; ink <= INK_STRAY; ink++) {
        draw_box(image, x, y, LETTER_HEIGHT, LETTER_HEIGHT, (uint8_t)ink);
        draw_text(image, x + LETTER_HEIGHT + 3, y, ink_names[ink], INK_TEXT);
        x += text_width(ink_names[ink]) + 2 * LETTER_HEIGHT + 3;
    }
}

/* INK_PAPER for ground, which is drawn already, and for notes and scenery. */
static uint8_t ink_of(const scape_map_object *object)
{
    static const struct {
        const char *role;
        uint8_t ink;
    } inks[] = {{"entry", INK_WAY},     {"door", INK_WAY},     {"spawn", INK_FOE},
                {"enemy", INK_FOE},     {"patrol", INK_FOE},   {"wander", INK_FOE},
                {"spawner", INK_FOE},   {"counter", INK_PROP}, {"trigger", INK_PROP},
                {"platform", INK_PROP}, {"shop", INK_PROP},    {"fixture", INK_PROP},
                {"pickup", INK_PROP},   {"", INK_STRAY}};
    bool is_art = object->shape == SCAPE_MAP_TILE || object->shape == SCAPE_MAP_TEXT;
    if (is_art && !*object->role && !*object->class_name) return INK_PAPER;
    for (size_t i = 0; i < sizeof inks / sizeof *inks; i++)
        if (strcmp(object->role, inks[i].role) == 0) return inks[i].ink;
    return INK_PAPER;
}

/* The nth of `count` points round an ellipse, from the corners of its box. */
static scape_vec2 on_ellipse(const scape_map_object *object, uint32_t nth, uint32_t count)
{
    const scape_vec2 *corner = object->points;
    float angle = 2 * (float)M_PI * (float)nth / (float)count;
    float along = cosf(angle) / 2, across = sinf(angle) / 2;
    return (scape_vec2){object->centre.x + (corner[1].x - corner[0].x) * along +
                            (corner[3].x - corner[0].x) * across,
                        object->centre.y + (corner[1].y - corner[0].y) * along +
                            (corner[3].y - corner[0].y) * across};
}

static void draw_outline(room_drawing *room, const scape_map_object *object, uint8_t ink)
{
    enum { ELLIPSE_POINTS = 32 };
    bool is_round = object->shape == SCAPE_MAP_ELLIPSE;
    uint32_t count = is_round ? ELLIPSE_POINTS : object->point_count;
    for (uint32_t i = object->shape == SCAPE_MAP_POLYLINE; i < count; i++) {
        uint32_t before = (i + count - 1) % count;
        scape_vec2 from = is_round ? on_ellipse(object, before, count) : object->points[before];
        scape_vec2 to = is_round ? on_ellipse(object, i, count) : object->points[i];
        draw_line(&room->image, pixel_at(room, from), pixel_at(room, to), ink);
    }
}

static void draw_label(room_drawing *room, const scape_map_object *object, uint8_t ink)
{
    bool is_line = object->shape == SCAPE_MAP_POLYLINE || object->shape == SCAPE_MAP_POLYGON;
    scape_vec2 place = is_line ? object->points[object->point_count / 2] : object->centre;
    if (!is_on_map(room->info, place)) return;
    int x = (int)pixel_at(room, place).x, y = (int)pixel_at(room, place).y;
    draw_box(&room->image, x - 4, y - 4, 8, 8, ink);
    const char *word = *object->role ? object->role : object->class_name;
    char text[32];
    snprintf(text, sizeof text, "%.16s%s%.0u", word, *word && object->id ? " " : "", object->id);
    int width = text_width(text);
    x = x + 7 + width < room->image.width ? x + 7 : x - 5 - width;
    draw_box(&room->image, x - 1, y - 6, width, LETTER_HEIGHT + 2, INK_PAPER);
    draw_text(&room->image, x, y - 5, text, ink);
}

/* What is passed over lies beneath the rest, and is labelled only where that leaves room. */
static void draw_objects(room_drawing *room)
{
    const scape_map_object *object;
    uint32_t shown = 0;
    for (uint32_t i = 0; (object = scape_map_object_at(room->map, i)); i++) {
        if (ink_of(object) == INK_PAPER) continue;
        draw_outline(room, object, ink_of(object));
        shown++;
    }
    for (uint32_t i = 0; shown <= MOST_LABELS && (object = scape_map_object_at(room->map, i)); i++)
        if (ink_of(object) == INK_STRAY) draw_label(room, object, INK_STRAY);
    for (uint32_t i = 0; (object = scape_map_object_at(room->map, i)); i++)
        if (ink_of(object) != INK_PAPER && ink_of(object) != INK_STRAY)
            draw_label(room, object, ink_of(object));
}

int write_room_picture(const scape_map *map, const char *path)
{
    enum { USUAL_SIDE = 1600, LEAST_SCALE = 3, MOST_SCALE = 32 };
    const scape_map_info *info = scape_map_describe(map);
    int scale = USUAL_SIDE / (info->width > info->height ? info->width : info->height);
    scale = scale < LEAST_SCALE ? LEAST_SCALE : scale > MOST_SCALE ? MOST_SCALE : scale;
    int width = info->width * scale > LEAST_WIDTH ? info->width * scale : LEAST_WIDTH;
    room_drawing room = {
        new_picture(width + 2 * MARGIN, info->height * scale + MARGIN + KEY_HEIGHT + LETTER_HEIGHT),
        map, info, scale};
    draw_ground(&room);
    draw_rulers(&room);
    draw_key(&room.image);
    draw_objects(&room);
    int code = write_png(&room.image, palette, INK_COUNT, "soundscape room", path);
    free(room.image.inks);
    return code;
}
