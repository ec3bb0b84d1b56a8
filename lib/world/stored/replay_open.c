/* soundscape/replay.h: from untrusted bytes to a replay at its first tick. */
#include "base/container.h"
#include "world/stored/replay.h"

#define NO_MEMORY(error) FAIL(error, SCAPE_ERROR_MEMORY, "no memory for the replay")
#define DAMAGED(error, what) FAIL(error, SCAPE_ERROR_DAMAGED, "the replay is damaged: " what)

static scape_status load_content(scape_replay *replay, byte_reader in, scape_error *error)
{
    scape_bytes packs[CONTENT_MOST_PACKS];
    scape_content_desc desc;
    scape_content_desc_init(&desc, sizeof desc);
    desc.allocator = replay->allocator;
    desc.packs = packs;
    byte_reader pack;
    for (uint32_t tag; desc.pack_count < COUNT_OF(packs) && scape_read_chunk(&in, &tag, &pack);)
        packs[desc.pack_count++] = (scape_bytes){pack.data, pack.left};
    if (in.failed || in.left > 0 || desc.pack_count == 0)
        return DAMAGED(error, "its list of packs is malformed");
    return scape_content_load(&desc, &replay->content, error);
}

static scape_status load_world(scape_replay *replay, byte_reader save, scape_error *error)
{
    scape_load_desc desc;
    scape_load_desc_init(&desc, sizeof desc);
    desc.content = replay->content;
    desc.allocator = replay->allocator;
    TRY(scape_world_load(&desc, &(scape_bytes){save.data, save.left}, &replay->world, error));
    replay->first_tick = replay->world->state.ticks;
    return SCAPE_OK;
}

/* Reads them all once, so that a step meets no surprise and needs no memory. */
static scape_status survey_commands(scape_replay *replay, byte_reader commands, scape_error *error)
{
    replay_cursor *cursor = &replay->cursor;
    cursor->in = commands;
    uint64_t tick = replay->first_tick;
    uint64_t longest = 1;
    for (advance_cursor(cursor); cursor->has_next; advance_cursor(cursor)) {
        if (cursor->next.tick < tick || cursor->next.tick > replay->head.last_tick)
            return DAMAGED(error, "its commands are out of order");
        tick = cursor->next.tick;
        longest = MAX(longest, (uint64_t)cursor->next.order.item_count * cursor->next.order.stride);
    }
    if (cursor->in.failed) return DAMAGED(error, "a command is malformed");
    replay->items_size = (size_t)longest;
    if (replay->items_size == longest)
        replay->items = scape_allocate(&replay->allocator, replay->items_size);
    if (!replay->items) return NO_MEMORY(error);
    *cursor = (replay_cursor){.in = commands};
    advance_cursor(cursor);
    return SCAPE_OK;
}

static uint8_t *keep_copy(uint8_t *to, byte_reader *chunk)
{
    if (chunk->left > 0) memcpy(to, chunk->data, chunk->left);
    chunk->data = to;
    return to + chunk->left;
}

static scape_status fill_replay(scape_replay *replay, byte_reader *chunks, scape_error *error)
{
    record_reader reader = {.in = chunks[REPLAY_HEAD]};
    scape_read_record(&reader, &scape_stored_replay_head, &replay->head);
    TRY(scape_check_reader(&reader, "replay", error));
    TRY(load_content(replay, chunks[REPLAY_PACKS], error));
    TRY(load_world(replay, chunks[REPLAY_START], error));

    const replay_head *head = &replay->head;
    uint64_t checks = (head->last_tick - replay->first_tick) / head->check_interval;
    if (head->last_tick < replay->first_tick ||
        chunks[REPLAY_CHECKS].left != checks * sizeof(tick_check))
        return DAMAGED(error, "its checks do not match its length");
    keep_copy(keep_copy((uint8_t *)(replay + 1), &chunks[REPLAY_CHECKS]), &chunks[REPLAY_COMMANDS]);
    replay->checks = chunks[REPLAY_CHECKS].data;
    TRY(survey_commands(replay, chunks[REPLAY_COMMANDS], error));
    return scape_cue_replay(replay) ? SCAPE_OK : NO_MEMORY(error);
}

scape_status scape_replay_open(const scape_bytes *bytes, const scape_allocator *allocator,
                               scape_replay **replay, scape_error *error)
{
    REQUIRE(bytes, error);
    REQUIRE(replay, error);
    scape_allocator adopted;
    TRY(scape_adopt_allocator(allocator, &adopted, error));
    byte_reader body;
    byte_reader chunks[REPLAY_CHUNK_END];
    TRY(scape_open_container(*bytes, STORED_REPLAY, REPLAY_VERSION, NULL, &body, error));
    TRY(scape_split_chunks(body, chunks, REPLAY_CHUNK_END, "replay", error));

    size_t size = sizeof(scape_replay) + chunks[REPLAY_CHECKS].left + chunks[REPLAY_COMMANDS].left;
    scape_replay *made = scape_allocate(&adopted, size);
    if (!made) return NO_MEMORY(error);
    made->allocator = adopted;
    made->size = size;
    scape_status status = fill_replay(made, chunks, error);
    if (status == SCAPE_OK)
        *replay = made;
    else
        scape_replay_destroy(made);
    return status;
}

void scape_replay_destroy(scape_replay *replay)
{
    if (!replay) return;
    scape_allocator allocator = replay->allocator;
    for (keyframe **frame = replay->keyframes; frame < replay->keyframes + KEYFRAMES; frame++)
        if (*frame) scape_release(&allocator, *frame, sizeof **frame + (*frame)->size);
    scape_release(&allocator, replay->items, replay->items_size);
    scape_world_destroy(replay->world);
    scape_content_destroy(replay->content);
    scape_release(&allocator, replay, replay->size);
}
