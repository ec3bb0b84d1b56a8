/* The whole runtime. The authoring library's headers, such as author.h, are included one by one. */
#ifndef SCAPE_SOUNDSCAPE_H
#define SCAPE_SOUNDSCAPE_H

#include "soundscape/abilities.h"
#include "soundscape/bot.h"
#include "soundscape/clock.h"
#include "soundscape/commands.h"
#include "soundscape/content.h"
#include "soundscape/core.h"
#include "soundscape/entities.h"
#include "soundscape/event_readers.h"
#include "soundscape/events.h"
#include "soundscape/forecast.h"
#include "soundscape/formula.h"
#include "soundscape/host.h"
#include "soundscape/input.h"
#include "soundscape/mixer.h"
#include "soundscape/music.h"
#include "soundscape/profile.h"
#include "soundscape/replay.h"
#include "soundscape/run.h"
#include "soundscape/save.h"
#include "soundscape/snapshot.h"
#include "soundscape/song.h"
#include "soundscape/space.h"
#include "soundscape/sync.h"
#include "soundscape/transport.h"
#include "soundscape/variables.h"
#include "soundscape/warnings.h"
#include "soundscape/world.h"

#endif
