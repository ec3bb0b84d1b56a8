/* soundscape/run.h */
#include "run/encounter.h"
#include "run/interaction.h"
#include "run/platforms.h"
#include "run/props.h"
#include "run/rooms.h"
#include "run/shops.h"
#include "run/sites.h"
#include "state/music.h"
#include "world/command.h"

scape_status scape_world_run(const scape_world *world, scape_run *run, size_t size,
                             scape_error *error)
{
    REQUIRE(world, error);
    REQUIRE(run, error);
    REQUIRE_SIZE(size, sizeof *run, error);
    const run_state *state = &world->state.run;
    const region_def *region = definition(world, state->region);
    scape_run whole = {
        .survive_until = scape_survival_ends(world),
        .region = state->region,
        .card = state->card,
        .room = state->room,
        .stage = state->stage,
        .phase = state->phase,
        .depth = state->depth,
        .step = state->step,
        .steps = region ? (uint32_t)region->rooms + 1 : 0,
        .tier = state->tier,
        .hub_ticks = state->has_started ? state->hub_ticks : (uint32_t)world->state.ticks,
        .wave = state->encounter.wave,
        .waves = scape_wave_count(world),
        .enemies_left = scape_enemies_left(world, UINT32_MAX),
        .regions_completed = state->earnings.regions_completed,
        .has_ending = state->has_ending,
    };
    if (whole.survive_until) whole.survive_from = state->encounter.started;
    copy_sized(run, size, &whole, sizeof whole);
    return SCAPE_OK;
}

static scape_prop view_of_prop(const scape_world *world, const prop *thing)
{
    const run_state *run = &world->state.run;
    scape_prop view = {.id = thing->id,
                       .kind = thing->kind,
                       .def = thing->def,
                       .previous = thing->previous,
                       .position = thing->position,
                       .elevation = thing->elevation,
                       .half_size = thing->half_size};
    FOR_EACH_PLAYER (who, world)
        if (scape_can_use(world, thing, who)) view.usable_by |= player_bit(world, who);
    switch (thing->kind) {
    case SCAPE_PROP_PICKUP:
        view.currency = id_of(((const pickup_def *)definition(world, thing->def))->currency);
        break;
    case SCAPE_PROP_OFFER:
        view.shop = thing->with;
        view.signs = ((const shop_def *)definition(world, thing->with))->signs;
        view.currency = id_of(scape_currency_of(world, thing));
        view.rarity = scape_rarity_of(world, thing);
        view.price = thing->price;
        break;
    case SCAPE_PROP_DOOR:
        view.region = thing->with;
        view.stage = thing->stage;
        if (thing->def) view.signs = ((const room_def *)definition(world, thing->def))->signs;
        if (run->phase == SCAPE_ROOM_FIGHTING) view.flags = SCAPE_PROP_IS_LOCKED;
        break;
    case SCAPE_PROP_PLATFORM:
        view.when = scape_platform_changes(world, thing);
        if (thing->is_gone) view.flags = SCAPE_PROP_IS_GONE;
        break;
    case SCAPE_PROP_FIXTURE:
        if (thing->spent_by == all_players(world)) view.flags |= SCAPE_PROP_IS_SPENT;
        if (run->dialogue.def && run->dialogue.prop == thing->id)
            view.flags |= SCAPE_PROP_IS_TALKING;
        break;
    case SCAPE_PROP_ARRIVAL: view.when = time_of_beat(world, thing->due); break;
    default: break;
    }
    return view;
}

scape_status scape_world_props(const scape_world *world, scape_prop *props, uint32_t capacity,
                               size_t stride, uint32_t *count, scape_error *error)
{
    REQUIRE(world, error);
    listing list;
    TRY(scape_open_listing(&list, props, capacity, stride, count, error));
    FOR_EACH_PROP (thing, world) {
        if (!thing->kind) continue;
        scape_prop view = view_of_prop(world, thing);
        add_to_listing(&list, &view, sizeof view);
    }
    return SCAPE_OK;
}

scape_status scape_world_focus(const scape_world *world, uint32_t player, scape_prop *prop,
                               size_t size, scape_error *error)
{
    REQUIRE(world, error);
    REQUIRE(prop, error);
    REQUIRE_SIZE(size, sizeof *prop, error);
    TRY(scape_check_player(world, player, error));
    const struct prop *thing = scape_focus(world, &world->actors[player]);
    scape_prop view = thing ? view_of_prop(world, thing) : (scape_prop){0};
    copy_sized(prop, size, &view, sizeof view);
    return SCAPE_OK;
}

scape_status scape_world_deck(const scape_world *world, scape_card *cards, uint32_t capacity,
                              size_t stride, uint32_t *count, scape_error *error)
{
    REQUIRE(world, error);
    listing list;
    TRY(scape_open_listing(&list, cards, capacity, stride, count, error));
    for (uint32_t row = 0; row < count_of(world, POOL_CARDS); row++)
        add_to_listing(&list, &world->cards[row], sizeof(scape_card));
    return SCAPE_OK;
}

scape_status scape_world_dialogue(const scape_world *world, scape_dialogue *dialogue, size_t size,
                                  scape_error *error)
{
    REQUIRE(world, error);
    REQUIRE(dialogue, error);
    REQUIRE_SIZE(size, sizeof *dialogue, error);
    const dialogue_state *state = &world->state.run.dialogue;
    const dialogue_def *talk = definition(world, state->def);
    scape_dialogue whole = {0};
    if (talk) {
        /* A save may come from content in which it was longer. */
        uint32_t index = MIN(state->line, talk->lines.count - 1);
        const dialogue_line *line = &talk->lines.items[index];
        whole = (scape_dialogue){line->text,        line->speaker ? line->speaker : talk->speaker,
                                 state->def,        index,
                                 talk->lines.count, state->prop};
    }
    copy_sized(dialogue, size, &whole, sizeof whole);
    return SCAPE_OK;
}

static scape_status check_sites(const command *order, scape_error *error)
{
    TRY(scape_check_range("the count of sites", order->item_count, 0, SCAPE_MAX_SITES, error));
    uint32_t kinds = 0;
    for (uint32_t index = 0; index < order->item_count; index++) {
        scape_site site;
        read_item(order, index, &site, sizeof site);
        TRY(scape_check_range("a site's kind", site.kind, 0, SCAPE_SITE_COUNTER, error));
        TRY(scape_check_point(site.point, "a site's point", error));
        TRY(scape_check_altitude(site.elevation, "a site's elevation", error));
        kinds |= UINT32_C(1) << site.kind;
    }
    if (kinds >> SCAPE_SITE_ENTRY & kinds >> SCAPE_SITE_DOOR & 1) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "a room needs an entry and a door among its sites");
}

scape_status scape_apply_furnish(scape_world *world, const command *order, const cause *why,
                                 scape_error *error)
{
    (void)why;
    if (world->state.run.phase != SCAPE_ROOM_WANTED)
        return FAIL(error, SCAPE_ERROR_STATE, "no room is waiting for the host to build it");
    TRY(check_sites(order, error));
    for (uint32_t index = 0; index < order->item_count; index++) {
        scape_site site;
        read_item(order, index, &site, sizeof site);
        scape_add_site(world, site.kind, site.point, site.elevation);
    }
    scape_furnish_room(world);
    return SCAPE_OK;
}

scape_status scape_world_furnish_room(scape_world *world, const scape_site *sites, uint32_t count,
                                      size_t stride, scape_error *error)
{
    if (count > 0) REQUIRE_SIZE(stride, sizeof *sites, error);
    return SUBMIT(world, error, COMMAND_FURNISH_ROOM, .items = sites, .item_count = count,
                  .stride = stride);
}
