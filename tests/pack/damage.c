#include "pack/node.h"
#include "toy.h"

#include <stdio.h>

#include "base/container.h"
#include "base/hash.h"

static const char sample[] =
    "_shared: &tough {health: 50, size: [1, 2]}\n"
    "moves: {slam: [{hit: 9, beat: 1/3}, {chain: {extends: jab, speed: 2}}], jab: [rest, push]}\n"
    "beasts:\n"
    "  a: {<<: *tough, attack: slam, grudges: {b: 2}, senses: [sound]}\n"
    "  b: {extends: a, attack: {token: t}, grudges: {b: null}, friends: [old]}\n"
    "aliases: {beasts: {old: a}}\n"
    "game: {hero: b}\n"
    "text: {en: {beasts.a.name: 'É {health} {attack.hit}'}}\n";

static scape_status link_bytes(scape_bytes bytes, counting_allocator *counter, scape_error *error)
{
    scape_content_desc desc;
    scape_content_desc_init(&desc, sizeof desc);
    desc.packs = &bytes;
    desc.pack_count = 1;
    desc.allocator = counted_by(counter);
    scape_content *content = NULL;
    scape_status status = scape_content_link(&toy_schema, &desc, NULL, &content, error);
    EXPECT((status == SCAPE_OK) == (content != NULL), "status %d", status);
    scape_content_destroy(content);
    EXPECT(counter->live_bytes == 0, "%zu bytes leaked", counter->live_bytes);
    return status;
}

static scape_bytes baked(const char *yaml, uint8_t *copy)
{
    scape_pack *pack = bake_yaml("a.yaml", yaml);
    scape_bytes bytes = *scape_pack_bytes(pack);
    bytes.data = memcpy(copy, bytes.data, bytes.size);
    scape_pack_destroy(pack);
    return bytes;
}

TEST(a_pack_cut_or_changed_at_any_byte_is_refused)
{
    uint8_t data[2000];
    scape_bytes bytes = baked(sample, data);
    counting_allocator counter = {0};
    ASSERT_OK(link_bytes(bytes, &counter, &error));
    for (size_t at = 0; at < bytes.size; at++) {
        EXPECT(link_bytes((scape_bytes){data, at}, &counter, NULL) == SCAPE_ERROR_DAMAGED, "%zu",
               at);
        data[at] ^= 0x10;
        EXPECT(link_bytes(bytes, &counter, NULL) == SCAPE_ERROR_DAMAGED, "%zu", at);
        data[at] ^= 0x10;
    }
}

TEST(a_corrupt_pack_with_a_valid_checksum_loads_or_fails_cleanly)
{
    uint8_t good[2000];
    uint8_t data[2000];
    size_t size = baked(sample, good).size;
    int outcomes[SCAPE_ERROR_VERSION] = {0};
    for (uint64_t seed = 0; seed < 6000; seed++) {
        memcpy(data, good, size);
        for (uint64_t change = 0; change <= seed % 3; change++) {
            uint64_t draw = hash_number(change, seed);
            data[20 + draw % (size - 28)] ^= (uint8_t)(1 << (draw >> 61));
        }
        uint64_t checksum = scape_hash(data, size - 8, 0);
        memcpy(data + size - 8, &checksum, 8);
        scape_status status = link_bytes((scape_bytes){data, size}, &(counting_allocator){0}, NULL);
        EXPECT(status == SCAPE_OK || status == SCAPE_ERROR_CONTENT || status == SCAPE_ERROR_DAMAGED,
               "seed %d gave %d", (int)seed, status);
        outcomes[status]++;
    }
    ck_assert(outcomes[SCAPE_OK] && outcomes[SCAPE_ERROR_CONTENT] && outcomes[SCAPE_ERROR_DAMAGED]);
}

/* Arenas allocate in blocks, so the padding moves the failure through every stage. */
TEST_ROUNDS(any_allocation_may_fail, 4)
{
    for (int padding = round * 8; padding < 400; padding += 32) {
        static char yaml[40000];
        int length = sprintf(yaml, "%s---\nbeasts:\n", sample);
        for (int i = 0; i < padding; i++)
            length += sprintf(yaml + length, " p%d: {extends: b}\n", i);
        scape_file file = {"a.yaml", {yaml, (size_t)length}};
        scape_pack *pack = NULL;
        counting_allocator baking = {0};
        scape_bake_desc desc = {.size = sizeof desc, .allocator = counted_by(&baking)};
        for (size_t at = 1; !pack; at++) {
            baking = (counting_allocator){.fail_at = at};
            scape_status status = scape_bake_files(&desc, &file, 1, &pack, NULL);
            EXPECT(pack ? baking.calls < at : status == SCAPE_ERROR_MEMORY && !baking.live_bytes,
                   "allocation %zu", at);
        }
        for (size_t at = 1;; at++) {
            counting_allocator linking = {.fail_at = at};
            scape_status status = link_bytes(*scape_pack_bytes(pack), &linking, NULL);
            EXPECT(status == (linking.calls < at ? SCAPE_OK : SCAPE_ERROR_MEMORY), "%zu", at);
            if (status == SCAPE_OK) break;
        }
        scape_pack_destroy(pack);
        ck_assert_uint_eq(baking.live_bytes, 0);
    }
}

TEST(definitions_that_multiply_stop_at_the_memory_limit)
{
    char yaml[4000] = "moves:\n m0: 1\n";
    for (int i = 0; i < 30; i++)
        sprintf(yaml + strlen(yaml), " m%d: [{chain: {extends: m%d}}, {chain: {extends: m%d}}]\n",
                i + 1, i, i);
    ASSERT_ERRORS(":0:0: this would take more than 256 MB of memory", yaml);
}

/* `game: {lives: 7}` in "a.yaml", spelt out, with a chunk from some later version. */
TEST(the_first_format_version_stays_readable)
{
    static const uint8_t body[] = {
        1,   21,  0,   0,   0,  4,   'a', '.', 'y', 'a', 'm', 'l', 0,  'g', 'a', 'm', 'e', 0, 'l',
        'i', 'v', 'e', 's', 0,  '7', 0,   9,   1,   0,   0,   0,   42, 2,   20,  0,   0,   0, 6,
        14,  0,   0,   0,   19, 2,   1,   9,   0,   1,   19,  0,   7,  17,  0,   8,   25,  0, 15};
    uint8_t data[100];
    byte_writer out = {.data = data, .capacity = sizeof data};
    scape_begin_container(&out, STORED_PACK, 1);
    scape_write_bytes(&out, body, sizeof body);
    scape_end_container(&out, 0);
    scape_content_desc desc = {
        .size = sizeof desc, .pack_count = 1, .packs = &(scape_bytes){data, out.size}};
    scape_content *content;
    ASSERT_OK(scape_content_link(&toy_schema, &desc, NULL, &content, &error));
    ck_assert_int_eq(((const toy_game *)content->game)->lives, 7);
    scape_content_destroy(content);
}

TEST(a_pack_that_uses_one_long_text_over_and_over_is_refused)
{
    enum { LENGTH = 64 * 1000, USES = PACK_MOST_NODES / 1000 + 1, TEXT = 1, LIST_IN_NEW_FILE = 6 };
    static char text[LENGTH + 1];
    static uint8_t data[2 * LENGTH];
    byte_writer out = {.data = data, .capacity = sizeof data};
    scape_begin_container(&out, STORED_PACK, 1);
    size_t chunk = scape_begin_chunk(&out, 1);
    scape_write_unsigned(&out, 1);
    scape_write_text(&out, memset(text, 'x', LENGTH));
    scape_end_chunk(&out, chunk);
    chunk = scape_begin_chunk(&out, 2);
    scape_write_unsigned(&out, USES);
    scape_write_unsigned(&out, USES << 3 | LIST_IN_NEW_FILE);
    scape_write_bytes(&out, (uint8_t[3]){0}, 3);
    for (int use = 0; use < USES; use++) scape_write_bytes(&out, (uint8_t[3]){TEXT}, 3);
    scape_end_chunk(&out, chunk);
    scape_end_container(&out, 0);
    ASSERT_FAILS(link_bytes((scape_bytes){data, out.size}, &(counting_allocator){0}, &error),
                 SCAPE_ERROR_DAMAGED, "malformed");
}
