/* The beat clock. */
#ifndef SCAPE_CLOCK_H
#define SCAPE_CLOCK_H

#include "soundscape/song.h"

#endif
