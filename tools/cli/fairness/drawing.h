/* A trap, in words and as a picture. */
#ifndef CLI_FAIRNESS_DRAWING_H
#define CLI_FAIRNESS_DRAWING_H

#include "search.h"

typedef struct accusation {
    char *title;   /* such as "boss, boss_roots then boss_spike" */
    char *words;   /* the beat and the spot */
    char *picture; /* SVG elements that fill a panel */
} accusation;

accusation accuse(const staging *plan, const stage *set, const trap *found);
void free_accusation(accusation *self);

/* One panel under another. Returns an exit code. */
int save_drawings(const accusation *all, size_t count, const char *path);

#endif
