/* The ribs of each kind of warning. */
#include "host/strips.h"
#include "soundscape/host.h"

/* Metres between ribs that walls may shade: too few for a cell to slip between two. */
#define SHADED_STEP 0.4f

enum { PROBES = 16, HALVINGS = 10 };

float scape_share_before_wall(scape_world *world, vec2 from, vec2 to, float radius)
{
    scape_question sweep = {.kind = SCAPE_QUESTION_SWEEP,
                            .blocked_by = SCAPE_BLOCKED_BY_WALLS,
                            .radius = radius,
                            .from = from,
                            .to = to};
    scape_answer answer = {.value = 1};
    /* A way that leaves the world's bounds is refused, and so counts as open. */
    if (world) scape_world_ask(world, &sweep, &answer, 1, NULL);
    return answer.value;
}

static bool is_lit(const shadows *walls, vec2 point)
{
    return scape_share_before_wall(walls->world, walls->eye, point, 0) >= 1;
}

/* The first point on the way to `to` that the eye can see, or `to` if there is none. It steps along
 * until it is in the light, and then bisects the last step. */
static vec2 first_lit(const shadows *walls, vec2 from, vec2 to)
{
    if (is_lit(walls, from)) return from;
    vec2 dark = from, lit = from;
    for (int probe = 1; probe <= PROBES; probe++) {
        dark = lit;
        lit = vec_lerp(from, to, (float)probe / PROBES);
        if (is_lit(walls, lit)) break;
    }
    for (int halving = 0; halving < HALVINGS; halving++) {
        vec2 middle = vec_lerp(dark, lit, 0.5f);
        *(is_lit(walls, middle) ? &lit : &dark) = middle;
    }
    return lit;
}

/* A rib that points straight away from the eye is lit up to the first wall, which one sweep finds.
 */
static rib cut_at_wall(const shadows *walls, rib whole)
{
    float share = scape_share_before_wall(walls->world, walls->eye, whole.outer, 0);
    if (share >= 1) return whole;
    vec2 wall = vec_lerp(walls->eye, whole.outer, share);
    bool is_hidden = vec_distance(walls->eye, wall) < vec_distance(walls->eye, whole.inner);
    return (rib){whole.inner, is_hidden ? whole.inner : wall};
}

typedef struct shaded_shape {
    scape_shape shape;
    shadows walls;
} shaded_shape;

static float degrees_round(const scape_shape *shape)
{
    return shape->kind == SCAPE_SHAPE_CONE ? CLAMP(shape->degrees, 0, 360) : 360;
}

/* A box's ribs fan out from its origin too, to its three other sides. */
static rib box_rib(const scape_shape *box, float along)
{
    float sides = 3 * along;
    vec2 local = {box->reach * MIN(MIN(sides, 3 - sides), 1),
                  box->width * (CLAMP(sides, 1, 2) - 1.5f)};
    return (rib){box->origin, vec_add(box->origin, vec_rotate(local, box->direction))};
}

static rib round_rib(const scape_shape *shape, float along)
{
    vec2 way = vec_rotate(shape->direction, scape_direction((along - 0.5f) * degrees_round(shape)));
    float hole = shape->kind == SCAPE_SHAPE_RING ? MAX(shape->reach - shape->width, 0) : 0;
    return (rib){vec_step(shape->origin, way, hole), vec_step(shape->origin, way, shape->reach)};
}

static rib shape_rib(const void *figure, float along)
{
    const shaded_shape *shaded = figure;
    const scape_shape *shape = &shaded->shape;
    rib whole = shape->kind == SCAPE_SHAPE_BOX ? box_rib(shape, along) : round_rib(shape, along);
    if (!shaded->walls.world) return whole;
    if (vec_distance(shaded->walls.eye, shape->origin) < TINY)
        return cut_at_wall(&shaded->walls, whole);
    vec2 outer = first_lit(&shaded->walls, whole.outer, whole.inner);
    return (rib){first_lit(&shaded->walls, whole.inner, outer), outer};
}

static uint32_t steps_round(const scape_shape *shape, bool is_shaded)
{
    float for_shadows = is_shaded ? MAX(shape->reach, shape->width) / SHADED_STEP : 0;
    if (shape->kind == SCAPE_SHAPE_BOX)
        return 3 * (uint32_t)MIN(1 + for_shadows, MOST_STEPS / 3.0f);
    /* A chord of so many radians strays from its arc by radius x radians^2 / 8. */
    float for_curve = sqrtf(shape->reach / (8 * STRIP_TOLERANCE));
    float steps = degrees_round(shape) * RADIANS_A_DEGREE * MAX(for_curve, for_shadows);
    return (uint32_t)CLAMP(1 + steps, 4, MOST_STEPS);
}

void scape_trace_shape(strip *traced, const scape_shape *shape, shadows walls)
{
    scape_trace_strip(traced, shape_rib, &(shaded_shape){*shape, walls},
                      steps_round(shape, walls.world != NULL));
    traced->is_closed = shape->kind != SCAPE_SHAPE_BOX && degrees_round(shape) == 360;
    if (traced->is_closed) traced->ribs[traced->count - 1] = traced->ribs[0];
}

static rib rib_across(vec2 middle, vec2 direction, float half_width)
{
    vec2 side = vec_across(direction);
    return (rib){vec_step(middle, side, half_width), vec_step(middle, side, -half_width)};
}

void scape_trace_arrow(strip *traced, const scape_shape *box)
{
    float head = MIN(box->width * 0.75f, box->reach), neck = box->reach - head;
    const vec2 profile[] = {
        {0, box->width / 5}, {neck, box->width / 5}, {neck, head / 1.5f}, {box->reach, 0}};
    traced->is_closed = false;
    traced->count = COUNT_OF(profile);
    for (size_t index = 0; index < COUNT_OF(profile); index++)
        traced->ribs[index] = rib_across(vec_step(box->origin, box->direction, profile[index].x),
                                         box->direction, profile[index].y);
}

typedef struct flight {
    const scape_strike *strike;
    scape_time from, until;
} flight;

static vec2 place_at(const flight *way, float share)
{
    scape_shape shape;
    double gone = (double)CLAMP(share, 0, 1) * (double)(way->until - way->from);
    scape_strike_shape_at(way->strike, way->from + (scape_time)gone, &shape);
    return shape.origin;
}

/* The thirds of a flight's strip are its round tail, its way and its round head. */
static rib flight_rib(const void *figure, float along)
{
    const flight *way = figure;
    const scape_shape *disc = &way->strike->shape;
    float share = CLAMP(3 * along - 1, 0, 1), past_end = 3 * along - 1 - share;
    /* The head of the stretch before is its tail. */
    if (way->strike->flags & SCAPE_STRIKE_LATER && way->until > way->from)
        past_end = MAX(past_end, 0);
    vec2 heading = vec_sub(place_at(way, share + 0.01f), place_at(way, share - 0.01f));
    heading = vec_unit_or(heading, disc->direction);
    vec2 rim = vec_scale(scape_direction(90 * past_end), disc->reach);
    return rib_across(vec_step(place_at(way, share), heading, rim.y), heading, MAX(rim.x, 0));
}

void scape_trace_flight(strip *traced, const scape_strike *flying, scape_time from,
                        scape_time until)
{
    scape_trace_strip(traced, flight_rib, &(flight){flying, from, until}, 3 * 3);
}
