/* Packs, profiles, saves and replays. Lengths and checksums are put right before each is opened. */
#include <stdlib.h>

#include "base/container.h"
#include "base/hash.h"
#include "fuzz/fuzz.h"
#include "state/world.h"
#include "support/forge.h"

enum { HEADER_SIZE = 20, LENGTH_AT = 12, SUM_SIZE = 8, SEED_ROOM = 1 << 16 };

/* A copy for the caller to free. Envelopes within it, as in a replay, are sealed first. */
static scape_bytes sealed(scape_bytes input)
{
    uint8_t *data = memcpy(malloc(input.size + !input.size), input.data, input.size);
    for (size_t left = HEADER_SIZE + SUM_SIZE; left <= input.size; left++) {
        uint8_t *start = data + input.size - left;
        if (*start != 0x89 || !scape_is_container((scape_bytes){start, left})) continue;
        uint64_t length = left - HEADER_SIZE - SUM_SIZE;
        if (start == data) memcpy(start + LENGTH_AT, &length, sizeof length);
        memcpy(&length, start + LENGTH_AT, sizeof length);
        if (length > left - HEADER_SIZE - SUM_SIZE) continue;
        uint64_t sum = scape_hash(start, HEADER_SIZE + length, 0);
        memcpy(start + HEADER_SIZE + length, &sum, sizeof sum);
    }
    return (scape_bytes){data, input.size};
}

/* Changes one chunk and keeps its length right, so that small chunks get their share. */
static size_t mutate_chunk(uint8_t *data, size_t size, size_t capacity, script *choices)
{
    if (size < HEADER_SIZE + SUM_SIZE || one_in(choices, 8))
        return LLVMFuzzerMutate(data, size, capacity);
    byte_reader body = {data + HEADER_SIZE, size - HEADER_SIZE - SUM_SIZE, false};
    byte_reader chunk, chosen = {0};
    for (uint32_t tag, seen = 1; seen < 16 && scape_read_chunk(&body, &tag, &chunk); seen++)
        if (one_in(choices, seen)) chosen = chunk;
    if (chosen.left == 0) return LLVMFuzzerMutate(data, size, capacity);

    uint8_t *start = data + (chosen.data - data);
    size_t tail = size - (size_t)(start - data) - chosen.left;
    size_t room = chosen.left + (pick(choices, 2) ? capacity - size : 0);
    memmove(start + room, start + chosen.left, tail);
    uint32_t length = (uint32_t)LLVMFuzzerMutate(start, chosen.left, room);
    memmove(start + length, start + room, tail);
    memcpy(start - sizeof length, &length, sizeof length);
    return size - chosen.left + length;
}

static void run_pack(scape_bytes input)
{
    script choices = script_seeded_by(input);
    scape_bytes pack = sealed(input);
    scape_content *content = load_layers(&pack, 1);
    free((void *)pack.data);
    try_content(content, &choices);
}

static void sow_pack(void)
{
    add_seed(*small_pack());
    add_seed(*scape_stock_pack());
}

const fuzz_target pack_target = {"pack", run_pack, sow_pack, mutate_chunk};

static void run_profile(scape_bytes input)
{
    script choices = script_seeded_by(input);
    scape_bytes file = sealed(input);
    scape_profile *profile = NULL;
    scape_error refusal;
    bool is_loaded = succeeded(scape_profile_load(&file, &capped, &profile, &refusal), &refusal);
    free((void *)file.data);
    if (!is_loaded) return;
    scape_world_desc desc;
    scape_world_desc_init(&desc, sizeof desc);
    desc.content = pick(&choices, 2) ? small_game() : stock_game();
    desc.profile = profile;
    desc.max_actors = desc.max_projectiles = 32;
    scape_world *world;
    MUST(scape_world_create(&desc, &world, &error));
    play_world(world, 30, &choices);
    check_saving(world, &choices);
    scape_world_update_profile(world, profile, NULL);
    scape_world_destroy(world);

    static uint8_t bytes[SEED_ROOM];
    size_t size;
    MUST(scape_profile_save(profile, bytes, sizeof bytes, &size, &error));
    scape_profile_destroy(profile);
    MUST(scape_profile_load(&(scape_bytes){bytes, size}, NULL, &profile, &error));
    scape_profile_destroy(profile);
}

static void sow_profile(void)
{
    scape_bytes file = read_whole_file("tests/world/formats/1.profile");
    add_seed(file);
    free((void *)file.data);
}

const fuzz_target profile_target = {"profile", run_profile, sow_profile, mutate_chunk};

/* NULL if it is refused. A save loads with any content, so the one that it names is a guess. */
static scape_world *load_save(scape_bytes input, bool is_mismatched)
{
    bool is_stock = memmem(input.data, input.size, "clio", 4) != NULL;
    scape_load_desc desc = {sizeof desc, 0, is_stock != is_mismatched ? stock_game() : small_game(),
                            .allocator = capped};
    scape_bytes file = sealed(input);
    scape_world *world;
    scape_error error;
    bool is_loaded = succeeded(scape_world_load(&desc, &file, &world, &error), &error);
    free((void *)file.data);
    return is_loaded ? world : NULL;
}

static void run_save(scape_bytes input)
{
    script choices = script_seeded_by(input);
    is_forged = true;
    scape_world *world = load_save(input, one_in(&choices, 8));
    if (world) play_world(world, 40, &choices);
    scape_world_destroy(world);
}

static size_t mutate_save(uint8_t *data, size_t size, size_t capacity, script *choices)
{
    scape_world *world = one_in(choices, 3) ? NULL : load_save((scape_bytes){data, size}, false);
    if (!world) return mutate_chunk(data, size, capacity, choices);
    uint32_t counts[POOL_COUNT];
    memcpy(counts, world->state.counts, sizeof counts);
    for (uint32_t count = pick(choices, 8); count < 8; count++) {
        forge_state(world, &choices->dice);
        memcpy(world->state.counts, counts, sizeof counts);
    }
    size_t forged;
    if (scape_world_save(world, data, capacity, &forged, NULL) == SCAPE_OK) size = forged;
    scape_world_destroy(world);
    return size;
}

static void sow_games(bool as_replays)
{
    static uint8_t bytes[SEED_ROOM];
    for (uint32_t seed = 0; seed < 24; seed++) {
        script from = {.dice = seed};
        scape_world *world =
            pick_world(&from, as_replays || seed % 2 ? small_game() : stock_game());
        if (!world) continue;
        play_world(world, 100, &from);
        MUST(scape_world_record(world, as_replays && seed % 4 ? 1000 : 0, &error));
        play_world(world, 40, &from);
        size_t size;
        if ((as_replays ? scape_world_write_replay : scape_world_save)(world, bytes, sizeof bytes,
                                                                       &size, NULL) == SCAPE_OK)
            add_seed((scape_bytes){bytes, size});
        scape_world_destroy(world);
    }
}

static void sow_save(void)
{
    sow_games(false);
}

const fuzz_target save_target = {"save", run_save, sow_save, mutate_save};

static void run_replay(scape_bytes input)
{
    script choices = script_seeded_by(input);
    scape_bytes file = sealed(input);
    is_forged = true;
    scape_replay *replay = NULL;
    scape_error refusal;
    bool is_open = succeeded(scape_replay_open(&file, &capped, &replay, &refusal), &refusal);
    free((void *)file.data);
    if (!is_open) return;
    scape_replay_info info;
    MUST(scape_replay_describe(replay, &info, sizeof info, &error));
    succeeded(scape_replay_verify_rules(replay, &refusal), &refusal);
    for (int tick = 0; tick < 60 && succeeded(scape_replay_step(replay, &refusal), &refusal);)
        tick++;
    call_readers(scape_replay_world(replay), &choices);
    succeeded(scape_replay_seek(replay, info.first_tick + pick(&choices, 8), &refusal), &refusal);
    scape_replay_destroy(replay);
}

static void sow_replay(void)
{
    sow_games(true);
}

const fuzz_target replay_target = {"replay", run_replay, sow_replay, mutate_chunk};
