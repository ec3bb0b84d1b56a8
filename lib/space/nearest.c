/* The nearest body of a team. A few such questions each scan the bodies; many share a k-d tree. */
#include "space/ground.h"

#define SCANS_WORTH_A_TREE 32
#define LEAF 16 /* bodies */

typedef struct hunt {
    float at[2];
    const body_filter *filter;
    float least; /* squared distance */
    uint32_t found;
} hunt;

static inline void consider(hunt *search, landmark mark)
{
    float distance =
        vec_distance_squared((vec2){search->at[0], search->at[1]}, (vec2){mark.at[0], mark.at[1]});
    if (distance > search->least || (distance == search->least && mark.body > search->found))
        return;
    if (!search->filter->accepts(search->filter->user, mark.body)) return;
    search->least = distance;
    search->found = mark.body;
}

static landmark landmark_of(const body_arrays *bodies, uint32_t body)
{
    return (landmark){{bodies->x[body], bodies->y[body]}, body};
}

static int longer_axis(const bounding_box *box)
{
    return box->high[1] - box->low[1] > box->high[0] - box->low[0];
}

static bool precedes(landmark first, landmark second, int axis)
{
    return first.at[axis] < second.at[axis] ||
           (first.at[axis] == second.at[axis] && first.body < second.body);
}

/* Puts the median in the middle, with nothing greater before it and nothing less after. */
static void split_at_median(landmark *marks, int32_t count, int axis)
{
    for (int32_t first = 0, last = count - 1; first < last;) {
        landmark pivot = marks[count / 2];
        int32_t low = first;
        int32_t high = last;
        while (low <= high) {
            while (precedes(marks[low], pivot, axis)) low++;
            while (precedes(pivot, marks[high], axis)) high--;
            if (low > high) break;
            landmark moved = marks[low];
            marks[low++] = marks[high];
            marks[high--] = moved;
        }
        if (high < count / 2) first = low;
        if (low > count / 2) last = high;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): each level halves the bodies. */
static void grow(landmark *marks, bounding_box *boxes, uint32_t count)
{
    uint32_t middle = count / 2;
    bounding_box box = EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++) widen_box(&box, marks[i].at[0], marks[i].at[1]);
    boxes[middle] = box;
    if (count <= LEAF) return;
    split_at_median(marks, (int32_t)count, longer_axis(&box));
    grow(marks, boxes, middle);
    grow(marks + middle + 1, boxes + middle + 1, count - middle - 1);
}

static float least_distance(const hunt *search, const bounding_box *boxes, uint32_t count)
{
    return distance_squared_to_box(&boxes[count / 2], (vec2){search->at[0], search->at[1]});
}

/* `least` is the squared distance to the box around these marks.
 * NOLINTNEXTLINE(misc-no-recursion): each level halves the bodies. */
static void climb(hunt *search, const landmark *marks, const bounding_box *boxes, uint32_t count,
                  float least)
{
    if (least > search->least) return;
    if (count <= LEAF) {
        for (uint32_t i = 0; i < count; i++) consider(search, marks[i]);
        return;
    }
    uint32_t middle = count / 2;
    const uint32_t firsts[] = {0, middle + 1};
    const uint32_t counts[] = {middle, count - middle - 1};
    const float leasts[] = {least_distance(search, boxes, counts[0]),
                            least_distance(search, boxes + firsts[1], counts[1])};
    int half = leasts[1] < leasts[0];
    climb(search, marks + firsts[half], boxes + firsts[half], counts[half], leasts[half]);
    consider(search, marks[middle]);
    /* Bodies on one spot are all as near as each other, and lie in order. */
    int axis = longer_axis(&boxes[middle]);
    bool is_spot = boxes[middle].low[axis] == boxes[middle].high[axis];
    if (is_spot && least == search->least && search->found <= marks[middle].body) return;
    half = !half;
    climb(search, marks + firsts[half], boxes + firsts[half], counts[half], leasts[half]);
}

static kd_tree plant_tree(space *ground, const body_arrays *bodies, uint32_t team)
{
    kd_tree tree = {ground->landmarks + ground->landmark_count,
                    ground->boxes + ground->landmark_count, 0};
    for (uint32_t body = 0; body < bodies->count; body++)
        if (bodies->flags[body] & team) tree.marks[tree.count++] = landmark_of(bodies, body);
    grow(tree.marks, tree.boxes, tree.count);
    ground->landmark_count += tree.count;
    ground->teams_with_trees |= team;
    return tree;
}

uint32_t scape_space_nearest(space *ground, const body_arrays *bodies, vec2 point, uint32_t team,
                             const body_filter *filter)
{
    hunt search = {{point.x, point.y}, filter, FLT_MAX, NO_BODY};
    roster *members = scape_space_roster(ground, bodies, team);
    if (members->count <= FEW_BODIES) {
        for (uint32_t i = 0; i < members->count; i++)
            consider(&search, landmark_of(bodies, members->bodies[i]));
    } else if (members->scans < SCANS_WORTH_A_TREE) {
        members->scans++;
        for (uint32_t body = 0; body < bodies->count; body++)
            if (bodies->flags[body] & team) consider(&search, landmark_of(bodies, body));
    } else {
        kd_tree *tree = &ground->trees[lowest_bit(team) - BODY_TEAM_SHIFT];
        if (!(ground->teams_with_trees & team)) *tree = plant_tree(ground, bodies, team);
        climb(&search, tree->marks, tree->boxes, tree->count,
              least_distance(&search, tree->boxes, tree->count));
    }
    return search.found;
}
