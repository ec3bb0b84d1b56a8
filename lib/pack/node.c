/* The binary form of a pack: a container of two chunks.
 *
 *   texts  their count, then each distinct text once
 *   nodes  their count, then each node before its items: its head, the index of its file's name if
 *          the head says so, its line as a step from the last node's, and its column */
#include "pack/node.h"

#include "base/container.h"
#include "base/dictionary.h"
#include "base/error.h"

enum { PACK_VERSION = 1, CHUNK_TEXTS = 1, CHUNK_NODES = 2 };

/* A head holds the kind, this flag, and above them a text's index, a count of items, or 1 for a
 * blank null. */
enum { HEAD_KIND = 3, HEAD_NEW_FILE = 4, HEAD_BITS = 3 };

const char *scape_join_path(arena *memory, const char *folder, const char *name)
{
    if (!folder || !*folder) return name;
    size_t size = strlen(folder) + strlen(name) + 2;
    char *path = TAKE(memory, char, size);
    bool has_slash = folder[strlen(folder) - 1] == '/';
    if (path) scape_format(path, size, has_slash ? "%s%s" : "%s/%s", folder, name);
    return path;
}

typedef struct pack_writer {
    arena *scratch;
    dictionary indices;
    byte_writer texts, nodes;
    uint32_t text_count, node_count, extra_nodes;
    place last;
} pack_writer;

static uint32_t text_index(pack_writer *pack, const char *text)
{
    uint32_t *index = scape_dictionary_find(&pack->indices, NULL, text);
    if (index) return *index;
    index = TAKE(pack->scratch, uint32_t, 1);
    if (!index) return 0;
    scape_dictionary_set(&pack->indices, pack->scratch, NULL, text, index);
    scape_write_text(&pack->texts, text);
    return *index = pack->text_count++;
}

/* False past a limit. */
static bool write_node(pack_writer *pack, const node *item, uint32_t depth)
{
    if (item->kind == NODE_TEXT) pack->extra_nodes += extra_nodes_for(item->text);
    if (depth > PACK_MOST_DEPTH || ++pack->node_count + pack->extra_nodes > PACK_MOST_NODES)
        return false;
    bool is_new_file = item->at.file != pack->last.file;
    uint64_t payload = item->kind == NODE_TEXT ? text_index(pack, item->text) : item->count;
    if (is_blank(item)) payload = 1;
    scape_write_unsigned(&pack->nodes,
                         payload << HEAD_BITS | (is_new_file ? HEAD_NEW_FILE : 0) | item->kind);
    if (is_new_file) scape_write_unsigned(&pack->nodes, text_index(pack, item->at.file));
    scape_write_signed(&pack->nodes, (int64_t)item->at.line - pack->last.line);
    scape_write_unsigned(&pack->nodes, item->at.column);
    pack->last = item->at;
    for (uint32_t i = 0; i < item->count; i++)
        if (!write_node(pack, &item->items[i], depth + 1)) return false;
    return true;
}

static void write_counted(byte_writer *out, uint32_t tag, uint32_t count, const byte_writer *body)
{
    size_t chunk = scape_begin_chunk(out, tag);
    scape_write_unsigned(out, count);
    if (body->failed) out->failed = true;
    scape_write_bytes(out, body->data, body->size);
    scape_end_chunk(out, chunk);
}

scape_status scape_write_pack(const node *documents, arena *scratch, byte_writer *out,
                              scape_error *error)
{
    pack_writer pack = {.scratch = scratch,
                        .texts.allocator = &scratch->allocator,
                        .nodes.allocator = &scratch->allocator};
    bool fits = write_node(&pack, documents, 0);
    size_t container = scape_begin_container(out, STORED_PACK, PACK_VERSION);
    write_counted(out, CHUNK_TEXTS, pack.text_count, &pack.texts);
    write_counted(out, CHUNK_NODES, pack.node_count, &pack.nodes);
    scape_end_container(out, container);
    scape_writer_release(&pack.texts);
    scape_writer_release(&pack.nodes);
    if (!fits)
        return FAIL(error, SCAPE_ERROR_LIMIT,
                    "a pack holds at most %d keys and values, nested at most %d deep",
                    PACK_MOST_NODES, PACK_MOST_DEPTH);
    TRY(scape_arena_check(scratch, error));
    return out->failed ? FAIL(error, SCAPE_ERROR_MEMORY, "out of memory") : SCAPE_OK;
}

typedef struct pack_reader {
    arena *memory;
    const char *folder;
    byte_reader in;
    const char **texts;
    uint32_t text_count;
    node *spare;
    uint32_t spare_count, extra_nodes;
    place last;
} pack_reader;

static bool read_texts(pack_reader *pack, byte_reader in)
{
    pack->text_count = (uint32_t)scape_read_unsigned(&in, MIN(in.left, PACK_MOST_NODES));
    pack->texts = TAKE(pack->memory, const char *, pack->text_count);
    if (!pack->texts) return false;
    for (uint32_t i = 0; i < pack->text_count; i++) pack->texts[i] = scape_read_text(&in);
    return !in.failed;
}

static bool read_place(pack_reader *pack, bool is_new_file)
{
    if (is_new_file) {
        uint64_t index = scape_read_unsigned(&pack->in, UINT32_MAX);
        if (index >= pack->text_count) return false;
        pack->last.file = scape_join_path(pack->memory, pack->folder, pack->texts[index]);
    }
    pack->last.line += (uint32_t)scape_read_signed(&pack->in);
    pack->last.column = (uint32_t)scape_read_unsigned(&pack->in, UINT32_MAX);
    return pack->last.file && !pack->in.failed;
}

static bool read_node(pack_reader *pack, node *item, uint32_t depth)
{
    uint64_t head = scape_read_unsigned(&pack->in, UINT32_MAX);
    uint32_t payload = (uint32_t)(head >> HEAD_BITS);
    if (depth > PACK_MOST_DEPTH || !read_place(pack, head & HEAD_NEW_FILE)) return false;
    *item = (node){.at = pack->last, .kind = (node_kind)(head & HEAD_KIND)};
    if (item->kind == NODE_NULL) {
        item->text = payload ? "" : NULL;
        return true;
    }
    if (item->kind == NODE_TEXT) {
        if (payload >= pack->text_count) return false;
        item->text = pack->texts[payload];
        pack->extra_nodes += extra_nodes_for(item->text);
        return pack->extra_nodes <= PACK_MOST_NODES;
    }
    bool is_map = item->kind == NODE_MAP;
    if (payload > pack->spare_count || (is_map && payload % 2 != 0)) return false;
    node *items = pack->spare;
    pack->spare += payload;
    pack->spare_count -= payload;
    item->items = items;
    item->count = payload;
    for (uint32_t i = 0; i < payload; i++) {
        if (!read_node(pack, &items[i], depth + 1)) return false;
        if (is_map && i % 2 == 0 && items[i].kind != NODE_TEXT) return false;
    }
    return true;
}

static bool read_chunks(pack_reader *pack, byte_reader body, node *documents)
{
    uint32_t tag;
    byte_reader texts = {0};
    for (byte_reader chunk; scape_read_chunk(&body, &tag, &chunk);) {
        if (tag == CHUNK_TEXTS) texts = chunk;
        if (tag == CHUNK_NODES) pack->in = chunk;
    }
    if (body.failed || !read_texts(pack, texts)) return false;
    pack->spare_count =
        (uint32_t)scape_read_unsigned(&pack->in, MIN(pack->in.left, PACK_MOST_NODES));
    pack->spare = TAKE(pack->memory, node, pack->spare_count);
    return pack->spare && read_node(pack, documents, 0) && documents->kind == NODE_LIST;
}

scape_status scape_read_pack(scape_bytes bytes, const char *folder, arena *memory, node *documents,
                             scape_error *error)
{
    byte_reader body;
    TRY(scape_open_container(bytes, STORED_PACK, PACK_VERSION, NULL, &body, error));
    pack_reader pack = {.memory = memory, .folder = folder};
    if (read_chunks(&pack, body, documents)) return SCAPE_OK;
    TRY(scape_arena_check(memory, error));
    return FAIL(error, SCAPE_ERROR_DAMAGED, "the pack is malformed");
}
