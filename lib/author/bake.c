#include <stdlib.h>

#include "author/baker.h"
#include "base/container.h"
#include "base/memory.h"

void scape_bake_desc_init(scape_bake_desc *desc, size_t size)
{
    const scape_bake_desc defaults = {.size = (uint32_t)size};
    if (desc) copy_sized(desc, size, &defaults, sizeof defaults);
}

static void report(baker *bake, mistakes *list, scape_status status, place at, const char *format,
                   va_list arguments)
{
    at.file = *at.file || !bake->folder ? scape_join_path(&bake->memory, bake->folder, at.file)
                                        : bake->folder;
    if (bake->memory.status != SCAPE_OK) return;
    scape_error error;
    scape_format_list(error.message, sizeof error.message, format, arguments);
    scape_add_mistake(list, status, at, "%s", error.message);
}

void scape_bake_error(baker *bake, scape_status status, place at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(bake, &bake->found, status, at, format, arguments);
    va_end(arguments);
}

void scape_bake_warning(baker *bake, place at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(bake, &bake->warned, SCAPE_ERROR_CONTENT, at, format, arguments);
    va_end(arguments);
}

const char *scape_did_you_mean(baker *bake, const char *meant)
{
    return meant ? scape_bake_text(bake, (place){0}, "; did you mean \"%s\"?", meant).text : "";
}

scape_status scape_begin_bake(baker *bake, const scape_bake_desc *desc, scape_error *error)
{
    scape_bake_desc known = {0};
    bool is_filled = !desc || overlay_desc(&known, sizeof known, desc);
    *bake = (baker){.found = {.callback = known.on_error, .user = known.user},
                    .warned = {.callback = known.on_warning, .user = known.user},
                    .listener = known.listener,
                    .documents = {.at.file = "", .kind = NODE_LIST}};
    if (!is_filled)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "desc must come from scape_bake_desc_init");
    return scape_adopt_allocator(&known.allocator, &bake->memory.allocator, error);
}

scape_status scape_begin_bake_of_files(baker *bake, const scape_bake_desc *desc,
                                       const scape_file *files, uint32_t file_count,
                                       scape_error *error)
{
    for (uint32_t i = 0; i < file_count; i++)
        if (!files || !files[i].path || (!files[i].bytes.data && files[i].bytes.size > 0))
            return FAIL(error, SCAPE_ERROR_ARGUMENT, "file %u has a null path or bytes", i);
    TRY(scape_begin_bake(bake, desc, error));
    for (uint32_t i = 0; i < file_count; i++) {
        const char *path = files[i].path;
        if (scape_dictionary_find(&bake->files, NULL, path))
            scape_bake_error(bake, SCAPE_ERROR_ARGUMENT, (place){.file = path},
                             "the file is given twice");
        else if (scape_is_yaml_name(path))
            scape_bake_append(bake, &bake->sources, (node){.kind = NODE_TEXT, .text = path});
        scape_dictionary_set(&bake->files, &bake->memory, NULL, path, &files[i]);
    }
    return SCAPE_OK;
}

/* False if the document held nothing but tests and their anchors. */
static bool leave_tests_out(baker *bake, node *document)
{
    if (!node_get(document, "tests")) return true;
    node rest = empty_node(document->at, NODE_MAP);
    FOR_EACH_KEY (key, document)
        if (strcmp(key->text, "tests") != 0 && key->text[0] != '_')
            scape_bake_put_pair(bake, &rest, *key, *value_of(key));
    *document = rest;
    return rest.count > 0;
}

static void add_documents(baker *bake, const scape_file *file)
{
    node documents = scape_read_documents(bake, file);
    for (uint32_t i = 0; i < documents.count; i++) {
        node document = documents.items[i];
        if (!bake->keeps_tests && !leave_tests_out(bake, &document)) continue;
        if (!bake->keeps_references) scape_bake_expand(bake, &document);
        scape_bake_append(bake, &bake->documents, document);
    }
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(((const node *)a)->text, ((const node *)b)->text);
}

const scape_file *scape_read_sources(baker *bake)
{
    node *sources = (node *)bake->sources.items;
    if (sources) qsort(sources, bake->sources.count, sizeof *sources, compare_paths);
    for (uint32_t i = 0; sources && i < bake->sources.count; i++) {
        const char *path = sources[i].text;
        /* A pack holds its file names as UTF-8. */
        byte_reader name = {.data = (const uint8_t *)path, .left = strlen(path) + 1};
        const char *checked = scape_read_text(&name);
        if (!*checked)
            scape_bake_error(bake, SCAPE_ERROR_FILE, (place){.file = path},
                             "the file's name is not UTF-8");
        const scape_file *file = scape_bake_open(bake, path, (place){0});
        if (file && bake->named_file && scape_is_container(file->bytes)) return file;
        if (file && *checked)
            add_documents(bake, file);
        else
            doubt_everything(bake);
    }
    return NULL;
}

static scape_pack *new_pack(baker *bake, const scape_file *baked)
{
    const char *folder = bake->folder ? bake->folder : "";
    size_t folder_length = strlen(folder);
    if (baked) folder = scape_join_path(&bake->memory, folder, baked->path);
    if (!folder) return NULL;
    size_t length = strlen(folder) + 1;
    scape_pack *pack = scape_allocate(&bake->memory.allocator, sizeof *pack + length);
    if (!pack) return NULL;
    pack->size = sizeof *pack + length;
    pack->folder_length = folder_length;
    pack->allocator = bake->memory.allocator;
    pack->out.allocator = &pack->allocator;
    memcpy(pack->folder, folder, length);
    return pack;
}

static scape_status write_pack(baker *bake, const scape_file *baked, scape_pack *pack,
                               scape_error *error)
{
    TRY(scape_arena_check(&bake->memory, error));
    if (pack && baked) {
        node documents;
        TRY(scape_read_pack(baked->bytes, NULL, &bake->memory, &documents, error));
        scape_write_bytes(&pack->out, baked->bytes.data, baked->bytes.size);
    } else if (pack) {
        TRY(scape_write_pack(&bake->documents, &bake->memory, &pack->out, error));
    }
    if (!pack || pack->out.failed) return FAIL(error, SCAPE_ERROR_MEMORY, "out of memory");
    pack->bytes = (scape_bytes){pack->out.data, pack->out.size};
    return SCAPE_OK;
}

scape_status scape_finish_bake(baker *bake, scape_pack **pack, scape_error *error)
{
    if (bake->found.count > 0) doubt_everything(bake);
    const scape_file *baked = scape_read_sources(bake);
    scape_warn_of_unused_meanings(bake);
    if (bake->found.count == 0 || (bake->unread && !bake->unread->is_everything)) {
        scape_pack *made = new_pack(bake, baked);
        scape_error failure;
        if (write_pack(bake, baked, made, &failure) == SCAPE_OK) {
            *pack = made;
        } else {
            if (made) scape_locate(&failure, made->folder, 0, 0);
            scape_add_error(&bake->found, &failure);
            scape_pack_destroy(made);
        }
    }
    scape_arena_release(&bake->memory);
    return scape_first_mistake(&bake->found, error);
}

scape_status scape_bake_path(const scape_bake_desc *desc, const char *path, scape_pack **pack,
                             scape_error *error)
{
    REQUIRE(path, error);
    REQUIRE(pack, error);
    baker bake;
    TRY(scape_begin_bake(&bake, desc, error));
    scape_bake_find_sources(&bake, path);
    return scape_finish_bake(&bake, pack, error);
}

scape_status scape_bake_files(const scape_bake_desc *desc, const scape_file *files,
                              uint32_t file_count, scape_pack **pack, scape_error *error)
{
    REQUIRE(pack, error);
    baker bake;
    TRY(scape_begin_bake_of_files(&bake, desc, files, file_count, error));
    return scape_finish_bake(&bake, pack, error);
}

const scape_bytes *scape_pack_bytes(const scape_pack *pack)
{
    return pack ? &pack->bytes : NULL;
}

void scape_pack_destroy(scape_pack *pack)
{
    if (!pack) return;
    scape_allocator allocator = pack->allocator;
    scape_writer_release(&pack->out);
    scape_release(&allocator, pack, pack->size);
}
