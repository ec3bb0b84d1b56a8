/* Content: packs linked into one immutable handle, which any number of worlds and threads share.
 *
 * A pack is baked from YAML by the authoring library (author.h). Packs are untrusted input. */
#ifndef SCAPE_CONTENT_H
#define SCAPE_CONTENT_H

#include "soundscape/core.h"

typedef struct scape_content scape_content;

/* A definition within one content handle; 0 is none. Store names, not these. */
typedef uint32_t scape_def;

typedef uint32_t scape_kind;
enum {
    SCAPE_KIND_NONE = 0,
    SCAPE_KIND_STAT = 1,
    SCAPE_KIND_STATUS = 2,
    SCAPE_KIND_TRAIT = 3,
    SCAPE_KIND_POWERUP = 4,
    SCAPE_KIND_UPGRADE = 5,
    SCAPE_KIND_ITEM = 6,
    SCAPE_KIND_SONG = 7,
    SCAPE_KIND_MOVE = 8,
    SCAPE_KIND_HAZARD = 9,
    SCAPE_KIND_PROJECTILE = 10,
    SCAPE_KIND_EMITTER = 11,
    SCAPE_KIND_MODIFIER = 12,
    SCAPE_KIND_WEAPON = 13,
    SCAPE_KIND_TOKEN = 14,
    SCAPE_KIND_SERIES = 15,
    SCAPE_KIND_PLAYER = 16,
    SCAPE_KIND_ENEMY = 17,
    SCAPE_KIND_PICKUP = 18,
    SCAPE_KIND_SHOP = 19,
    SCAPE_KIND_ROOM = 20,
    SCAPE_KIND_REGION = 21,
    SCAPE_KIND_SIGNAL = 22,
    SCAPE_KIND_FIXTURE = 23,
    SCAPE_KIND_PLATFORM = 24,
    SCAPE_KIND_EDIT = 25, /* of the deck */
    SCAPE_KIND_DIALOGUE = 26,
    SCAPE_KIND_VARIABLE = 27,
    SCAPE_KIND_RARITY = 28,
    SCAPE_KIND_REROLL = 29, /* an offer that draws its shop's others afresh */
    SCAPE_KIND_BUTTON = 30,
    SCAPE_KIND_ABILITY = 31,
    SCAPE_KIND_END = 32 /* one past the last */
};

/* `error` lasts until the callback returns. */
typedef void (*scape_error_callback)(void *user, const scape_error *error);

/* What lets the authoring library hear audio files: see beat_finder.h. */
typedef struct scape_listener scape_listener;

typedef struct scape_content_desc {
    uint32_t size; /* set by scape_content_desc_init */
    uint32_t pack_count;
    const scape_bytes *packs;   /* layers, lowest first; copied */
    const char *const *folders; /* for each pack, what errors put before its files; may be NULL */
    const scape_bytes *stock;   /* scape_stock_pack() to lay them over the stock game, or NULL */
    scape_allocator allocator;
    scape_error_callback on_error; /* receives each error in the packs; may be NULL */
    void *user;
    /* Receives what loads but can never act, such as `crit` where there is no hit.
     * scape_content_check counts those as errors. Calls that bake also send it the baker's
     * warnings, which are never errors. May be NULL. */
    scape_error_callback on_warning;
    const scape_listener *listener; /* for the calls that bake as they load; may be NULL */
} scape_content_desc;

/* No packs, no stock game, the default allocator. Pass `sizeof *desc`. */
SCAPE_API void scape_content_desc_init(scape_content_desc *desc, size_t size);

/* The stock game. A statically linked program holds it only if it calls this or
 * scape_content_load_stock. */
SCAPE_API const scape_bytes *scape_stock_pack(void);

/* Links packs. Fails with SCAPE_ERROR_CONTENT and the place of the first mistake,
 * SCAPE_ERROR_DAMAGED, SCAPE_ERROR_VERSION, SCAPE_ERROR_LIMIT or SCAPE_ERROR_MEMORY. */
SCAPE_API scape_status scape_content_load(const scape_content_desc *desc, scape_content **content,
                                          scape_error *error);

/* The stock game alone. `allocator` may be NULL. */
SCAPE_API scape_status scape_content_load_stock(const scape_allocator *allocator,
                                                scape_content **content, scape_error *error);

/* Destroy its worlds first. Ends every text that it returned. Accepts NULL. */
SCAPE_API void scape_content_destroy(scape_content *content);

/* Equal for equal definitions, which then have the same ids and play the same. Layout, comments,
 * string tables, file names and the order of definitions or stats do not count. */
SCAPE_API uint64_t scape_content_hash(const scape_content *content);

/* The top-level key under which a kind is written, such as "enemies"; NULL for no such kind. */
SCAPE_API const char *scape_kind_section(scape_kind kind);

/* The named definitions of a kind, in order of first appearance. 0 past the end. */
SCAPE_API uint32_t scape_content_count(const scape_content *content, scape_kind kind);
SCAPE_API scape_def scape_content_at(const scape_content *content, scape_kind kind, uint32_t index);

/* One more than the greatest definition, named or inline: the length of a table indexed by them. */
SCAPE_API uint32_t scape_content_def_limit(const scape_content *content);

/* By name, former name (`aliases`) or inline path. 0 if there is none. */
SCAPE_API scape_def scape_content_find(const scape_content *content, scape_kind kind,
                                       const char *name);

/* Its key, or for an inline definition its path, such as "golem.attack". "" if there is none. */
SCAPE_API const char *scape_content_name(const scape_content *content, scape_def definition);

SCAPE_API scape_kind scape_content_kind(const scape_content *content, scape_def definition);

/* The nearest definition that it `extends`, passing over abstract ones; 0 if there is none. A
 * renderer with no art for a definition can use its parent's. */
SCAPE_API scape_def scape_content_parent(const scape_content *content, scape_def definition);

/* 1 if that is one of its `tags`, or its name. For an actor with its effects, see
 * scape_world_has_tag. */
SCAPE_API int32_t scape_content_has_tag(const scape_content *content, scape_def definition,
                                        const char *tag);

enum {
    SCAPE_VALUE_NONE = 0,    /* a text or a definition that is not set */
    SCAPE_VALUE_NUMBER = 1,  /* `number`, in the unit that it is written in */
    SCAPE_VALUE_FLAG = 2,    /* `number` is 0 or 1 */
    SCAPE_VALUE_TEXT = 3,    /* `text` */
    SCAPE_VALUE_FORMULA = 4, /* `formula` and its `text`; `number` is its greatest value */
    SCAPE_VALUE_LIST = 5,    /* of `count` items, read by their index */
    /* Of `count` keys. If it is a definition, `def` is that and `text` its name. If it can be
     * written as one number, such as `damage: 5`, `number` and `formula` are those of that number.
     */
    SCAPE_VALUE_MAP = 6
};

struct scape_formula;

/* What it points to lasts as long as the content. */
typedef struct scape_value {
    double number;
    const char *text; /* also of a number or a flag in `meta`, as it was written; else "" */
    const char *key;  /* that it stands under in a map; else "" */
    const struct scape_formula *formula;
    uint32_t type; /* SCAPE_VALUE_* */
    scape_def def;
    uint32_t count;
    uint32_t reserved;
} scape_value;

/* Reads any field of a definition, or with 0 of `game`, after layers and `extends`. The path is as
 * in a text's placeholders: "health", "attack.cues.0.strike.cone.radius", "meta.scene", or "" for
 * the whole. Pass sizeof *value. Fails with SCAPE_ERROR_NOT_FOUND if there is no such field. */
SCAPE_API scape_status scape_content_read(const scape_content *content, scape_def definition,
                                          const char *path, scape_value *value, size_t size,
                                          scape_error *error);

/* The same for item `index` of the list or map at a path, which is how to learn a map's keys. */
SCAPE_API scape_status scape_content_read_item(const scape_content *content, scape_def definition,
                                               const char *path, uint32_t index, scape_value *value,
                                               size_t size, scape_error *error);

/* The tempo map and cues of a SCAPE_KIND_SONG; NULL for anything else. */
struct scape_song;
SCAPE_API const struct scape_song *scape_content_song(const scape_content *content,
                                                      scape_def definition);

/* The part that a move plays for an enemy. */
enum { SCAPE_PART_ATTACK = 0, SCAPE_PART_INTRO = 1, SCAPE_PART_REST = 2 };

typedef struct scape_known_move {
    scape_def move;
    scape_def series; /* 0 for its own attack and the moves of its rules */
    uint32_t part;    /* SCAPE_PART_* */
    uint32_t draw;    /* how many different attacks the series plays between rests */
} scape_known_move;

/* An enemy's own moves, then those of each series that it starts with, or that its traits, rules
 * and moves change it to. A bulk reader, as in entities.h. */
SCAPE_API scape_status scape_content_moves(const scape_content *content, scape_def enemy,
                                           scape_known_move *moves, uint32_t capacity,
                                           size_t stride, uint32_t *count, scape_error *error);

/* Writes an enemy's rule (from 0) in short, for debug views: "attack if within 8 and clear_shot".
 * What does not fit is cut off. Fails with SCAPE_ERROR_NOT_FOUND past its last rule. */
SCAPE_API scape_status scape_content_rule(const scape_content *content, scape_def enemy,
                                          uint32_t index, char *text, size_t capacity,
                                          scape_error *error);

/* The languages of the string tables, in order of first appearance. NULL past the end. */
SCAPE_API const char *scape_content_language(const scape_content *content, uint32_t index);

/* The words for a dotted key. Falls back to the first language, which a NULL `language` also
 * means. NULL if that lacks the key too. */
SCAPE_API const char *scape_content_text(const scape_content *content, const char *language,
                                         const char *key);

/* Writes the text SECTION.NAME.`part` ("name", "description", "extra") of a definition, with each
 * {path.to.field} filled from its data. Fails with SCAPE_ERROR_NOT_FOUND if there is no such text,
 * and SCAPE_ERROR_LIMIT if it does not fit; SCAPE_TEXT_CAPACITY bytes always suffice. */
#define SCAPE_TEXT_CAPACITY 2048
SCAPE_API scape_status scape_content_format(const scape_content *content, scape_def definition,
                                            const char *language, const char *part, char *text,
                                            size_t capacity, scape_error *error);

#endif
