#include "space/scene.h"

/* Each shape starts at (10, 20) and faces south. */
static const struct {
    uint32_t kind;
    float reach, width, degrees;
    float ahead, aside, distance;
} distances[] = {
    {SCAPE_SHAPE_CIRCLE, 2, 0, 0, 3, 4, 3},      {SCAPE_SHAPE_CIRCLE, 2, 0, 0, 0, 0, -2},
    {SCAPE_SHAPE_RING, 5, 1, 0, 0, 0, 4},        {SCAPE_SHAPE_RING, 5, 1, 0, 0, 4.75f, -0.25f},
    {SCAPE_SHAPE_RING, 5, 9, 0, 0, 1, -4},       {SCAPE_SHAPE_BOX, 6, 2, 0, 9, -5, 5},
    {SCAPE_SHAPE_BOX, 6, 2, 0, -1, 0, 1},        {SCAPE_SHAPE_BOX, 6, 2, 0, 3, 0.5f, -0.5f},
    {SCAPE_SHAPE_CONE, 3, 0, 90, 5, 0, 2},       {SCAPE_SHAPE_CONE, 3, 0, 90, -2, 0, 2},
    {SCAPE_SHAPE_CONE, 3, 0, 90, 0, 2, 1.4142f}, {SCAPE_SHAPE_CONE, 3, 0, 90, 1, 0, -0.7071f},
    {SCAPE_SHAPE_CONE, 3, 0, 180, -4, -6, 5},    {SCAPE_SHAPE_CONE, 3, 0, 270, -2, 0, 1.4142f},
    {SCAPE_SHAPE_CONE, 3, 0, 360, -2, 0, -1},    {SCAPE_SHAPE_CONE, 3, 0, 0, -2, 0, 2},
    {SCAPE_SHAPE_CONE, 3, 0, -1e30f, 1, 2, 2},
};

TEST_ROUNDS(distance_is_to_the_nearest_edge_and_negative_inside, COUNT_OF(distances))
{
    scape_shape shape = {
        distances[round].kind,   {10, 20}, {0, 1}, distances[round].reach, distances[round].width,
        distances[round].degrees};
    vec2 point = {10 + distances[round].aside, 20 + distances[round].ahead};
    ck_assert_float_eq_tol(scape_shape_distance(&shape, &point), distances[round].distance, 1e-3);
}
