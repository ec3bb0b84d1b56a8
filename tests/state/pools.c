#include "state/pools.h"

#include "support/test.h"

TEST_ROUNDS(removing_rows_keeps_the_others_whole_and_in_order, 10)
{
    enum { ROWS = 3000 };
    scape_content *content;
    ASSERT_OK(scape_content_load_stock(NULL, &content, &error));
    scape_world_desc desc;
    scape_world_desc_init(&desc, sizeof desc);
    desc.content = content;
    desc.max_projectiles = ROWS;
    scape_world *world;
    ASSERT_OK(scape_world_create(&desc, &world, &error));

    uint32_t gone[ROWS], kept[ROWS];
    uint32_t gone_count = 0, kept_count = 0;
    for (uint32_t row = 0; row < ROWS; row++) {
        scape_add_row(world, POOL_SHOTS);
        world->shot_ids[row] = world->shots[row].def = row;
        if (derive(round, row) % (1 + round * round) == 0)
            gone[gone_count++] = row;
        else
            kept[kept_count++] = row;
    }
    scape_remove_rows(world, POOL_SHOTS, gone, gone_count);
    ck_assert_uint_eq(count_of(world, POOL_SHOTS), kept_count);
    for (uint32_t row = 0; row < kept_count; row++)
        EXPECT(world->shot_ids[row] == kept[row] && world->shots[row].def == kept[row], "%u", row);
    scape_world_destroy(world);
    scape_content_destroy(content);
}
