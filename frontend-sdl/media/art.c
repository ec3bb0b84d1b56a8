#include "media/art.h"

#include "files/settings.h"
#include "files/store.h"

#define LOOK_KEYS "sprite, extra, burst, tint, size, upright, sound, for or lesson"

enum { DEEPEST_META = 3, WIDEST_META = 1024 };

/* What a kind's sprites are called when its look does not say: the prefix, then its own name. */
static const struct {
    const char *prefix;
    const char *generic;
} conventions[SCAPE_KIND_END] = {
    [SCAPE_KIND_STATUS] = {"marker.", "marker.generic"},
    [SCAPE_KIND_TRAIT] = {"trait.", NULL},
    [SCAPE_KIND_POWERUP] = {"powerup.", "powerup.generic"},
    [SCAPE_KIND_UPGRADE] = {"upgrade.", "upgrade.generic"},
    [SCAPE_KIND_ITEM] = {"item.", "item.generic"},
    [SCAPE_KIND_PROJECTILE] = {"projectile.", "projectile.generic"},
    [SCAPE_KIND_WEAPON] = {"arms.", "arms.generic"},
    [SCAPE_KIND_PLAYER] = {"", "clio"},
    [SCAPE_KIND_ENEMY] = {"", "generic"},
    [SCAPE_KIND_PICKUP] = {"", "marker.generic"},
    [SCAPE_KIND_ROOM] = {"room.", "room.generic"},
    [SCAPE_KIND_FIXTURE] = {"", "pedestal"},
    [SCAPE_KIND_PLATFORM] = {"", "platform"},
    [SCAPE_KIND_EDIT] = {"edit.", "edit.generic"},
    [SCAPE_KIND_REROLL] = {"reroll.", "edit.generic"},
    [SCAPE_KIND_REGION] = {"", "glade"},
    [SCAPE_KIND_VARIABLE] = {"variable.", NULL},
};

static int against_name(const void *name, const void *candidate)
{
    return strcmp(name, ((const sprite *)candidate)->name);
}

const sprite *art_sprite(const art *all, const char *name)
{
    return bsearch(name, all->sprites.items, all->sprites.count, sizeof(sprite), against_name);
}

const sprite *art_sprite_of(const art *all, const char *family, const char *member)
{
    char name[2 * NAME_CAPACITY];
    return art_sprite(all, print_to(name, sizeof name, "%s.%s", family, member));
}

const sound_entry *art_sound(const art *all, const char *name)
{
    for (uint32_t index = all->sounds.count; index-- > 0;)
        if (is_word(all->sounds.items[index].name, name)) return &all->sounds.items[index];
    return NULL;
}

const look *art_look(const art *all, scape_def definition)
{
    return &all->looks.items[definition < all->looks.count ? definition : 0];
}

static bool has_family(const art *all, const char *name)
{
    size_t length = strlen(name);
    EACH (each, all->sprites)
        if (strncmp(each->name, name, length) == 0 && strchr(".", each->name[length])) return true;
    return false;
}

/* The one picture that stands for a family, or NULL. */
static const sprite *figure_of(const art *all, const char *family)
{
    const sprite *figure = art_sprite(all, family);
    if (!figure) figure = art_sprite_of(all, family, "idle");
    return figure ? figure : art_sprite_of(all, family, "floor");
}

static void take_family(const art *all, look *shown, const char *family, const char *lasting_name)
{
    static const char *const members[STANCE_COUNT] = {
        "idle", "move", "charge", "attack", "dash", "fallen", "asleep", "hit", "talk"};
    const sprite *figure = figure_of(all, family);
    if (shown->figure || !figure) return;
    shown->figure = figure;
    shown->family = lasting_name;
    for (int stance = 0; stance < STANCE_COUNT; stance++) {
        const sprite *drawn = art_sprite_of(all, family, members[stance]);
        if (!drawn && stance == STANCE_MOVE) drawn = art_sprite_of(all, family, "run");
        shown->stances[stance] = drawn ? drawn : figure;
    }
}

/* These fill in only what is still missing, so that whatever is taken first wins. Each returns
 * NULL, or what was expected in the value's place. */

static const char *take_picture(const art *all, look *shown, const scape_yaml *value)
{
    if (!has_family(all, value->text)) return "a sprite that some demo.looks has";
    const sprite **single = is_word(value->key, "extra") ? &shown->extra : &shown->burst;
    if (is_word(value->key, "sprite"))
        take_family(all, shown, value->text, value->text);
    else if (!*single)
        *single = figure_of(all, value->text);
    return NULL;
}

static const char *take_tint(look *shown, const scape_yaml *value)
{
    float parts[3];
    if (!read_numbers(value, 3, 0, 255, parts)) return "three numbers from 0 to 255";
    if (!shown->tint.a)
        shown->tint = (colour){(uint8_t)parts[0], (uint8_t)parts[1], (uint8_t)parts[2], 255};
    return NULL;
}

static const char *take_size(look *shown, const scape_yaml *value)
{
    float size;
    if (!read_numbers(value, 1, LEAST_SIZE, MOST_SIZE, &size)) return "a number from 0.1 to 8";
    if (shown->size == 0) shown->size = size;
    return NULL;
}

static const char *take_key(const art *all, look *shown, const scape_yaml *value)
{
    const char *key = value->key, *text = value->text;
    if (is_word(key, "sprite") || is_word(key, "extra") || is_word(key, "burst"))
        return take_picture(all, shown, value);
    if (is_word(key, "tint")) return take_tint(shown, value);
    if (is_word(key, "size")) return take_size(shown, value);
    if (is_word(key, "upright")) {
        if (!is_word(text, "true") && !is_word(text, "false")) return "true or false";
        shown->is_upright |= is_word(text, "true");
    } else if (is_word(key, "for")) {
        if (!is_word(text, "players") && !is_word(text, "enemies")) return "players or enemies";
        if (!shown->shown_for) shown->shown_for = text;
    } else if (is_word(key, "sound")) {
        if (!*text) return "the name of a sound";
        if (!shown->sound) shown->sound = text;
    } else if (is_word(key, "lesson")) {
        if (!member_of(value, "text")) return "a map with a text";
        if (!shown->lesson) shown->lesson = value;
    } else {
        return "one of the keys " LOOK_KEYS;
    }
    return NULL;
}

bool art_check_filed(const art *all, scape_error *error)
{
    EACH (each, all->filed)
        EACH_ITEM (value, each->written) {
            const char *expected = take_key(all, &(look){0}, value);
            if (expected)
                return fail_at(error, each->path, value, "%s: expected %s", value->key, expected);
        }
    return true;
}

static void take_filed(const art *all, look *shown, scape_kind kind, const char *name)
{
    for (uint32_t index = all->filed.count; index-- > 0;) {
        const filed_look *each = &all->filed.items[index];
        if (each->kind != kind || !is_word(each->written->key, name)) continue;
        EACH_ITEM (value, each->written) take_key(all, shown, member_of(each->written, value->key));
    }
}

/* Part of `meta` in the form of a file's values, so that one reader serves both. */
static void copy_meta(art *all, const scape_content *content, scape_def owner, const char *path,
                      const scape_value *value, int depth, scape_yaml *copy)
{
    *copy = (scape_yaml){.key = value->key, .text = value->text, .type = value->type};
    if (depth == DEEPEST_META || value->count == 0) return;
    scape_yaml *items = allocate(LESSER(value->count, WIDEST_META), sizeof *items);
    *APPEND(all->copies) = items;
    for (scape_value item;
         copy->count < WIDEST_META && scape_content_read_item(content, owner, path, copy->count,
                                                              &item, sizeof item, NULL) == SCAPE_OK;
         copy->count++) {
        char inner[4 * NAME_CAPACITY];
        copy_meta(all, content, owner, print_to(inner, sizeof inner, "%s.%s", path, item.key),
                  &item, depth + 1, &items[copy->count]);
        if (copy->count > 0) items[copy->count - 1].next = &items[copy->count];
        copy->first = items;
    }
}

static const scape_yaml *read_meta(art *all, const scape_content *content, scape_def owner,
                                   const char *path)
{
    scape_value value;
    if (scape_content_read(content, owner, path, &value, sizeof value, NULL) != SCAPE_OK)
        return NULL;
    scape_yaml *copy = allocate(1, sizeof *copy);
    *APPEND(all->copies) = copy;
    copy_meta(all, content, owner, path, &value, 0, copy);
    return copy;
}

/* What art_dress works from. */
typedef struct dresser {
    art *all;
    const scape_content *content;
    const scape_yaml **metas; /* by definition */
    scape_error_callback warn;
    void *user;
} dresser;

/* The library checks nothing in `meta`, so what is passed over is told of here. */
static void check_meta(const dresser *job, scape_kind kind, const char *place,
                       const scape_yaml *meta)
{
    scape_error warning;
    if (!job->warn || !meta) return;
    if (meta->type != SCAPE_VALUE_MAP) {
        fail_in(&warning, NULL, "%s: expected a map of " LOOK_KEYS, place);
        job->warn(job->user, &warning);
        return;
    }
    EACH_ITEM (value, meta) {
        look trial = {0};
        const char *expected = take_key(job->all, &trial, value);
        if (trial.sound && !art_sound(job->all, trial.sound) && !is_word(trial.sound, "silence"))
            expected = "a sound that some demo.looks lists, or silence";
        if (kind == SCAPE_KIND_BUTTON && is_word(value->key, "keys")) {
            bool are_known = value->type == SCAPE_VALUE_LIST;
            EACH_ITEM (key, value) are_known &= control_named(key->text) != 0;
            expected = are_known ? NULL : "a list of keys, such as [Q, pad leftstick]";
        }
        if (!expected) continue;
        fail_in(&warning, NULL, "%s.%s: expected %s", place, value->key, expected);
        job->warn(job->user, &warning);
    }
}

static bool is_same(const scape_yaml *one, const scape_yaml *other)
{
    if (!other || !is_word(one->text, other->text) || one->count != other->count) return false;
    for (one = one->first, other = other->first; one; one = one->next, other = other->next)
        if (!is_same(one, other)) return false;
    return true;
}

static void dress_definition(const dresser *job, scape_def definition)
{
    look *shown = &job->all->looks.items[definition];
    scape_kind kind = scape_content_kind(job->content, definition) % SCAPE_KIND_END;
    const scape_yaml *meta = NULL;
    for (scape_def kin = definition, parent; kin; kin = parent) {
        const char *name = scape_content_name(job->content, kin);
        char family[2 * NAME_CAPACITY];
        parent = scape_content_parent(job->content, kin);
        take_filed(job->all, shown, kind, name);
        /* `meta` is inherited whole, but each key waits for the ancestor who first had it. */
        if (!meta) meta = job->metas[kin];
        for (const scape_yaml *value = meta ? meta->first : NULL; value; value = value->next)
            if (!is_same(value, member_of(job->metas[parent], value->key)))
                take_key(job->all, shown, value);
        if (conventions[kind].prefix)
            take_family(job->all, shown,
                        print_to(family, sizeof family, "%s%s", conventions[kind].prefix, name),
                        name);
    }
    if (conventions[kind].generic)
        take_family(job->all, shown, conventions[kind].generic, conventions[kind].generic);
}

static void dress_tag(art *all, const scape_yaml *written)
{
    look *shown = NULL;
    EACH (each, all->tags)
        if (is_word(each->tag, written->key)) shown = each;
    if (!shown) {
        shown = APPEND(all->tags);
        *shown = (look){.tag = written->key};
    }
    EACH_ITEM (value, written) take_key(all, shown, value);
}

void art_undress(art *all)
{
    EACH (copy, all->copies) free(*copy);
    all->copies.count = all->tags.count = all->looks.count = 0;
}

void art_dress(art *all, const scape_content *content, const scape_content *stock,
               scape_error_callback warn, void *user)
{
    uint32_t limit = scape_content_def_limit(content);
    dresser job = {all, content, allocate(limit, sizeof(scape_yaml *)), warn, user};
    char place[3 * NAME_CAPACITY];
    art_undress(all);
    *APPEND(all->looks) = (look){0};
    for (scape_def each = 1; each < limit; each++) {
        scape_kind kind = scape_content_kind(content, each);
        const char *name = scape_content_name(content, each), *section = scape_kind_section(kind);
        *APPEND(all->looks) = (look){0};
        if (!section) continue;
        job.metas[each] = read_meta(all, content, each, "meta.demo");
        check_meta(&job, kind, print_to(place, sizeof place, "%s.%s.meta.demo", section, name),
                   job.metas[each]);
        scape_def namesake = scape_content_find(stock, kind, name);
        if (!job.metas[each] && namesake)
            job.metas[each] = read_meta(all, stock, namesake, "meta.demo");
    }
    for (scape_def each = 1; each < limit; each++) dress_definition(&job, each);

    for (uint32_t index = all->filed.count; index-- > 0;)
        if (!all->filed.items[index].kind) dress_tag(all, all->filed.items[index].written);
    const scape_yaml *tags = read_meta(all, content, 0, "meta.demo.tags");
    if (!tags) tags = read_meta(all, stock, 0, "meta.demo.tags");
    for (const scape_yaml *tag = tags ? tags->first : NULL; tag; tag = tag->next) {
        check_meta(&job, 0, print_to(place, sizeof place, "game.meta.demo.tags.%s", tag->key), tag);
        dress_tag(all, tag);
    }
    free((void *)job.metas);
}
