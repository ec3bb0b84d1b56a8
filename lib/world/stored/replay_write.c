/* soundscape/replay.h: starting a recording, and writing it out. */
#include "base/container.h"
#include "soundscape/input.h"
#include "soundscape/snapshot.h"
#include "world/stored/replay.h"
#include "world/stored/save.h"

// clang-format off
const stored_table scape_stored_replay_head = {STORED_TABLE(replay_head,
    STORED(replay_head, last_tick, AS_NUMBER(STORED_UNSIGNED, uint64_t, 0, MOST_TIME / 1000)),
    STORED(replay_head, final_hash, ANY_U64),
    STORED(replay_head, rules_version, ANY_U32),
    STORED(replay_head, check_interval, AS_U32(1, UINT32_MAX), .fallback = 1))};
// clang-format on

uint32_t scape_rules_version(void)
{
    return RULES_VERSION;
}

scape_status scape_world_record(scape_world *world, uint32_t check_interval, scape_error *error)
{
    REQUIRE(world, error);
    TRY(scape_check_range("check_interval", check_interval, 0, MAX_CHECK_INTERVAL, error));
    byte_writer start = {.allocator = &world->allocator};
    TRY(scape_write_save(world, &start, error));
    return scape_begin_recording(world, start, MAX(check_interval, 1), error);
}

static bool read_recorded(byte_reader *log, logged_command *entry)
{
    scape_read_u64(log);
    return scape_read_command(log, NULL, entry);
}

/* A host that draws faster than it ticks steers several times a tick, and only the last counts. */
static bool is_superseded(const logged_command *entry, byte_reader later)
{
    if (entry->order.kind != COMMAND_STEER) return false;
    logged_command next;
    for (uint32_t ahead = 0; ahead < SCAPE_MAX_PLAYERS && read_recorded(&later, &next); ahead++) {
        if (next.tick != entry->tick || next.order.kind != COMMAND_STEER) return false;
        /* One with no aim of its own keeps the aim before it. */
        if (next.order.subject == entry->order.subject)
            return vec_is_zero(entry->order.vector) || vec_length(next.order.vector) > 100 * TINY;
    }
    return false;
}

static void write_commands(byte_writer *out, const recording *tape)
{
    size_t chunk = scape_begin_chunk(out, REPLAY_COMMANDS);
    byte_reader log = {.data = tape->log.data, .left = tape->log.size};
    log_memory memory = {0};
    for (logged_command entry; read_recorded(&log, &entry);)
        if (!is_superseded(&entry, log)) scape_relog_command(out, &memory, &entry);
    scape_end_chunk(out, chunk);
}

static void write_chunk(byte_writer *out, uint32_t tag, const void *data, size_t size)
{
    size_t chunk = scape_begin_chunk(out, tag);
    scape_write_bytes(out, data, size);
    scape_end_chunk(out, chunk);
}

scape_status scape_world_write_replay(const scape_world *world, void *buffer, size_t capacity,
                                      size_t *size, scape_error *error)
{
    REQUIRE(world, error);
    REQUIRE(size, error);
    TRY(scape_check_between_ticks(world, error));
    const recording *tape = world->recording;
    if (!tape) return FAIL(error, SCAPE_ERROR_STATE, "the world is not being recorded");

    byte_writer out = {.data = buffer, .capacity = buffer ? capacity : 0};
    size_t container = scape_begin_container(&out, STORED_REPLAY, REPLAY_VERSION);
    replay_head head = {world->state.ticks, scape_world_hash(world), RULES_VERSION,
                        (uint32_t)tape->check_interval};
    size_t chunk = scape_begin_chunk(&out, REPLAY_HEAD);
    scape_write_record(&out, NULL, &scape_stored_replay_head, &head);
    scape_end_chunk(&out, chunk);

    chunk = scape_begin_chunk(&out, REPLAY_PACKS);
    FOR_EACH (scape_bytes, pack, world->content->packs)
        write_chunk(&out, 1, pack->data, pack->size);
    scape_end_chunk(&out, chunk);

    write_chunk(&out, REPLAY_START, tape->start.data, tape->start.size);
    write_commands(&out, tape);
    write_chunk(&out, REPLAY_CHECKS, tape->checks,
                check_count(tape, head.last_tick) * sizeof(tick_check));
    scape_end_container(&out, container);
    return scape_hand_over(&out, "replay", size, error);
}
