/* A room's `tiled`, written as a map: what the words of a map made for another game mean. */
#include "author/tiled/map.h"
#include "pack/decimal.h"
#include "pack/defs/room_def.h"
#include "pack/tables.h"

enum { MOST_ENTRIES = 200 };

static const char *const part_keys[LEGEND_PART_COUNT] = {"layers", "classes", "names", "properties",
                                                         "tiles"};

/* NULL if it is missing or null. */
static const node *setting(const node *tiled, const char *key)
{
    const node *value = tiled ? node_get(tiled, key) : NULL;
    return value && value->kind != NODE_NULL ? value : NULL;
}

/* `{ enemy: melee, count: 2 }`: the keys of what it places, one of which says what that is. */
static map_meaning read_keys(baker *bake, const node *value)
{
    node *keys = TAKE(&bake->memory, node, 1);
    map_meaning meaning = {.is_given = true, .keys = keys};
    if (!keys) return meaning;
    *keys = (node){.at = value->at, .kind = NODE_MAP};
    FOR_EACH_KEY (key, value) {
        map_role role = scape_role_named(key->text);
        if (role == MAP_ENEMY || role >= MAP_SPAWNER) meaning.role = role;
        node name = role == MAP_SPAWNER ? scape_bake_text(bake, key->at, "waves") : *key;
        scape_bake_put_pair(bake, keys, name, *value_of(key));
    }
    if (meaning.role == MAP_NOTHING)
        REFUSE_AT(bake, value->at,
                  "this needs one of (enemy, spawner, trigger, platform, shop, fixture, pickup)");
    return meaning;
}

/* A property may also stand for one of our own, such as `count`. */
static void read_meaning(baker *bake, const node *value, bool may_be_key, legend_entry *entry)
{
    if (value->kind == NODE_MAP) {
        entry->meaning = read_keys(bake, value);
        return;
    }
    entry->word = value->kind == NODE_TEXT ? value->text : "";
    map_role role = scape_role_named(entry->word);
    if (role > MAP_UNKNOWN) entry->meaning = (map_meaning){role, true, NULL};
    if (role > MAP_UNKNOWN || (may_be_key && scape_is_object_key(entry->word))) return;
    const char *meant = scape_role_meant(entry->word);
    if (meant)
        REFUSE_AT(bake, value->at, "unknown class \"%s\"; did you mean \"%s\"?", entry->word,
                  meant);
    else
        REFUSE_AT(
            bake, value->at,
            "\"%s\" must mean a class such as wall, pit, entry, door or note%s, or a map such "
            "as { enemy: melee }",
            entry->key->text, may_be_key ? ", a property such as count" : "");
}

static legend_entry *add_entry(baker *bake, map_legend *legend, legend_part part, const node *key)
{
    uint32_t count = legend->parts[part].count;
    if (count == MOST_ENTRIES) {
        scape_bake_error(bake, SCAPE_ERROR_LIMIT, key->at, "\"%s\" gives at most %d meanings",
                         part_keys[part], MOST_ENTRIES);
        return NULL;
    }
    legend_entry *entries =
        scape_arena_grow(&bake->memory, legend->parts[part].items, count, sizeof *entries);
    if (!entries) return NULL;
    legend->parts[part].items = entries;
    legend_entry *entry = &entries[legend->parts[part].count++];
    const char *equals = part == LEGEND_PROPERTIES ? strchr(key->text, '=') : NULL;
    *entry = (legend_entry){.key = key, .length = strlen(key->text), .last_id = UINT32_MAX};
    if (equals) {
        entry->value = equals + 1 + strspn(equals + 1, " ");
        entry->length = (size_t)(equals - key->text);
        while (entry->length > 0 && key->text[entry->length - 1] == ' ') entry->length--;
    }
    entry->is_prefix = entry->length > 0 && key->text[entry->length - 1] == '*';
    entry->length -= entry->is_prefix;
    return entry;
}

/* Reads an id, and gives what follows it; NULL if there is none. */
static const char *read_id(const char *text, uint32_t *id)
{
    enum { MOST_DIGITS = 9 };
    size_t length = strspn(text, "0123456789");
    if (length == 0 || length > MOST_DIGITS) return NULL;
    *id = 0;
    for (size_t i = 0; i < length; i++) *id = *id * 10 + (uint32_t)(text[i] - '0');
    return text + length;
}

static void read_ids(baker *bake, const node *key, legend_entry *entry)
{
    const char *rest = read_id(key->text, &entry->first_id);
    entry->last_id = entry->first_id;
    if (rest && *rest == '-') rest = read_id(rest + 1, &entry->last_id);
    if (!rest || *rest || entry->last_id < entry->first_id)
        REFUSE_AT(bake, key->at, "\"%s\" must be a tile's id, or a range such as 12-15", key->text);
}

/* Under `tiles`, a tileset has one meaning, or one for each of some ids. */
static bool lists_ids(legend_part part, const node *value)
{
    return part == LEGEND_TILES && value->kind == NODE_MAP && value->count > 0 &&
           scape_role_named(value->items->text) <= MAP_UNKNOWN &&
           !scape_is_object_key(value->items->text);
}

static void read_part(baker *bake, const node *written, legend_part part, map_legend *legend)
{
    if (written->kind != NODE_MAP) {
        REFUSE_AT(bake, written->at,
                  "\"%s\" must be a map from the map's words to ours: { Rocks: wall }",
                  part_keys[part]);
        return;
    }
    FOR_EACH_KEY (key, written) {
        const node *value = value_of(key);
        bool has_ids = lists_ids(part, value);
        for (uint32_t i = 0; i < (has_ids ? value->count : 1); i += 2) {
            legend_entry *entry = add_entry(bake, legend, part, key);
            if (!entry) return;
            if (has_ids) read_ids(bake, &value->items[i], entry);
            read_meaning(bake, has_ids ? &value->items[i + 1] : value,
                         part == LEGEND_PROPERTIES && !entry->value, entry);
        }
    }
}

static void read_flag(baker *bake, const node *tiled, const char *key, bool *flag)
{
    const node *value = setting(tiled, key);
    if (value && (value->kind != NODE_TEXT || !scape_parse_flag(value->text, flag)))
        REFUSE_AT(bake, value->at, "\"%s\" must be true or false", key);
}

static bool read_number(const node *value, double *number)
{
    scape_ratio exact;
    if (!value || value->kind != NODE_TEXT || !scape_parse_decimal(value->text, &exact))
        return false;
    *number = (double)exact.numerator / (double)exact.denominator;
    return true;
}

static void read_scale(baker *bake, const node *value, double *scale)
{
    const field *of = scape_find_field(&scape_tiled_table, "tiles_per_metre");
    if (!read_number(value, scale) || *scale < of->least || *scale > of->most)
        REFUSE_AT(bake, value->at, "\"%s\" must be a number from %g to %g", of->name, of->least,
                  of->most);
}

static void read_site(baker *bake, const node *value, map_role role, map_legend *legend)
{
    bool is_pair = value->kind == NODE_LIST && value->count == 2;
    bool has_other_keys = value->kind == NODE_MAP && value->count > 4;
    double x, y;
    if (has_other_keys || !read_number(is_pair ? &value->items[0] : node_get(value, "x"), &x) ||
        !read_number(is_pair ? &value->items[1] : node_get(value, "y"), &y)) {
        REFUSE_AT(bake, value->at, "the %s must be a place in metres: [x, y]",
                  scape_role_name(role));
        return;
    }
    legend_site *sites =
        scape_arena_grow(&bake->memory, legend->sites, legend->site_count, sizeof *sites);
    if (!sites) return;
    sites[legend->site_count++] = (legend_site){role, {(float)x, (float)y}, value->at};
    legend->sites = sites;
}

static void read_sites(baker *bake, const node *tiled, map_legend *legend)
{
    const node *entry = setting(tiled, "entry");
    const node *doors = setting(tiled, "doors");
    if (entry) read_site(bake, entry, MAP_ENTRY, legend);
    if (!doors) return;
    bool is_several =
        doors->kind == NODE_LIST && doors->count > 0 && doors->items->kind != NODE_TEXT;
    for (uint32_t i = 0; i < (is_several ? doors->count : 1); i++)
        read_site(bake, is_several ? &doors->items[i] : doors, MAP_DOOR, legend);
}

static void refuse_unknown_keys(baker *bake, const node *tiled)
{
    FOR_EACH_KEY (key, tiled) {
        if (scape_find_field(&scape_tiled_table, key->text)) continue;
        speller guess = {.word = key->text};
        FOR_EACH_FIELD (known, &scape_tiled_table) scape_consider(&guess, known->name);
        REFUSE_AT(bake, key->at, "unknown key \"%s\" in \"tiled\"%s", key->text,
                  scape_did_you_mean(bake, guess.best));
    }
}

bool scape_read_legend(baker *bake, const node *tiled, map_legend *legend)
{
    uint32_t errors = bake->found.count;
    *legend = (map_legend){.tiles_per_metre = 1, .reads_collisions = true};
    if (tiled && !scape_check_taken_keys(bake, tiled, NULL)) return false;
    if (tiled && tiled->kind == NODE_MAP) refuse_unknown_keys(bake, tiled);
    for (legend_part part = 0; part < LEGEND_PART_COUNT; part++) {
        const node *written = setting(tiled, part_keys[part]);
        if (written) read_part(bake, written, part, legend);
    }
    const node *scale = setting(tiled, "tiles_per_metre");
    if (scale) read_scale(bake, scale, &legend->tiles_per_metre);
    read_sites(bake, tiled, legend);
    const node *properties = setting(tiled, part_keys[LEGEND_PROPERTIES]);
    legend->passes_over_properties = properties && node_get(properties, "*");
    read_flag(bake, tiled, "collisions", &legend->reads_collisions);
    read_flag(bake, tiled, "open", &legend->is_open);
    return bake->found.count == errors;
}

/* Rooms may share a legend through a YAML alias, which shares its keys' texts too. So an entry is
 * known by the address of its text, and is in use if any of those rooms uses it. */
void scape_note_unused_meanings(baker *bake, const map_legend *legend)
{
    for (legend_part part = 0; part < LEGEND_PART_COUNT; part++) {
        for (uint32_t i = 0; i < legend->parts[part].count; i++) {
            const legend_entry *entry = &legend->parts[part].items[i];
            if (entry->is_used || (entry->is_prefix && entry->length == 0))
                scape_dictionary_set(&bake->meanings_used, &bake->memory, entry->key->text, "",
                                     entry->key);
            else
                scape_bake_append(bake, &bake->meanings_unused, *entry->key);
        }
    }
}

void scape_warn_of_unused_meanings(baker *bake)
{
    for (uint32_t i = 0; i < bake->meanings_unused.count && bake->found.count == 0; i++) {
        const node *key = &bake->meanings_unused.items[i];
        if (scape_dictionary_find(&bake->meanings_used, key->text, "")) continue;
        scape_dictionary_set(&bake->meanings_used, &bake->memory, key->text, "", key);
        scape_bake_warning(bake, key->at, "\"%s\" matches nothing in the map", key->text);
    }
}
