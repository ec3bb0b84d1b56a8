/* Godot's C interface, and the few things that the add-on does with its values. */
#ifndef GODOT_ENGINE_H
#define GODOT_ENGINE_H

#include <stdbool.h>

#include <gdextension_interface.h>

#include "native.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define TYPE(name) GDEXTENSION_VARIANT_TYPE_##name

/* Godot's own types, as a single-precision build lays them out. All zeros is null, or empty. */
struct variant {
    uint64_t opaque[3];
};
typedef struct godot_string {
    void *opaque;
} godot_string; /* a String or a StringName */
typedef struct vector3 {
    float x, y, z;
} vector3;

#define NIL ((variant){{0}})

#define GODOT_FUNCTIONS(X)                                                                         \
    X(ArrayOperatorIndex, array_operator_index)                                                    \
    X(ClassdbConstructObject2, classdb_construct_object2)                                          \
    X(ClassdbGetMethodBind, classdb_get_method_bind)                                               \
    X(ClassdbRegisterExtensionClass4, classdb_register_extension_class4)                           \
    X(ClassdbRegisterExtensionClassIntegerConstant,                                                \
      classdb_register_extension_class_integer_constant)                                           \
    X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)                \
    X(ClassdbRegisterExtensionClassSignal, classdb_register_extension_class_signal)                \
    X(DictionaryOperatorIndex, dictionary_operator_index)                                          \
    X(EditorAddPlugin, editor_add_plugin)                                                          \
    X(EditorRemovePlugin, editor_remove_plugin)                                                    \
    X(GetVariantFromTypeConstructor, get_variant_from_type_constructor)                            \
    X(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter)                               \
    X(GetVariantToTypeConstructor, get_variant_to_type_constructor)                                \
    X(GlobalGetSingleton, global_get_singleton)                                                    \
    X(ObjectGetInstanceBinding, object_get_instance_binding)                                       \
    X(ObjectGetInstanceFromId, object_get_instance_from_id)                                        \
    X(ObjectMethodBindPtrcall, object_method_bind_ptrcall)                                         \
    X(ObjectSetInstance, object_set_instance)                                                      \
    X(ObjectSetInstanceBinding, object_set_instance_binding)                                       \
    X(PackedByteArrayOperatorIndex, packed_byte_array_operator_index)                              \
    X(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const)                   \
    X(PackedColorArrayOperatorIndex, packed_color_array_operator_index)                            \
    X(PackedFloat32ArrayOperatorIndex, packed_float32_array_operator_index)                        \
    X(PackedVector2ArrayOperatorIndex, packed_vector2_array_operator_index)                        \
    X(PackedVector3ArrayOperatorIndex, packed_vector3_array_operator_index)                        \
    X(PrintError, print_error)                                                                     \
    X(PrintWarning, print_warning)                                                                 \
    X(RefSetObject, ref_set_object)                                                                \
    X(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)                                 \
    X(StringNewWithUtf8Chars, string_new_with_utf8_chars)                                          \
    X(StringToUtf8Chars, string_to_utf8_chars)                                                     \
    X(VariantCall, variant_call)                                                                   \
    X(VariantConstruct, variant_construct)                                                         \
    X(VariantDestroy, variant_destroy)                                                             \
    X(VariantGetObjectInstanceId, variant_get_object_instance_id)                                  \
    X(VariantGetPtrDestructor, variant_get_ptr_destructor)                                         \
    X(VariantGetType, variant_get_type)                                                            \
    X(VariantNewCopy, variant_new_copy)

typedef struct godot_interface {
#define DECLARE(type, name) GDExtensionInterface##type name;
    GODOT_FUNCTIONS(DECLARE)
#undef DECLARE
    GDExtensionClassLibraryPtr library;
} godot_interface;

extern godot_interface godot;

/* False if this Godot lacks one of the functions. */
bool engine_connect(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);
void engine_disconnect(void);

/* Each makes a value that the caller must drop, or hand to something that takes it. */
variant variant_from(GDExtensionVariantType type, const void *value);
variant variant_empty(GDExtensionVariantType type);
variant variant_copy(const variant *value);
variant variant_int(int64_t value);
variant variant_real(double value);
variant variant_bool(bool value);
variant variant_text(const char *text);
variant variant_name(const char *text);
variant variant_object(GDExtensionObjectPtr object);
variant variant_bytes(const void *data, size_t size);
variant variant_list(GDExtensionVariantType type, size_t count);
void variant_drop(variant *value);

GDExtensionVariantType variant_type(const variant *value);

/* The value inside, such as a packed array, for the calls of Godot's that take one. */
void *variant_inside(const variant *value);

/* Converts as GDScript would. `result` is uninitialised memory of that type. */
void variant_to(GDExtensionVariantType type, void *result, const variant *value);

/* NULL for anything but an object that is still alive. */
GDExtensionObjectPtr variant_to_object(const variant *value);

size_t variant_size(const variant *list);
variant *variant_item(const variant *array, size_t index);

/* Takes `value`. */
void variant_put(variant *dictionary, const variant *key, variant value);

/* Calls a method by name, and takes the arguments. Null if there is no such method. */
variant variant_call(const variant *self, const char *method, variant *arguments, size_t count);
#define CALL(self, method, ...)                                                                    \
    variant_call(self, method, (variant[]){__VA_ARGS__}, COUNT_OF(((variant[]){__VA_ARGS__})))

/* The same, for a call whose result is of no use. */
void variant_discard(variant value);
#define TELL(self, method, ...) variant_discard(CALL(self, method, __VA_ARGS__))

/* The StringName for a text that never moves or changes, made once. Main thread only, unless it has
 * been asked for before. */
const variant *known_name(const char *literal);
#define NAME_OF(literal) variant_inside(known_name(literal))

/* For what is called too often to go by name. The hash is that of extension_api.json. */
GDExtensionMethodBindPtr engine_method(const char *class_name, const char *method, int64_t hash);

/* Shows in the Output and Debugger panels, with the script's call stack. */
void engine_error(const char *where, const scape_error *error);
void engine_warning(const char *where, const scape_error *warning);

__attribute__((format(printf, 3, 4))) scape_status fail(scape_error *error, scape_status status,
                                                        const char *format, ...);

#define TRY(call)                                                                                  \
    do {                                                                                           \
        scape_status tried = (call);                                                               \
        if (tried != SCAPE_OK) return tried;                                                       \
    } while (0)

/* Makes room for `count` items in a growing array, whose new part is zeros. As in Godot itself,
 * running out of memory for the add-on's own small lists is fatal. */
void *make_room(void *items, size_t *capacity, size_t count, size_t item_size);
void *zeroed(size_t size);

#endif
