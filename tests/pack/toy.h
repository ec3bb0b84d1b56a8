/* A small schema that uses every feature of field tables, so that the linker's tests do not change
 * with the game's definitions. */
#ifndef TESTS_PACK_TOY_H
#define TESTS_PACK_TOY_H

#include "pack/content.h"
#include "soundscape/author.h"
#include "support/test.h"

typedef struct toy_move toy_move;
typedef struct toy_beast toy_beast;

typedef struct toy_span {
    float least, most;
} toy_span;

enum { TOY_HIT = 1, TOY_REST, TOY_CHAIN, TOY_PUSH };

typedef struct toy_step {
    int32_t verb;
    scape_beat beat;
    union {
        int32_t damage;
        const toy_move *next;
        toy_span push;
    };
} toy_step;

struct toy_move {
    def header;
    LIST(toy_step) steps;
    const char *token;
    float speed;
};

typedef struct toy_grudge {
    const toy_beast *beast;
    float weight;
} toy_grudge;

struct toy_beast {
    def header;
    int32_t health;
    float armour;
    scape_time delay;
    scape_ratio tempo;
    bool flies;
    int32_t mood;
    uint32_t senses;
    toy_span size;
    LIST(toy_span) ranges;
    const toy_move *attack;
    LIST(toy_beast *) friends;
    LIST(toy_grudge) grudges;
    float bulk; /* health x size.most, from the hook */
};

typedef struct toy_game {
    const toy_beast *hero;
    int32_t lives;
    toy_step opening;
} toy_game;

extern const field_table toy_move_table, toy_beast_table;
extern const content_schema toy_schema;

scape_pack *bake_yaml(const char *name, const char *yaml);

/* Each text is a layer, named 1.yaml, 2.yaml... The results last until the next call. */
const scape_content *toy_link(const char *const *layers);
const char *toy_errors(const char *const *layers); /* a line each, with its place */
#define LINK(...) toy_link((const char *const[]){__VA_ARGS__, NULL})
#define ASSERT_ERRORS(expected, ...)                                                               \
    ck_assert_str_eq(toy_errors((const char *const[]){__VA_ARGS__, NULL}), expected)

const toy_beast *toy_beast_named(const scape_content *content, const char *name);

#endif
