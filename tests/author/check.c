#include <stdio.h>
#include <stdlib.h>

#include "author/baker.h"
#include "base/random.h"
#include "support/shell.h"

#define NBSP NO_BREAK_SPACE

static const char *errors_of(const char *yaml)
{
    return shell("cat > a.yaml <<'END'\n%s\nEND\nsoundscape check a.yaml", yaml).err;
}

static const char *const cases[][2] = {
    /* Every stage has its say. */
    {"enemies:\n"
     "  a: {extends: melee, health: [}\n"
     "  b: {extends: melee, helth: 3}\n"
     "  c: {extends: a}\n"
     "  d: @\n"
     "stats:\n"
     "  e: {least: 2, most: 1}\n"
     "rooms:\n"
     "  f: {layout: nook, encounter: {residents: [a, b, d]}}\n"
     "text: {en: {enemies.melee.extra: '{nope}'}}",
     "a.yaml:2:32: did not find expected node content while parsing a flow node that starts on "
     "line 2\n"
     "a.yaml:5:6: found character that cannot start any token while scanning for the next token "
     "that starts on line 5\n"
     "a.yaml:3:23: unknown key \"helth\" in enemy \"b\"; did you mean \"health\"?\n"
     "a.yaml:7:23: stat \"e\": \"most\" is below \"least\"\n"
     "a.yaml:10:35: text \"enemies.melee.extra\": {nope} finds no \"nope\"\n"},
    /* A broken enemy does not hide where a room puts it. */
    {"enemies: {a: {extends: golem, health: x}}\n"
     "rooms: {b: {layout: arena, encounter: {residents: [{enemy: a, at: [0.5, 0.5]}]}}}",
     "a.yaml:1:39: \"health\" must be a number from 1 to 1000000, not \"x\" in enemy \"a\"\n"
     "a.yaml:2:68: room \"b\": (0.5, 0.5) is in a wall, or cut off from the entry\n"},
    /* Nor does one key hide the checks across others, unless it may be one of those. */
    {"enemies: {a: {helth: 1, speed: x, drops: y, rules: [attack]}}",
     "a.yaml:1:15: unknown key \"helth\" in enemy \"a\"; did you mean \"health\"?\n"
     "a.yaml:1:32: \"speed\" must be a number from 0 to 100, not \"x\" in enemy \"a\"\n"
     "a.yaml:1:42: unknown pickup \"y\" in enemy \"a\"\n"
     "a.yaml:1:52: enemy \"a\": a rule says \"attack\", but it has no attack\n"},
    {"enemies: {a: {atack: [wake], rules: [attack]}}",
     "a.yaml:1:15: unknown key \"atack\" in enemy \"a\"; did you mean \"attack\"?\n"},
    {"enemies: {a: {main_move: [wake], rules: [attack]}}",
     "a.yaml:1:15: unknown key \"main_move\" in enemy \"a\"\n"},
    /* And what follows from a mistake is not another. */
    {"songs: {a: {bpm: x, cues: {hit: 1}}}\nmoves: {b: {song: a, cues: [{cue: hit, heal: 1}]}}",
     "a.yaml:1:18: \"bpm\" must be a number from 0.001 to 10000000, not \"x\" in song \"a\"\n"},
    {"enemies: {a: {extends: jumpr, attack: [teleport]}}",
     "a.yaml:1:24: unknown enemy \"jumpr\" in enemy \"a\"; did you mean \"jumper\"?\n"},
    {"enemies: {a: {atack: {spot: {distance: 2}}}, b: {extends: a, attack: [teleport]}}",
     "a.yaml:1:15: unknown key \"atack\" in enemy \"a\"; did you mean \"attack\"?\n"},
    {"rooms: {a: {abstract: ture}}",
     "a.yaml:1:23: \"abstract\" must be true or false, not \"ture\" in room \"a\"\n"},
    {"enemies: {a: {extend: jumper, attack: [teleport]}}",
     "a.yaml:1:15: unknown key \"extend\" in enemy \"a\"; did you mean \"extends\"?\n"},
    {"enemys: {a: {}}\nrooms: {b: {layout: nook, encounter: {residents: a}}}",
     "a.yaml:1:1: unknown section \"enemys\"; did you mean \"enemies\"?\n"},
    {"stats:\n  a: &x {most: [}\n  b: *x", "a.yaml:2:17: did not find expected node content while "
                                           "parsing a flow node that starts on line 2\n"},

    {"enemies:\n  melee:\n    health:" NBSP "60", "a.yaml:3:12: this is a no-break space (U+00A0), "
                                                  "which YAML takes for text; type a plain one\n"},
    {"enemies:\n  melee:\n    speed: 1\n    health:" NBSP "60\n    radius: 1",
     "a.yaml:4:12: this is a no-break space (U+00A0), which YAML takes for text; type a plain "
     "one\n"},
    {"stats:\n  a:\t" NBSP "1", "a.yaml:2:6: this is a no-break space (U+00A0), which YAML takes "
                                "for text; type a plain one\n"},
    {"text: {fr: {a: Attention" NBSP "!, b: \"Note:" NBSP "oui\"}}", ""},
    {"enemies:\n  melee:\n\thealth: 60", "a.yaml:3:1: YAML is indented with spaces, not tabs\n"},
    {"```yaml\nstats: {}\n```", "a.yaml:1:1: this is a Markdown fence; remove the ``` lines\n"
                                "a.yaml:3:1: this is a Markdown fence; remove the ``` lines\n"},

    {"dialogues: {a: {speaker: speakers.keper, lines: [a.1]}}",
     "a.yaml:1:50: there is no text \"a.1\" in dialogue \"a\"\n"
     "a.yaml:1:26: there is no text \"speakers.keper\" in dialogue \"a\"; did you mean "
     "\"speakers.keeper\"?\n"},
    {"signals: {boo: {}}\nmoves: {a: [{say: boo}]}",
     "a.yaml:2:19: there is no text \"boo\" in move \"a\"\n"},
    {"powerups: {a: {}, b: {extends: echo}}\ntext: {en: {powerups.a.name: A}}",
     "a.yaml:1:12: players see power-up \"a\", which has no description; add "
     "\"powerups.a.description\" under text: en:\n"},
    {"songs: {a: {bpm: 0.001, beats: 4, lead_in: 1000}}",
     "a.yaml:1:44: song \"a\": a lead-in must last under 100 days\n"},
    {"songs: {a: {bpm: 90, layers: {base: hub.ogg, combat: b.ogg, danger: 'res://c.ogg'}}}",
     "a.yaml:1:54: audio \"b.ogg\" is neither in the content folder nor the stock game's, in song "
     "\"a\"\n"},
};

TEST_ROUNDS(check_reports_each_independent_mistake_once, COUNT_OF(cases))
{
    ck_assert_str_eq(errors_of(cases[round][0]), cases[round][1]);
}

TEST(audio_is_found_where_the_demo_looks)
{
    output_of(shell("mkdir -p mod/music && touch mod/a.wav mod/music/b.ogg && echo 'songs: {a: "
                    "{bpm: 90, layers: {base: a.wav, combat: b.ogg}}}' > mod/a.yaml && "
                    "soundscape pack mod -o mod/a.pack && soundscape check mod/a.pack"));
}

TEST(audio_that_cannot_be_decoded_is_named_even_beside_a_stem_of_the_hosts)
{
    assert_refused(shell("echo 'not a sound' >b.ogg && printf 'songs:\\n  a:\\n    layers:\\n"
                         "      base: res://a.ogg\\n      combat: b.ogg' >a.yaml && "
                         "soundscape check ."),
                   1, "a.yaml:5:15: song \"a\": audio \"b.ogg\": cannot read it as audio");
}

TEST(audio_outside_the_folder_is_missing_even_if_it_is_there)
{
    assert_refused(
        shell("mkdir mod && touch a.wav && echo 'songs: {a: {layers: {base: ../a.wav}}}' "
              "> mod/a.yaml && soundscape check mod"),
        1, "audio \"../a.wav\" is neither");
}

TEST(a_files_name_cannot_drive_the_terminal)
{
    assert_refused(shell("echo 'x: 1' > \"$(printf 'a\\033b.yaml')\" && soundscape check ."), 1,
                   "a b.yaml:1:1: ");
}

TEST(the_manuals_smallest_game_plays_without_the_stock_one)
{
    const char *out = output_of(shell(
        "sed -n '/^# tiny/,/^```/p' \"$PROJECT/docs/content.md\" | sed '$d' > a.yaml && "
        "soundscape check --no-stock a.yaml && soundscape play --no-stock --pack a.yaml --json"));
    ck_assert(strstr(out, "\"outcome\": \"won\""));
}

static void count_error(void *count, const scape_error *error)
{
    (void)error;
    ++*(int *)count;
}

static void spoil(baker *bake, node *item, random_stream *dice, uint32_t odds)
{
    bool is_map = item->kind == NODE_MAP;
    for (uint32_t i = 0; item->kind >= NODE_LIST && i < item->count; i++) {
        node *inner = (node *)&item->items[i];
        if (random_below(dice, odds) > 0)
            spoil(bake, inner, dice, odds);
        else if ((is_map && i % 2 == 0) || random_below(dice, 2))
            *inner = scape_bake_text(bake, inner->at, "wrong");
        else
            *inner = (node){.at = inner->at, .kind = random_below(dice, 2) ? NODE_NULL : NODE_MAP};
    }
}

/* Hooks run beside definitions that have mistakes, and must not trip over them. */
TEST_ROUNDS(the_stock_game_with_many_mistakes_is_refused_cleanly, 4)
{
    random_stream dice = derive(7, (uint64_t)round);
    for (int attempt = 0; attempt < 25; attempt++) {
        baker bake;
        node documents;
        byte_writer out = {.allocator = &bake.memory.allocator};
        ASSERT_OK(scape_begin_bake(&bake, NULL, &error));
        ASSERT_OK(scape_read_pack(*scape_stock_pack(), NULL, &bake.memory, &documents, &error));
        spoil(&bake, &documents, &dice, 200);
        ASSERT_OK(scape_write_pack(&documents, &bake.memory, &out, &error));

        int errors = 0;
        scape_content_desc desc;
        scape_content_desc_init(&desc, sizeof desc);
        desc.stock = &(scape_bytes){out.data, out.size};
        desc.on_error = count_error;
        desc.user = &errors;
        ck_assert_int_eq(scape_content_check(&desc, NULL, 0, NULL), SCAPE_ERROR_CONTENT);
        ck_assert_int_gt(errors, 1);
        scape_writer_release(&out);
        scape_arena_release(&bake.memory);
    }
}

TEST(audio_that_is_a_link_counts_only_within_the_folder)
{
    output_of(shell("mkdir mod && touch a.wav mod/b.wav && ln -s b.wav mod/a.wav && echo 'songs: "
                    "{a: {layers: {base: a.wav}}}' >mod/a.yaml && soundscape check mod"));
    assert_refused(shell("ln -sf ../a.wav mod/a.wav && soundscape check mod"), 1,
                   "audio \"a.wav\" is neither");
}
