#include "basics/notices.h"

#include <SDL.h>

static bool says(const notice *posted, const char *key, const char *detail)
{
    return strcmp(posted->key, key) == 0 && strcmp(posted->detail, detail) == 0;
}

/* The same again only lasts longer; another pushes the oldest out. */
static void post(notice *list, const char *key, const char *detail, scape_time now, scape_time span)
{
    size_t slot = 0;
    while (slot + 1 < MAX_NOTICES && !says(&list[slot], key, detail)) slot++;
    if (list[slot].until <= now || !says(&list[slot], key, detail)) {
        memmove(list + 1, list, slot * sizeof *list);
        slot = 0;
        SDL_utf8strlcpy(list->key, key, sizeof list->key);
        SDL_utf8strlcpy(list->detail, detail, sizeof list->detail);
    }
    list[slot].until = now + span;
}

void notify(demo_notices *notices, const char *key, const char *detail)
{
    if (!detail) detail = "";
    post(notices->told, key, detail, notices->now,
         5 * SCAPE_SECOND + (scape_time)strlen(detail) * 60 * MILLISECOND);
}

void notify_caption(demo_notices *notices, const char *text)
{
    post(notices->captions, "", text, notices->now, 2 * SCAPE_SECOND);
}

void report(demo_notices *notices, const char *key, const scape_error *error)
{
    char text[PATH_CAPACITY];
    fprintf(stderr, "%s\n", describe_error(error, text, sizeof text));
    if (key) notify(notices, key, text);
}

void report_failure(demo_notices *notices, const char *key, const scape_error *error)
{
    report(notices, key, error);
    notices->has_failed = true;
}

void report_loss(void *notices, const scape_loss *loss)
{
    scape_error error;
    fail_in(&error, NULL, "%s", loss->message);
    report(notices, "not_kept", &error);
}
