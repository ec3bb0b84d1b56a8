/* Shots swept against walls and bodies. Cheap filters clear most; the rest are tested exactly. */
#include "space/ground.h"

/* A long step is searched in pieces of about this many metres, nearest first. */
#define PIECE 6.0f

/* The search for one shot's first contact later than `after`. */
typedef struct flight {
    vec2 from, step;
    float radius;
    uint32_t teams;
    shot_contact after, first;
} flight;

/* Adding one wraps NO_BODY, the wall, ahead of every body. */
static bool comes_before(const shot_contact *a, const shot_contact *b)
{
    return a->share < b->share || (a->share == b->share && a->body + 1 < b->body + 1);
}

static void consider(flight *shot, uint32_t body, float share)
{
    shot_contact met = {shot->first.shot, body, share};
    if (comes_before(&met, &shot->first) && comes_before(&shot->after, &met)) shot->first = met;
}

static void try_body(flight *shot, const body_arrays *bodies, uint32_t body)
{
    if (!(bodies->flags[body] & shot->teams)) return;
    vec2 from = {shot->from.x - bodies->x[body], shot->from.y - bodies->y[body]};
    consider(shot, body, share_to_circle(from, shot->step, shot->radius + bodies->radius[body]));
}

static void try_crowd(flight *shot, const body_arrays *bodies, const body_index *index)
{
    float length = vec_length(shot->step);
    uint32_t pieces = 1 + (uint32_t)MIN(length / PIECE, 64);
    float share = 1 / (float)pieces;
    float reach = length * share / 2 + shot->radius + FILTER_MARGIN;
    for (uint32_t piece = 0; piece < pieces && (float)piece * share <= shot->first.share; piece++) {
        vec2 middle = vec_step(shot->from, shot->step, ((float)piece + 0.5f) * share);
        slot_runs runs = runs_around(index, middle, reach + index->largest);
        while (next_run(index, &runs)) {
            for (uint32_t slot = runs.from; slot < runs.to; slot += LANES) {
                uint32_t near = slots_within(index, slot, lanes_all(middle.x), lanes_all(middle.y),
                                             lanes_all(reach));
                for (near &= live_bits(runs.to - slot); near; near &= near - 1)
                    try_body(shot, bodies, index->body[slot + (uint32_t)lowest_bit(near)]);
            }
        }
    }
}

static bool find_contact(space *ground, const body_arrays *bodies, const shot_arrays *shots,
                         bool near_wall, shot_contact *contact)
{
    uint32_t i = contact->shot;
    flight shot = {.from = {shots->x[i], shots->y[i]},
                   .step = {shots->step_x[i], shots->step_y[i]},
                   .radius = shots->radius[i],
                   .teams = shots->teams[i] & BODY_TEAMS,
                   .after = *contact,
                   .first = {i, NO_BODY, NO_HIT}};
    if (!shots->teams[i]) return false;
    if (near_wall)
        consider(&shot, NO_BODY,
                 scape_grid_sweep(&ground->grid, shot.from, shot.step, shot.radius,
                                  SCAPE_BLOCKED_BY_WALLS));
    const roster *targets = scape_space_roster(ground, bodies, shot.teams);
    if (targets->count > FEW_BODIES)
        try_crowd(&shot, bodies, scape_space_index(ground, bodies));
    else
        for (uint32_t k = 0; k < targets->count; k++) try_body(&shot, bodies, targets->bodies[k]);
    if (shot.first.share > 1) return false;
    *contact = shot.first;
    return true;
}

uint32_t scape_space_sweep_shots(space *ground, const body_arrays *bodies, const shot_arrays *shots,
                                 shot_contact *contacts)
{
    uint32_t count = 0;
    for (uint32_t first = 0; first < shots->count; first += LANES) {
        uint32_t sums[LANES] = {0};
        disc_lanes discs = {.from_x = lanes_load(shots->x + first),
                            .from_y = lanes_load(shots->y + first),
                            .radius = lanes_load(shots->radius + first)};
        discs.to_x = lanes_add(discs.from_x, lanes_load(shots->step_x + first));
        discs.to_y = lanes_add(discs.from_y, lanes_load(shots->step_y + first));
        if (ground->grid.width) sums_around(&ground->grid, &discs, sums);
        for (uint32_t i = 0; i < MIN(shots->count - first, LANES); i++) {
            shot_contact contact = {first + i, NO_BODY, -1};
            bool near_wall = sums[i] & sum_mask(SCAPE_BLOCKED_BY_WALLS);
            if (find_contact(ground, bodies, shots, near_wall, &contact))
                contacts[count++] = contact;
        }
    }
    return count;
}

bool scape_space_next_contact(space *ground, const body_arrays *bodies, const shot_arrays *shots,
                              shot_contact *contact)
{
    return find_contact(ground, bodies, shots, true, contact);
}
