#include "base/vec.h"
#include "soundscape/space.h"

/* `local` has the cone's axis along x, and is folded onto the side of positive y. */
static float cone_distance(vec2 local, float reach, float degrees)
{
    vec2 edge = scape_direction(MAX(degrees, 0) / 2);
    float past_arc = vec_length(local) - reach;
    float from_edge = vec_distance(local, vec_scale(edge, CLAMP(vec_dot(local, edge), 0, reach)));
    bool between_edges = vec_cross(edge, local) <= 0 && (local.x >= 0 || edge.x < 0);
    return between_edges ? MAX(past_arc, -from_edge) : from_edge;
}

static float box_distance(vec2 local, float reach, float width)
{
    vec2 past = {abs_real(local.x - reach / 2) - reach / 2, local.y - width / 2};
    return past.x > 0 && past.y > 0 ? vec_length(past) : MAX(past.x, past.y);
}

float scape_shape_distance(const scape_shape *shape, const scape_vec2 *point)
{
    if (!shape || !point) return FLT_MAX;
    vec2 offset = vec_sub(*point, shape->origin);
    vec2 local = {vec_dot(offset, shape->direction), abs_real(vec_cross(shape->direction, offset))};
    float past_rim = vec_length(offset) - shape->reach;
    switch (shape->kind) {
    case SCAPE_SHAPE_CIRCLE: return past_rim;
    case SCAPE_SHAPE_CONE:
        return shape->degrees < 360 ? cone_distance(local, shape->reach, shape->degrees) : past_rim;
    case SCAPE_SHAPE_RING:
        return shape->width < shape->reach ? MAX(past_rim, -past_rim - shape->width) : past_rim;
    case SCAPE_SHAPE_BOX: return box_distance(local, shape->reach, shape->width);
    default: return FLT_MAX;
    }
}
