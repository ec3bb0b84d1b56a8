/* Replays: recording all that a host does to a world, and simulating it again with no host.
 *
 * A replay holds its packs and the state that it starts from, so it needs nothing else. */
#ifndef SCAPE_REPLAY_H
#define SCAPE_REPLAY_H

#include "soundscape/world.h"

/* Rises whenever a release simulates anything differently. */
SCAPE_API uint32_t scape_rules_version(void);

/* Starts recording from the world as it is, dropping any earlier recording. The state's hash is
 * noted every `check_interval` ticks, up to 65536; 0 means every tick.
 *
 * Commands then allocate now and again, and one that cannot fails with SCAPE_ERROR_MEMORY. Ticks
 * still never do: after some 30,000 checks with no command, the interval doubles instead. */
SCAPE_API scape_status scape_world_record(scape_world *world, uint32_t check_interval,
                                          scape_error *error);

/* Sets `size` to the bytes of the replay so far, and writes it unless `buffer` is NULL. Recording
 * goes on. Fails with SCAPE_ERROR_LIMIT if `capacity` is less, and SCAPE_ERROR_STATE if the world
 * is not recording or a tick waits for answers. */
SCAPE_API scape_status scape_world_write_replay(const scape_world *world, void *buffer,
                                                size_t capacity, size_t *size, scape_error *error);

/* Drops the recording, if there is one. */
SCAPE_API void scape_world_stop_recording(scape_world *world);

typedef struct scape_replay scape_replay;

/* Opens untrusted bytes, which are copied, at their first tick. `allocator` may be NULL. Fails
 * with SCAPE_ERROR_DAMAGED, or SCAPE_ERROR_VERSION for a newer format. One made under other rules
 * opens: see scape_replay_verify_rules. */
SCAPE_API scape_status scape_replay_open(const scape_bytes *bytes, const scape_allocator *allocator,
                                         scape_replay **replay, scape_error *error);

/* Ends its world and content too. NULL is ignored. */
SCAPE_API void scape_replay_destroy(scape_replay *replay);

/* The replay's own world, the same one for its whole life. Read it, take its events and set its
 * tracing, but do not tick, command, restore or destroy it. */
SCAPE_API scape_world *scape_replay_world(scape_replay *replay);

typedef struct scape_replay_info {
    uint64_t first_tick; /* all as scape_progress counts them */
    uint64_t last_tick;
    uint64_t tick; /* where it is now; it has ended when this is `last_tick` */
    uint64_t seed;
    uint64_t final_hash; /* as recorded */
    /* The first tick found to differ, or 0. The cause lies in the `check_interval` ticks that end
     * with it; a check has 16 bits, so one time in 65,536 it is found a check late. */
    uint64_t diverged_at;
    uint32_t check_interval;
    uint32_t rules_version; /* that it was made under */
} scape_replay_info;

/* Pass sizeof *info. */
SCAPE_API scape_status scape_replay_describe(const scape_replay *replay, scape_replay_info *info,
                                             size_t size, scape_error *error);

/* Fails with SCAPE_ERROR_VERSION, and says so in plain words, if the replay was made under other
 * rules. It can still be stepped, and is true until a step fails. */
SCAPE_API scape_status scape_replay_verify_rules(const scape_replay *replay, scape_error *error);

/* Applies the recorded commands and runs one tick, whose events can then be read from the world.
 * Fails with SCAPE_ERROR_STATE at the end. If the tick differs from the recording it fails with
 * SCAPE_ERROR_DIVERGED (SCAPE_ERROR_VERSION under other rules), and so does every later step until
 * a seek back; the world is left as it then was, to be looked at. */
SCAPE_API scape_status scape_replay_step(scape_replay *replay, scape_error *error);

/* Goes to a tick from `first_tick` to `last_tick`, either way, and leaves no unread event. It
 * keeps snapshots as it goes, so a tick once passed is reached quickly. Fails as a step does. */
SCAPE_API scape_status scape_replay_seek(scape_replay *replay, uint64_t tick, scape_error *error);

#endif
