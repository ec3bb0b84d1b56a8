/* What writing and playing a replay share. */
#ifndef SCAPE_WORLD_STORED_REPLAY_H
#define SCAPE_WORLD_STORED_REPLAY_H

#include "soundscape/replay.h"
#include "world/command_log.h"
#include "world/recorder.h"
#include "world/stored/records.h"

#define REPLAY_VERSION 1

enum {
    REPLAY_HEAD = 1, /* a record */
    REPLAY_PACKS,    /* a chunk for each, lowest first */
    REPLAY_START,    /* a save */
    REPLAY_COMMANDS,
    REPLAY_CHECKS,
    REPLAY_CHUNK_END
};

typedef struct replay_head {
    uint64_t last_tick, final_hash;
    uint32_t rules_version, check_interval;
} replay_head;

extern const stored_table scape_stored_replay_head;

/* A place among the commands. */
typedef struct replay_cursor {
    byte_reader in;
    log_memory memory;
    logged_command next;
    bool has_next;
} replay_cursor;

static inline void advance_cursor(replay_cursor *cursor)
{
    cursor->has_next = scape_read_command(&cursor->in, &cursor->memory, &cursor->next);
}

/* A tick that a seek can start from. */
typedef struct keyframe {
    replay_cursor cursor;
    size_t size;
    uint8_t snapshot[];
} keyframe;

#define KEYFRAMES 256

struct scape_replay {
    scape_allocator allocator;
    size_t size; /* with the commands and checks, which are copied in behind it */
    scape_content *content;
    scape_world *world;
    replay_head head;
    uint64_t first_tick;
    const uint8_t *checks;
    uint8_t *items; /* room for the longest list of any command */
    size_t items_size;

    replay_cursor cursor;
    keyframe *keyframes[KEYFRAMES]; /* the first always; others once passed, memory permitting */
    uint64_t keyframe_gap;
    uint64_t diverged_at;
    bool is_stuck; /* at that tick */
};

/* Readies a replay whose world and cursor are at the start. False for want of memory. */
bool scape_cue_replay(scape_replay *replay);

#endif
