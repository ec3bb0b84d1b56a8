/* All text comes from the string tables. One that is missing shows its key. */
#ifndef DEMO_MEDIA_WORDS_H
#define DEMO_MEDIA_WORDS_H

#include "files/settings.h"

typedef struct demo_wording {
    const scape_content *content;
    const scape_content *stock; /* for the demo's own words, where `content` lacks them */
    const scape_world *world;
    const settings *chosen;
    bool names_pad; /* a pad was used last, so prompts name its buttons */
} demo_wording;

/* NULL for the content's first. */
const char *language_of(const demo_wording *wording);
const char *content_words(const demo_wording *wording, const char *key);
const char *words(const demo_wording *wording, const char *key);        /* demo.KEY */
const char *words_if_any(const demo_wording *wording, const char *key); /* or NULL */
/* Puts `blanks`, a list that ends with NULL, in place of {1}, {2} and so on. */
char *fill_words(const demo_wording *wording, const char *key, const char *const *blanks,
                 char text[SCAPE_TEXT_CAPACITY]);
char *count_words(const demo_wording *wording, const char *key, long long first, long long second,
                  char text[SCAPE_TEXT_CAPACITY]);
/* A formula shows its present value for `reader`, which may be 0. */
char *shown_text(const demo_wording *wording, scape_entity reader, scape_def definition,
                 const char *part, char text[SCAPE_TEXT_CAPACITY]);
char *shown_name(const demo_wording *wording, scape_def definition, char text[SCAPE_TEXT_CAPACITY]);
enum { NUMBER_CAPACITY = 32 };
/* To two decimals at most. */
char *shown_number(double value, char text[NUMBER_CAPACITY]);
char *name_of_door(const demo_wording *wording, const scape_prop *door,
                   char text[SCAPE_TEXT_CAPACITY]);
char *label_of_control(const demo_wording *wording, control which, char name[NAME_CAPACITY]);
char *label_of_action(const demo_wording *wording, action what, char name[NAME_CAPACITY]);

#endif
