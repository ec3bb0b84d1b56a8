/* World state is plain data: ids and indices, never pointers, and no padding, so that it can be
 * copied and hashed as bytes. The compiler checks the last between these two macros. */
#ifndef SCAPE_STATE_PLAIN_H
#define SCAPE_STATE_PLAIN_H

#include "base/random.h"
#include "base/vec.h"
#include "soundscape/world.h"

#if defined(__GNUC__)
#define BEGIN_PLAIN_DATA                                                                           \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic warning \"-Wpadded\"")
#define END_PLAIN_DATA _Pragma("GCC diagnostic pop")
#else
#define BEGIN_PLAIN_DATA
#define END_PLAIN_DATA
#endif

static inline void set_bits(uint8_t *flags, uint32_t bits, bool on)
{
    *flags = (uint8_t)(on ? *flags | bits : *flags & ~bits);
}

/* A world beat on the beat. It lasts decades at any tempo that can be played to. */
typedef int32_t whole_beat;

static inline whole_beat whole_beat_of(scape_beat beat)
{
    return (whole_beat)floor_div(beat, SCAPE_BEAT);
}

static inline float in_real_beats(scape_beat span)
{
    return (float)((double)span * (1 / (double)SCAPE_BEAT));
}

static inline scape_beat beats(int64_t whole)
{
    return whole * SCAPE_BEAT;
}

/* The first whole beat that is not before it. */
static inline scape_beat next_whole_beat(scape_beat beat)
{
    return beats(ceil_div(beat, SCAPE_BEAT));
}

/* How far `beat` is through a span, from 0 to 1. */
static inline float share_of_span(scape_beat beat, scape_beat starts, scape_beat ends)
{
    if (beat >= ends) return 1;
    return beat <= starts ? 0 : (float)((double)(beat - starts) / (double)(ends - starts));
}

enum {
    CAUSE_ON_BEAT = 1 << 0, /* these three match the SCAPE_EVENT_* flags */
    CAUSE_PERFECT = 1 << 1,
    CAUSE_CRIT = 1 << 2,
    CAUSE_OFF_BEAT = 1 << 3, /* judged, and missed. An enemy's attack is neither on nor off */
    CAUSE_MELEE = 1 << 4,
    CAUSE_RANGED = 1 << 5,
    CAUSE_BY_PLAYERS = 1 << 6, /* their team's doing */
    CAUSE_EVENT_FLAGS = CAUSE_ON_BEAT | CAUSE_PERFECT | CAUSE_CRIT
};

#define MOST_SLIP (64 * SCAPE_BEAT)

BEGIN_PLAIN_DATA

/* Where something came from, carried by every move, hazard and projectile that it leads to. */
typedef struct cause {
    uint64_t key; /* what the keys of its events derive from */
    /* From when it happens to the beat that it counts as: not 0 for what follows at once from an
     * on-beat press that was a little early or late. See beat_of_cause. */
    scape_beat slip;
    scape_entity source;
    scape_def weapon;
    scape_def effect;    /* whose trigger began it */
    scape_def ability;   /* whose use did */
    float held;          /* beats, for which that ability's button was down */
    float attack, dealt; /* the source's stats, for a hit that lands after it is gone */
    uint8_t flags;       /* CAUSE_* */
    uint8_t step, grade;
    uint8_t depth; /* links in the chain of effects so far */
} cause;

/* Where something is, up and down. All zeros is a body of the usual stature on flat ground. */
typedef struct vertical {
    float floor; /* the elevation of the floor that it is on */
    float lift;  /* metres above such a body on that floor */
} vertical;

/* The projectile that an action is about, and what it was given as it was fired. While one is being
 * fired, the id is that of the projectile that fires it, if any does. */
typedef struct shot_at_hand {
    scape_entity id;
    uint16_t index, wave;
    uint32_t lap;
    float numbers[2];
} shot_at_hand;

/* The numbers that belong to a hit, a signal or a change, for formulas to read. */
typedef struct particulars {
    double
        numbers[6]; /* a hit's SCAPE_FACTOR_*, what a signal carries, or how much a variable rose */
    scape_def by;   /* the hit's hazard or projectile; the signal; the variable; a cue's song */
    /* Of a hit. */
    scape_def weapon, effect;
    scape_entity attacker, victim;
    int32_t damage; /* once it is dealt */
    uint16_t is_plain, is_pending;
    uint32_t waited; /* microseconds since its contact */
} particulars;

END_PLAIN_DATA

#endif
