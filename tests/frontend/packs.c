/* What a content folder can do to the demo: reloading, looks, words and its own music. */
#include "frontend/sitting.h"

static float health_of_clio(const demo *app)
{
    float health;
    scape_def stat = scape_content_find(app->content, SCAPE_KIND_STAT, "max_health");
    ASSERT_OK(scape_world_stat(app->game.now.world, 1, stat, &health, &error));
    return health;
}

TEST(a_saved_change_is_picked_up_and_a_mistake_keeps_the_old_content)
{
    output_of(shell("mkdir mod && echo 'players: {clio: {health: 150}}' >mod/a.yaml"));
    demo *app = sit_down("--pack mod --scene enemy:dummy --audio-out out.wav");
    ck_assert_float_eq(health_of_clio(app), 150);

    output_of(shell("echo 'players: {clio: {helth: 70}}' >mod/a.yaml"));
    run_frames(app, 20);
    ck_assert_ptr_nonnull(
        strstr(app->notices.standing.detail, "a.yaml:1:18: unknown key \"helth\""));
    ck_assert_float_eq(health_of_clio(app), 150);
    screens_draw(&app->screens);

    output_of(shell("echo 'players: {clio: {health: 1750}}' >mod/a.yaml"));
    run_frames(app, 20);
    ck_assert_str_eq(app->notices.standing.detail, "");
    ck_assert_float_eq(health_of_clio(app), 1750);
    ck_assert_uint_eq(progress_in(app).ticks, 41);
    screens_draw(&app->screens);
    get_up(app);
}

static const char *figure_of(const demo *app, scape_kind kind, const char *name)
{
    return art_look(&app->art, scape_content_find(app->content, kind, name))->figure->name;
}

TEST(new_content_takes_its_own_art_or_its_parents_or_a_generic_shape)
{
    enter_home();
    output_of(
        shell("mkdir mod && soundscape-demo --frames 1 --size 320x180 --screenshot mod/blob.png && "
              "echo 'enemies: {blob: {health: 5}, ghost: {health: 5}, giant: {extends: golem}, "
              "imp: {health: 5}}\n"
              "text: {fr: {demo: {early: Trop tôt}}}' >mod/a.yaml && "
              "printf '\\357\\273\\277sprites: {blob: {image: blob.png, size: [1, 1]}}\\r\\n"
              "enemies: {imp: {sprite: melee}}\\r\\n' >mod/demo.looks"));
    demo *app = sit_down("--pack mod --scene enemy:blob --set language=fr");
    ck_assert_str_eq(figure_of(app, SCAPE_KIND_ENEMY, "blob"), "blob");
    ck_assert_str_eq(figure_of(app, SCAPE_KIND_ENEMY, "imp"), "melee.idle");
    ck_assert_str_eq(figure_of(app, SCAPE_KIND_ENEMY, "giant"), "golem.idle");
    ck_assert_str_eq(figure_of(app, SCAPE_KIND_ENEMY, "ghost"), "generic.idle");
    ck_assert_str_eq(words(&app->wording, "early"), "Trop tôt");
    ck_assert_str_eq(words(&app->wording, "late"), "Late");
    screens_draw(&app->screens);
    get_up(app);
}

TEST(all_stock_content_has_art_of_its_own_and_every_look_and_sound_is_real)
{
    static const scape_kind drawn[] = {SCAPE_KIND_ENEMY, SCAPE_KIND_POWERUP,    SCAPE_KIND_UPGRADE,
                                       SCAPE_KIND_ITEM,  SCAPE_KIND_STATUS,     SCAPE_KIND_PICKUP,
                                       SCAPE_KIND_EDIT,  SCAPE_KIND_PROJECTILE, SCAPE_KIND_WEAPON,
                                       SCAPE_KIND_REROLL};
    demo *app = sit_down("");
    for (size_t kind = 0; kind < COUNT_OF(drawn); kind++)
        for (uint32_t index = 0; index < scape_content_count(app->content, drawn[kind]); index++) {
            const char *name = scape_content_name(
                app->content, scape_content_at(app->content, drawn[kind], index));
            EXPECT(!strstr(figure_of(app, drawn[kind], name), "generic"), "%s has no art", name);
        }
    EACH (sound, app->art.sounds)
        EXPECT(clips_get(app->host.clips, sound->file), "%s", sound->file);
    ck_assert_str_eq(output_of(shell("cat log")), "");
    get_up(app);
}

TEST_ROUNDS(bad_input_is_refused_with_its_cause, 21)
{
    static const struct {
        const char *before;
        const char *arguments;
        int code;
        const char *words;
    } cases[] = {
        {":", "--seed -1", 2, "--seed takes a whole number"},
        {":", "--bpm 120", 2, "--bpm and --timing go with --song"},
        {":", "--set tempo=5", 2, "tempo must be a whole number from 50 to 100"},
        {":", "--scene enemy:gollum", 1, "no \"gollum\" among the enemies"},
        {":", "--pack missing", 1, "missing"},
        {"echo junk >a", "--replay a", 1, "a: "},
        {"echo junk >a", "--song a --bpm 120", 1, "a: cannot read it as audio"},
        {":", "--bot --screenshot no/a.png", 1, "no/a.png: cannot write"},
        {"echo '{}' >a.yaml; echo 'enemies: {golem: {sprit: a}}' >demo.looks", "--pack .", 1,
         "demo.looks:1:19: sprit: expected one of the keys"},
        {"echo '{}' >a.yaml; echo 'include: demo.looks' >demo.looks", "--pack .", 1,
         "includes nest too deeply"},
        {"echo '{}' >a.yaml; printf '# caf\\351\\n' >demo.looks", "--pack .", 1,
         "save the file as UTF-8 text"},
        {"echo '{}' >a.yaml; printf 'enemies:\\nfont: a' >demo.looks; "
         "head -c 60000 \"${PATH%%:*}\"/assets/fonts/*Bold.ttf >a",
         "--pack .", 1, "a: this is not a TrueType or OpenType font, or it is damaged"},
        {":", "--replay a --seed 2", 2, "a replay cannot take"},
        {":", "--replay a --players 2", 2, "a replay cannot take"},
        {"mkdir a b; echo 'enemies: {wisp: {helth: 1}}' >a/x.yaml; echo '{}' >b/x.yaml",
         "--pack a --pack b", 1, "a/x.yaml:1:18: unknown key"},
        {"echo 'game: {player: a, song: a}\nsongs: {a: {bpm: 90}}\nplayers: {a: {health: 2}}' "
         ">a.yaml",
         "--no-stock --pack a.yaml --song a --bpm 120", 1, "this game has none"},
        {":", "-xy", 2, "there is no option -xy"},
        {":", "--record no/game", 1, "no/game: cannot write"},
        {":", "--bot --screenshot /dev/full", 1, "/dev/full: cannot write"},
        {":", "--bot --trace /dev/full", 1, "/dev/full: cannot write"},
        {"trap '' XFSZ; ulimit -f 1", "--bot --audio-out a.wav", 1, "a.wav: cannot write"},
    };
    enter_home();
    assert_refused(shell("%s; soundscape-demo --frames 1 --size 320x180 %s", cases[round].before,
                         cases[round].arguments),
                   cases[round].code, cases[round].words);
}

#define DEMO "soundscape-demo --frames 1 --size 320x180 "

TEST(drawing_only_some_frames_needs_the_simulated_clock)
{
    assert_refused(shell("soundscape-demo --every 2"), 2, "--every goes with --frames");
}

TEST(a_warning_about_a_map_is_told)
{
    output_of(
        shell("echo 'rooms: {plain: {tiled: a.tmj}}' >a.yaml; echo '{\"type\": \"map\", "
              "\"orientation\": \"orthogonal\", \"width\": 8, \"height\": 8, \"tilewidth\": 1, "
              "\"tileheight\": 1, \"layers\": [{\"type\": \"objectgroup\", \"objects\": ["
              "{\"type\": \"entry\", \"x\": 1.5, \"y\": 1.5}, "
              "{\"type\": \"door\", \"x\": 5.5, \"y\": 5.5}]}]}' >a.tmj"));
    demo *app = sit_down("--pack a.yaml");
    assert_has(last_notice(app), "no walls were found");
    get_up(app);
}

TEST(each_pack_may_have_256_includes_however_they_nest)
{
    /* 16 includes of a file that has 15. */
    output_of(shell("mkdir mod && cd mod && echo '{}' | tee a.yaml >leaf && "
                    "yes 'include: leaf' | head -n 15 >branch && "
                    "yes 'include: branch' | head -n 16 >demo.looks && cp -R . ../other"));
    enter_home();
    output_of(shell(DEMO "--pack mod --pack other"));
    assert_refused(shell("echo 'include: leaf' >>mod/demo.looks; " DEMO "--pack mod"), 1,
                   "mod/demo.looks:17:1: a pack may have at most 256 includes");
}

TEST(includes_that_multiply_are_refused_without_being_followed)
{
    /* Within the limit of depth, and 30 to the power of 8 files to read. */
    enter_home();
    assert_refused(
        shell("echo '{}' | tee a.yaml >8; for n in 0 1 2 3 4 5 6 7; do "
              "yes \"include: $((n + 1))\" | head -n 30 >$n; done; mv 0 demo.looks; " DEMO
              "--pack ."),
        1, "at most 256 includes");
}

TEST(a_pack_may_have_10000_entries_with_those_that_aliases_repeat)
{
    output_of(shell("echo '{}' >a.yaml; echo 'enemies: &all {' >demo.looks; "
                    "seq -f 'e%%g: {},' 100 >>demo.looks; echo ' }' >>demo.looks; "
                    "yes 'enemies: *all' | head -n 99 >>demo.looks"));
    enter_home();
    output_of(shell(DEMO "--pack ."));
    assert_refused(shell("echo 'sounds: {one: {}}' >>demo.looks; " DEMO "--pack ."), 1,
                   "demo.looks:202:10: a pack may have at most 10000 sprites, looks and sounds");
}

TEST(a_packs_looks_may_come_to_a_mebibyte_with_repeats)
{
    /* Two lines of 11 bytes, and twice half of the rest. */
    output_of(shell("echo '{}' >a.yaml; yes 'include: a' | head -n 2 >demo.looks; "
                    "yes '#' | head -c %d >a",
                    ((1 << 20) - 22) / 2));
    enter_home();
    output_of(shell(DEMO "--pack ."));
    assert_refused(shell("echo >>demo.looks; " DEMO "--pack ."), 1,
                   "./a: it takes the pack's demo.looks and includes past 1 MiB");
}

TEST(a_pack_may_name_16_fonts)
{
    output_of(shell("echo '{}' >a.yaml; cp \"$PROJECT\"/frontend-sdl/assets/fonts/*Bold.ttf a; "
                    "yes 'font: a' | head -n 16 >demo.looks"));
    enter_home();
    output_of(shell(DEMO "--pack ."));
    assert_refused(shell("echo 'bold_font: a' >>demo.looks; " DEMO "--pack ."), 1,
                   "demo.looks:17:1: a pack may name at most 16 fonts");
}

TEST(a_game_without_the_stock_one_has_the_demos_words_and_a_save_of_its_own)
{
    output_of(shell("cp -R \"$PROJECT/lib/stock\" own && rm own/text*.yaml"));
    demo *app = sit_down("--no-stock --pack own");
    ck_assert_str_eq(words(&app->wording, "menu.play"), "Play");
    choose_item(app, "menu.play");
    get_up(app);
    output_of(shell("test ! -e " PLAYER_FOLDER " && cd libsoundscape/demo-no-stock && "
                    "test ! -e run.bin && test -s packs/own-*/run.bin"));
}

static const look *look_named(const demo *app, scape_kind kind, const char *name)
{
    return art_look(&app->art, scape_content_find(app->content, kind, name));
}

TEST(a_look_in_meta_comes_after_a_packs_file)
{
    output_of(shell("mkdir mod && echo 'enemies:\n"
                    "  turret: {meta: {demo: {extra: weapon.bow}}}\n"
                    "  golem: {meta: {demo: {sprite: drone, tint: [1, 2, 3], size: 2}}}\n"
                    "  giant: {extends: golem, meta: {demo: {tint: null}}}\n"
                    "  imp: {health: 5, meta: {demo: {sprite: drone}}}' >mod/a.yaml && "
                    "echo 'enemies: {imp: {sprite: melee}}' >mod/demo.looks"));
    demo *app = sit_down("--pack mod --scene enemy:golem");
    ck_assert_str_eq(look_named(app, SCAPE_KIND_ENEMY, "turret")->extra->name, "weapon.bow");
    ck_assert_str_eq(figure_of(app, SCAPE_KIND_ENEMY, "imp"), "melee.idle");
    ck_assert_str_eq(figure_of(app, SCAPE_KIND_ENEMY, "giant"), "drone.idle");
    ck_assert_int_eq(look_named(app, SCAPE_KIND_ENEMY, "giant")->tint.a, 0);
    ck_assert_float_eq(look_named(app, SCAPE_KIND_ENEMY, "giant")->size, 2);
    /* Art of its own name comes before what it inherits. */
    ck_assert_str_eq(figure_of(app, SCAPE_KIND_ENEMY, "greater_golem"), "greater_golem.idle");
    ck_assert_int_eq(look_named(app, SCAPE_KIND_ENEMY, "greater_golem")->tint.b, 3);
    ck_assert_str_eq(output_of(shell("cat log")), "");
    get_up(app);
}

TEST(a_family_of_sprites_can_be_held_or_burst)
{
    output_of(
        shell("echo 'hazards: {shell: {meta: {demo: {extra: golem, burst: drone}}}}' >a.yaml"));
    demo *app = sit_down("--pack a.yaml");
    const look *shown = look_named(app, SCAPE_KIND_HAZARD, "shell");
    ck_assert_ptr_eq(shown->extra, art_sprite(&app->art, "golem.idle"));
    ck_assert_ptr_eq(shown->burst, art_sprite(&app->art, "drone.idle"));
    get_up(app);
}

TEST(a_tag_takes_its_look_from_data)
{
    output_of(shell("echo 'traits: {huge: {tags: giant}}\n"
                    "game: {meta: {demo: {tags: {giant: {size: 2}}}}}' >mod.yaml"));
    demo *app = sit_down("--pack mod.yaml --scene enemy:dummy");
    const char *const traits[] = {"huge", "elite"};
    const float sizes[] = {2, 2 * 1.2f};
    scape_view view = view_in(app, 1);
    ck_assert_float_eq(look_of_actor(&app->stage, &view).size, 1);
    for (size_t index = 0; index < COUNT_OF(traits); index++) {
        scape_def trait = scape_content_find(app->content, SCAPE_KIND_TRAIT, traits[index]);
        ASSERT_OK(scape_world_give(app->game.now.world, 1, trait, &error));
        ck_assert_float_eq(look_of_actor(&app->stage, &view).size, sizes[index]);
    }
    get_up(app);
}

TEST(the_looks_file_of_the_first_release_opens_whole)
{
    output_of(shell("mkdir mod && echo '{}' >mod/a.yaml && "
                    "cp -R \"$PROJECT\"/frontend-sdl/assets/fonts mod && "
                    "cp \"$PROJECT\"/frontend-sdl/assets/atlas.png mod && "
                    "cp \"$PROJECT\"/frontend-sdl/assets/sprites.yaml mod/sprites.looks && "
                    "sed 's/turret_barrel/weapon.axe/; s/sprites.yaml/sprites.looks/' "
                    "\"$PROJECT/tests/frontend/1.looks\" "
                    ">mod/demo.looks"));
    demo *app = sit_down("--pack mod --scene enemy:dummy");
    ck_assert_str_eq(look_named(app, SCAPE_KIND_ENEMY, "turret")->extra->name, "weapon.axe");
    ck_assert_str_eq(look_named(app, SCAPE_KIND_PICKUP, "sheet")->sound, "sheet");
    ck_assert_str_eq(figure_of(app, SCAPE_KIND_VARIABLE, "coins"), "hud.coin");
    ck_assert_str_eq(output_of(shell("cat log")), "");
    get_up(app);
}

TEST(a_looks_file_may_repeat_keys_and_leave_them_blank_as_the_first_release_allowed)
{
    output_of(shell("echo '{}' >a.yaml; printf -- '---\\nsprites:\\nenemies:\\n  melee:\\n"
                    "  golem: {sprite: melee}\\nenemies:\\n  golem: {sprite: ice, sprite: drone}\\n"
                    "hazards: {puddle: {sprite: ring}}' >demo.looks"));
    demo *app = sit_down("--pack . --scene enemy:dummy");
    ck_assert_str_eq(figure_of(app, SCAPE_KIND_ENEMY, "golem"), "drone.idle");
    ck_assert_str_eq(figure_of(app, SCAPE_KIND_HAZARD, "poison_puddle"), "ring");
    get_up(app);
}

TEST(content_from_before_there_was_meta_has_the_stock_games_looks)
{
    output_of(shell("echo 'game: {player: hero, song: pulse}\nsongs: {pulse: {bpm: 120}}\n"
                    "players: {hero: {health: 20}}\nenemies: {turret: {health: 1}}\n"
                    "hazards: {puddle: {circle: 1}, tar: {extends: puddle}}' >a.yaml"));
    demo *app = sit_down("--no-stock --pack a.yaml");
    ck_assert_str_eq(look_named(app, SCAPE_KIND_ENEMY, "turret")->extra->name, "turret_barrel");
    ck_assert_str_eq(figure_of(app, SCAPE_KIND_HAZARD, "tar"), "puddle");
    get_up(app);
}

TEST_ROUNDS(what_does_nothing_is_warned_of_at_the_start_and_on_each_reload, 5)
{
    static const char *const cases[][2] = {
        {"when: beat, if: [crit], do: [{heal: 1}]", "a.yaml:1:31: warning: "},
        {"meta: {demo: {sprit: ice}}", "traits.x.meta.demo.sprit: expected one of the keys"},
        {"meta: {demo: {sprite: eyes}}", "meta.demo.sprite: expected a sprite"},
        {"meta: {demo: {tint: [1, 2, 300]}}", "expected three numbers from 0 to 255"},
        {"meta: {demo: ice}", "traits.x.meta.demo: expected a map"},
    };
    output_of(shell("echo 'traits: {x: {%s}}' >a.yaml", cases[round][0]));
    demo *app = sit_down("--pack a.yaml --scene enemy:dummy");
    assert_has(last_notice(app), "Part of the content does nothing.");
    assert_has(output_of(shell("cat log && echo >>a.yaml")), cases[round][1]);
    run_frames(app, 20);
    ck_assert_str_eq(output_of(shell("wc -l <log")), "2\n");
    get_up(app);
}
