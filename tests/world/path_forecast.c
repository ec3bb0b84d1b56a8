/* Random paths of every kind, against the forecast and against storage. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "support/shooting.h"

enum { MOST_STRIKES = 2048, POSTS = 24, YAML_SIZE = 2000 };

#define ROOM_ROW "#..................#\n"
#define SIX_ROWS ROOM_ROW ROOM_ROW ROOM_ROW ROOM_ROW ROOM_ROW ROOM_ROW
#define WALL_ROW "####################\n"

/* Each takes three numbers from 0 to 1. */
static const char *const kinds_of_path[] = {
    "cues: [{steer: {turn: \"%f * 700 - 350\", speed: \"%f * 9\", beats: \"0.3 + %f * 3\"}}]",
    "cues: [{beat: %f, steer: {speed: 0}}, {beat: 1.3, steer: {aim: compass, turn: \"%f * 360 + "
    "shot.index * 40\", speed: \"3 + %f * 9\", beats: 0.4}}]",
    "weave: {width: \"%f * 2\", beats: \"0.5 + %f\"}, cues: [{beat: %f, steer: {turn: 70, beats: "
    "2}}]",
    "orbit: {radius: \"%f * 3\", spin: \"%f * 500 - 250\", widen: %f}",
    "cues: [{steer: {drift: [\"%f * 8 - 4\", \"%f * 8 - 4\"], beats: \"0.2 + %f\"}}]",
    "loop: 0.6, cues: [{beat: %f, if: \"chance(0.7)\", steer: {turn: \"random(-99, 99) * %f\", "
    "speed: "
    "\"3 + shot.lap * %f\"}}]",
    "bounces: 5, speed: \"7 + %f + %f + %f\"",
    "bounces: 2, cues: [{steer: {turn: \"%f * 60\", speed: \"6 + %f\", beats: \"3 + %f\"}}]",
    "cues: [{cue: accent, steer: {turn: \"%f * 200\", beats: %f}}, {beat: 3, if: \"%f < 0.5\", "
    "end_shot: true}]",
};

enum { KINDS = sizeof kinds_of_path / sizeof *kinds_of_path };

/* A fan of five is previewed and fired among posts, to a song that changes tempo on the way. */
static scene *open_range(int round)
{
    static const uint32_t tick_rates[] = {60, 50, 144};
    random_stream dice = (random_stream)round;
    double numbers[3];
    for (int index = 0; index < 3; index++) numbers[index] = random_real(&dice, 0, 1);
    char path[YAML_SIZE / 2], yaml[YAML_SIZE];
    (void)snprintf(path, sizeof path, kinds_of_path[round % KINDS], numbers[0], numbers[1],
                   numbers[2]);
    (void)snprintf(
        yaml, sizeof yaml,
        "game: {song: tune}\n"
        "songs: {tune: {bpm: [[0, 100], [2.3, 133]], beats: 16, cues: "
        "{accent: [1.5, 3]}}}\n"
        "projectiles: {plain: {speed: 5, range: 20, beats: 4}, it: {extends: plain, %s}}\n"
        "traits: {fan: {when: gained, do: [{fire: {projectile: it, preview: 0.5, emitter: "
        "{count: 5, spread: 72, jitter: 30, speed: \"1 + shot.index / 9\"}}}]}}",
        path);
    scape_world_desc desc = scene_desc(yaml);
    desc.seed = (uint64_t)round;
    desc.tick_rate = tick_rates[round / KINDS % 3];
    scene *s = open_world(&desc);
    set_map(s, WALL_ROW SIX_ROWS SIX_ROWS SIX_ROWS WALL_ROW);
    put(s, PLAYER, 10, 10);
    for (int post = 0; post < POSTS; post++) {
        int row = post / 5;
        float x = 2 + (float)(post % 5) * 3.6F + random_real(&dice, 0, 1.5F);
        spawn_idle(s, "post", x, 2 + (float)row * 3.6F + random_real(&dice, 0, 1.5F));
    }
    give(s, PLAYER, SCAPE_KIND_TRAIT, "fan");
    return s;
}

typedef struct outlook {
    scape_strike strikes[MOST_STRIKES];
    uint32_t count;
} outlook;

/* Metres from a point to where a shot was forecast to be; infinite if it was to be nowhere. */
static float miss_of(const outlook *seen, scape_entity id, scape_time time, scape_vec2 point)
{
    float least = INFINITY;
    for (const scape_strike *strike = seen->strikes; strike < seen->strikes + seen->count;
         strike++) {
        if (strike->id != id || !(strike->flags & SCAPE_STRIKE_PROJECTILE) ||
            time < strike->strikes - 500 || time > strike->ends + 500)
            continue;
        ck_assert(!(strike->flags & SCAPE_STRIKE_TRACKING));
        scape_shape shape;
        scape_strike_shape_at(strike, time, &shape);
        least = fminf(least, hypotf(shape.origin.x - point.x, shape.origin.y - point.y));
    }
    return least;
}

static void look(const scene *s, outlook *seen)
{
    ASSERT_OK(scape_world_forecast(s->world, 1 << SCAPE_TEAM_ENEMIES, seen->strikes, MOST_STRIKES,
                                   sizeof *seen->strikes, &seen->count, &error));
    ck_assert_uint_le(seen->count, MOST_STRIKES);
}

/* Every tick of every flight and every hit are where they were forecast, both before the shots were
 * fired and part of the way along. So what was forecast to hit does, and nothing else. */
TEST_ROUNDS(the_forecast_matches_every_hit_on_every_kind_of_path, 6 * KINDS)
{
    static outlook previewed, flying;
    scene *s = open_range(round);
    look(s, &previewed);
    scape_entity first_line = nth_event(s, SCAPE_EVENT_PREVIEW, 0, 0).target;
    scape_entity first = run_to_event(s, SCAPE_EVENT_SHOT, 1).target;
    run_ticks(s, round % 7);
    look(s, &flying);
    scape_time looked = scape_world_time(s->world);
    while (count_events(s, SCAPE_EVENT_SHOT_SPENT, 0) < 5) {
        run_ticks(s, 1);
        for (scape_entity id = first; id < first + 5; id++) {
            if (!exists(s, id) || (view_of(s, id).flags & SCAPE_IS_SPENT)) continue;
            float miss =
                miss_of(&flying, id, scape_world_time(s->world), view_of(s, id).pose.position);
            EXPECT(miss < 0.03F, "%g m off at %lld", miss, (long long)scape_world_time(s->world));
        }
    }
    FOR_EACH_EVENT (event, s) {
        if (event->kind != SCAPE_EVENT_SHOT_SPENT) continue;
        /* A leg is a chord, which cuts the corner of a sharp weave. */
        float miss =
            miss_of(&previewed, event->target - first + first_line, event->time, event->point);
        EXPECT(miss < 0.06F, "%g m off its preview at %lld", miss, (long long)event->time);
        if (event->time <= looked) continue;
        miss = miss_of(&flying, event->target, event->time, event->point);
        EXPECT(miss < 0.06F, "%g m off at %lld", miss, (long long)event->time);
        if (event->detail >= SCAPE_SPENT_OUT_OF_RANGE)
            ck_assert(isinf(miss_of(&flying, event->target, event->time + 2 * MS, event->point)));
    }
}

TEST(a_path_is_tracking_from_the_first_change_that_depends_on_its_foe)
{
    static outlook seen;
    scene *s = open_scene("projectiles: {it: {speed: 1, cues: [{beat: 2, steer: foe}]}}");
    fire(s, PLAYER, "it", (scape_vec2){0, 0}, (scape_vec2){1, 0});
    look(s, &seen);
    ck_assert_uint_eq(seen.count, 2);
    ck_assert_uint_eq(seen.strikes[0].flags, SCAPE_STRIKE_PROJECTILE | SCAPE_STRIKE_ACTIVE);
    ck_assert_uint_eq(seen.strikes[1].flags,
                      SCAPE_STRIKE_PROJECTILE | SCAPE_STRIKE_LATER | SCAPE_STRIKE_TRACKING);
    ck_assert_int_eq(seen.strikes[1].strikes, 2 * BEAT_TIME);
}

TEST(the_telegraphs_are_the_forecast_without_its_projectiles)
{
    static outlook whole, shown;
    scene *s = open_range(0);
    fire(s, PLAYER, "it", (scape_vec2){10, 10}, (scape_vec2){1, 0});
    look(s, &whole);
    ASSERT_OK(scape_world_telegraphs(s->world, 1 << SCAPE_TEAM_ENEMIES, shown.strikes, MOST_STRIKES,
                                     sizeof *shown.strikes, &shown.count, &error));
    ck_assert_uint_eq(shown.count, 5);
    const scape_strike *next = shown.strikes;
    for (const scape_strike *strike = whole.strikes; strike < whole.strikes + whole.count;
         strike++) {
        if (strike->flags & SCAPE_STRIKE_PROJECTILE) continue;
        ck_assert_uint_eq(next->id, strike->id);
        ck_assert_uint_eq(next++->flags, strike->flags);
    }
    ck_assert_ptr_eq(next, shown.strikes + shown.count);
}

static scape_world *copy_by_save(const scene *s)
{
    static uint8_t bytes[1 << 16];
    scape_bytes save = {bytes, 0};
    ASSERT_OK(scape_world_save(s->world, bytes, sizeof bytes, &save.size, &error));
    scape_load_desc how;
    scape_load_desc_init(&how, sizeof how);
    how.content = s->content;
    scape_world *loaded;
    ASSERT_OK(scape_world_load(&how, &save, &loaded, &error));
    return loaded;
}

TEST_ROUNDS(a_path_goes_on_the_same_from_a_save_and_from_a_snapshot, KINDS)
{
    static uint8_t bytes[1 << 17];
    scene *s = open_range(round);
    for (int leg = 0; leg < 8; leg++) {
        scape_world *loaded = copy_by_save(s);
        size_t size;
        ASSERT_OK(scape_world_snapshot(s->world, bytes, sizeof bytes, &size, &error));
        run_ticks(s, 30);
        ASSERT_OK(scape_world_restore(s->world, bytes, size, &error));
        run_ticks(s, 13);
        for (int tick = 0; tick < 13; tick++) ASSERT_OK(scape_world_tick(loaded, &error));
        ck_assert_uint_eq(scape_world_hash(loaded), scape_world_hash(s->world));
        scape_world_destroy(loaded);
    }
}

TEST(a_shot_whose_path_the_content_no_longer_has_is_dropped_on_a_reload)
{
    scene *s = open_scene("projectiles: {it: {weave: 1}, other: {}}");
    scape_entity weaving = fire(s, PLAYER, "it", (scape_vec2){0, 0}, (scape_vec2){1, 0});
    scape_entity straight = fire(s, PLAYER, "other", (scape_vec2){0, 0}, (scape_vec2){1, 0});
    ASSERT_OK(scape_world_swap_content(s->world, content_with("projectiles: {it: {}, other: {}}"),
                                       NULL, NULL, &error));
    run_ticks(s, 2);
    ck_assert(!exists(s, weaving) && exists(s, straight));
}
