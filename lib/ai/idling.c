#include "ai/idling.h"

#include "ai/goals.h"
#include "ai/minds.h"
#include "ai/spots.h"

#define GLANCE_BEATS 2
#define STEPS_BETWEEN_NODES 4

static bool is_part(const area_part *part, uint32_t area, bool is_patrol_node)
{
    return part->area == area && (part->is_patrol_node != 0) == is_patrol_node;
}

static uint32_t count_parts(const scape_world *world, uint32_t area, bool is_patrol_node)
{
    uint32_t count = 0;
    for (uint32_t row = 0; area && row < count_of(world, POOL_AREA_PARTS); row++)
        count += is_part(&world->area_parts[row], area, is_patrol_node);
    return count;
}

/* `index` is below their count. */
static const area_part *nth_part(const scape_world *world, uint32_t area, bool is_patrol_node,
                                 uint32_t index)
{
    const area_part *part = world->area_parts;
    while (!is_part(part, area, is_patrol_node) || index-- > 0) part++;
    return part;
}

vec2 scape_wander_point(scape_world *world, const actor *who)
{
    random_stream *dice = stream_of(world, STREAM_AI);
    const mind *mind = mind_of(world, who);
    uint32_t boxes = count_parts(world, mind->area, false);
    if (boxes == 0)
        return vec_add(mind->home, random_in_disc(dice, def_of(world, who)->wander_radius));
    const area_part *box = nth_part(world, mind->area, false, random_below(dice, boxes));
    vec2 point = box->centre;
    point.x += random_real(dice, -1, 1) * box->half_size.x;
    point.y += random_real(dice, -1, 1) * box->half_size.y;
    return point;
}

/* A point on the closed Catmull-Rom spline through the patrol's nodes. */
static vec2 patrol_point(const scape_world *world, uint32_t area, uint32_t nodes, uint32_t step)
{
    float t = (float)(step % STEPS_BETWEEN_NODES) / STEPS_BETWEEN_NODES;
    float weights[] = {t * (t * (2 - t) - 1), t * t * (3 * t - 5) + 2, t * (t * (4 - 3 * t) + 1),
                       t * t * (t - 1)};
    vec2 point = {0, 0};
    for (uint32_t near = 0; near < COUNT_OF(weights); near++) {
        uint32_t node = (step / STEPS_BETWEEN_NODES + nodes + near - 1) % nodes;
        point = vec_step(point, nth_part(world, area, true, node)->centre, weights[near] / 2);
    }
    return point;
}

static void head_for_patrol_step(scape_world *world, actor *who, uint32_t nodes, uint32_t step)
{
    mind *mind = mind_of(world, who);
    mind->route_step = step % (nodes * STEPS_BETWEEN_NODES);
    scape_walk(world, who, GAIT_PATROL, patrol_point(world, mind->area, nodes, mind->route_step), 0,
               def_of(world, who)->idle_pace);
}

void scape_advance_patrol(scape_world *world, actor *who)
{
    const mind *mind = mind_of(world, who);
    uint32_t nodes = count_parts(world, mind->area, true);
    if (nodes > 0) head_for_patrol_step(world, who, nodes, mind->route_step + 1);
}

void scape_follow_patrol(scape_world *world, actor *who)
{
    if (vec_distance(position_of(world, who), mover_of(world, who)->goal) <=
        world->game->patrol_radius)
        scape_advance_patrol(world, who);
}

/* At the step after the nearest, so that one it cannot get to is not tried for ever. */
static void join_patrol(scape_world *world, actor *who, uint32_t nodes)
{
    uint32_t area = mind_of(world, who)->area;
    uint32_t nearest = 0;
    float least = FLT_MAX;
    for (uint32_t step = 0; step < nodes * STEPS_BETWEEN_NODES; step++) {
        float distance =
            vec_distance(position_of(world, who), patrol_point(world, area, nodes, step));
        if (distance >= least) continue;
        least = distance;
        nearest = step;
    }
    head_for_patrol_step(world, who, nodes, nearest + 1);
}

void scape_look_toward(scape_world *world, actor *who, vec2 point)
{
    mind *mind = mind_of(world, who);
    if (mind->cycle != SCAPE_CYCLE_MOVE) return;
    scape_walk(world, who, GAIT_FACE_POINT, point, 0, 0);
    mind->idle_until = whole_beat_of(world->now) + GLANCE_BEATS;
}

static void go_and_look(scape_world *world, actor *who, float pace)
{
    mind *mind = mind_of(world, who);
    if (mind->cycle == SCAPE_CYCLE_MOVE)
        scape_run_errand(world, who, mind->last_known, mind->noticed_floor, pace);
}

void scape_investigate(scape_world *world, actor *who, uint32_t sense)
{
    mind *mind = mind_of(world, who);
    mind->last_known = mind->memories[sense].point;
    scape_set_awareness(world, who, SCAPE_AWARE_INVESTIGATING, sense);
    go_and_look(world, who,
                sense == SCAPE_SENSE_DAMAGE ? 1 : (1 + def_of(world, who)->idle_pace) / 2);
}

void scape_search(scape_world *world, actor *who)
{
    scape_set_awareness(world, who, SCAPE_AWARE_SEARCHING, SCAPE_SENSE_COUNT);
    set_bits(&mind_of(world, who)->flags, MIND_WAITING, false);
    mind_of(world, who)->rule = NO_RULE;
    go_and_look(world, who, 1);
}

void scape_stand_down(scape_world *world, actor *who)
{
    scape_set_awareness(world, who, SCAPE_AWARE_IDLE, SCAPE_SENSE_COUNT);
    set_bits(&mind_of(world, who)->flags, MIND_WAITING, false);
    mind_of(world, who)->rule = NO_RULE;
    mover_of(world, who)->target = 0;
    scape_walk(world, who, GAIT_STAND, position_of(world, who), 0, 0);
}

static void look_around(scape_world *world, actor *who)
{
    float degrees = random_real(stream_of(world, STREAM_AI), 60, 180);
    vec2 glance = vec_rotate(mover_of(world, who)->facing, scape_direction(degrees));
    scape_walk(world, who, GAIT_FACE_POINT, vec_add(position_of(world, who), glance), 0, 0);
}

static void rest_after_errand(scape_world *world, actor *who)
{
    const actor_def *kind = def_of(world, who);
    mind *mind = mind_of(world, who);
    int32_t pause = kind->search_beats;
    if (mind->awareness == SCAPE_AWARE_IDLE)
        pause = random_int(stream_of(world, STREAM_AI), kind->wander_pause.least,
                           kind->wander_pause.most);
    mind->idle_until = whole_beat_of(world->now) + pause;
    scape_walk(world, who, GAIT_FACE_POINT, mover_of(world, who)->goal, 0, 0);
}

void scape_idle(scape_world *world, actor *who)
{
    mind *mind = mind_of(world, who);
    if (mind->flags & MIND_ON_ERRAND) {
        if (scape_errand_is_over(world, who)) rest_after_errand(world, who);
        return;
    }
    bool is_pausing = whole_beat_of(world->now) < mind->idle_until;
    if (mind->awareness != SCAPE_AWARE_IDLE) {
        if (is_pausing)
            look_around(world, who);
        else
            scape_stand_down(world, who);
        return;
    }
    if (is_pausing || mover_of(world, who)->gait == GAIT_PATROL) return;
    uint32_t nodes = count_parts(world, mind->area, true);
    bool wanders =
        def_of(world, who)->idling == IDLE_WANDER || count_parts(world, mind->area, false);
    if (nodes > 0)
        join_patrol(world, who, nodes);
    else if (wanders && mover_of(world, who)->top_speed > 0)
        scape_seek_stroll(world, who);
    else
        mover_of(world, who)->gait = GAIT_STAND;
}
