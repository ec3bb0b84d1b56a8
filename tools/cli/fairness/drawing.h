/* A trap, in words and as a picture. */
#ifndef CLI_FAIRNESS_DRAWING_H
#define CLI_FAIRNESS_DRAWING_H

#include "search.h"

typedef struct trap_report {
    char *title;   /* such as "boss, boss_roots then boss_spike" */
    char *words;   /* the beat and the spot */
    char *picture; /* SVG elements that fill a panel */
} trap_report;

trap_report report_trap(const staging *plan, const stage *stage, const trap *found);
void free_trap_report(trap_report *self);

/* One panel under another. Returns an exit code. */
int save_drawings(const trap_report *all, size_t count, const char *path);

#endif
