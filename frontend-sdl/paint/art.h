/* Which sprites and sounds stand for which content: demo.looks in the assets, then in each pack. */
#ifndef DEMO_PAINT_ART_H
#define DEMO_PAINT_ART_H

#include "files/folders.h"
#include "paint/sprite.h"
#include "paint/text.h"

enum {
    STANCE_IDLE,
    STANCE_MOVE,
    STANCE_CHARGE,
    STANCE_ATTACK,
    STANCE_DASH,
    STANCE_FALLEN,
    STANCE_ASLEEP,
    STANCE_HIT,
    STANCE_COUNT
};

/* How one definition is shown. Sprites may be NULL. */
typedef struct look {
    const char *family; /* the name of `figure`, or what the names of its stances start with */
    const sprite *figure;
    const sprite *stances[STANCE_COUNT];
    const sprite *extra; /* what is held, a hazard's mark, a spent fixture or a room's floor */
    const sprite *burst; /* where a hazard strikes */
    colour tint;         /* all zeros for none */
    const char *sound;   /* NULL for the usual one */
    bool is_upright;     /* a projectile that is not turned to point its way */
} look;

/* A line of demo.looks. */
typedef struct look_entry {
    scape_kind kind;
    char name[NAME_CAPACITY];
    char sprite[NAME_CAPACITY];
    char extra[NAME_CAPACITY];
    char burst[NAME_CAPACITY];
    char sound[NAME_CAPACITY];
    colour tint;
    bool is_upright;
} look_entry;

typedef struct sound_entry {
    char name[NAME_CAPACITY];
    char file[NAME_CAPACITY];
    float gain;
} sound_entry;

typedef struct picture_entry {
    char *path;
    picture image;
} picture_entry;

typedef struct art {
    font plain;
    font bold;
    picture_entry *pictures;
    sprite *sprites; /* in order of name */
    look_entry *entries;
    sound_entry *sounds;
    look *looks; /* by definition */
    size_t picture_count;
    size_t sprite_count;
    size_t entry_count;
    size_t sound_count;
    size_t look_count;
} art;

/* art_file.c */
art *art_load(const folders *where, scape_error *error);
void art_destroy(art *all);

/* Works out every definition's look. One with no art takes its parent's, then a generic one. */
void art_dress(art *all, const scape_content *content);
const look *art_look(const art *all, scape_def definition);

/* NULL if there is none of that name. */
const sprite *art_sprite(const art *all, const char *name);
const sprite *art_sprite_of(const art *all, const char *family, const char *member);
const sound_entry *art_sound(const art *all, const char *name);

#endif
