#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "../document.h"
#include "runs.h"

enum { MAX_CELLS = 256 };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* What a spreadsheet may put between cells. */
#define SEPARATORS ",;\t"

static const struct {
    const char *heading;
    const char *if_absent; /* NULL if every file has the column */
    bool has_decimals;
} columns[COLUMN_COUNT] = {
    [COLUMN_SIDE] = {.heading = "side"},
    [COLUMN_PACK] = {.heading = "pack"},
    [COLUMN_CONTENT] = {.heading = "content"},
    [COLUMN_TIMING_SD] = {.heading = "timing_sd_ms", .has_decimals = true},
    [COLUMN_SEED] = {.heading = "seed"},
    [COLUMN_OUTCOME] = {.heading = "outcome"},
    [COLUMN_SECONDS] = {.heading = "seconds", .has_decimals = true},
    [COLUMN_ROOMS_CLEARED] = {.heading = "rooms_cleared"},
    [COLUMN_KILLS] = {.heading = "kills"},
    [COLUMN_DAMAGE_TAKEN] = {.heading = "damage_taken"},
    [COLUMN_ON_BEAT] = {.heading = "on_beat"},
    [COLUMN_OFF_BEAT] = {.heading = "off_beat"},
    [COLUMN_LAST_ROOM] = {.heading = "last_room"},
    [COLUMN_KILLED_BY] = {.heading = "killed_by"},
    [COLUMN_KILLED_WITH] = {.heading = "killed_with"},
    [COLUMN_POWERUPS] = {.heading = "powerups"},
    [COLUMN_ROOMS] = {.heading = "rooms"},
    [COLUMN_SKILL] = {.heading = "skill", .if_absent = "exact"},
    [COLUMN_SETTING] = {.heading = "setting", .if_absent = ""},
    [COLUMN_WEAPONS] = {.heading = "weapons", .if_absent = "[]"},
    [COLUMN_ITEMS] = {.heading = "items", .if_absent = "[]"},
    [COLUMN_UPGRADES] = {.heading = "upgrades", .if_absent = "[]"},
    [COLUMN_HURT_BY] = {.heading = "hurt_by", .if_absent = "{}"},
    [COLUMN_CHANGES] = {.heading = "changes", .if_absent = ""},
    [COLUMN_DROPPED] = {.heading = "dropped", .if_absent = "{}"},
};

/* A spreadsheet takes a cell that starts so for a formula, unless an apostrophe comes first. */
static bool needs_guard(const char *text)
{
    return *text && strchr("=+-@\t\r'", *text);
}

static void write_row(FILE *out, const char *const *cells)
{
    for (int column = 0; column < COLUMN_COUNT; column++) {
        const char *text = cells[column];
        const char *quote = strpbrk(text, "\",;\t\r\n") ? "\"" : "";
        fprintf(out, "%s%s", quote, needs_guard(text) ? "'" : "");
        for (; *text; text++) {
            if (*text == '"') fputc('"', out);
            fputc(*text, out);
        }
        fprintf(out, "%s%c", quote, column + 1 < COLUMN_COUNT ? ',' : '\n');
    }
}

int write_runs(const char *path, const run_list *runs)
{
    document csv;
    FILE *out = open_document(&csv);
    const char *headings[COLUMN_COUNT];
    for (int column = 0; column < COLUMN_COUNT; column++)
        headings[column] = columns[column].heading;
    write_row(out, headings);
    for (size_t i = 0; i < runs->count; i++)
        write_row(out, (const char *const *)runs->items[i].cells);
    return save_document(&csv, path);
}

typedef struct reader {
    const char *path;
    char *next;
    size_t line;
    char separator;
} reader;

static char *trimmed(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') text[--length] = '\0';
    return text + strspn(text, " ");
}

/* Unquotes a cell where it lies. Returns whether its line has more. */
static bool take_cell(reader *self, char **cell)
{
    const char endings[] = {self->separator, '\r', '\n', '\0'};
    char *start = self->next;
    char *to = start;
    char *from = start;
    for (bool is_quoted = false; *from && (is_quoted || !strchr(endings, *from)); from++) {
        self->line += *from == '\n';
        if (*from == '"' && is_quoted && from[1] == '"')
            *to++ = *from++;
        else if (*from == '"')
            is_quoted = !is_quoted;
        else
            *to++ = *from;
    }
    bool has_more = *from == self->separator;
    self->next = from + (from[0] == '\r' && from[1] == '\n' ? 2 : *from != '\0');
    *to = '\0';
    start = trimmed(start);
    *cell = start + (*start == '\'' && needs_guard(start + 1));
    return has_more;
}

typedef struct line {
    char *cells[MAX_CELLS];
    size_t count, number;
    bool is_blank;
} line;

/* A line of headings sets the separator, which is whatever stands beside this one. */
static void find_separator(reader *self)
{
    const char *heading = columns[COLUMN_TIMING_SD].heading;
    size_t length = strlen(heading);
    const char *end = self->next + strcspn(self->next, "\r\n");
    const char *before = NULL;
    for (const char *at = self->next; at < end; at++) {
        if (strchr(SEPARATORS, *at)) before = at;
        if (tolower((unsigned char)*at) != *heading || strncasecmp(at, heading, length) != 0)
            continue;
        const char *beside = before ? before : strpbrk(at, SEPARATORS);
        if (beside && beside < end) self->separator = *beside;
        return;
    }
}

static line take_line(reader *self)
{
    if (strncmp(self->next, BYTE_ORDER_MARK, 3) == 0) self->next += 3;
    find_separator(self);
    line taken = {.number = self->line, .is_blank = true};
    for (bool has_more = true; has_more;) {
        char *cell;
        has_more = take_cell(self, &cell);
        taken.is_blank &= !cell[strspn(cell, " \t")];
        if (taken.count < MAX_CELLS) taken.cells[taken.count++] = cell;
    }
    self->line++;
    return taken;
}

/* If the line has every heading, in any order and among any others, notes their places and returns
 * COLUMN_COUNT. Otherwise returns the first that it lacks. */
static int take_headings(const line *row, size_t *places)
{
    size_t found[COLUMN_COUNT] = {0};
    for (int column = 0; column < COLUMN_COUNT; column++) {
        size_t *place = &found[column];
        while (*place < row->count && strcasecmp(row->cells[*place], columns[column].heading) != 0)
            ++*place;
        if (*place == row->count && !columns[column].if_absent) return column;
    }
    memcpy(places, found, sizeof found);
    return COLUMN_COUNT;
}

/* 612,5 is a decimal. 1,250 may be thousands, so it is left to be refused. */
static void mend_decimal_comma(char *number)
{
    char *comma = strchr(number, ',');
    if (comma && !strchr(number, '.') && strlen(comma + 1) != 3) *comma = '.';
}

static int add_run(const char *path, const line *row, const size_t *places, run_list *runs)
{
    runs->items = with_room(runs->items, runs->count, &runs->room, sizeof *runs->items);
    run *added = &runs->items[runs->count++];
    for (int column = 0; column < COLUMN_COUNT; column++) {
        size_t place = places[column];
        added->cells[column] =
            allocated(strdup(place < row->count ? row->cells[place] : columns[column].if_absent));
        if (columns[column].has_decimals) mend_decimal_comma(added->cells[column]);
    }
    int wrong = parse_run(added);
    if (wrong == COLUMN_COUNT) return EXIT_OK;
    return report_line(path, row->number, "%s cannot be \"%.40s\"", columns[wrong].heading,
                       added->cells[wrong]);
}

/* Sorting a sheet can put runs above the headings, and those must not pass for a title. */
static bool looks_like_a_run(const line *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (strstr(row->cells[i], "[]") || strstr(row->cells[i], "[[")) return true;
    return false;
}

/* A title may come before the headings, and they may come again, as when files are joined. */
static int read_rows(reader *self, run_list *runs)
{
    int code = EXIT_OK;
    size_t places[COLUMN_COUNT];
    size_t width = 0;
    int missing = 0; /* from the line that came nearest to being the headings */
    while (*self->next && code == EXIT_OK) {
        line row = take_line(self);
        int lacked = take_headings(&row, places);
        if (lacked > missing) missing = lacked;
        if (lacked == COLUMN_COUNT)
            width = row.count;
        else if (row.is_blank || (width == 0 && !looks_like_a_run(&row)))
            continue;
        else if (width == 0)
            break;
        else if (row.count != width)
            code = report_line(self->path, row.number, "the row has %zu cells, not %zu", row.count,
                               width);
        else
            code = add_run(self->path, &row, places, runs);
    }
    if (width > 0) return code;
    return report(
        self->path,
        "it does not begin with the headings that `balance --csv` writes: \"%s\" is missing",
        columns[missing].heading);
}

int read_runs(const char *path, run_list *runs)
{
    scape_bytes bytes;
    int code = read_file(path, &bytes);
    if (code != EXIT_OK) return code;
    reader self = {path, (char *)bytes.data, 1, ','};
    code = memchr(bytes.data, '\0', bytes.size)
               ? report(path, "it is not UTF-8 text; save it as \"CSV UTF-8\"")
               : read_rows(&self, runs);
    free_file(&bytes);
    return code;
}
