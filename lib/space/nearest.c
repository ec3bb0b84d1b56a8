/* The nearest body of a team. A few such questions each scan the bodies; many share a k-d tree. */
#include "space/ground.h"

#define SCANS_WORTH_A_TREE 32
#define LEAF 8 /* bodies */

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

static branch half_of(branch whole, bool is_upper)
{
    int axis = longer_axis(&whole.box);
    uint32_t middle = whole.count / 2;
    (is_upper ? whole.box.low : whole.box.high)[axis] = whole.marks[middle].at[axis];
    return is_upper ? (branch){whole.marks + middle + 1, whole.count - middle - 1, whole.box}
                    : (branch){whole.marks, middle, whole.box};
}

/* NOLINTNEXTLINE(misc-no-recursion): each level halves the bodies. */
static void grow(branch whole)
{
    if (whole.count <= LEAF) return;
    split_at_median(whole.marks, (int32_t)whole.count, longer_axis(&whole.box));
    grow(half_of(whole, false));
    grow(half_of(whole, true));
}

/* NOLINTNEXTLINE(misc-no-recursion): each level halves the bodies. */
static void climb(hunt *search, branch whole)
{
    vec2 at = {search->at[0], search->at[1]};
    vec2 nearest = {clamp_real(at.x, whole.box.low[0], whole.box.high[0]),
                    clamp_real(at.y, whole.box.low[1], whole.box.high[1])};
    if (vec_distance_squared(at, nearest) > search->least) return;
    if (whole.count <= LEAF) {
        for (uint32_t i = 0; i < whole.count; i++) consider(search, whole.marks[i]);
        return;
    }
    int axis = longer_axis(&whole.box);
    landmark middle = whole.marks[whole.count / 2];
    /* Bodies on one spot are all as near as each other, and lie in order. */
    bool is_spot = whole.box.low[axis] == whole.box.high[axis];
    bool is_upper = !is_spot && search->at[axis] > middle.at[axis];
    climb(search, half_of(whole, is_upper));
    consider(search, middle);
    if (is_spot && vec_distance_squared(at, nearest) == search->least &&
        search->found <= middle.body)
        return;
    climb(search, half_of(whole, !is_upper));
}

static branch plant_tree(landmark *marks, const body_arrays *bodies, uint32_t team)
{
    branch tree = {marks, 0, {{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}}};
    for (uint32_t body = 0; body < bodies->count; body++) {
        if (!(bodies->flags[body] & team)) continue;
        landmark mark = marks[tree.count++] = landmark_of(bodies, body);
        for (int axis = 0; axis < 2; axis++) {
            tree.box.low[axis] = MIN(tree.box.low[axis], mark.at[axis]);
            tree.box.high[axis] = MAX(tree.box.high[axis], mark.at[axis]);
        }
    }
    grow(tree);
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
        branch *tree = &ground->trees[lowest_bit(team) - BODY_TEAM_SHIFT];
        if (!(ground->teams_with_trees & team)) {
            *tree = plant_tree(ground->landmarks + ground->landmark_count, bodies, team);
            ground->landmark_count += tree->count;
            ground->teams_with_trees |= team;
        }
        climb(&search, *tree);
    }
    return search.found;
}
