#include "paint/art.h"

/* What a kind's sprites are called when demo.looks does not say: the prefix, then its own name. */
static const struct {
    const char *prefix;
    const char *generic;
} conventions[SCAPE_KIND_END] = {
    [SCAPE_KIND_STATUS] = {"marker.", "marker.generic"},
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
    [SCAPE_KIND_REGION] = {"", "glade"},
};

static int against_name(const void *name, const void *candidate)
{
    return strcmp(name, ((const sprite *)candidate)->name);
}

const sprite *art_sprite(const art *all, const char *name)
{
    return bsearch(name, all->sprites, all->sprite_count, sizeof *all->sprites, against_name);
}

const sprite *art_sprite_of(const art *all, const char *family, const char *member)
{
    char name[2 * NAME_CAPACITY];
    return art_sprite(all, print_to(name, sizeof name, "%s.%s", family, member));
}

const sound_entry *art_sound(const art *all, const char *name)
{
    for (size_t index = all->sound_count; index-- > 0;)
        if (strcmp(all->sounds[index].name, name) == 0) return &all->sounds[index];
    return NULL;
}

static void take_family(const art *all, look *shown, const char *family, const char *lasting_name)
{
    static const char *const members[STANCE_COUNT] = {"idle", "move",   "charge", "attack",
                                                      "dash", "fallen", "asleep", "hit"};
    const sprite *figure = art_sprite(all, family);
    if (!figure) figure = art_sprite_of(all, family, "idle");
    if (!figure) figure = art_sprite_of(all, family, "floor");
    if (shown->figure || !figure) return;
    shown->figure = figure;
    shown->family = lasting_name;
    for (int stance = 0; stance < STANCE_COUNT; stance++) {
        const sprite *drawn = art_sprite_of(all, family, members[stance]);
        if (!drawn && stance == STANCE_MOVE) drawn = art_sprite_of(all, family, "run");
        shown->stances[stance] = drawn ? drawn : figure;
    }
}

/* Fills in only what is still missing, so that later files and nearer ancestors win. */
static void take_entries(const art *all, look *shown, scape_kind kind, const char *name)
{
    for (size_t index = all->entry_count; index-- > 0;) {
        const look_entry *entry = &all->entries[index];
        if (entry->kind != kind || strcmp(entry->name, name) != 0) continue;
        take_family(all, shown, entry->sprite, entry->sprite);
        if (!shown->extra) shown->extra = art_sprite(all, entry->extra);
        if (!shown->burst) shown->burst = art_sprite(all, entry->burst);
        shown->is_upright |= entry->is_upright;
        if (!shown->tint.a) shown->tint = entry->tint;
        if (!shown->sound && *entry->sound) shown->sound = entry->sound;
    }
}

void art_dress(art *all, const scape_content *content)
{
    free(all->looks);
    all->look_count = scape_content_def_limit(content);
    all->looks = allocate(all->look_count, sizeof *all->looks);
    for (scape_def definition = 1; definition < all->look_count; definition++) {
        look *shown = &all->looks[definition];
        scape_kind kind = scape_content_kind(content, definition) % SCAPE_KIND_END;
        for (scape_def kin = definition; kin; kin = scape_content_parent(content, kin)) {
            const char *name = scape_content_name(content, kin);
            char family[2 * NAME_CAPACITY];
            take_entries(all, shown, kind, name);
            if (conventions[kind].prefix)
                take_family(all, shown,
                            print_to(family, sizeof family, "%s%s", conventions[kind].prefix, name),
                            name);
        }
        if (conventions[kind].generic)
            take_family(all, shown, conventions[kind].generic, conventions[kind].generic);
    }
}

const look *art_look(const art *all, scape_def definition)
{
    return &all->looks[definition < all->look_count ? definition : 0];
}
