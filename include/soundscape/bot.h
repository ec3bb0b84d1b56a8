/* Players for tests, demos and balancing. A bot uses only the public API, and only what a person
 * could see on screen. It learns what each ability does from its definition, and uses them all.
 * The same bot settings and world always give the same input. */
#ifndef SCAPE_BOT_H
#define SCAPE_BOT_H

#include "soundscape/input.h"

typedef struct scape_bot scape_bot;

enum {
    SCAPE_BOT_RHYTHM = 0, /* dodges by the forecast, and attacks on the beat, give or take */
    SCAPE_BOT_MASHER = 1, /* the same movement and aim, with eight attack presses a second */
    SCAPE_BOT_IDLE = 2    /* does nothing */
};

typedef struct scape_bot_desc {
    uint32_t size;
    uint32_t kind; /* SCAPE_BOT_* */
    scape_allocator allocator;
    uint64_t seed;
    scape_time timing_sd; /* the standard deviation of its presses' error, up to a second; 20 ms */
    scape_time reaction;  /* it ignores a threat until it has shown this long, up to 10 s; 250 ms */
    uint32_t player;
    uint32_t reserved;
    /* These make it err as people do. All are 0 unless a skill sets them. */
    scape_time timing_bias; /* added to each press, up to a second either way */
    float reaction_spread;  /* up to 2: the sigma of a log-normal draw for each threat, whose median
                               is `reaction` */
    float overlooks;     /* the share of threats that it does not notice until they have struck */
    float aim_error;     /* the standard deviation of each attack's aim, up to 180 degrees */
    uint32_t is_curious; /* 1 to take weapons and rerolls, and to choose offers and doors by whim */
} scape_bot_desc;

/* Pass sizeof *desc. */
SCAPE_API void scape_bot_desc_init(scape_bot_desc *desc, size_t size);

enum { SCAPE_SKILL_NOVICE = 1, SCAPE_SKILL_AVERAGE = 2, SCAPE_SKILL_EXPERT = 3 };

/* Sets its reaction, timing and aim, and makes it curious. docs/play.md has the figures, which are
 * assumptions and not measurements of people. */
SCAPE_API scape_status scape_bot_desc_set_skill(scape_bot_desc *desc, uint32_t skill,
                                                scape_error *error);

SCAPE_API scape_status scape_bot_create(const scape_bot_desc *desc, scape_bot **bot,
                                        scape_error *error);

/* NULL is ignored. */
SCAPE_API void scape_bot_destroy(scape_bot *bot);

/* Gives the world this bot's input for the next tick. Call it before each. It reads no events. */
SCAPE_API scape_status scape_bot_play(scape_bot *bot, scape_world *world, scape_error *error);

typedef struct scape_bot_input {
    scape_time stamps[SCAPE_MAX_BUTTONS]; /* of the buttons that it presses; else 0 */
    scape_time release_stamps[SCAPE_MAX_BUTTONS];
    scape_sticks sticks;
    uint32_t pressed;  /* 1 << each button */
    uint32_t released; /* only of those that some ability waits to be held or released */
    uint32_t reserved;
} scape_bot_input;

/* In place of scape_bot_play: returns that input and leaves the world's state alone, as for sending
 * it to other peers. scape_bot_play steers, then presses and releases each button, from the last to
 * the first. Pass sizeof *input. */
SCAPE_API scape_status scape_bot_decide(scape_bot *bot, scape_world *world, scape_bot_input *input,
                                        size_t size, scape_error *error);

#endif
