/* What is on the screen, compared by its pixels. */
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "frontend/sitting.h"

static void clear_screen(demo *app)
{
    SDL_SetRenderDrawColor(app->canvas.renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(app->canvas.renderer);
}

static uint64_t hash_of_screen(const demo *app)
{
    static uint8_t pixels[180][320][3];
    ck_assert_int_eq(SDL_RenderReadPixels(app->canvas.renderer, &(SDL_Rect){0, 0, 320, 180},
                                          SDL_PIXELFORMAT_RGB24, pixels, sizeof pixels[0]),
                     0);
    return XXH3_64bits(pixels, sizeof pixels);
}

/* The menu alone, on that frame of the song. A beat is 36 frames. */
static uint64_t menu_on(demo *app, uint64_t frame)
{
    while (progress_in(app).ticks < frame) run_frames(app, 1);
    screens_draw(app);
    menu list = menu_of(app);
    clear_screen(app);
    menu_draw(app, &list);
    return hash_of_screen(app);
}

TEST(menu_items_move_on_the_beat_and_rest_before_the_next)
{
    demo *app = sit_down("");
    uint64_t at_rest = menu_on(app, 70);
    ck_assert_uint_ne(menu_on(app, 75), at_rest);
    ck_assert_uint_eq(menu_on(app, 106), at_rest);
    get_up(app);
}

/* The cards alone, with the player so far from the only offer. `words` are its power-up's. */
static uint64_t cards_with(const char *words, float distance)
{
    output_of(shell("echo 'pools: {own: {}}\npowerups: {charm: {pool: own}}\n"
                    "rooms: {stall: {layout: nook, props: [{shop: {slots: [{powerup: "
                    "true, pools: [own]}]}}]}}\n"
                    "text: {en: {powerups: {charm: {%s}}}}' >mod.yaml",
                    words));
    demo *app = sit_down("--pack mod.yaml --scene room:stall");
    scape_prop offer;
    ASSERT_OK(scape_world_props(app->game.world, &offer, 1, sizeof offer, &(uint32_t){0}, &error));
    scape_placement beside = {1, .pose.position = plus(offer.position, (point){-distance, 0})};
    ASSERT_OK(scape_world_place(app->game.world, &beside, 1, sizeof beside, &error));
    run_frames(app, 60);
    screens_draw(app);
    clear_screen(app);
    draw_cards(app);
    uint64_t hash = hash_of_screen(app);
    get_up(app);
    return hash;
}

TEST_ROUNDS(a_powerups_name_description_and_extra_text_show_only_when_a_player_is_near, 3)
{
    const char *plain = "name: Charm, description: Glows.";
    const char *other =
        (const char *[]){"name: Amulet, description: Glows.", "name: Charm, description: Hums.",
                         "name: Charm, description: Glows., extra: Warm."}[round];
    ck_assert_uint_ne(cards_with(other, 1), cards_with(plain, 1));
    ck_assert_uint_eq(cards_with(other, 4), cards_with(plain, 4));
}
