/* What each layer, tile and object is: by the room's legend, or else by our own words. */
#include "author/tiled/reader.h"
#include "base/letters.h"

#define FOR_EACH_ENTRY(entry, in, part)                                                            \
    for (legend_entry *entry = (in)->map->legend.parts[part].items;                                \
         entry &&                                                                                  \
         entry < (in)->map->legend.parts[part].items + (in)->map->legend.parts[part].count;        \
         entry++)

/* A lone `*` stands for all that would mean nothing otherwise. */
static bool is_catch_all(const legend_entry *entry)
{
    return entry->is_prefix && entry->length == 0;
}

static bool matches(const legend_entry *entry, const char *word)
{
    for (size_t i = 0; i < entry->length; i++)
        if (name_letter(entry->key->text[i]) != name_letter(word[i])) return false;
    return entry->is_prefix || !word[entry->length];
}

static legend_entry *entry_for(map_reader *in, legend_part part, const char *word, bool catches_all)
{
    FOR_EACH_ENTRY (entry, in, part) {
        if (!*word || entry->value || is_catch_all(entry) != catches_all || !matches(entry, word))
            continue;
        entry->is_used = true;
        return entry;
    }
    return NULL;
}

static map_meaning given_to(map_reader *in, legend_part part, const char *word)
{
    const legend_entry *entry = entry_for(in, part, word, false);
    return entry ? entry->meaning : (map_meaning){0};
}

static map_meaning given_to_the_rest(map_reader *in, legend_part part, const char *word)
{
    const legend_entry *entry = entry_for(in, part, word, true);
    return entry ? entry->meaning : (map_meaning){0};
}

static map_meaning of_our_word(const char *word)
{
    map_role role = scape_role_named(word);
    return (map_meaning){.role = role == MAP_UNKNOWN ? MAP_NOTHING : role};
}

static map_meaning either(map_meaning first, map_meaning second)
{
    return first.role != MAP_NOTHING ? first : second;
}

static bool is_true(const map_property *property)
{
    const char *value = property->shown.value;
    return *value && strcmp(value, "0") != 0 && !same_word(value, "false");
}

/* A property that is given as `note` is itself left out, and `patrol` and `wander` name others. */
static bool marks_its_holder(const legend_entry *entry, const map_property *property)
{
    map_role role = entry->meaning.role;
    if (entry->value) return same_word(entry->value, property->shown.value);
    return is_true(property) && role > MAP_NOTE && role != MAP_PATROL && role != MAP_WANDER;
}

static map_meaning given_to_properties(map_reader *in, property_list properties)
{
    map_meaning meaning = {0};
    FOR_EACH_ENTRY (entry, in, LEGEND_PROPERTIES) {
        FOR_EACH (map_property, property, properties) {
            if (!matches(entry, property->shown.name) || !marks_its_holder(entry, property))
                continue;
            entry->is_used = true;
            meaning = either(meaning, entry->meaning);
        }
    }
    return meaning;
}

const char *scape_property_key(map_reader *in, const char *name)
{
    const legend_entry *entry = entry_for(in, LEGEND_PROPERTIES, name, false);
    return !entry ? name : entry->word ? entry->word : scape_role_name(MAP_NOTE);
}

/* NULL if it is not among them, or is not to be read. */
static const map_property *find_collides(const map_reader *in, property_list properties)
{
    FOR_EACH (map_property, property, properties)
        if (in->map->legend.reads_collisions && same_word(property->key, "collides"))
            return property;
    return NULL;
}

static map_meaning or_wall(const map_reader *in, map_meaning meaning, property_list properties)
{
    const map_property *collides = find_collides(in, properties);
    return collides && is_true(collides) && yields_to_collisions(meaning)
               ? (map_meaning){.role = MAP_WALL}
               : meaning;
}

void scape_suspect(map_reader *in, const char *noun, const char *word)
{
    if (scape_sounds_like_walls(word)) scape_tally(in->bake, &in->map->suspects, noun, word);
}

static void suspect_all(map_reader *in, const char *class_name, property_list properties)
{
    scape_suspect(in, "class", class_name);
    FOR_EACH (map_property, property, properties)
        if (is_true(property) && property->key == property->shown.name &&
            !in->map->legend.passes_over_properties && !same_word(property->key, "collides"))
            scape_suspect(in, "property", property->key);
}

map_meaning scape_layer_meaning(map_reader *in, const json_t *layer, const char *name,
                                const map_meaning *group)
{
    const char *class_name = scape_tree_text(in, layer, "class");
    property_list properties = scape_read_properties(in, &layer, 1);
    map_meaning meaning = given_to(in, LEGEND_LAYERS, name);
    meaning = either(meaning, given_to(in, LEGEND_CLASSES, class_name));
    map_meaning by_property = given_to_properties(in, properties);
    if (group->role == MAP_NOTE) return either(meaning, *group);
    meaning = either(either(meaning, of_our_word(class_name)), by_property);
    meaning = or_wall(in, either(either(meaning, of_our_word(name)), *group), properties);
    if (meaning.role != MAP_NOTHING) return meaning;
    if (strcmp(scape_tree_text(in, layer, "type"), "group") != 0)
        meaning = given_to_the_rest(in, LEGEND_LAYERS, name);
    else
        scape_suspect(in, "layer", name);
    if (meaning.role == MAP_NOTHING) suspect_all(in, class_name, properties);
    return meaning;
}

bool scape_find_tile_meaning(map_reader *in, map_tile *tile, property_list properties)
{
    /* Classes such as `door` are for the tile's objects. */
    map_meaning ours = of_our_word(tile->class_name);
    if (is_placed(ours.role)) ours.role = MAP_NOTHING;
    tile->meaning = either(either(given_to(in, LEGEND_CLASSES, tile->class_name), ours),
                           given_to_properties(in, properties));
    const map_property *collides = find_collides(in, properties);
    tile->collides = collides && is_true(collides);
    if (tile->meaning.role == MAP_NOTHING && !tile->collides)
        suspect_all(in, tile->class_name, properties);
    return in->map->legend.reads_collisions && (!collides || tile->collides);
}

const map_meaning *scape_meaning_of_id(map_reader *in, const map_tileset *tileset, uint32_t id)
{
    FOR_EACH_ENTRY (entry, in, LEGEND_TILES) {
        if (!matches(entry, tileset->name)) continue;
        if (id >= entry->first_id && id <= entry->last_id) return &entry->meaning;
    }
    return NULL;
}

bool scape_legend_names_tileset(map_reader *in, const char *name)
{
    bool is_named = false;
    FOR_EACH_ENTRY (entry, in, LEGEND_TILES)
        if (matches(entry, name)) is_named = entry->is_used = true;
    return is_named;
}

map_role scape_shape_role(map_reader *in, const char *class_name, const char *name)
{
    map_meaning given = given_to(in, LEGEND_NAMES, name);
    given = either(given, given_to(in, LEGEND_CLASSES, class_name));
    return either(given, of_our_word(class_name)).role;
}

/* An object of a class that we do not know is not one of the enemies on its layer, say. But it is
 * one of the walls, since maps often class their walls by material. */
static map_meaning of_strange_class(map_reader *in, const char *class_name,
                                    const map_meaning *layer)
{
    if (!scape_role_meant(class_name) && (layer->is_given || is_ground(layer->role))) return *layer;
    return either(given_to_the_rest(in, LEGEND_CLASSES, class_name),
                  (map_meaning){.role = MAP_UNKNOWN});
}

map_meaning scape_object_meaning(map_reader *in, const map_object *object,
                                 const map_tileset *tileset, const map_meaning *layer)
{
    const scape_map_object *shown = &object->shown;
    const map_meaning *by_id = tileset ? scape_meaning_of_id(in, tileset, shown->tile) : NULL;
    map_meaning meaning = given_to(in, LEGEND_NAMES, shown->name);
    meaning = either(meaning, given_to(in, LEGEND_CLASSES, shown->class_name));
    if (by_id) meaning = either(meaning, *by_id);
    map_meaning by_property = given_to_properties(in, object->properties);
    if (layer->role == MAP_NOTE) return either(meaning, *layer);
    meaning = either(either(meaning, of_our_word(shown->class_name)), by_property);
    if (meaning.role != MAP_NOTHING) return meaning;

    if (scape_role_named(shown->class_name) == MAP_UNKNOWN)
        meaning = of_strange_class(in, shown->class_name, layer);
    else if (shown->shape != SCAPE_MAP_TEXT)
        meaning = either(*layer, of_our_word(shown->name));
    meaning = or_wall(in, meaning, object->properties);
    if (meaning.role == MAP_NOTHING) meaning = given_to_the_rest(in, LEGEND_NAMES, shown->name);
    if (meaning.role <= MAP_UNKNOWN) suspect_all(in, "", object->properties);
    return meaning;
}
