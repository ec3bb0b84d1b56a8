#include "support/shell.h"

TEST(every_listed_command_has_help)
{
    output_of(shell("names=$(soundscape --help | sed -n 's/^  \\([a-z]*\\) .*/\\1/p') && "
                    "test -n \"$names\" && for name in $names; do "
                    "soundscape $name --help | grep \"^Usage: soundscape $name\" || exit 1; done"));
}

TEST(wrong_usage_exits_with_two_and_names_the_mistake)
{
    assert_refused(shell("soundscape"), 2, "Usage:");
    assert_refused(shell("soundscape dance"), 2, "unknown command \"dance\"");
    assert_refused(shell("soundscape version --loud"), 2, "unknown option \"--loud\"");
    assert_refused(shell("soundscape version -x"), 2, "unknown option \"-x\"");
    assert_refused(shell("soundscape version --help=1"), 2, "--help takes no value");
    assert_refused(shell("soundscape version extra"), 2, "unexpected \"extra\"");
}

TEST(output_that_cannot_be_written_is_a_failure)
{
    assert_refused(shell("soundscape --version >/dev/full"), 1, "cannot write the output");
}
