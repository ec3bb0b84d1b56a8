/* Scenario tests, through soundscape/scenario.h. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/base.h"
#include "soundscape/author.h"
#include "soundscape/scenario.h"
#include "support/shell.h"

#define BAG                                                                                        \
    "player: {extends: clio, stats: {crit_chance: 0}}, spawn: {bag: {enemy: dummy, at: [1.2, "     \
    "0]}}, "
#define FINE "{beat: 0, expect: player.exists}"
#define PRELUDE                                                                                    \
    "variables: {fury: {}, charge: {of: effect}}\n"                                                \
    "signals: {alarm: {carries: [level, pitch]}}\n"                                                \
    "traits: {ear: {when: signal, signal: alarm, do: [{set: {fury: signal.pitch + "                \
    "effect.charge}}]}}\n"

static char said[8192];

static void note(void *user, const scape_error *error)
{
    (void)user;
    size_t used = strlen(said);
    (void)snprintf(said + used, sizeof said - used, "%u:%u: %s\n", error->line, error->column,
                   error->message);
}

static scape_content_desc over_stock(void)
{
    scape_content_desc desc;
    scape_content_desc_init(&desc, sizeof desc);
    desc.stock = scape_stock_pack();
    desc.on_error = note;
    said[0] = '\0';
    return desc;
}

/* A file whose fifth line is the keys of the test "t". */
static const char *file_with(const char *keys)
{
    static char path[1024];
    if (!*path) {
        const char *folder = output_of(shell("pwd"));
        (void)snprintf(path, sizeof path, "%.*s/t.yaml", (int)strlen(folder) - 1, folder);
    }
    FILE *file = fopen(path, "w");
    ck_assert_ptr_nonnull(file);
    (void)fprintf(file, PRELUDE "tests: {t: {\n%s}}\n", keys);
    (void)fclose(file);
    return path;
}

static uint32_t play(const scape_content *content, const char *name)
{
    scape_test_desc desc;
    scape_test_desc_init(&desc, sizeof desc);
    desc.content = content;
    desc.name = name;
    desc.on_failure = note;
    scape_test *test;
    ASSERT_OK(scape_test_create(&desc, &test, &error));
    while (scape_test_outcome(test) == SCAPE_TEST_PLAYING) ASSERT_OK(scape_test_tick(test, &error));
    uint32_t outcome = scape_test_outcome(test);
    scape_test_destroy(test);
    return outcome;
}

static uint32_t outcome_of(const char *keys)
{
    scape_content_desc desc = over_stock();
    scape_content *content;
    ASSERT_OK(
        scape_content_load_tests(&desc, (const char *[]){file_with(keys)}, 1, &content, &error));
    uint32_t outcome = play(content, "t");
    scape_content_destroy(content);
    return outcome;
}

static const char *const sound[] = {
    "bpm: 90, script: [{beat: 1, ms: 20, press: melee}, {beat: 2, expect: song.bpm == 90}, "
    "{beat: 2, event: {kind: press, amount: 1}}]",
    "song: boss_rest, bpm: 150, script: [{beat: 20, expect: song.bpm == 150}]",
    "song: thicket, script: [{beat: 1, expect: song.bpm == 112.5 and song.is(thicket)}]",
    "melee: hammer, ranged: bow, " BAG
    "script: [{beat: 1, press: melee}, {beat: 4, press: ranged}, "
    "{beat: 5, expect: bag.health == 200 - 18 - 11}]",
    "profile: {victories: 2}, regions_completed: 1, "
    "script: [{beat: 0, expect: profile.victories == 2 and profile.regions_completed == 1}]",
    "room: camp, bpm: 140, script: [{beat: 20, expect: song.bpm == 140 and room.is(camp)}]",
    "run: true, script: [{beat: 1, expect: room.is(camp)}]",
    "tier: 2, spawn: {a: {enemy: melee, at: [30, 0]}, b: {enemy: golem, at: [0, 30], tier: 1, "
    "trait: elite}, c: {enemy: melee, at: [3, 0], ally: true}}, "
    "script: [{beat: 0, expect: a.tier == 2 and b.tier == 1 and b.is(elite) and room.enemies == "
    "2}]",
    "map: ['....#.', '....#.'], at: [1, 1], script: [{beat: 0, steer: [1, 0]}, "
    "{beat: 4, expect: player.x > 3 and player.x < 4}]",
    "script: [{beat: 1, steer: [0, 1]}, {beat: 1, expect: player.y == 0}, {beat: 2, steer: [0, "
    "0]}, "
    "{beat: 5, expect: abs(player.y - 5.5 * 0.6) < 0.3}]",
    "assists: hold_to_repeat, script: [{beat: 1, hold: melee}, {beat: 3.5, release: melee}, "
    "{beat: 8, event: {kind: attack, count: 3}}]",
    "give: ear, script: [{beat: 1, set: {charge: 2}, effect: ear}, "
    "{beat: 1, signal: alarm, with: {pitch: 5}}, {beat: 1, expect: player.fury == 7}]",
    "script: [{beat: 1, damage: 30}, {beat: 1, heal: 10}, {beat: 1, give: [attack, attack]}, "
    "{beat: 1, take: attack}, {beat: 1, expect: player.health == 80 and player.attack == 3.5}]",
    "spawn: {a: {enemy: melee, at: [1, 0], brain: false}}, script: [{beat: 4, no_event: preview}, "
    "{beat: 4, who: a, perform: {cues: [{strike: {circle: 2, preview: 1, damage: 7}}]}}, "
    "{beat: 8, expect: player.health == 93}]",
    "players: 2, script: [{beat: 1, who: player2, press: dash}, "
    "{beat: 2, event: {kind: dashed, target: player2}}, {beat: 2, expect: player.x == 0}]",
    "players: 3, script: [{beat: 1, expect: player3.x == 0 and player3.y == 3}]",
    "players: 2, map: ['....', '####', '....'], at: [0.5, 0.5], "
    "script: [{beat: 1, expect: player2.x == 2 and player2.y == 0.5}]",
    "players: 4, map: ['..#.', '..#.', '__#.', '....', '....', '....'], at: [0.5, 0.5], "
    "script: [{beat: 1, expect: player4.x < 2 and player4.y < 2}]",
    BAG "script: [{beat: 1, press: melee}, {beat: 2, event: {kind: trace_damage, amount: 12}}]",
    "script: [{beat: 1, press: ranged, times: 3, every: 8}, {beat: 20, event: {kind: shot, count: "
    "3}}, "
    "{beat: 16, since: 9, event: {kind: shot, count: 1}}, {beat: 16, since: 9.1, no_event: shot}, "
    "{beat: 20, event: {kind: died, count: 0}}, {beat: 20, event: {kind: shot, count: [2, 4]}}]",
};

TEST_ROUNDS(each_key_does_what_it_says, COUNT_OF(sound))
{
    uint32_t outcome = outcome_of(sound[round]);
    ck_assert_msg(outcome == SCAPE_TEST_PASSED, "%s", said);
}

static const char *const failing[][2] = {
    {BAG "script: [\n{beat: 2, expect: \"bag.health < 1 or bag.has(poison)\"}]",
     "6:20: test \"t\", beat 2: expected \"bag.health < 1 or bag.has(poison)\", but bag.health is "
     "200, bag.has(poison) is false"},
    {"script: [{beat: 1, event: shot}, {beat: 2, press: ranged}]",
     "5:10: test \"t\", beat 1: expected at least 1 of this \"shot\" event, but saw 0\n"},
    {BAG "script: [{beat: 1, press: melee}, {beat: 2, event: {kind: damaged, amount: 0}}]",
     "did not fit was on beat 1: {kind: damaged, def: sword.combo.0.0.strike, source: player, "
     "target: bag, amount: 12"},
    {BAG "script: [{beat: 1, press: melee}, {beat: 2, event: {kind: damaged, source: bag}}]",
     "saw 0"},
    {BAG "script: [{beat: 1, press: melee}, {beat: 2, event: {kind: damaged, target: player}}]",
     "saw 0"},
    {BAG "script: [{beat: 1, press: melee}, {beat: 2, event: {kind: damaged, def: pistol}}]",
     "saw 0"},
    {BAG "script: [{beat: 1, press: melee}, {beat: 2, event: {kind: damaged, is: crit}}]", "saw 0"},
    {"script: [{beat: 1, press: dash}, {beat: 2, no_event: dashed}]", "expected 0 of this"},
    {"script: [{beat: 1, press: melee, times: 3}, {beat: 4, event: {kind: attack, count: 2}}]",
     "saw 3"},
    {"script: [{beat: 1, times: 9, expect: run.beat < 5}]", "beat 5: expected"},
    {"spawn: {a: {enemy: melee, at: [20, 0]}}, script: [{beat: 1, who: a, damage: 99}, "
     "{beat: 2, who: a, give: poison}, " FINE "]",
     "test \"t\", beat 2: "},
    {"script: [{beat: 0, times: 20, give: {when: gained, do: [{spawn: {enemy: tree, count: 64}}, "
     "expire]}}, " FINE "]",
     "raise the world's max_actors"},
};

TEST_ROUNDS(a_test_fails_and_says_why, COUNT_OF(failing))
{
    ck_assert_uint_eq(outcome_of(failing[round][0]), SCAPE_TEST_FAILED);
    assert_has(said, failing[round][1]);
}

static const char *const mistaken[][2] = {
    {"scirpt: []", "5:1: unknown key \"scirpt\" in test \"t\"; did you mean \"script\"?"},
    {"give: [ecko], script: [" FINE "]",
     "5:8: unknown power-up \"ecko\" in test \"t\"; did you mean"},
    {"script: [{beat: 1, expect: \"1 < player.furry\"}]",
     "5:40: test \"t\": unknown name \"furry\"; did you mean \"fury\"?"},
    {"script: [{beat: 1, expect: bag.exists}]", "5:28: test \"t\": unknown subject \"bag\""},
    {"script: [{beat: 1, expect: player.fury}]", "5:28: "},
    {"script: [{beat: 1, event: damagd}]",
     "5:27: test \"t\": unknown event \"damagd\"; did you mean"},
    {"script: [{beat: 1, no_event: {kind: shot, def: bulet}}]", "did you mean \"bullet\"?"},
    {BAG "script: [{beat: 1, no_event: {kind: died, target: bga}}]", "did you mean \"bag\"?"},
    {"script: [{beat: 1, press: melee}]", "the script checks nothing"},
    {"bpm: 100", "\"script\" is missing"},
    {"script: [{expect: player.exists}]", "\"beat\" is missing"},
    {"script: [{beat: 1, press: melee, expect: player.exists}]", "cannot be in the same"},
    {"script: [{beat: 1, since: 2, no_event: died}]", "\"since\" is later"},
    {"script: [{beat: 1, since: 0, expect: player.exists}]", "\"since\" goes with"},
    {BAG "script: [{beat: 1, who: bag, expect: self.exists}]", "\"who\" goes with"},
    {BAG "script: [{beat: 1, who: bag, press: melee}, " FINE "]", "only a player"},
    {BAG "script: [{beat: 1, who: bag, perform: blink}, " FINE "]", "brain: false"},
    {"script: [{beat: 1, set: {charge: 1}}, " FINE "]", "variable of an effect"},
    {"script: [{beat: 1, set: {furry: 1}}, " FINE "]", "did you mean \"fury\"?"},
    {"script: [{beat: 1, signal: alarm, with: {pich: 1}}, " FINE "]", "did you mean \"pitch\"?"},
    {"script: [{beat: 1, times: 9999, every: 9, press: dash}, " FINE "]", "ends by beat 10000"},
    {"profile: {fury: 1}, script: [" FINE "]", "not a variable of the profile"},
    {"spawn: {player: {enemy: dummy, at: [1, 0]}}, script: [" FINE "]", "is a player's name"},
    {"spawn: {my-bag: {enemy: dummy, at: [1, 0]}}, script: [" FINE "]", "formulas cannot say"},
    {"map: ['..', '.'], at: [1, 1], script: [" FINE "]", "of one length"},
    {"map: ['.x'], at: [1, 1], script: [" FINE "]", "drawn with these alone"},
    {"map: ['..'], script: [" FINE "]", "\"at\" for the player"},
    {"room: arena, elevation: 2, script: [" FINE "]", "\"elevation\" goes with \"at\""},
    {"room: arena, run: true, script: [" FINE "]", "cannot be in the same"},
    {"player: {extends: clio, traits: [{when: beat, if: hit.damage > 1, do: [{heal: 1}]}]}, "
     "script: [" FINE "]",
     "\"hit.damage\" needs"},
};

TEST_ROUNDS(check_finds_a_mistake_in_a_test_and_the_game_still_loads, COUNT_OF(mistaken))
{
    const char *path = file_with(mistaken[round][0]);
    scape_content_desc desc = over_stock();
    ck_assert_int_eq(scape_content_check(&desc, &path, 1, NULL), SCAPE_ERROR_CONTENT);
    assert_has(said, mistaken[round][1]);
    scape_content *content;
    ASSERT_OK(scape_content_load_paths(&desc, &path, 1, &content, &error));
    ck_assert_ptr_null(scape_content_test(content, 0));
    scape_content_destroy(content);
}

/* At any tempo and tick rate, and however the instants are shuffled, a step sees just those before
 * it. */
TEST_ROUNDS(steps_are_taken_in_order_of_time_and_then_as_written, 12)
{
    const char *first = "{beat: 1, expect: bag.health == 200}, {beat: 1, give: whetstone}, "
                        "{beat: 1, press: melee}, {beat: 1, expect: bag.health == 187}, "
                        "{beat: 1, take: whetstone}, ";
    const char *instants[] = {
        first,
        "{beat: 1, since: 1, event: {kind: damaged, is: on_beat, count: 1}}, ",
        "{beat: 2, expect: run.beat >= 2 and bag.health == 187}, ",
        "{beat: 2, ms: 2, press: melee}, {beat: 2, ms: 2, expect: bag.health == 175}, ",
        "{beat: 3, ms: -1, set: {fury: 1}}, ",
        "{beat: 3, expect: player.fury == 1}, {beat: 3, set: {fury: 2}}, ",
        "{beat: 4, since: 4, event: {kind: beat, count: 1}}, ",
        "{beat: 4, expect: player.fury == 2 and run.beat >= 4}, ",
    };
    unsigned seed = (unsigned)round;
    /* The first two share an instant, so they keep their order. */
    for (size_t index = COUNT_OF(instants) - 1; index > 1; index--) {
        size_t other = 1 + (size_t)rand_r(&seed) % index;
        const char *held = instants[index];
        instants[index] = instants[other];
        instants[other] = held;
    }
    char keys[2048];
    int length = snprintf(keys, sizeof keys, "bpm: %d.%d, tick_rate: %d, " BAG "script: [",
                          60 + rand_r(&seed) % 100, round, 20 + rand_r(&seed) % 200);
    for (size_t index = 0; index < COUNT_OF(instants); index++)
        length += snprintf(keys + length, sizeof keys - (size_t)length, "%s", instants[index]);
    (void)snprintf(keys + length, sizeof keys - (size_t)length, "]");
    uint32_t outcome = outcome_of(keys);
    ck_assert_msg(outcome == SCAPE_TEST_PASSED, "%.40s: %s", keys, said);
}

TEST(a_test_that_finds_no_memory_says_so_and_leaks_nothing)
{
    scape_content_desc layers = over_stock();
    const char *path = file_with("map: ['...'], at: [1, 0.5], script: [" FINE "]");
    scape_content *content;
    ASSERT_OK(scape_content_load_tests(&layers, &path, 1, &content, &error));
    for (size_t fail_at = 1, has_passed = 0; !has_passed; fail_at++) {
        counting_allocator counter = {.fail_at = fail_at};
        scape_test_desc desc = {.size = sizeof desc, .content = content, .name = "t"};
        desc.allocator = counted_by(&counter);
        scape_test *test = NULL;
        if (scape_test_create(&desc, &test, NULL) == SCAPE_OK)
            ASSERT_OK(scape_test_tick(test, &error));
        has_passed = scape_test_outcome(test) == SCAPE_TEST_PASSED;
        ck_assert_int_eq(has_passed, counter.calls < fail_at);
        scape_test_destroy(test);
        ck_assert_uint_eq(counter.live_bytes, 0);
    }
    scape_content_destroy(content);
}

__attribute__((format(printf, 1, 2))) static scape_pack *layer(const char *format, ...)
{
    char text[256];
    va_list values;
    va_start(values, format);
    scape_file file = {"a.yaml", {text, (size_t)vsnprintf(text, sizeof text, format, values)}};
    va_end(values);
    scape_pack *pack;
    ASSERT_OK(scape_bake_files(NULL, &file, 1, &pack, &error));
    return pack;
}

/* Whether a stock test whose name begins with the definition's fails once that says nothing. */
static int is_missed(const char *folder, const char *section, const char *name)
{
    scape_pack *packs[] = {layer("%s: {%s: null}", section, name),
                           layer("%s: {%s: {}}", section, name)};
    scape_content_desc desc = over_stock();
    desc.packs = (scape_bytes[]){*scape_pack_bytes(packs[0]), *scape_pack_bytes(packs[1])};
    desc.pack_count = 2;
    scape_content *content;
    ASSERT_OK(scape_content_load_tests(&desc, &folder, 1, &content, &error));
    int has_failed = 0;
    const char *test;
    for (uint32_t index = 0; !has_failed && (test = scape_content_test(content, index)); index++)
        if (strncmp(test, name, strlen(name)) == 0 && test[strlen(name)] == '_')
            has_failed = play(content, test) == SCAPE_TEST_FAILED;
    scape_content_destroy(content);
    scape_pack_destroy(packs[0]);
    scape_pack_destroy(packs[1]);
    return has_failed;
}

TEST_ROUNDS(each_stock_powerup_upgrade_and_enemy_has_a_test_that_fails_if_it_is_emptied, 3)
{
    scape_kind kind =
        (scape_kind[]){SCAPE_KIND_POWERUP, SCAPE_KIND_UPGRADE, SCAPE_KIND_ENEMY}[round];
    const char *folder = output_of(shell("printf %%s \"$PROJECT/lib/stock/tests\""));
    scape_content *stock;
    ASSERT_OK(scape_content_load_stock(NULL, &stock, &error));
    for (uint32_t index = 0; index < scape_content_count(stock, kind); index++) {
        const char *name = scape_content_name(stock, scape_content_at(stock, kind, index));
        ck_assert_msg(is_missed(folder, scape_kind_section(kind), name),
                      "no test named %s_... fails without it", name);
    }
    scape_content_destroy(stock);
}
