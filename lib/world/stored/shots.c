/* Projectiles in a save. Whether there is room for paths follows from the content, so each is a
 * record that names its shot. */
#include "base/container.h"
#include "combat/hazards.h"
#include "combat/legs.h"
#include "combat/paths.h"
#include "combat/timelines.h"
#include "combat/volleys.h"
#include "state/pools.h"
#include "world/stored/save.h"

void scape_write_paths(byte_writer *out, name_writer *names, const scape_world *world)
{
    size_t chunk = scape_begin_chunk(out, SAVE_PATHS);
    for (uint32_t row = 0; row < count_of(world, POOL_PATHS); row++)
        scape_write_record(out, names, &scape_stored_path, &world->paths[row]);
    scape_end_chunk(out, chunk);
}

static bool is_linked(const scape_world *world, uint32_t row)
{
    return world->shot_paths[row] < count_of(world, POOL_PATHS) &&
           path_of(world, row)->shot == world->shot_ids[row];
}

static void read_path(record_reader *reader, scape_world *world)
{
    path saved = {0};
    scape_read_record(reader, &scape_stored_path, &saved);
    uint32_t row = shot_row(world, saved.shot);
    if (row == NO_ROW || !has_path(world, row) || is_linked(world, row)) reader->in.failed = true;
    if (reader->in.failed || !world->shots[row].def) return;
    path *way = scape_add_path(world, row);
    if (!way) return;
    *way = saved;
    scape_settle_path(way, -NEVER - 1);
}

scape_status scape_read_paths(byte_reader chunk, name_reader *names, scape_world *world,
                              scape_error *error)
{
    record_reader reader = {.in = chunk, .names = names};
    while (reader.in.left > 0 && !reader.in.failed) read_path(&reader, world);
    TRY(scape_check_reader(&reader, "save", error));
    FOR_EACH_SHOT_WITH (row, world, SHOT_HAS_PATH, 0, count_of(world, POOL_SHOTS)) {
        if (is_linked(world, row)) continue;
        if (world->shots[row].def) names->fates[world->shots[row].def] = FATE_CANCELLED;
        world->shots[row].def = 0;
    }
    return SCAPE_OK;
}

/* Saves from 0.1.0 hold each shot that waits as a hazard along its line. */
static void adopt_line_of_fire(scape_world *world, hazard *line)
{
    bool waits = !(line->flags & HAZARD_OVER);
    line->flags |= HAZARD_OVER;
    if (!waits || !has_room(world, POOL_VOLLEYS)) return;
    world->volleys[scape_add_row(world, POOL_VOLLEYS)] = (volley){
        .cause = line->cause,
        .starts = line->strikes,
        .preview = CLAMP(line->strikes - line->shown, 1, 10000 * SCAPE_BEAT),
        .origin = line->shape.origin,
        .aim = line->shape.direction,
        .projectile = line->launches,
        .first_id = line->id,
        .count = 1,
        .waves = 1,
        .shown = 1,
        .flags = (line->flags & HAZARD_BOUND ? VOLLEY_BOUND : 0U) |
                 (line->flags & HAZARD_FOLLOWS ? VOLLEY_FOLLOWS : 0U),
        .damage = line->damage,
    };
}

void scape_refit_shots(scape_world *world)
{
    FOR_EACH_HAZARD (hazard, world) {
        const def *launched = definition(world, hazard->launches);
        if (launched && launched->table == &scape_projectile_table)
            adopt_line_of_fire(world, hazard);
    }
    FOR_EACH_VOLLEY (waiting, world) {
        if (!waiting->projectile || waiting->emitter == REMOVED_DEF) waiting->flags |= VOLLEY_OVER;
        if (waiting->emitter == REMOVED_DEF) waiting->emitter = 0;
    }
    uint32_t *rows = scape_borrow_rows(world, count_of(world, POOL_SHOTS));
    uint32_t count = 0;
    for (uint32_t row = 0; row < count_of(world, POOL_SHOTS); row++)
        if (!world->shots[row].def) rows[count++] = row;
    scape_remove_rows(world, POOL_SHOTS, rows, count);
}
