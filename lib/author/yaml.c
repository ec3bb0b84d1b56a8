/* libyaml's events into nodes. An alias shares its anchor's items, and counts as a copy of them. */
#include <yaml.h>

#include "author/baker.h"
#include "author/yaml_slips.h"

typedef struct anchor {
    node value;
    uint32_t node_count;
    uint32_t levels; /* of lists and maps; 0 for a scalar */
} anchor;

typedef struct yaml_file {
    baker *bake;
    const yaml_piece *piece;
    yaml_parser_t parser;
    size_t bytes_fed;
    yaml_event_t event;
    byte_writer pending; /* the items of the lists and maps that are still open */
    uint32_t deepest;    /* the depth of the innermost list or map in the node being read */
} yaml_file;

/* A merge key is known by this very text, which a quoted "<<" is not. */
static const char merge_key[] = "<<";

static place place_of(const yaml_file *in, yaml_mark_t mark)
{
    place at = in->piece->at;
    if (in->piece->is_value) return at;
    return (place){at.file, at.line + (uint32_t)mark.line, (uint32_t)mark.column + 1};
}

static bool refuse(yaml_file *in, place at, const char *message)
{
    scape_bake_error(in->bake, SCAPE_ERROR_CONTENT, at, "%s", message);
    return false;
}

static void pass_byte(yaml_mark_t *mark, char byte)
{
    mark->line += byte == '\n';
    mark->column = byte == '\n' ? 0 : mark->column + (((uint8_t)byte & 0xC0) != 0x80);
    mark->index++;
}

/* For bad encodings libyaml gives only an offset. */
static void refuse_encoding(yaml_file *in)
{
    yaml_mark_t mark = {0};
    while (mark.index < MIN(in->parser.problem_offset, in->piece->size))
        pass_byte(&mark, in->piece->text[mark.index]);
    scape_bake_error(in->bake, SCAPE_ERROR_CONTENT, place_of(in, mark),
                     "%s; save the file as UTF-8 text", in->parser.problem);
}

static const char no_break_message[] =
    "this is a no-break space (U+00A0), which YAML takes for text; type a plain one";

/* Looks through some lines for what comes with text copied from a web page or a chat. */
static bool refuse_pasted(yaml_file *in, size_t first_line, size_t last_line)
{
    const char *text = in->piece->text;
    for (yaml_mark_t mark = {0}; mark.index < in->piece->size && mark.line <= last_line;
         pass_byte(&mark, text[mark.index])) {
        size_t left = in->piece->size - mark.index;
        if (mark.line < first_line || left < 3) continue;
        const char *here = text + mark.index;
        if (mark.column == 0 && memcmp(here, "```", 3) == 0)
            return !refuse(in, place_of(in, mark),
                           "this is a Markdown fence; remove the ``` lines");
        if (memcmp(here, NO_BREAK_SPACE, 2) == 0 &&
            (mark.index == 0 || strchr(":-,{[ \n", here[-1])))
            return !refuse(in, place_of(in, mark), no_break_message);
    }
    return false;
}

/* libyaml compares each of these directives with all before it. */
static bool has_tag_flood(const yaml_parser_t *parser)
{
    return parser->tag_directives.top - parser->tag_directives.start > 100;
}

static int feed(void *file, unsigned char *buffer, size_t room, size_t *size)
{
    yaml_file *in = file;
    *size = MIN(room, in->piece->size - in->bytes_fed);
    memcpy(buffer, in->piece->text + in->bytes_fed, *size);
    in->bytes_fed += *size;
    return !has_tag_flood(&in->parser);
}

static bool next_event(yaml_file *in)
{
    yaml_event_delete(&in->event);
    if (yaml_parser_parse(&in->parser, &in->event)) return true;
    const yaml_parser_t *parser = &in->parser;
    place at = place_of(in, parser->problem_mark);
    /* A stray space may show only on the line after it. */
    size_t line = parser->problem_mark.line;
    if (parser->error > YAML_READER_ERROR && refuse_pasted(in, line - (line > 0), line))
        return false;
    yaml_slip slip = scape_name_slip(in->piece, parser);
    if (parser->error == YAML_MEMORY_ERROR)
        scape_bake_error(in->bake, SCAPE_ERROR_MEMORY, at, "out of memory");
    else if (has_tag_flood(parser))
        refuse(in, at, "content has no YAML tags; remove the %TAG lines");
    else if (parser->error == YAML_READER_ERROR)
        refuse_encoding(in);
    else if (parser->error == YAML_SCANNER_ERROR && parser->unread &&
             *parser->buffer.pointer == '\t')
        refuse(in, at, "YAML is indented with spaces, not tabs");
    else if (slip.message)
        refuse(in, place_of(in, slip.at), slip.message);
    else if (parser->context)
        scape_bake_error(in->bake, SCAPE_ERROR_CONTENT, at, "%s %s that starts on line %u",
                         parser->problem, parser->context, place_of(in, parser->context_mark).line);
    else
        refuse(in, at, parser->problem);
    return false;
}

static bool count_nodes(yaml_file *in, place at, uint32_t count)
{
    in->bake->node_count += count;
    if (in->bake->node_count <= PACK_MOST_NODES) return true;
    scape_bake_error(in->bake, SCAPE_ERROR_LIMIT, at,
                     "a pack holds at most %d keys and values, counting each use of an alias and "
                     "each 64 bytes of text",
                     PACK_MOST_NODES);
    return false;
}

static bool read_scalar(yaml_file *in, bool is_key, node *item)
{
    const char *text = (const char *)in->event.data.scalar.value;
    size_t length = in->event.data.scalar.length;
    if (strlen(text) != length) return refuse(in, item->at, "text cannot hold a NUL character");
    bool is_plain = in->event.data.scalar.plain_implicit;
    if (is_plain && (strstr(text, ":" NO_BREAK_SPACE) || strncmp(text, NO_BREAK_SPACE, 2) == 0 ||
                     strncmp(text, "-" NO_BREAK_SPACE, 3) == 0)) {
        /* The search for its very place reads only UTF-8. */
        if (!refuse_pasted(in, in->event.start_mark.line, in->event.end_mark.line))
            refuse(in, item->at, no_break_message);
        return false;
    }
    if (length == 0) item->text = "";
    if (is_plain && !is_key &&
        (length == 0 || strcmp(text, "~") == 0 || strcmp(text, "null") == 0 ||
         strcmp(text, "Null") == 0 || strcmp(text, "NULL") == 0))
        return true;
    /* So that a place within a formula is its own column plus an offset. */
    yaml_scalar_style_t style = in->event.data.scalar.style;
    bool is_quoted =
        style == YAML_SINGLE_QUOTED_SCALAR_STYLE || style == YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    if (is_quoted && !is_key && !in->piece->is_value) item->at.column++;
    item->kind = NODE_TEXT;
    item->text = is_plain && strcmp(text, merge_key) == 0
                     ? merge_key
                     : scape_arena_text(&in->bake->memory, text, length);
    return item->text && count_nodes(in, item->at, extra_nodes_for(text));
}

static bool apply_merge_keys(yaml_file *in, node *map)
{
    const node *sources = NULL;
    node *items = (node *)map->items;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < map->count; i += 2) {
        if (items[i].text != merge_key) {
            items[kept++] = items[i];
            items[kept++] = items[i + 1];
            continue;
        }
        if (sources) return refuse(in, items[i].at, "a map has one \"<<\"; write <<: [*a, *b]");
        node *copy = TAKE(&in->bake->memory, node, 1);
        if (!copy) return false;
        *copy = items[i + 1];
        sources = copy;
    }
    map->count = kept;
    if (!sources) return true;
    bool is_list = sources->kind == NODE_LIST;
    for (uint32_t i = 0; i < (is_list ? sources->count : 1); i++) {
        const node *source = is_list ? &sources->items[i] : sources;
        if (source->kind != NODE_MAP)
            return refuse(in, source->at, "\"<<\" takes a map or a list of maps");
        *map = scape_bake_merge(in->bake, map, source);
    }
    return true;
}

static bool reach_depth(yaml_file *in, place at, uint32_t depth)
{
    in->deepest = MAX(in->deepest, depth);
    if (depth < PACK_MOST_DEPTH) return true;
    scape_bake_error(in->bake, SCAPE_ERROR_LIMIT, at, "content nests at most %d deep",
                     PACK_MOST_DEPTH - 1);
    return false;
}

static bool read_node(yaml_file *in, uint32_t depth, bool is_key, node *item);

static bool read_items(yaml_file *in, uint32_t depth, node *holder)
{
    if (!reach_depth(in, holder->at, depth)) return false;
    size_t start = in->pending.size;
    for (;; holder->count++) {
        if (!next_event(in)) return false;
        if (in->event.type == YAML_SEQUENCE_END_EVENT || in->event.type == YAML_MAPPING_END_EVENT)
            break;
        bool is_key = holder->kind == NODE_MAP && holder->count % 2 == 0;
        node item;
        if (!read_node(in, depth + 1, is_key, &item)) return false;
        if (is_key && item.kind != NODE_TEXT)
            return refuse(in, item.at, "a key must be text; quote text that begins with { or [");
        scape_write_bytes(&in->pending, &item, sizeof item);
    }
    if (in->pending.failed) in->bake->memory.status = SCAPE_ERROR_MEMORY;
    node *items = TAKE(&in->bake->memory, node, holder->count);
    if (!items) return false;
    if (holder->count > 0) memcpy(items, in->pending.data + start, in->pending.size - start);
    in->pending.size = start;
    holder->items = items;
    return holder->kind == NODE_LIST || apply_merge_keys(in, holder);
}

static bool read_alias(yaml_file *in, uint32_t depth, node *item)
{
    const char *name = (const char *)in->event.data.alias.anchor;
    const anchor *known = scape_dictionary_find(in->piece->anchors, NULL, name);
    place at = item->at;
    if (!known) {
        const unread_words *unread = in->bake->unread;
        if (unread && scape_dictionary_find(&unread->words, NULL, name)) return false;
        scape_bake_error(in->bake, SCAPE_ERROR_CONTENT, at,
                         "no anchor &%s ends before this point of the file", name);
        return false;
    }
    *item = known->value;
    item->at = at;
    return reach_depth(in, at, depth - 1 + known->levels) && count_nodes(in, at, known->node_count);
}

/* Reads the node that the current event begins. */
static bool read_node(yaml_file *in, uint32_t depth, bool is_key, node *item)
{
    const yaml_event_t *event = &in->event;
    *item = (node){.at = place_of(in, event->start_mark)};
    if (event->type == YAML_ALIAS_EVENT) return read_alias(in, depth, item);

    /* Scalars, lists and maps all begin with their anchor and tag. */
    const char *name = (const char *)event->data.scalar.anchor;
    const char *tag = (const char *)event->data.scalar.tag;
    static const char standard[] = "tag:yaml.org,2002:";
    if (tag && strncmp(tag, standard, sizeof standard - 1) != 0)
        return refuse(in, item->at, "content has no YAML tags; quote text that begins with !");
    if (name) name = scape_arena_text(&in->bake->memory, name, strlen(name));

    uint32_t before = in->bake->node_count;
    uint32_t deepest_before = in->deepest;
    in->deepest = depth - 1;
    if (!count_nodes(in, item->at, 1)) return false;
    if (event->type != YAML_SCALAR_EVENT)
        item->kind = event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
    if (item->kind == NODE_NULL ? !read_scalar(in, is_key, item) : !read_items(in, depth, item))
        return false;
    uint32_t levels = in->deepest - (depth - 1);
    in->deepest = MAX(in->deepest, deepest_before);
    if (!name) return true;
    anchor *kept = TAKE(&in->bake->memory, anchor, 1);
    if (kept) *kept = (anchor){*item, in->bake->node_count - before, levels};
    return kept && scape_dictionary_set(in->piece->anchors, &in->bake->memory, NULL, name, kept);
}

static bool parse_documents(yaml_file *in, node *documents)
{
    while (next_event(in)) {
        if (in->event.type == YAML_STREAM_END_EVENT) return true;
        if (in->event.type != YAML_DOCUMENT_START_EVENT) continue;
        node document;
        if (!next_event(in) || !read_node(in, 1, false, &document)) return false;
        scape_bake_append(in->bake, documents, document);
    }
    return false;
}

bool scape_parse_yaml(baker *bake, const yaml_piece *piece, node *documents)
{
    if (piece->size == 0 || bake->node_count > PACK_MOST_NODES) return true;
    yaml_file in = {.bake = bake, .piece = piece, .pending.allocator = &bake->memory.allocator};
    if (!yaml_parser_initialize(&in.parser)) {
        bake->memory.status = SCAPE_ERROR_MEMORY;
        return false;
    }
    yaml_parser_set_input(&in.parser, feed, &in);
    bool is_read = parse_documents(&in, documents);
    yaml_event_delete(&in.event);
    yaml_parser_delete(&in.parser);
    scape_writer_release(&in.pending);
    return is_read;
}

node scape_bake_yaml_value(baker *bake, const char *text, place at)
{
    dictionary anchors = {0};
    node documents = {.kind = NODE_LIST};
    scape_parse_yaml(bake, &(yaml_piece){text, strlen(text), at, &anchors, true}, &documents);
    return documents.count > 0 ? documents.items[0] : (node){.at = at};
}
