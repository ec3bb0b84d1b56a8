#include "support/shell.h"

TEST(beats_lists_beats_bars_and_cues)
{
    ck_assert_str_eq(output_of(shell("echo '#OFFSET:0.1;#BPMS:0=120;#LABELS:0.5=go,1==1+1;' > a.sm "
                                     "&& soundscape beats a.sm --until 1")),
                     "kind\tbeat\ttime_us\tlabel\nbar\t0\t-100000\t1\nbeat\t0\t-100000\t\n"
                     "cue\t0.5\t150000\tgo\nbeat\t1\t400000\t\ncue\t1\t400000\t'=1+1\n");
    ck_assert_str_eq(output_of(shell("soundscape beats a.sm | tail -n 1")),
                     "beat\t64\t31900000\t\n");
    assert_refused(shell("echo '#BPMS:0=x;' > b.sm && soundscape beats b.sm"), 1, "b.sm:1:9: ");
}

TEST(sync_asks_sixty_times_a_second)
{
    ck_assert_str_eq(
        output_of(shell("printf 't_s,frames\\r\\n0,0\\r\\n0.01,480\\r\\n0.04,1920\\r\\n' > t.csv "
                        "&& soundscape sync t.csv")),
        "host_us\tsong_us\n0\t0\n16667\t16667\n33333\t33333\n");
    assert_refused(shell("printf '1,0\\n0,9\\n' > t.csv && soundscape sync t.csv"), 1,
                   "t.csv:2:1: the time goes back");
    assert_refused(shell("printf 'frames,t_s\\n0,0\\n' > t.csv && soundscape sync t.csv"), 1,
                   "t_s, then frames");
    assert_refused(shell("echo '0,\"1,024\"' > t.csv && soundscape sync t.csv"), 1,
                   "count of frames");
}

TEST(a_click_begins_on_the_very_frame_of_its_beat)
{
    /* Beat 1 is frame 24,000, after a header of 44 bytes. */
    ck_assert_str_eq(
        output_of(shell("echo '#BPMS:0=120;' > a.sm && soundscape click a.sm --beats 2 -o a.wav && "
                        "echo $(wc -c < a.wav) $(od -An -td2 -j 48042 -N 4 a.wav)")),
        "96044 0 12000\n");
    assert_refused(shell("soundscape click absent -o a.wav"), 1, "no song \"absent\"");
}
