/* One machine's side of a two-player game with rollback. It knows nothing of sockets or speakers.
 */
#ifndef PEER_H
#define PEER_H

#include <stdbool.h>

#include <soundscape/soundscape.h>

enum { MAX_REWIND = 8, HISTORY = 32, MAX_SOUNDS = 4096 };

/* One player's input for one tick. A person's has the same fields as a bot's. */
typedef scape_bot_input input;

/* All the input that the other side has not acknowledged, so a lost packet needs no resending.
 * These are trusted: check the ranges of any that come from a real network. */
typedef struct packet {
    uint32_t acknowledged; /* how many of the receiver's inputs the sender has */
    uint32_t first, end;   /* ticks */
    input inputs[HISTORY];
} packet;

typedef struct sound {
    scape_event event;
    uint32_t voice;   /* as start_sound returned */
    uint32_t tick;    /* on which it was last raised */
    bool is_standing; /* false if a rewind undid it */
} sound;

typedef struct peer {
    scape_world *world;
    uint32_t player;
    uint32_t ticks;        /* simulated, with as many local inputs */
    uint32_t received;     /* remote inputs; later ones are guesses */
    uint32_t acknowledged; /* local inputs that have arrived */
    uint32_t first_wrong;  /* the first tick that was guessed wrongly, or `ticks` */
    input inputs[2][HISTORY];
    char *snapshots; /* from before each of the last MAX_REWIND ticks */
    size_t snapshot_size;
    sound sounds[MAX_SOUNDS]; /* the recent ones */
    uint32_t sound_count;
} peer;

void peer_open(peer *self, const scape_world_desc *desc, uint32_t player);
void peer_close(peer *self);

/* Each frame: receive what has come, correct, advance if it can, and send. */
void peer_receive(peer *self, const packet *arrived);
uint32_t peer_correct(peer *self); /* returns the ticks rewound */
bool peer_can_advance(const peer *self);
void peer_advance(peer *self, const input *local);
packet peer_send(const peer *self);

void give_input(scape_world *world, uint32_t player, const input *given);

/* The game supplies the rest. A sound that settles without standing came of a wrong guess, and its
 * voice should be faded out. `check` takes a call whose last argument is `&error`. */
uint32_t start_sound(const peer *self, const scape_event *event);
void settle_sound(const peer *self, const sound *settled);
void require(bool holds, const char *complaint);
extern scape_error error;
#define check(call) require((call) == SCAPE_OK, error.message)

#endif
