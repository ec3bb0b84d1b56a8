#include <stdlib.h>

#include "base/hash.h"
#include "soundscape/author.h"
#include "support/test.h"

TEST(yaml_in_memory_lies_over_the_stock_game)
{
    static const char yaml[] =
        "enemies: {brute: {extends: melee}}\nsongs: {s: {bpm: 90, beats: 8}}";
    scape_content_desc desc;
    scape_content_desc_init(&desc, sizeof desc);
    desc.stock = scape_stock_pack();
    scape_content *stock;
    scape_content *content;
    ASSERT_OK(scape_content_load_stock(NULL, &stock, &error));
    ASSERT_OK(scape_content_load_files(&desc, &(scape_file){"a.yaml", {yaml, sizeof yaml - 1}}, 1,
                                       &content, &error));
    scape_def brute =
        scape_content_at(content, SCAPE_KIND_ENEMY, scape_content_count(stock, SCAPE_KIND_ENEMY));
    ck_assert_str_eq(scape_content_name(content, brute), "brute");
    ck_assert_str_eq(scape_content_name(content, scape_content_parent(content, brute)), "melee");
    ck_assert(scape_content_song(content, scape_content_find(content, SCAPE_KIND_SONG, "s")));
    ck_assert_ptr_null(scape_content_song(content, brute));
    ck_assert(scape_content_hash(content) != scape_content_hash(stock));
    scape_content_destroy(stock);
    scape_content_destroy(content);
}

TEST(null_arguments_are_refused)
{
    scape_content *content;
    scape_content_desc desc = {0};
    ASSERT_FAILS(scape_content_load(&desc, &content, &error), SCAPE_ERROR_ARGUMENT, "desc_init");
    scape_content_desc_init(&desc, sizeof desc);
    desc.pack_count = 1;
    ASSERT_FAILS(scape_content_load(&desc, &content, &error), SCAPE_ERROR_ARGUMENT, "packs");
    ASSERT_FAILS(scape_content_load_stock(NULL, NULL, &error), SCAPE_ERROR_ARGUMENT, "content");
    ck_assert_uint_eq(scape_content_find(NULL, SCAPE_KIND_ENEMY, NULL), 0);
    ck_assert_str_eq(scape_content_name(NULL, 1), "");
}

/* Unlike the toy schema, this reaches the game's own hooks. */
TEST(the_stock_game_survives_each_failed_allocation_and_flipped_bits)
{
    scape_content *content = NULL;
    for (size_t at = 1; !content; at++) {
        counting_allocator counter = {.fail_at = at};
        scape_allocator allocator = counted_by(&counter);
        scape_status status = scape_content_load_stock(&allocator, &content, NULL);
        scape_content_destroy(content);
        EXPECT(status == (counter.calls < at ? SCAPE_OK : SCAPE_ERROR_MEMORY) &&
                   !counter.live_bytes,
               "allocation %zu", at);
    }
    size_t size = scape_stock_pack()->size;
    uint8_t *data = malloc(size);
    scape_content_desc desc = {.size = sizeof desc, .stock = &(scape_bytes){data, size}};
    for (uint64_t seed = 0; seed < 500; seed++) {
        memcpy(data, scape_stock_pack()->data, size);
        data[20 + hash_number(seed, 0) % (size - 28)] ^= (uint8_t)(1 << seed % 8);
        uint64_t checksum = scape_hash(data, size - 8, 0);
        memcpy(data + size - 8, &checksum, 8);
        scape_status status = scape_content_load(&desc, &content, NULL);
        EXPECT(status == SCAPE_OK || status == SCAPE_ERROR_CONTENT || status == SCAPE_ERROR_DAMAGED,
               "seed %d gave %d", (int)seed, status);
        if (status == SCAPE_OK) scape_content_destroy(content);
    }
    free(data);
}
