#include <limits.h>
#include <string.h>

#include "commands.h"
#include "content.h"
#include "soundscape/scenario.h"

typedef struct tally {
    const arguments *args;
    scape_test *playing;
    int passed, failed;
    bool has_matched[MAX_GIVEN]; /* for each --only */
} tally;

/* Keeps a failure beside the events that led to it, where both streams go to one place. */
static void print_failure(void *user, const scape_error *failure)
{
    (void)user;
    fflush(stdout);
    report_error(failure, NULL);
}

static void print_event(void *user, const scape_event *event)
{
    const tally *results = user;
    char text[512];
    if (event->kind != SCAPE_EVENT_BEAT && event->kind != SCAPE_EVENT_TIMING &&
        scape_test_describe(results->playing, event, text, sizeof text, NULL) == SCAPE_OK)
        printf("  %s\n", text);
}

static void play_test(tally *results, const scape_content *content, const char *name)
{
    scape_test_desc desc;
    scape_test_desc_init(&desc, sizeof desc);
    desc.content = content;
    desc.name = name;
    desc.on_failure = print_failure;
    desc.user = results;
    if (has_option(results->args, "events")) {
        desc.on_event = print_event;
        printf("%s:\n", name);
    }
    scape_error error;
    results->playing = NULL;
    scape_status status = scape_test_create(&desc, &results->playing, &error);
    while (status == SCAPE_OK && scape_test_outcome(results->playing) == SCAPE_TEST_PLAYING)
        status = scape_test_tick(results->playing, &error);
    if (status != SCAPE_OK) print_failure(NULL, &error);
    bool has_passed = scape_test_outcome(results->playing) == SCAPE_TEST_PASSED;
    printf("%s %s\n", has_passed ? "ok    " : "FAILED", name);
    ++*(has_passed ? &results->passed : &results->failed);
    scape_test_destroy(results->playing);
}

static bool choose_test(tally *results, const char *name)
{
    bool is_chosen = !has_option(results->args, "only");
    const char *part;
    for (int index = 0; (part = option_at(results->args, "only", index)); index++)
        if (strstr(name, part)) is_chosen = results->has_matched[index] = true;
    return is_chosen;
}

static int report_unmatched(const tally *results)
{
    int code = EXIT_OK;
    const char *part;
    fflush(stdout);
    for (int index = 0; (part = option_at(results->args, "only", index)); index++)
        if (!results->has_matched[index])
            code = report(NULL, "no test has \"%s\" in its name", part);
    return code;
}

static int play_path(tally *results, const char *path)
{
    scape_content *content;
    int code = load_tests(results->args, path, &content);
    if (code != EXIT_OK) return code;
    if (!scape_content_test(content, 0))
        code = report(path, "there are no tests here; write them under \"tests:\" in its YAML");
    const char *name;
    for (uint32_t index = 0; (name = scape_content_test(content, index)); index++)
        if (choose_test(results, name)) play_test(results, content, name);
    scape_content_destroy(content);
    return code;
}

static int test(const arguments *args)
{
    tally results = {.args = args};
    for (int index = 0; index < args->operand_count; index++) {
        const char *path = args->operands[index];
        fflush(stdout);
        if (play_path(&results, path) == EXIT_OK) continue;
        printf("FAILED %s\n", path);
        results.failed++;
    }
    int code = report_unmatched(&results);
    if (results.passed + results.failed > 0)
        printf("%d passed, %d failed\n", results.passed, results.failed);
    return results.failed ? EXIT_BAD_INPUT : code;
}

const command test_command = {
    .name = "test",
    .operands = "PATH...",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = "Play the scenario tests of content folders or files",
    .details =
        "Each PATH is loaded on its own, as the top layer. One that has mistakes or no tests\n"
        "counts as one failure.",
    .options = {{"only", "TEXT", "Play only the tests with this in their name; may repeat", 0},
                {"events", NULL, "Print what happens, as a script would ask for it", 0},
                CONTENT_OPTIONS},
    .run = test,
};
