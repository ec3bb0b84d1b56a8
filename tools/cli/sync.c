#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "commands.h"
#include "soundscape/sync.h"

#define SEPARATORS ",;\t"

enum { ASKS_PER_SECOND = 60, LONGEST_TRACE_SECONDS = 7 * 86400 };

typedef struct callback {
    scape_time time;
    int64_t frames;
} callback;

/* Reads a number, perhaps quoted, and steps past it. */
static bool read_cell(char **text, double *value)
{
    char *start = *text + strspn(*text, " \t\"");
    *value = strtod(start, text);
    if (*text == start) return false;
    *text += strspn(*text, " \"");
    return isfinite(*value);
}

static const char *read_row(char *row, const callback *first, callback *read)
{
    double seconds, frames;
    if (!read_cell(&row, &seconds) || !strspn(row++, SEPARATORS) || !read_cell(&row, &frames) ||
        row[strspn(row, SEPARATORS " ")])
        return "expected a time in seconds, a comma and a count of frames";
    if (fabs(seconds) > 1e12 || frames < 0 || frames > 1e15) return "a number is out of range";
    *read = (callback){llround(seconds * SCAPE_SECOND), llround(frames)};
    if (read > first && read->time < read[-1].time) return "the time goes back";
    if (read->time - first->time > LONGEST_TRACE_SECONDS * SCAPE_SECOND)
        return "a trace may last at most a week; are its times in seconds?";
    return NULL;
}

/* `callbacks` has room for every row. */
static int read_trace(const char *path, char *text, callback *callbacks, size_t *count)
{
    if (strncmp(text, "\xef\xbb\xbf", 3) == 0) text += 3;
    bool may_be_header = true;
    for (size_t line = 1; *text; line++) {
        char *row = text;
        size_t length = strcspn(row, "\r\n");
        text += length + (strncmp(row + length, "\r\n", 2) == 0 ? 2 : row[length] != 0);
        row[length] = 0;
        if (strspn(row, SEPARATORS " ") == length) continue;
        bool is_header = may_be_header && !strpbrk(row, "0123456789");
        may_be_header = false;
        bool is_swapped = strncasecmp(row + strspn(row, " \""), "frames", strlen("frames")) == 0;
        if (is_header && !is_swapped) continue;
        const char *mistake = is_header ? "the columns must be t_s, then frames"
                                        : read_row(row, callbacks, &callbacks[(*count)++]);
        if (mistake) return report_line(path, line, "%s", mistake);
    }
    return *count ? EXIT_OK : report(path, "there are no callbacks; expected rows of t_s,frames");
}

static int follow(const scape_sync_desc *desc, const callback *callbacks, size_t count)
{
    scape_error error;
    scape_sync *sync;
    if (scape_sync_create(desc, &sync, &error) != SCAPE_OK) return report_error(&error, NULL);
    puts("host_us\tsong_us");
    size_t fed = 0;
    for (int64_t ask = 0;; ask++) {
        scape_time host =
            callbacks[0].time + (ask * SCAPE_SECOND + ASKS_PER_SECOND / 2) / ASKS_PER_SECOND;
        if (host > callbacks[count - 1].time) break;
        for (; fed < count && callbacks[fed].time <= host; fed++)
            scape_sync_report(sync, callbacks[fed].time, callbacks[fed].frames, NULL);
        printf("%lld\t%lld\n", (long long)host, (long long)scape_sync_advance(sync, host));
    }
    scape_sync_destroy(sync);
    return EXIT_OK;
}

static int run_sync(const arguments *args)
{
    scape_sync_desc desc;
    scape_sync_desc_init(&desc, sizeof desc);
    desc.rate = (uint32_t)option_integer(args, "rate", 1, 1000000000, desc.rate);
    const char *path = args->operands[0];
    scape_bytes file;
    int code = read_file(path, &file);
    if (code != EXIT_OK) return code;
    enum { SHORTEST_ROW = sizeof "0,0" };
    callback *callbacks = allocated(calloc(file.size / SHORTEST_ROW + 2, sizeof *callbacks));
    size_t count = 0;
    if (strlen(file.data) != file.size)
        code = report(path, "this is not UTF-8 text; save it as UTF-8");
    else
        code = read_trace(path, (char *)file.data, callbacks, &count);
    if (count && code == EXIT_OK) code = follow(&desc, callbacks, count);
    free(callbacks);
    free_file(&file);
    return code;
}

const command sync_command = {
    .name = "sync",
    .operands = "TRACE.csv",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Run audio sync over a log of audio callbacks",
    .details =
        "Each row of the log is t_s,frames: when a callback began, in seconds, and how many\n"
        "frames came before it. Prints the estimate 60 times a second, as TSV.",
    .options = {{"rate", "HZ", "Frames a second (default 48000)", 0}},
    .run = run_sync,
};
