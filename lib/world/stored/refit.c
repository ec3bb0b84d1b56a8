/* Fitting a loaded state to content that may have changed since it was saved.
 *
 * It takes two passes. The first replaces or drops whatever names a definition that is gone, and
 * runs no formula or trigger, since those may read any part of the state. The second works out what
 * follows from the definitions, and cancels what was under way with one that has changed. */
#include "ai/minds.h"
#include "ai/senses.h"
#include "clock/segment.h"
#include "combat/actors.h"
#include "combat/effects.h"
#include "combat/hazards.h"
#include "combat/moves.h"
#include "combat/timers.h"
#include "combat/volleys.h"
#include "state/events.h"
#include "state/level.h"
#include "state/pools.h"
#include "state/registry.h"
#include "world/stored/save.h"

/* The song that plays goes on from the same beat, at its new tempo; those booked are booked again.
 */
static void refit_music(scape_world *world, const name_reader *names)
{
    if (!scape_has_stale_music(world, names)) return;
    world_state *state = &world->state;
    song_list songs = world->content->songs;
    const song_schedule old = world->schedule;
    const song_segment *playing = segment_at_beat(&old, state->beat);
    song_segment resumed =
        (song_segment){.start = to_fine(state->time), .cut = state->beat, .beat = state->beat};
    resumed.song = playing->song ? playing->song : id_of(world->game->song);
    resumed.song_beat =
        playing->song ? song_beat_of(playing, state->beat) : floor_mod(state->beat, SCAPE_BEAT);
    resumed.song_start = scape_fine_time_of(songs[resumed.song], resumed.song_beat);
    resumed.serial = old.last_serial + 1;
    world->schedule = (song_schedule){1, resumed.serial, {resumed}};
    for (const song_segment *booked = playing + 1; booked <= last_segment(&old); booked++)
        if (booked->song)
            scape_schedule_book_at(&world->schedule, songs, booked->song, booked->cut,
                                   SCAPE_ENTER_START, NULL);
    state->next_mark = MIN(state->next_mark, state->beat + 1);
}

static void count_enemies(scape_world *world)
{
    FOR_EACH_ENEMY (who, world) {
        if (!is_alive(who) || !who->def) {
            who->flags |= ACTOR_DEAD;
            world->state.dead++;
            continue;
        }
        world->state.team_sizes[who->team]++;
        world->state.engaged += who->team == SCAPE_TEAM_ENEMIES &&
                                mind_of(world, who)->awareness == SCAPE_AWARE_ENGAGED;
    }
}

static bool is_by_lost_enemy(const scape_world *world, const cause *why)
{
    const actor *source = find_actor(world, why->source);
    return source && !source->def;
}

static void drop_lost_actors(scape_world *world)
{
    FOR_EACH_PLAYER (who, world)
        if (!who->def) who->def = world->settings.player;
    FOR_EACH_HAZARD (hazard, world)
        if (is_by_lost_enemy(world, &hazard->cause)) hazard->flags |= HAZARD_OVER;
    FOR_EACH_VOLLEY (waiting, world)
        if (is_by_lost_enemy(world, &waiting->cause)) waiting->flags |= VOLLEY_OVER;
    bool has_lost_any = false;
    FOR_EACH_ENEMY (who, world) has_lost_any |= !who->def;
    if (has_lost_any) scape_remove_dead(world);
}

static void end_lost_hazards(scape_world *world)
{
    FOR_EACH_HAZARD (hazard, world)
        if (!hazard->def && !hazard->launches) hazard->flags |= HAZARD_OVER;
}

/* Those that belong to a cancelled move have ended with it, and are no loss of their own. */
static void end_changed_hazards_and_volleys(scape_world *world, name_reader *names)
{
    world->state.ended_hazards = 0;
    FOR_EACH_HAZARD (hazard, world) {
        if (!(hazard->flags & HAZARD_OVER) && must_cancel(names, hazard->def))
            hazard->flags |= HAZARD_OVER;
        world->state.ended_hazards += (hazard->flags & HAZARD_OVER) != 0;
    }
    FOR_EACH_VOLLEY (waiting, world)
        if (!(waiting->flags & VOLLEY_OVER) && must_cancel(names, waiting->emitter))
            waiting->flags |= VOLLEY_OVER;
}

/* Saves from 0.1.0 do not say which hazard left a mark, and keep those of hazards long gone. */
static void adopt_endless_marks(scape_world *world)
{
    for (hit_mark *mark = world->marks; mark < world->marks + count_of(world, POOL_MARKS); mark++) {
        if (mark->hazard || mark->until < NEVER) continue;
        FOR_EACH_HAZARD (hazard, world)
            if (hazard->group == mark->group) mark->hazard = hazard->id;
        if (!mark->hazard) mark->until = 0;
    }
}

static void replace_if_removed(scape_def *id, const void *usual)
{
    if (*id == REMOVED_DEF) *id = id_of(usual);
}

static void refit_weapons(scape_world *world, actor *who)
{
    const actor_def *kind = def_of(world, who);
    replace_if_removed(&who->weapon, kind->weapon);
    player *human = player_of(world, who);
    if (!human) return;
    replace_if_removed(&human->weapons[SCAPE_BUTTON_MELEE], kind->weapon);
    replace_if_removed(&human->weapons[SCAPE_BUTTON_RANGED], kind->ranged);
    for (attempt *tried = human->buffered; tried < human->buffered + BUFFER_COUNT; tried++)
        if (!tried->ability) memset(tried, 0, sizeof *tried);
}

static void refit_body(scape_world *world, actor *who, const name_reader *names)
{
    bool flew = *holds_of(world, who) & HOLD_FLYING;
    scape_shape_actor(world, who);
    scape_refresh_body(world, who);
    /* A live actor's may lag behind its formulas by a tick, and are then as they were saved. */
    if (!who->is_live) {
        int32_t max_health = who->max_health;
        scape_refresh_body_stats(world, who, &(cause){.key = key_of_now(world, who->key)});
        if (is_alive(who) && who->max_health > max_health)
            who->health = MIN(who->health + who->max_health - max_health, who->max_health);
    }
    if (!has_changed(names, who->def) || (who->flags & ACTOR_HOSTED)) return;
    if (flew && !(*holds_of(world, who) & HOLD_FLYING)) {
        who->previous_height = who->wish_height = 0;
        scape_set_altitude(world, who, who->elevation, 0);
    }
    vec2 place = position_of(world, who);
    if (!scape_space_fits(world->ground, place, radius_of(world, who), blocked_by(world, who)))
        scape_place_near(world, who, place);
}

static void refit_mind(scape_world *world, actor *who, const name_reader *names)
{
    const actor_def *kind = def_of(world, who);
    mind *mind = mind_of(world, who);
    if (mind->series == REMOVED_DEF || has_changed(names, mind->series)) mind->series_drawn = 0;
    replace_if_removed(&mind->series, kind->series);
    if (!mind->next_move) set_bits(&mind->flags, MIND_ORDERED, false);
    if (mind->rule >= kind->rules.count && !player_of(world, who)) mind->rule = NO_RULE;
}

static void refit_move(scape_world *world, actor *who, name_reader *names)
{
    scape_def move = who->move.move;
    if (!is_performing(world, who))
        memset(&who->move, 0, sizeof who->move);
    else if (!move || must_cancel(names, move))
        scape_break_off(world, who);
}

static void clear_up_losses(scape_world *world, const name_reader *names)
{
    count_enemies(world);
    drop_lost_actors(world);
    FOR_EACH_ACTOR (who, world) {
        refit_weapons(world, who);
        refit_mind(world, who, names);
    }
    scape_refit_shots(world);
    end_lost_hazards(world);
    scape_refit_run(world);
}

void scape_refit(scape_world *world, name_reader *names)
{
    refit_music(world, names);
    scape_open_work(world);
    clear_up_losses(world, names);

    FOR_EACH_ACTOR (who, world) scape_refresh_effects(world, who);
    scape_refit_variables(world, names);
    FOR_EACH_ACTOR (who, world) {
        refit_body(world, who, names);
        refit_move(world, who, names);
        scape_wind_timers(world, who);
    }
    end_changed_hazards_and_volleys(world, names);
    adopt_endless_marks(world);
    scape_reprice_offers(world, names);
    scape_forget_registry(world);
    /* 0.1.0 could leave the alerting of a newcomer for later. */
    FOR_EACH_ENEMY (who, world) {
        if (mind_of(world, who)->flags & MIND_ALERTED) scape_alert(world, who, NULL);
        set_bits(&mind_of(world, who)->flags, MIND_ALERTED, false);
    }
    scape_close_command(world);
    scape_space_bodies_changed(world->ground);
}
