#include <stdio.h>

#include "support/shell.h"
#include "support/stored.h"
#include "world/world.h"

static const char *const games[] = {
    "--seconds 90 --players 2 --assist",
    "--scene enemy:golem --bot masher --seed 9223372036854775807",
    "--scene enemy:boss --seconds 30",
};

TEST_ROUNDS(a_replay_prints_what_play_printed, sizeof games / sizeof *games)
{
    output_of(shell("for form in --json ''; do "
                    "soundscape play %s $form --record game >played && "
                    "soundscape replay game $form >replayed && cmp played replayed || exit 1; done",
                    games[round]));
}

TEST(a_replay_outlives_the_pack_that_it_was_played_with)
{
    output_of(shell("mkdir mod && echo 'enemies: { brute: { extends: melee } }' >mod/a.yaml && "
                    "soundscape play --pack mod --scene enemy:brute --record game --json >played "
                    "&& rm -r mod && cat game | soundscape replay /dev/stdin --json | cmp played"));
}

TEST(a_replay_that_comes_out_differently_names_the_tick_and_fails)
{
    scene *s = open_scene(NULL);
    ASSERT_OK(scape_world_record(s->world, 0, &error));
    run_ticks(s, 40);
    s->world->actors[0].health--; /* behind the recorder's back */
    run_ticks(s, 10);
    scape_bytes bytes = replay_of(s->world);
    FILE *file = fopen(output_of(shell("printf %%s \"$PWD/game\"")), "wb");
    ck_assert(file && fwrite(bytes.data, bytes.size, 1, file) == 1 && fclose(file) == 0);

    shell_result result = shell("soundscape replay game --json");
    assert_refused(result, 1, "game: the replay first differs at tick 41");
    ck_assert_str_eq(result.out, "{\"diverged_at\": 41}\n");
}

TEST(a_replay_of_older_rules_opens_with_a_warning)
{
    assert_has(shell("soundscape replay \"$PROJECT/tests/world/formats/1.replay\"").err,
               "1.replay: warning: the replay was made under version 1 of the rules");
}

TEST(what_is_no_whole_replay_is_refused_by_name)
{
    output_of(shell("soundscape play --seconds 5 --record game && head -c -1 game >cut && "
                    ": >empty && mkdir folder"));
    assert_refused(shell("soundscape replay cut"), 1, "cut: ");
    assert_refused(shell("soundscape replay empty"), 1, "empty: ");
    assert_refused(shell("soundscape replay folder"), 1, "folder: cannot read");
    assert_refused(shell("soundscape replay absent"), 1, "absent: cannot read");
    assert_refused(shell("soundscape replay"), 2, "expected FILE");
}
