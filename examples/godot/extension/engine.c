#include "engine.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_ARGUMENTS 12
#define NAME_SLOTS 4096 /* several times the names in the tables */

godot_interface godot;

static struct {
    const char *literal;
    variant name;
} names[NAME_SLOTS];

bool engine_connect(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library)
{
    bool has_all = true;
#define FIND(type, name)                                                                           \
    godot.name = (GDExtensionInterface##type)(void (*)(void))find(#name);                          \
    has_all = has_all && godot.name;
    GODOT_FUNCTIONS(FIND)
    godot.library = library;
    return has_all;
}

void engine_disconnect(void)
{
    for (size_t slot = 0; slot < NAME_SLOTS; slot++) variant_drop(&names[slot].name);
    memset(names, 0, sizeof names);
}

variant variant_from(GDExtensionVariantType type, const void *value)
{
    variant made;
    godot.get_variant_from_type_constructor(type)(&made, (void *)value);
    return made;
}

variant variant_empty(GDExtensionVariantType type)
{
    variant made = NIL;
    GDExtensionCallError error;
    if (type != TYPE(OBJECT)) godot.variant_construct(type, &made, NULL, 0, &error);
    return made;
}

variant variant_copy(const variant *value)
{
    variant made;
    godot.variant_new_copy(&made, value);
    return made;
}

variant variant_int(int64_t value)
{
    return variant_from(TYPE(INT), &value);
}

variant variant_real(double value)
{
    return variant_from(TYPE(FLOAT), &value);
}

variant variant_bool(bool value)
{
    return variant_from(TYPE(BOOL), &value);
}

static variant variant_taking(GDExtensionVariantType type, godot_string *text)
{
    variant made = variant_from(type, text);
    godot.variant_get_ptr_destructor(type)(text);
    return made;
}

variant variant_text(const char *text)
{
    godot_string made;
    godot.string_new_with_utf8_chars(&made, text ? text : "");
    return variant_taking(TYPE(STRING), &made);
}

variant variant_name(const char *text)
{
    godot_string made;
    godot.string_name_new_with_utf8_chars(&made, text ? text : "");
    return variant_taking(TYPE(STRING_NAME), &made);
}

variant variant_object(GDExtensionObjectPtr object)
{
    return object ? variant_from(TYPE(OBJECT), &object) : NIL;
}

variant variant_list(GDExtensionVariantType type, size_t count)
{
    variant list = variant_empty(type);
    if (count) TELL(&list, "resize", variant_int((int64_t)count));
    return list;
}

variant variant_bytes(const void *data, size_t size)
{
    variant bytes = variant_list(TYPE(PACKED_BYTE_ARRAY), size);
    if (size) memcpy(godot.packed_byte_array_operator_index(variant_inside(&bytes), 0), data, size);
    return bytes;
}

void variant_drop(variant *value)
{
    godot.variant_destroy(value);
    *value = NIL;
}

void variant_discard(variant value)
{
    godot.variant_destroy(&value);
}

GDExtensionVariantType variant_type(const variant *value)
{
    return godot.variant_get_type(value);
}

void *variant_inside(const variant *value)
{
    return godot.variant_get_ptr_internal_getter(variant_type(value))((void *)value);
}

void variant_to(GDExtensionVariantType type, void *result, const variant *value)
{
    godot.get_variant_to_type_constructor(type)(result, (void *)value);
}

GDExtensionObjectPtr variant_to_object(const variant *value)
{
    if (variant_type(value) != TYPE(OBJECT)) return NULL;
    return godot.object_get_instance_from_id(godot.variant_get_object_instance_id(value));
}

size_t variant_size(const variant *list)
{
    variant size = variant_call(list, "size", NULL, 0);
    int64_t count;
    variant_to(TYPE(INT), &count, &size);
    return (size_t)count;
}

variant *variant_item(const variant *array, size_t index)
{
    return godot.array_operator_index(variant_inside(array), (GDExtensionInt)index);
}

void variant_put(variant *dictionary, const variant *key, variant value)
{
    variant *slot = godot.dictionary_operator_index(variant_inside(dictionary), key);
    variant_drop(slot);
    *slot = value;
}

variant variant_call(const variant *self, const char *method, variant *arguments, size_t count)
{
    GDExtensionConstVariantPtr pointers[MAX_ARGUMENTS];
    for (size_t index = 0; index < count; index++) pointers[index] = &arguments[index];
    variant result;
    GDExtensionCallError error;
    godot.variant_call((void *)self, NAME_OF(method), pointers, (GDExtensionInt)count, &result,
                       &error);
    for (size_t index = 0; index < count; index++) variant_drop(&arguments[index]);
    return result;
}

const variant *known_name(const char *literal)
{
    size_t slot = (uintptr_t)literal * UINT64_C(0x9E3779B97F4A7C15) >> 40;
    while (names[slot %= NAME_SLOTS].literal && names[slot].literal != literal) slot++;
    if (!names[slot].literal) {
        names[slot].name = variant_name(literal);
        names[slot].literal = literal;
    }
    return &names[slot].name;
}

GDExtensionMethodBindPtr engine_method(const char *class_name, const char *method, int64_t hash)
{
    return godot.classdb_get_method_bind(NAME_OF(class_name), NAME_OF(method), hash);
}

/* Godot takes errors and warnings by functions of one type. */
static void print_with(GDExtensionInterfacePrintError print, const char *where,
                       const scape_error *error)
{
    char text[sizeof *error + 100];
    if (!error->file[0]) {
        snprintf(text, sizeof text, "Soundscape: %s: %s", where, error->message);
        print(text, where, "Soundscape", 0, false);
        return;
    }
    snprintf(text, sizeof text, "%s:%u:%u: %s", error->file, error->line, error->column,
             error->message);
    print(text, where, error->file, (int32_t)error->line, false);
}

void engine_error(const char *where, const scape_error *error)
{
    print_with(godot.print_error, where, error);
}

void engine_warning(const char *where, const scape_error *warning)
{
    print_with(godot.print_warning, where, warning);
}

scape_status fail(scape_error *error, scape_status status, const char *format, ...)
{
    *error = (scape_error){.status = status};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return status;
}

void *zeroed(size_t size)
{
    void *memory = calloc(1, size ? size : 1);
    if (!memory) abort();
    return memory;
}

void *make_room(void *items, size_t *capacity, size_t count, size_t item_size)
{
    if (items && count <= *capacity) return items;
    void *grown = zeroed(2 * count * item_size);
    if (items) memcpy(grown, items, *capacity * item_size);
    free(items);
    *capacity = 2 * count;
    return grown;
}
