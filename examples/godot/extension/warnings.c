/* The forecast as coloured triangles in the scene. */
#include <stdlib.h>
#include <string.h>

#include "classes.h"

/* Metres above the ground in 3D, so that the floor does not show through. */
#define LIFT 0.03f

typedef struct colour {
    float red, green, blue, alpha;
} colour;

typedef struct corner {
    vector3 position;
    colour colour;
} corner;

typedef struct mesh {
    corner *corners;
    size_t count, capacity;
} mesh;

static void add_figure(mesh *into, const gd_layout *layout, const scape_vec2 *points,
                       scape_points triangles, float altitude, colour tint)
{
    into->corners =
        make_room(into->corners, &into->capacity, into->count + triangles.count, sizeof(corner));
    for (uint32_t index = 0; index < triangles.count; index++)
        into->corners[into->count++] =
            (corner){in_scene(layout, points[triangles.first + index], altitude), tint};
}

static variant pack(const mesh *from, bool is_flat)
{
    variant arrays = variant_list(TYPE(ARRAY), 2);
    variant *positions = variant_item(&arrays, 0), *colours = variant_item(&arrays, 1);
    *positions = variant_list(is_flat ? TYPE(PACKED_VECTOR2_ARRAY) : TYPE(PACKED_VECTOR3_ARRAY),
                              from->count);
    *colours = variant_list(TYPE(PACKED_COLOR_ARRAY), from->count);
    scape_vec2 *flat =
        is_flat ? godot.packed_vector2_array_operator_index(variant_inside(positions), 0) : NULL;
    vector3 *solid =
        is_flat ? NULL : godot.packed_vector3_array_operator_index(variant_inside(positions), 0);
    colour *tints = godot.packed_color_array_operator_index(variant_inside(colours), 0);
    for (size_t index = 0; index < from->count; index++) {
        const corner *each = &from->corners[index];
        if (flat) flat[index] = (scape_vec2){each->position.x, each->position.y};
        if (solid) solid[index] = each->position;
        tints[index] = each->colour;
    }
    return arrays;
}

void gd_world__warning_triangles(gd_node *self, uint32_t teams, const variant *area,
                                 const variant *fill, variant *arrays)
{
    uint32_t count = 0;
    scape_world_telegraphs(self->world, teams, NULL, 0, sizeof(scape_strike), &count, NULL);
    if (!count) return;
    scape_strike *strikes = zeroed(count * sizeof *strikes);
    scape_world_telegraphs(self->world, teams, strikes, count, sizeof *strikes, &count, NULL);
    colour tints[2];
    variant_to(TYPE(COLOR), &tints[0], area);
    variant_to(TYPE(COLOR), &tints[1], fill);

    scape_vec2 points[SCAPE_MAX_WARNING_POINTS];
    scape_time time = node_playback(self).time;
    mesh all = {0};
    for (const scape_strike *strike = strikes; strike < strikes + count; strike++) {
        scape_warning warning;
        if (scape_strike_warning(self->world, strike, time, points, COUNT_OF(points), &warning,
                                 sizeof warning, NULL) != SCAPE_OK)
            continue;
        float altitude = strike->elevation + (self->layout.is_flat ? 0 : LIFT);
        add_figure(&all, &self->layout, points, warning.area.triangles, altitude, tints[0]);
        add_figure(&all, &self->layout, points, warning.fill.triangles, altitude, tints[1]);
    }
    if (all.count) *arrays = pack(&all, self->layout.is_flat);
    free(all.corners);
    free(strikes);
}
