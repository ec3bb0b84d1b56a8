#include "combat/aiming.h"

#include "combat/actions.h"
#include "state/pools.h"

#define STEEPEST_PITCH 89.0f

float scape_slope_of_pitch(float degrees)
{
    if (degrees == 0) return 0;
    vec2 turn = scape_direction(CLAMP(degrees, -STEEPEST_PITCH, STEEPEST_PITCH));
    return snap_tiny(turn.y / turn.x);
}

/* Of the slopes that pass through the middle half of a body, the nearest to `wanted`. */
static float slope_into(const scape_world *world, const context *about, uint32_t row, vec2 place,
                        float wanted)
{
    band body = band_of_body(world, row);
    float quarter = (body.top - body.bottom) / 4;
    float muzzle = chest_altitude(level_of(world, about));
    float run = MAX(vec_distance(about->origin, place), TINY);
    float slope =
        CLAMP(wanted, (body.bottom + quarter - muzzle) / run, (body.top - quarter - muzzle) / run);
    return snap_tiny(CLAMP(slope, -STEEPEST_SLOPE, STEEPEST_SLOPE));
}

float scape_slope_toward(const scape_world *world, const context *about, const actor *target,
                         vec2 place)
{
    return slope_into(world, about, row_of(world, target), place, 0);
}

/* The lower of the two arcs that pass through the end of a line; out of reach, the longest. An arc
 * of slope s does if  share x (1 + s^2) / 2 = s - slope,  and `room` is that quadratic's
 * discriminant. */
static float lob(float slope, float run, const missile *sent)
{
    if (sent->gravity == 0) return slope;
    float reach = MAX(sent->speed * sent->speed / sent->gravity, TINY); /* over level ground */
    float share = MIN(run / reach, STEEPEST_SLOPE);
    float room = 1 - share * (share + 2 * slope);
    float lobbed =
        room < 0 ? slope + sqrtf(1 + slope * slope) : (share + 2 * slope) / (1 + sqrtf(room));
    return snap_tiny(CLAMP(lobbed, -STEEPEST_SLOPE, STEEPEST_SLOPE));
}

float scape_slope_to_hit(const scape_world *world, const context *about, const actor *target,
                         vec2 place, const missile *sent)
{
    return lob(scape_slope_toward(world, about, target, place), vec_distance(about->origin, place),
               sent);
}

/* The slope into the first foe in line to which it can bend `own`, within a band of slopes. */
static float helped_slope(scape_world *world, const context *about, const missile *sent, float own,
                          const band *leeway)
{
    scape_shape line = {SCAPE_SHAPE_BOX, about->origin, about->aim, sent->reach, sent->width, 0};
    uint32_t count;
    uint32_t *rows = scape_select(world, &line, foes_of(&about->cause), &about->cause, &count);
    if (!rows) return own;
    release_rows(world, rows);
    if (!leeway) count = scape_keep_on_floor(world, rows, count, level_of(world, about));
    float chosen = own;
    float nearest = FLT_MAX;
    for (uint32_t index = 0; index < count; index++) {
        vec2 place = position_at(world, rows[index]);
        float run = vec_distance(about->origin, place);
        float slope = lob(slope_into(world, about, rows[index], place, own), run, sent);
        if (run >= nearest || (leeway && (slope < leeway->bottom || slope > leeway->top))) continue;
        nearest = run;
        chosen = slope;
    }
    return chosen;
}

float scape_slope_along_aim(scape_world *world, const context *about, const missile *sent)
{
    const player *player = about->self ? player_of(world, about->self) : NULL;
    if (!player || !player->has_pitch)
        return world->state.is_uneven || sent->gravity > 0
                   ? helped_slope(world, about, sent, 0, NULL)
                   : 0;
    float own = scape_slope_of_pitch(player->pitch);
    float degrees = def_of(world, about->self)->aim_help;
    if (degrees == 0) return own;
    band leeway = {scape_slope_of_pitch(player->pitch - degrees),
                   scape_slope_of_pitch(player->pitch + degrees)};
    return helped_slope(world, about, sent, own, &leeway);
}

float scape_slope_of_aim(scape_world *world, const context *about, const missile *sent)
{
    if (about->is_detached || !about->self) return about->slope;
    if (has_other_target(about))
        return scape_slope_to_hit(world, about, about->target, position_of(world, about->target),
                                  sent);
    return player_of(world, about->self) ? scape_slope_along_aim(world, about, sent) : 0;
}
