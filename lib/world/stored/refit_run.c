/* Fitting a loaded run to content that may have changed. */
#include "run/props.h"
#include "run/route.h"
#include "run/shops.h"
#include "state/pools.h"
#include "world/stored/save.h"

static void drop_lost_cards(scape_world *world)
{
    uint32_t rows[SCAPE_MAX_CARDS];
    uint32_t count = 0;
    for (uint32_t row = 0; row < count_of(world, POOL_CARDS); row++)
        if (!world->cards[row].room) rows[count++] = row;
    scape_remove_rows(world, POOL_CARDS, rows, count);
}

/* Only its room knew how a fight ends, so it is conceded, as if its leaders had fallen. */
static void do_without_room(scape_world *world)
{
    run_state *run = &world->state.run;
    run->room = 0;
    if (run->phase == SCAPE_ROOM_WANTED || world->settings.scene == SCAPE_SCENE_ENEMY) return;
    run->encounter.has_leaders = true;
    FOR_EACH_ENEMY (who, world) who->group = 0;
}

static void refit_place(scape_world *world)
{
    run_state *run = &world->state.run;
    const run_settings *settings = &world->game->run;
    if (run->region == REMOVED_DEF) {
        uint32_t index = MIN(run->earnings.regions_completed, settings->regions.count - 1);
        run->region = settings->regions.count ? id_of(settings->regions.items[index]) : 0;
    }
    if (run->room == REMOVED_DEF) do_without_room(world);
    if (run->phase != SCAPE_ROOM_WANTED) return;
    /* What the host has yet to build needs some definition to be furnished from. */
    const region_def *region = definition(world, run->region);
    if (!run->room) run->room = id_of(region ? region->start : settings->hub);
    bool lacks_foe = world->settings.scene == SCAPE_SCENE_ENEMY && !world->settings.subject;
    if (run->room && !lacks_foe) return;
    run->phase = SCAPE_ROOM_CLEAR;
    run->encounter.was_won = true;
}

static bool is_lost(const prop *thing)
{
    if (thing->def == REMOVED_DEF || thing->with == REMOVED_DEF) return true;
    if (thing->kind == SCAPE_PROP_OFFER && (!thing->with || !thing->slot)) return true;
    return !thing->def && thing->kind != SCAPE_PROP_DOOR;
}

void scape_refit_run(scape_world *world)
{
    run_state *run = &world->state.run;
    drop_lost_cards(world);
    refit_place(world);
    if (!run->dialogue.def) run->dialogue = (dialogue_state){0};

    bool has_lost_door = false;
    FOR_EACH_PROP (thing, world) {
        if (thing->kind == SCAPE_PROP_ARRIVAL && thing->with == REMOVED_DEF) thing->with = 0;
        has_lost_door |= thing->kind == SCAPE_PROP_DOOR && is_lost(thing);
    }
    FOR_EACH_PROP (thing, world) {
        if (is_lost(thing) || (has_lost_door && thing->kind == SCAPE_PROP_DOOR))
            scape_remove_prop(world, thing);
        run->encounter.arriving += thing->kind == SCAPE_PROP_ARRIVAL;
    }
    scape_remove_spent_props(world);
    if (has_lost_door) scape_hang_doors(world);
}

void scape_reprice_offers(scape_world *world, const name_reader *names)
{
    FOR_EACH_PROP (offer, world)
        if (offer->kind == SCAPE_PROP_OFFER &&
            (has_changed(names, offer->def) || has_changed(names, offer->with) ||
             has_changed(names, offer->slot)))
            offer->price = scape_price_of(world, offer);
}
