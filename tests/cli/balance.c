#include <stdio.h>

#include "support/shell.h"

/* A frail player makes for short runs. */
#define FRAIL "echo 'players: {clio: {health: 1}}' > frail.yaml && "
#define BALANCE "soundscape balance --pack frail.yaml --seconds 90 --timing-sd 20,150 "

#define HEADINGS                                                                                   \
    "side,pack,content,timing_sd_ms,seed,outcome,seconds,rooms_cleared,kills,damage_taken,"        \
    "on_beat,off_beat,last_room,killed_by,killed_with,powerups,rooms"

/* Adds to runs.csv a run for each letter, w or d, on seeds from `seed`. Both lists are cells. */
static void add_runs(const char *side, int seed, const char *outcomes, const char *powerups,
                     const char *rooms)
{
    char rows[4000] = "";
    for (const char *each = outcomes; *each; each++)
        (void)sprintf(rows + strlen(rows), "%s,p,c,20,%d,%s,60,1,1,1,3,1,cave,bat,,\"%s\",\"%s\"\n",
                      side, seed++, *each == 'w' ? "won" : "died", powerups, rooms);
    output_of(shell("cat >> runs.csv <<'END'\n" HEADINGS "\n%sEND", rows));
}

static const char *page(void)
{
    return output_of(shell("soundscape balance runs.csv --html r.html >/dev/null && cat r.html"));
}

TEST(neither_threads_nor_splitting_the_seeds_change_the_report)
{
    output_of(shell(FRAIL BALANCE "--runs 6 --jobs 1 --csv 1.csv --html 1.html > 1.txt && " BALANCE
                                  "--runs 6 --jobs 3 --csv 3.csv > 3.txt && cmp 1.csv 3.csv && "
                                  "cmp 1.txt 3.txt && test $(wc -l < 1.csv) = 13"));
    output_of(shell(BALANCE "--seeds 4..6 --csv b.csv && " BALANCE "--seeds 1..4 --csv a.csv && "
                            "soundscape balance b.csv a.csv --csv m.csv --html m.html && "
                            "cmp 1.csv m.csv && cmp 1.html m.html"));
}

TEST(a_row_is_the_game_that_play_plays)
{
    output_of(shell(FRAIL BALANCE "--seeds 5..5 --csv a.csv && "
                                  "IFS=, read -r _ _ _ sd seed end _ _ kills _ on off _ <<END &&\n"
                                  "$(tail -n 1 a.csv)\nEND\n"
                                  "soundscape play --pack frail.yaml --seconds 90 --seed $seed "
                                  "--timing-sd $sd --json | grep \"$end.*kills.: $kills, "
                                  ".on_beat.: $on, .off_beat.: $off,\""));
}

#define SETTING "--scene enemy:golem --tier 2 --assist --reaction 600 --give axe --give thorns"

TEST(a_rows_skill_and_setting_are_options_of_play)
{
    output_of(shell("soundscape balance --skill novice --seeds 3..3 " SETTING " --csv a.csv && "
                    "grep -e \",novice,'" SETTING ",\" a.csv && "
                    "IFS=, read -r _ _ _ sd _ end _ _ _ hurt on off _ <<END &&\n"
                    "$(tail -n 1 a.csv)\nEND\n"
                    "test $sd = 80 && test $on -gt 0 && "
                    "soundscape play --seed 3 --skill novice " SETTING " --json | "
                    "grep \"$end.*on_beat.: $on, .off_beat.: $off,.*damage_taken.: $hurt,\""));
}

TEST(each_skill_plays_at_its_own_timing_or_at_each_one_given)
{
    const char *const command =
        "soundscape balance --runs 1 --seconds 1 --skill expert,novice %s | "
        "grep -o '[a-z]*, [0-9]* ms'";
    ck_assert_str_eq(output_of(shell(command, "")), "novice, 80 ms\nexpert, 25 ms\n");
    ck_assert_str_eq(output_of(shell(command, "--timing-sd 9,7")),
                     "novice, 7 ms\nnovice, 9 ms\nexpert, 7 ms\nexpert, 9 ms\n");
    ck_assert_str_eq(output_of(shell(command, "--timing-sd 9 --timing-sd 7")),
                     "novice, 7 ms\nnovice, 9 ms\nexpert, 7 ms\nexpert, 9 ms\n");
}

TEST(a_mistake_in_a_gift_is_reported_once)
{
    shell_result result = shell("soundscape balance --give nothing --jobs 4");
    assert_refused(result, 1, "\"nothing\" is not among");
    ck_assert_ptr_eq(strchr(result.err, '\n'), strrchr(result.err, '\n'));
}

/* The imp kills whoever lacks the charm, and dies of its thorns otherwise. */
TEST(upgrades_are_rated_by_giving_them_at_random)
{
    output_of(shell("cat > mod.yaml <<'END'\n"
                    "upgrades: {charm: {when: being_hit, do: [cancel, {damage: 9999}]}}\n"
                    "enemies: {imp: {health: 5000, senses: {near: 99}, rules: [attack],\n"
                    "  attack: [{damage: 9999}]}}\nEND\n"));
    const char *const command = "soundscape balance --pack mod.yaml --scene enemy:imp --runs 24 "
                                "--timing-sd 20 --seconds 9 --all --upgrades %s";
    assert_has(output_of(shell(command, "none")), " 24    0.0%");
    assert_has(output_of(shell(command, "all")), " 24  100.0%");
    const char *out = strstr(output_of(shell(command, "random")), "Lift of upgrades");
    assert_has(out, "zero\n +100.0 *");
    ck_assert_ptr_eq(strstr(out, " runs  "), strstr(out, " runs  charm\n"));
}

TEST(deaths_are_grouped_by_cause_whoever_used_it)
{
    add_runs("main", 1, "ddddd", "[]", "[]");
    assert_has(output_of(shell("sed -i '2s/bat,/bat,sting/; 3s/bat,/owl,sting/; "
                               "4s/bat,/rat,sting.do.0.strike/; 5s/bat,/bat,bat.attack.0/' runs.csv"
                               " && soundscape balance runs.csv")),
               "Most deaths to: sting (3), bat (2)\n");
}

/* 75% at 20 ms and 0% at 80 ms: a third of the way. */
TEST(the_half_won_point_lies_between_its_neighbours)
{
    add_runs("main", 1, "wwwd", "[]", "[]");
    ck_assert(!strstr(page(), "half won"));
    assert_has(output_of(shell("sed 's/,20,/,80,/; s/won/died/' runs.csv > b && cat b >> runs.csv "
                               "&& soundscape balance runs.csv")),
               "Half of the runs are won at 40 ms\n");
    assert_has(page(), ">half won at 40 ms<");
}

/* Of the three pairs, one shares two of its two and the others one. A gift is no choice. */
TEST(winners_share_power_ups_pair_by_pair)
{
    add_runs("main", 1, "ww", "[[\"\"gift\"\",-1],[\"\"a\"\",1],[\"\"b\"\",2],[\"\"b\"\",3]]",
             "[]");
    add_runs("main", 3, "wd", "[[\"\"gift\"\",-1],[\"\"a\"\",1],[\"\"c\"\",2]]", "[]");
    assert_has(output_of(shell("soundscape balance runs.csv")), " 67% of 2\n");
}

TEST(a_comparison_says_what_differs_also_from_merged_files)
{
    output_of(shell("echo 'enemies: {imp: {health: 9, speed: 2}, elf: {health: 1}}' > a.yaml && "
                    "echo 'enemies: {imp: {health: 7, speed: 2}}' > b.yaml && "
                    "for seeds in 1..1 2..2 1..2; do soundscape balance --pack a.yaml --against "
                    "b.yaml --seconds 1 --seeds $seeds --csv $seeds || exit; done"));
    assert_has(output_of(shell("soundscape balance 2..2 1..1 --csv runs.csv && cmp runs.csv 1..2")),
               "What differs\n  enemies.imp.health: 9, against 7\n"
               "  enemies.elf: present, against absent\n");
    assert_has(page(), "<li>enemies.imp.health: 9, against 7\n");
}

TEST(progress_shows_only_on_a_terminal)
{
    ck_assert_str_eq(shell(FRAIL BALANCE "--runs 1").err, "");
    assert_has(output_of(shell("script -qec '" BALANCE "--runs 1' /dev/null")), "#] 2 of 2 runs");
}

TEST(eight_wins_in_ten_have_wilsons_interval)
{
    add_runs("main", 1, "wwwwwwwwdd", "[]", "[]");
    const char *out = output_of(shell("soundscape balance runs.csv"));
    assert_has(out, "20 ms      10   80.0%   49.0 to  94.3    75.0%");
    assert_has(out, "Most deaths in: cave (2)\nMost deaths to: bat (2)\n");
}

/* Six seeds to one, of ten: 5/12, give or take 1.96 x sqrt(8 - 25/12) / 12. */
TEST(a_comparison_pairs_the_seeds_that_both_played)
{
    add_runs("main", 1, "wwwwwwdwwdw", "[]", "[]");
    add_runs("against", 0, "wddddddwwwd", "[]", "[]");
    assert_has(output_of(shell("soundscape balance runs.csv")), "10   +50.0   +1.9 to +81.4");
    assert_has(page(), "20 ms (6 : 1)");
    assert_has(page(), "20 ms: easier, with 50 points more wins");
}

TEST(against_plays_other_content_on_the_same_seeds)
{
    const char *out = output_of(shell(FRAIL "soundscape balance --against frail.yaml --runs 2 "
                                            "--seconds 5 --timing-sd 0 --csv a.csv >/dev/null && "
                                            "cut -d, -f1,2,5 a.csv && cut -d, -f3 a.csv | uniq | "
                                            "wc -l"));
    ck_assert_str_eq(out, "side,pack,seed\nmain,the stock game,1\nmain,the stock game,2\n"
                          "against,frail.yaml,1\nagainst,frail.yaml,2\n3\n");
}

/* Only winners live to take "late", yet it does no better than the other choice at that depth. */
TEST(lift_is_not_fooled_by_survival)
{
    add_runs("main", 1, "ww", "[[\"\"good\"\",1],[\"\"late\"\",9]]", "[]");
    add_runs("main", 3, "w", "[[\"\"good\"\",1],[\"\"other\"\",9]]", "[]");
    add_runs("main", 4, "d", "[[\"\"good\"\",1]]", "[]");
    add_runs("main", 5, "wddd", "[[\"\"poor\"\",1]]", "[]");
    const char *html = page();
    const char *const expected[][2] = {
        {">good<", ">+50.0 pts<"}, {">late<", ">0.0 pts<"}, {">poor<", ">-50.0 pts<"}};
    for (int i = 0; i < 3; i++) {
        const char *row = strstr(html, expected[i][0]);
        ck_assert_ptr_nonnull(row);
        const char *value = strstr(row, expected[i][1]);
        ck_assert(value && value < strstr(row, "</div>"));
    }
}

/* Four runs each way at a rate of a half: 1.96 x sqrt(1/4 x (1/4 + 1/4)) either side. */
TEST(a_second_bot_that_ends_each_seed_alike_adds_no_certainty)
{
    add_runs("main", 1, "wwdd", "[[\"\"a\"\",1]]", "[]");
    add_runs("main", 5, "wwdd", "[[\"\"b\"\",1]]", "[]");
    assert_has(output_of(shell("soundscape balance runs.csv")), "-69.3 to  +69.3      4 runs  a");
    assert_has(output_of(shell("sed s/,20,/,30,/ runs.csv > b && soundscape balance runs.csv b")),
               "-69.3 to  +69.3      8 runs  a");
}

TEST(a_rooms_time_is_the_mean_of_its_visits)
{
    add_runs("main", 1, "w", "[]", "[[\"\"cave\"\",10,0],[\"\"cave\"\",20,3],[\"\"cave\"\",60,3]]");
    const char *html = page();
    assert_has(html, ">30.0 s<");
    assert_has(html, ">2.0<");
}

TEST(names_stay_text_in_the_page_and_the_csv)
{
    output_of(shell("cat > '=<i>.yaml' <<'END'\n"
                    "enemies: {'=<b>\"x\",y': {health: 9, senses: {near: 99}, rules: [attack],\n"
                    "  attack: [{damage: 9999}]}}\n"
                    "rooms: {camp: {encounter: {residents: [{enemy: '=<b>\"x\",y'}]}}}\nEND\n"
                    "soundscape balance --pack '=<i>.yaml' --runs 1 --csv runs.csv --html a.html"));
    const char *csv = output_of(shell("cat runs.csv"));
    assert_has(csv, "main,'=<i>.yaml,");
    assert_has(csv, ",camp,\"'=<b>\"\"x\"\",y\",");
    const char *html = page();
    assert_has(html, ">=&#60;b&#62;&#34;x&#34;,y<");
    ck_assert(!strstr(html, "=<b>") && !strstr(html, "<i>"));
    ck_assert(!strstr(html, "http") && !strstr(html, "<script"));
    output_of(shell("cmp a.html r.html"));
}

TEST(a_csv_that_a_spreadsheet_saved_reads_the_same)
{
    add_runs("main", 1, "wd", "[]", "[]");
    output_of(
        shell("{ printf '\\357\\273\\277'; sed 's/$/\\r/' runs.csv; printf '\\r\\n'; } > b.csv"
              " && soundscape balance runs.csv > a && soundscape balance b.csv | cmp a"));
}

TEST(semicolons_and_decimal_commas_read_the_same)
{
    add_runs("main", 1, "wd", "[]", "[[\"\"cave\"\",1.5,2]]");
    const char *const separators[] = {";", "\t"};
    for (int i = 0; i < 2; i++)
        output_of(
            shell("sed -i 's/,60,/,61.5,/' runs.csv && { echo 'My runs, May'; "
                  "sed 's/,/@/g; s/@1.5@/,1.5,/; s/61.5/61,5/' runs.csv | tr @ '%s'; } > b.csv "
                  "&& soundscape balance runs.csv --csv a > a.txt && "
                  "soundscape balance b.csv runs.csv --csv b | cmp a.txt && cmp a b",
                  separators[i]));
}

TEST(columns_are_found_by_their_headings)
{
    add_runs("main", 1, "wd", "[]", "[]");
    output_of(
        shell("{ sed -E 's/^([^,]*),(.*)/\\2,note,\\1/; s/seed/Seed/' runs.csv; echo ,,,; } > b.csv"
              " && soundscape balance runs.csv > a && soundscape balance b.csv | cmp a"));
}

TEST(runs_that_do_not_belong_together_are_refused)
{
    add_runs("main", 1, "wd", "[]", "[]");
    const char *const edits[][2] = {
        {"3s/,c,/,other,/", "different content"},
        {"2s/won/died/", "seed 1 at 20 ms has two results"},
        {"3s/died/lost/", "b.csv:3:1: outcome cannot be \"lost\""},
        {"2s/\\[]/[7]/", "b.csv:2:1: powerups cannot be"},
        {"2s/,cave.*//", "b.csv:2:1: the row has 12 cells, not 17"},
        {"1s/$/,setting/; 2,$s/$/,--assist/", "played with different options"},
        {"2s/,60,/,\"1,250\",/", "b.csv:2:1: seconds cannot be \"1,250\""},
        {"1{h;d}; 2G", "does not begin with the headings"},
        {"1s/seed/sown/", "\"seed\" is missing"},
        {"1d", "does not begin with the headings"},
    };
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++)
        assert_refused(
            shell("sed '%s' runs.csv > b.csv; soundscape balance runs.csv b.csv", edits[i][0]), 1,
            edits[i][1]);
}

/* A timeout is not a win, so the time limit moves the win rate. */
TEST(runs_with_different_time_limits_do_not_merge)
{
    output_of(shell("for n in 1 2; do soundscape balance --seeds $n..$n --seconds $n "
                    "--timing-sd 20 --csv $n.csv || exit; done"));
    assert_refused(shell("soundscape balance 1.csv 2.csv"), 1,
                   "\"--seconds 1\" and \"--seconds 2\"");
}

TEST(a_mistyped_output_is_refused_before_anything_is_played)
{
    assert_refused(shell("soundscape balance --runs 99999 --csv no/a.csv"), 1, "no/a.csv: cannot");
    assert_refused(shell("soundscape balance --runs 99999 --html no/a"), 1, "no/a: cannot write");
}

TEST(wrong_usage_is_named)
{
    assert_refused(shell("soundscape balance --seeds 9..3"), 2, "rising range");
    assert_refused(shell("soundscape balance --seeds 1..99999999"), 2, "more than 1000000 runs");
    assert_refused(shell("soundscape balance --timing-sd 20,,40"), 2, "--timing-sd takes");
    assert_refused(shell("soundscape balance --timing-sd $(seq -s, 32) --timing-sd 33"), 2,
                   "up to 32 numbers");
    assert_refused(shell("soundscape balance --tier 2"), 2, "--tier needs a --scene");
    assert_refused(shell("soundscape balance --skill novice,"), 2, "unknown skill \"\"");
    assert_refused(shell("soundscape balance --upgrades few"), 2, "none, random, all");
    assert_refused(shell("soundscape balance a.csv --runs 3"), 2, "--runs is for playing");
}
