/* The forecast, on the ground: each shape fills up toward the instant that it strikes.
 *
 * Red on green can look alike, so a warning does not rest on colour. It is dark, with pale stripes
 * and a pale edge, and one or the other stands out from any floor. tests/frontend/contrast.c
 * measures that. */
#include "stage/stage.h"

#define SHADE ((colour){70, 2, 24, 205})
#define PALE ((colour){255, 240, 228, 255})
#define LAST_MOMENT (130 * MILLISECOND)
#define SHORTEST_BEAM 10.0f
#define STRIPE_PITCH 22.0f

/* The library's points are in metres, and are moved to the canvas where they lie. */
static scape_warning placed(demo_stage *stage, scape_warning warning)
{
    for (uint32_t index = 0; index < warning.count; index++)
        stage->corners[index] = on_canvas(stage, stage->corners[index], 0);
    return warning;
}

static scape_warning warning_of_shape(demo_stage *stage, const scape_shape *shape, float progress)
{
    scape_warning warning = {0};
    scape_shape_warning(shape, progress, stage->corners, COUNT_OF(stage->corners), &warning,
                        sizeof warning, NULL);
    return placed(stage, warning);
}

static scape_warning warning_of_strike(demo_stage *stage, const scape_strike *strike)
{
    scape_warning warning = {0};
    scape_strike_warning(stage->world, strike, stage->now.time, stage->corners,
                         COUNT_OF(stage->corners), &warning, sizeof warning, NULL);
    return placed(stage, warning);
}

static loop loop_at(const demo_stage *stage, scape_points points)
{
    return (loop){stage->corners + points.first, (int)points.count};
}

/* In stripes of that width, which keep their place on the ground; or with 0, all over. */
static void fill_figure(demo_stage *stage, scape_figure figure, float width, colour paint)
{
    stripes lines = {width > 0 ? STRIPE_PITCH : 0, width, stage->origin.x + stage->origin.y};
    paint_loops(stage->canvas, loop_at(stage, figure.outline), loop_at(stage, figure.hole), lines,
                paint);
}

static void edge_figure(demo_stage *stage, scape_figure figure, float width, colour paint)
{
    paint_loop_edge(stage->canvas, loop_at(stage, figure.outline), width, paint);
    paint_loop_edge(stage->canvas, loop_at(stage, figure.hole), width, paint);
}

void fill_shape(demo_stage *stage, const scape_shape *shape, colour paint)
{
    fill_figure(stage, warning_of_shape(stage, shape, 0).area, 0, paint);
}

void edge_shape(demo_stage *stage, const scape_shape *shape, float width, colour paint)
{
    edge_figure(stage, warning_of_shape(stage, shape, 0).area, width, paint);
}

static void rim_danger(demo_stage *stage, scape_figure figure, float width)
{
    edge_figure(stage, figure, width + 5, INK);
    edge_figure(stage, figure, width, PALE);
    loop rim = loop_at(stage, figure.outline);
    point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (const point *corner = rim.corners; corner < rim.corners + rim.count; corner++) {
        low = (point){fminf(low.x, corner->x), fminf(low.y, corner->y)};
        high = (point){fmaxf(high.x, corner->x), fmaxf(high.y, corner->y)};
    }
    *APPEND(stage->keep_clear) =
        (box){low.x - 5, low.y - 5, high.x - low.x + 10, high.y - low.y + 10};
}

static bool hurts_players(const scape_strike *strike)
{
    return strike->hurts & 1 << SCAPE_TEAM_PLAYERS;
}

static colour colour_of(const demo_stage *stage, const scape_strike *strike)
{
    colour own = look_of(stage, strike->def)->tint;
    if (own.a && !(strike->flags & SCAPE_STRIKE_AIM)) return own;
    return hurts_players(strike) ? EMBER : faded(TEAL, 0.6f);
}

static void draw_lasting(demo_stage *stage, const scape_strike *strike)
{
    const look *shown = look_of(stage, strike->def);
    scape_warning warning = warning_of_strike(stage, strike);
    scape_shape shape;
    scape_strike_shape_at(strike, stage->now.time, &shape);
    float fade = 1 - fminf(seconds_of(strike->ends - GREATER(stage->now.time, 0)) * 3, 1);
    point at = on_canvas(stage, shape.origin, 0);
    bool is_puddle = shown->figure || (strike->flags & SCAPE_STRIKE_ON_GROUND);
    if (hurts_players(strike)) fill_figure(stage, warning.fill, 0, SHADE);
    if (shown->figure && shape.kind == SCAPE_SHAPE_CIRCLE)
        paint_sprite(stage->canvas, shown->figure,
                     (brush){.at = at,
                             .metre = roundf(shape.reach * stage->metre / 4) * 4,
                             .tint = colour_of(stage, strike),
                             .fade = 0.15f + fade * 0.6f,
                             .frame = strike->id});
    else
        fill_figure(stage, warning.fill, 0,
                    faded(colour_of(stage, strike), is_puddle ? 0.55f : 0.9f));
    if (is_puddle) paint_icon(stage->canvas, shown->extra, at, stage->metre / 2, fade * 0.6f);
    if (!hurts_players(strike)) return;
    fill_figure(stage, warning.fill, 8, INK);
    fill_figure(stage, warning.fill, 3, PALE);
    if (strike->growth > 0)
        paint_loop_edge(stage->canvas, loop_at(stage, warning.area.outline), 2, PALE);
    rim_danger(stage, warning.fill, 3);

    /* Waves and beams have a core that throbs with the beat. */
    bool is_beam = shape.kind == SCAPE_SHAPE_BOX && shape.reach > SHORTEST_BEAM;
    if ((is_beam || shape.kind == SCAPE_SHAPE_RING) && !is_puddle &&
        !(strike->flags & SCAPE_STRIKE_STOPS_AT_WALLS))
        fill_figure(stage, warning_of_shape(stage, &shape, 0.35f + 0.2f * stage->pulse).fill, 0,
                    PALE);
}

void draw_friendly_strikes(demo_stage *stage)
{
    EACH (strike, stage->now.strikes) {
        if (hurts_players(strike) || (strike->flags & SCAPE_STRIKE_PROJECTILE)) continue;
        if (strike->flags & SCAPE_STRIKE_ACTIVE) {
            draw_lasting(stage, strike);
            continue;
        }
        scape_warning warning = warning_of_strike(stage, strike);
        edge_figure(stage, warning.area, 2, faded(colour_of(stage, strike), warning.progress));
    }
}

/* All that are coming get each coat in turn, so that none covers another. */
typedef enum coat { COAT_SHADE, COAT_FILL, COAT_EDGE, COAT_COUNT } coat;

static void draw_coming(demo_stage *stage, const scape_strike *strike, coat which)
{
    scape_warning warning = warning_of_strike(stage, strike);
    const look *shown = look_of(stage, strike->def);
    bool is_imminent =
        strike->strikes - stage->now.time < LAST_MOMENT && !stage->chosen[REDUCED_FLASHING];
    if (which == COAT_SHADE) {
        fill_figure(stage, warning.area, 0, SHADE);
    } else if (which == COAT_FILL) {
        fill_figure(stage, warning.fill, 14, colour_of(stage, strike));
        edge_figure(stage, warning.fill, 2, PALE);
    } else {
        fill_figure(stage, warning.area, 3, PALE);
        rim_danger(stage, warning.area, is_imminent ? 5 : 3);
        if (!(strike->flags & SCAPE_STRIKE_AIM))
            paint_icon(stage->canvas, shown->extra, on_canvas(stage, strike->shape.origin, 0),
                       (shown->figure ? 0.5f : 1) * stage->metre, 0);
    }
}

void draw_warnings(demo_stage *stage)
{
    for (coat which = 0; which < COAT_COUNT; which++) {
        bool is_coming = false;
        EACH (strike, stage->now.strikes) {
            /* The later stretches of a shot's path follow its aim. One in flight shows itself. */
            bool is_seen = hurts_players(strike) && !(strike->flags & SCAPE_STRIKE_PROJECTILE);
            if (!(strike->flags & SCAPE_STRIKE_LATER)) {
                is_coming = is_seen && !(strike->flags & SCAPE_STRIKE_ACTIVE);
                if (is_seen && !is_coming && which == COAT_FILL) draw_lasting(stage, strike);
            }
            if (is_coming) draw_coming(stage, strike, which);
        }
    }
}
