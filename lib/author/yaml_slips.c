#include "author/yaml_slips.h"

#include "base/letters.h"

/* How a line begins, as far as a plain key and its colon. */
typedef struct line_head {
    size_t line;
    size_t indent;
    size_t key;   /* the column after the indent and any dashes of lists */
    size_t colon; /* the column after the key; the same as `key` if there is none */
    enum { BLANK, OTHER, KEY, KEY_WITHOUT_SPACE, KEY_WITHOUT_COLON } form;
} line_head;

static bool is_key_letter(char letter)
{
    return letter && (strchr("_.-0123456789", letter) ||
                      (small_letter(letter) >= 'a' && small_letter(letter) <= 'z'));
}

static line_head read_head(const char *text, size_t length, size_t line)
{
    line_head head = {.line = line, .form = OTHER};
    while (length > 0 && (text[length - 1] == '\r' || text[length - 1] == ' ')) length--;
    size_t at = 0;
    while (at < length && text[at] == ' ') at++;
    head.indent = at;
    if (at == length || text[at] == '#') head.form = BLANK;
    while (at + 1 < length && (text[at] == ' ' || (text[at] == '-' && text[at + 1] == ' '))) at++;
    head.key = at;
    while (at < length && is_key_letter(text[at])) at++;
    head.colon = at;
    if (at == head.key) return head;
    if (at == length || text[at] == ' ')
        head.form = memchr(text, ':', length) ? OTHER : KEY_WITHOUT_COLON;
    else if (text[at] == ':')
        head.form = at + 1 == length || text[at + 1] == ' ' || text[at + 1] == '\t'
                        ? KEY
                        : KEY_WITHOUT_SPACE;
    return head;
}

/* Gives that line, and the last one before it that is not blank. */
static line_head find_line(const yaml_piece *piece, size_t wanted, line_head *above)
{
    *above = (line_head){0};
    for (size_t at = 0, line = 0; at < piece->size; line++) {
        const char *text = piece->text + at, *end = memchr(text, '\n', piece->size - at);
        size_t length = end ? (size_t)(end - text) : piece->size - at;
        line_head head = read_head(text, length, line);
        if (line == wanted) return head;
        if (head.form != BLANK) *above = head;
        at += length + 1;
    }
    return (line_head){0};
}

static yaml_slip slip_in_key(line_head head)
{
    yaml_mark_t at = {.line = head.line, .column = head.colon};
    if (head.form == KEY_WITHOUT_SPACE) return (yaml_slip){"put a space after this colon", at};
    if (head.form == KEY_WITHOUT_COLON) return (yaml_slip){"a key needs a colon after it", at};
    return (yaml_slip){0};
}

static bool complains_of(const yaml_parser_t *parser, const char *words)
{
    return parser->problem && strstr(parser->problem, words);
}

yaml_slip scape_name_slip(const yaml_piece *piece, const yaml_parser_t *parser)
{
    line_head above;
    if (complains_of(parser, "could not find expected ':'"))
        return slip_in_key(find_line(piece, parser->context_mark.line, &above));
    bool has_stray_colon = complains_of(parser, "mapping values are not allowed");
    if (!has_stray_colon && !complains_of(parser, "did not find expected key") &&
        !complains_of(parser, "did not find expected '-'"))
        return (yaml_slip){0};

    yaml_mark_t at = parser->problem_mark;
    line_head head = find_line(piece, at.line, &above);
    if (has_stray_colon && head.form == KEY_WITHOUT_SPACE) return slip_in_key(head);
    if (has_stray_colon && head.form == KEY && at.column > head.colon)
        return (yaml_slip){"this is the line's second key; quote text that holds \": \", or put a "
                           "map in { }",
                           at};
    if (at.column != (has_stray_colon ? head.colon : head.indent)) return (yaml_slip){0};

    /* A map's first key, if it is badly written, is read as text that runs on to the next line. */
    if (above.key == head.indent && slip_in_key(above).message) return slip_in_key(above);
    at.column = head.indent;
    if (has_stray_colon && above.form == KEY && head.indent > above.key)
        return (yaml_slip){"this key is indented under a line that has its value already", at};
    if (!has_stray_colon && at.column != parser->context_mark.column)
        return (yaml_slip){"this line's indent matches none of those above it", at};
    return (yaml_slip){0};
}
