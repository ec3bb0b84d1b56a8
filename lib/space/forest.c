#include "space/forest.h"

void scape_forest_carve(forest *forest, carver *block, uint32_t bodies)
{
    forest->capacity = bodies + bodies / 4;
    forest->marks = CARVE(block, landmark, forest->capacity);
    forest->outlines = CARVE(block, outline, forest->capacity);
    forest->versions = CARVE(block, uint32_t, bodies);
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
static void grow(forest *forest, const uint32_t *flags, branch part)
{
    landmark *marks = forest->marks + part.first;
    outline whole = {EMPTY_BOX, 0, NO_BODY};
    for (const landmark *mark = marks; mark < marks + part.count; mark++) {
        widen_box(&whole.box, mark->at[0], mark->at[1]);
        whole.teams |= flags[mark->body];
        whole.lowest_body = MIN(whole.lowest_body, mark->body);
    }
    *outline_of(forest, part) = whole;
    if (part.count <= LEAF) return;
    split_at_median(marks, (int32_t)part.count, longer_axis(&whole.box));
    grow(forest, flags, half_of(part, 0));
    grow(forest, flags, half_of(part, 1));
}

static landmark new_landmark(forest *forest, const body_arrays *bodies, uint32_t body)
{
    forest->largest = MAX(forest->largest, bodies->radius[body]);
    return (landmark){{bodies->x[body], bodies->y[body]}, body, ++forest->versions[body]};
}

void scape_forest_plant(forest *forest, const body_arrays *bodies)
{
    forest->largest = 0;
    for (uint32_t body = 0; body < bodies->count; body++)
        forest->marks[body] = new_landmark(forest, bodies, body);
    forest->trees[0] = (branch){0, bodies->count};
    forest->tree_count = 1;
    grow(forest, bodies->flags, forest->trees[0]);
}

void scape_forest_update(forest *forest, const body_arrays *bodies, const uint32_t *changed,
                         uint32_t count)
{
    const branch *last = &forest->trees[forest->tree_count - 1];
    branch added = {last->first + last->count, count};
    if (count > forest->capacity - added.first) {
        forest->tree_count = 0;
        return;
    }
    for (uint32_t i = 0; i < count; i++)
        forest->marks[added.first + i] = new_landmark(forest, bodies, changed[i]);
    uint32_t end = added.first + count;
    while (forest->tree_count > 0 &&
           forest->trees[forest->tree_count - 1].count <= MAX(2 * (end - added.first), LEAF / 2))
        added.first = forest->trees[--forest->tree_count].first;
    added.count = 0;
    for (const landmark *mark = forest->marks + added.first; mark < forest->marks + end; mark++)
        if (holds_good(forest, mark)) forest->marks[added.first + added.count++] = *mark;
    forest->trees[forest->tree_count++] = added;
    grow(forest, bodies->flags, added);
}
