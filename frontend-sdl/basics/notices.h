/* What any part has to tell the player. It waits here for hud/messages.c to put it into words. */
#ifndef DEMO_BASICS_NOTICES_H
#define DEMO_BASICS_NOTICES_H

#include "basics/common.h"

enum { MAX_NOTICES = 4 };

typedef struct notice {
    char key[NAME_CAPACITY];          /* of a text under demo.notice; empty for the detail alone */
    char detail[SCAPE_TEXT_CAPACITY]; /* goes in its blank */
    scape_time until;
} notice;

typedef struct demo_notices {
    scape_time now;           /* since the demo began, as of this frame */
    notice told[MAX_NOTICES]; /* the latest first */
    notice captions[MAX_NOTICES];
    notice standing; /* a pack's mistake, which stays until it is mended */
    bool has_failed; /* so the exit status will be 1 */
} demo_notices;

/* `detail` may be NULL. */
void notify(demo_notices *notices, const char *key, const char *detail);
void notify_caption(demo_notices *notices, const char *text);

/* Tells standard error, and with a key the player too. */
void report(demo_notices *notices, const char *key, const scape_error *error);
void report_failure(demo_notices *notices, const char *key, const scape_error *error);
/* A scape_loss_callback, for what a run could not carry over to other content. */
void report_loss(void *notices, const scape_loss *loss);

#endif
