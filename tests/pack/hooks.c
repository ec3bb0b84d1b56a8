/* A definition means the same whether it is named or written in place, whatever it refers to. */
#include "pack/content.h"
#include "pack/defs/actor_def.h"
#include "support/scene.h"

static double number_in(const scape_content *content, scape_kind kind, const char *name,
                        const char *path)
{
    scape_value value;
    ASSERT_OK(scape_content_read(content, scape_content_find(content, kind, name), path, &value,
                                 sizeof value, &error));
    return value.number;
}

TEST(an_ability_written_in_an_effect_takes_its_defaults_from_a_named_move)
{
    const scape_content *content =
        content_with("moves: {slam: [{beat: 2, strike: {circle: 2}}]}\n"
                     "traits: {t: {abilities: [{press: melee, move: slam}]}}");
    ck_assert_double_eq(number_in(content, SCAPE_KIND_TRAIT, "t", "abilities.0.attack"), 1);
    ck_assert_double_eq(number_in(content, SCAPE_KIND_TRAIT, "t", "abilities.0.recovery"),
                        2 + 0.75);
}

TEST(an_enemy_written_in_an_effect_knows_how_wide_the_shots_of_a_named_move_are)
{
    const scape_content *content =
        content_with("moves: {lob: [{fire: {projectile: {radius: 2}}}]}\n"
                     "traits: {t: {when: gained, do: [{spawn: {enemy: {attack: lob}}}]}}");
    const def *enemy = scape_content_lookup(content, &scape_enemy_table, "t.do.0.spawn.enemy");
    ck_assert_float_eq(((const actor_def *)enemy)->shot_radius, 2);
}

#define CHASM "layout: {rows: ['..__________..'], entry: [0.5, 0.5], doors: [[13.5, 0.5]]}"
#define LEAP "[{dash: {distance: 12}}]"

static const char *const crossings[] = {
    "fixtures: {spring: {do: " LEAP "}}\n"
    "edits: {e: {add: [{" CHASM ", props: [{fixture: spring, at: [1.5, 0.5]}]}]}}",
    "rooms: {r: {" CHASM "}}\ngame: {abilities: [{press: dash, do: " LEAP "}]}",
};

TEST_ROUNDS(a_room_sees_each_way_over_its_pit_wherever_that_is_written, COUNT_OF(crossings))
{
    ASSERT_FAILS(try_content("rooms: {r: {" CHASM "}}", &error), SCAPE_ERROR_CONTENT, "more pit");
    ASSERT_OK(try_content(crossings[round], &error));
}

TEST(a_move_within_one_song_can_name_a_later_song)
{
    const scape_content *content = content_with(
        "songs:\n"
        "  a: {layers: {x: {audio: x, if: {has: {when: beat, do: [{series: {draw: 1, attacks: "
        "[{song: b}]}}]}}}}}\n"
        "  b: {beats: 12}");
    ck_assert_double_eq(
        number_in(content, SCAPE_KIND_SONG, "a", "layers.x.if.0.has.do.0.series.attacks.0.length"),
        12);
}
