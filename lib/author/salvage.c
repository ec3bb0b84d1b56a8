/* What can still be checked in a file with a syntax error. It is cut, by its indentation, into
 * sections and those into definitions, and each piece is parsed alone. */
#include "author/baker.h"

#define NOT_A_START SIZE_MAX
#define ANY_DEPTH (SIZE_MAX - 1)
enum { TAB_WIDTH = 8 };

typedef struct salvage {
    baker *bake;
    uint32_t reported_line; /* pieces up to here may fail for the error already shown */
    node *documents;
} salvage;

void scape_bake_doubt(baker *bake, const char *word, size_t length)
{
    unread_words *unread = bake->unread;
    if (!unread) return;
    const char *kept = scape_arena_text(&unread->memory, word, length);
    if (!kept || !scape_dictionary_set(&unread->words, &unread->memory, NULL, kept, kept))
        doubt_everything(bake);
}

/* Keys, anchors, and the first word of each line, which may be a key that lacks its colon. */
static void doubt_words(baker *bake, const char *text, size_t size)
{
    bool is_first = true;
    for (size_t start = 0, end = 0; end <= size; end++) {
        bool is_no_break = end + 1 < size && memcmp(text + end, NO_BREAK_SPACE, 2) == 0;
        if (end < size && !is_no_break && !strchr(" \t\r\n:,[]{}\"'&", text[end])) continue;
        if (end > start) {
            size_t next = end;
            while (next < size && strchr(" \"'", text[next])) next++;
            if (is_first || text[start - 1] == '&' || (next < size && text[next] == ':'))
                scape_bake_doubt(bake, text + start, end - start);
            is_first = false;
        }
        is_first |= end < size && text[end] == '\n';
        end += is_no_break;
        start = end + 1;
    }
}

static size_t line_length(const yaml_piece *piece, size_t start)
{
    const char *end = memchr(piece->text + start, '\n', piece->size - start);
    return end ? (size_t)(end - piece->text) + 1 - start : piece->size - start;
}

/* NOT_A_START for a line that cannot begin a piece. */
static size_t indentation(const char *line, size_t length)
{
    size_t first = 0;
    size_t depth = 0;
    for (; first < length && (line[first] == ' ' || line[first] == '\t'); first++)
        depth += line[first] == ' ' ? 1 : TAB_WIDTH;
    if (first + 1 >= length || strchr("#]}\r", line[first])) return NOT_A_START;
    return line[first] == '-' && line[first + 1] != '-' ? NOT_A_START : depth;
}

static bool starts_piece(const yaml_piece *whole, size_t start, size_t depth)
{
    size_t found = indentation(whole->text + start, line_length(whole, start));
    return found != NOT_A_START && (found == depth || depth == ANY_DEPTH);
}

/* Takes the first line of `rest`, and those after it up to one of this depth. */
static yaml_piece cut(yaml_piece *rest, size_t depth)
{
    yaml_piece piece = *rest;
    piece.size = 0;
    do {
        piece.size += line_length(rest, piece.size);
        rest->at.line++;
    } while (piece.size < rest->size && !starts_piece(rest, piece.size, depth));
    rest->text += piece.size;
    rest->size -= piece.size;
    return piece;
}

/* Holds its error back. */
static bool attempt(baker *bake, const yaml_piece *piece, node *documents, mistakes *held)
{
    mistakes found = bake->found;
    uint32_t node_count = bake->node_count;
    bake->found = (mistakes){0};
    *documents = (node){.kind = NODE_LIST};
    bool is_read = scape_parse_yaml(bake, piece, documents);
    if (!is_read) bake->node_count = node_count;
    *held = bake->found;
    bake->found = found;
    return is_read;
}

static void give_up(const salvage *job, const yaml_piece *piece, const mistakes *held)
{
    if (held->count > 0 && piece->at.line > job->reported_line)
        scape_add_error(&job->bake->found, &held->first);
    doubt_words(job->bake, piece->text, piece->size);
}

static void salvage_definitions(const salvage *job, const node *section, yaml_piece rest)
{
    baker *bake = job->bake;
    size_t depth = indentation(rest.text, line_length(&rest, 0));
    while (rest.size > 0 && bake->found.count <= MOST_MISTAKES) {
        yaml_piece piece = cut(&rest, depth);
        node read;
        mistakes held;
        if (!attempt(bake, &piece, &read, &held) || read.count != 1 ||
            read.items->kind != NODE_MAP) {
            give_up(job, &piece, &held);
            scape_bake_doubt(bake, section->text, strlen(section->text));
            continue;
        }
        node document = {.at = section->at, .kind = NODE_MAP};
        scape_bake_put_pair(bake, &document, *section, *read.items);
        scape_bake_append(bake, job->documents, document);
    }
}

static void salvage_section(const salvage *job, const yaml_piece *piece)
{
    node read;
    mistakes held;
    if (attempt(job->bake, piece, &read, &held)) {
        if (read.count == 1 && read.items->kind == NODE_MAP)
            scape_bake_append(job->bake, job->documents, *read.items);
        else
            give_up(job, piece, &held);
        return;
    }
    yaml_piece rest = *piece;
    yaml_piece heading = cut(&rest, ANY_DEPTH);
    mistakes ignored;
    const node *map =
        attempt(job->bake, &heading, &read, &ignored) && read.count == 1 ? read.items : NULL;
    /* A section for anchors may itself be one, so it cannot be taken apart. */
    if (map && map->kind == NODE_MAP && map->count == 2 && is_blank(value_of(map->items)) &&
        map->items->text[0] != '_' && rest.size > 0)
        salvage_definitions(job, map->items, rest);
    else
        give_up(job, piece, &held);
}

node scape_read_documents(baker *bake, const scape_file *file)
{
    dictionary anchors = {0};
    yaml_piece rest = {file->bytes.data, file->bytes.size, {file->path, 1, 1}, &anchors, false};
    node documents;
    mistakes held;
    if (!attempt(bake, &rest, &documents, &held)) {
        if (held.count > 0) scape_add_error(&bake->found, &held.first);
        documents = (node){.kind = NODE_LIST};
        /* With a NUL it is UTF-16, or not text. */
        if ((held.count > 0 && held.first.status != SCAPE_ERROR_CONTENT) ||
            memchr(rest.text, '\0', rest.size))
            doubt_everything(bake);
        salvage job = {bake, held.first.line, &documents};
        while (rest.size > 0 && bake->unread && !bake->unread->is_everything &&
               bake->found.count <= MOST_MISTAKES) {
            yaml_piece section = cut(&rest, 0);
            salvage_section(&job, &section);
        }
    }
    return documents;
}
