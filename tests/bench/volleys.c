/* The growth of a busy sky: weaving shots, a screen and a warning for every ten of them, and the
 * forecast of it all. */
#include <stdlib.h>

#include "bench/growth.h"
#include "bench/stage.h"
#include "soundscape/soundscape.h"

enum { SHOTS_FOR_EACH_CASTER = 10, FIRST_CASTER = 2 };

static const char sky_yaml[] =
    "projectiles:\n"
    "  moth: { speed: 3, range: 100, radius: 0.1, weave: { width: 1, beats: 2 } }\n"
    "  net: { speed: 3, range: 100, radius: 0.1, on_shot: [end_shot] }\n"
    "enemies:\n"
    "  caster:\n"
    "    { health: 1000000, fixed: true, passive: true,\n"
    "      traits: [{ when: gained, do: [{ strike: { circle: 3, preview: 8, damage: 1 } }] }] }\n";

static void fire(scape_world *world, scape_entity by, const char *name, vec2 from, int turn)
{
    scape_def kind = scape_content_find(scape_world_content(world), SCAPE_KIND_PROJECTILE, name);
    vec2 way = scape_direction(137.5f * (float)turn);
    MUST(scape_world_fire(world, by, kind, &from, &way, &bench_error));
    stage_read_events(world, 0);
}

static void draw_warnings(scape_world *world, const scape_strike *strikes, uint32_t count)
{
    static vec2 points[SCAPE_MAX_WARNING_POINTS];
    scape_warning warning;
    for (uint32_t index = 0; index < count; index++)
        MUST(scape_strike_warning(world, &strikes[index], scape_world_time(world), points,
                                  COUNT_OF(points), &warning, sizeof warning, &bench_error));
}

static void fill_sky(uint32_t shots)
{
    arena level = arena_for_crowd((int)shots);
    scape_content *content = stage_load(sky_yaml);
    scape_world_desc desc = stage_desc(shots);
    desc.content = content;
    desc.player = 0;
    desc.max_projectiles = 2 * shots;
    scape_world *world = stage_create(desc, level.side, level.side, level.cells);
    for (int body = 0; body < level.body_count; body++) {
        vec2 place = level.starts[body];
        if (body % SHOTS_FOR_EACH_CASTER == 0) {
            stage_spawn(world, scape_content_find(content, SCAPE_KIND_ENEMY, "caster"), place);
            fire(world, 1, "net", vec_add(place, (vec2){0.9f, 0}), body);
        }
        fire(world, FIRST_CASTER, "moth", place, body);
    }
    stage_tick(world, 0);
    MEASURE("tick_with_screens") stage_tick(world, 0);

    const uint32_t teams = 1 << SCAPE_TEAM_PLAYERS;
    scape_strike *strikes = bench_allocate(shots, sizeof *strikes);
    uint32_t count = 0;
    MEASURE("forecast_of_paths")
    MUST(scape_world_forecast(world, teams, strikes, shots, sizeof *strikes, &count, &bench_error));
    MEASURE("telegraphs")
    MUST(scape_world_telegraphs(world, teams, strikes, shots, sizeof *strikes, &count,
                                &bench_error));
    MEASURE("warnings_among_walls") draw_warnings(world, strikes, count);
    free(strikes);
    scape_world_destroy(world);
    scape_content_destroy(content);
    arena_destroy(&level);
}

BENCH_CASE(volleys)
{
    growth_of(fill_sky, 200, "shots, and a tenth as many screens and warnings", 5);
}
