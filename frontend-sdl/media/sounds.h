/* What each event sounds like. A sound is a name in demo.looks. */
#ifndef DEMO_MEDIA_SOUNDS_H
#define DEMO_MEDIA_SOUNDS_H

#include "basics/notices.h"
#include "media/art.h"
#include "media/words.h"
#include "play/host.h"

typedef struct demo_sounds {
    demo_host *host;
    const art *art;
    const demo_wording *wording; /* for captions, which go to `notices` */
    demo_notices *notices;
} demo_sounds;

void sound_event(const demo_sounds *sounds, const scape_event *event, float listener_x);
void sound_play(const demo_sounds *sounds, const char *name);
void sound_click(const demo_sounds *sounds, bool is_accent, scape_time audio_time);

#endif
