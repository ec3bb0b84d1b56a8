#include "ai/director.h"

#include "ai/brains.h"
#include "ai/goals.h"
#include "ai/minds.h"
#include "ai/senses.h"
#include "ai/series.h"
#include "base/sort.h"
#include "combat/moves.h"
#include "state/events.h"
#include "state/music.h"
#include "state/targets.h"

/* Places are handed out this many metres beyond them; from further off, one simply approaches. */
#define PLACING_RANGE 4.0f
#define PLACE_RADIUS 0.1f

void scape_queue_for_token(scape_world *world, actor *who, direction *director)
{
    mind *mind = mind_of(world, who);
    scape_return_token(world, who);
    if (!(mind->flags & MIND_WAITING)) mind->waiting_since = whole_beat_of(world->now);
    mind->flags |= MIND_WAITING;
    world->scratch.sort_keys[director->waiters++] =
        (uint64_t)(uint32_t)mind->waiting_since << 32 | row_of(world, who);
}

static token_count *bookings_of(scape_world *world, scape_def token)
{
    token_count *count = &world->scratch.tokens[token];
    if (count->epoch != world->scratch.token_epoch)
        *count = (token_count){.epoch = world->scratch.token_epoch};
    return count;
}

static uint64_t far_landing(scape_def token, whole_beat beat)
{
    return (uint64_t)token << 32 | (uint32_t)beat;
}

static uint32_t landings_on(scape_world *world, const direction *director, scape_def token,
                            whole_beat beat)
{
    whole_beat ahead = beat - whole_beat_of(world->now);
    if (ahead < TOKEN_HORIZON) return bookings_of(world, token)->landing[ahead];
    uint32_t count = 0;
    for (uint32_t index = 0; index < director->far_count; index++)
        count += director->far_landings[index] == far_landing(token, beat);
    return count;
}

static void count_token(scape_world *world, direction *director, const mind *holder)
{
    token_count *count = bookings_of(world, holder->token);
    whole_beat now = whole_beat_of(world->now);
    count->held++;
    if (holder->token_lands < now) return;
    if (holder->token_lands - now < TOKEN_HORIZON)
        count->landing[holder->token_lands - now]++;
    else
        director->far_landings[director->far_count++] =
            far_landing(holder->token, holder->token_lands);
}

bool scape_book_token(scape_world *world, actor *who, const move_def *move, direction *director)
{
    scape_def token = id_of(move->token);
    whole_beat lands = whole_beat_of(world->now) + scape_charge_beats(world, who, move);
    if (move->song && runs_series(world, who))
        lands = MAX(lands, mind_of(world, who)->next_move_starts);
    if (bookings_of(world, token)->held >= (uint32_t)move->token->cap ||
        landings_on(world, director, token, lands) >= (uint32_t)move->token->per_beat)
        return false;
    mind *mind = mind_of(world, who);
    set_bits(&mind->flags, MIND_WAITING, false);
    mind->token = token;
    mind->token_lands = lands;
    count_token(world, director, mind);
    scape_event *event = scape_emit_own(world, SCAPE_EVENT_TOKEN_BOOKED, who, 0);
    event->def = mind->token;
    event->when = time_of_beat(world, beats(lands));
    return true;
}

void scape_serve_waiters(scape_world *world, direction *director)
{
    if (director->waiters == 0) return;
    uint64_t *queue = world->scratch.sort_keys;
    uint64_t *spare = queue + director->waiters;
    memmove(queue, scape_sort_keys(queue, spare, director->waiters),
            director->waiters * sizeof *queue);
    /* No waiter holds a token yet, so there is room here for every booking. */
    director->far_landings = spare;
    world->scratch.token_epoch++;
    for (uint32_t row = 0; row < count_of(world, POOL_ACTORS); row++)
        if (world->minds[row].token) count_token(world, director, &world->minds[row]);
    for (uint32_t turn = 0; turn < director->waiters; turn++) {
        actor *who = &world->actors[(uint32_t)queue[turn]];
        if (!is_conscious(who)) continue;
        if (runs_series(world, who))
            scape_play_series_in_turn(world, who, director);
        else
            scape_choose_in_turn(world, who, director);
    }
}

/* The direction of the free place nearest to `side`, now taken; zero if none is free. */
static vec2 claim_place(direction *director, uint32_t target, int32_t places, vec2 side)
{
    vec2 *directions = director->toward_places;
    if (vec_is_zero(directions[0]))
        for (int32_t place = 0; place < places; place++)
            directions[place] = scape_direction(360 * (float)place / (float)places);
    uint32_t *taken = &director->places_taken[target];
    vec2 best = {0, 0};
    uint32_t best_bit = 0;
    for (int32_t place = 0; place < places; place++) {
        if (*taken & UINT32_C(1) << place) continue;
        vec2 toward = directions[place];
        if (best_bit && vec_dot(toward, side) <= vec_dot(best, side)) continue;
        best = toward;
        best_bit = UINT32_C(1) << place;
    }
    *taken |= best_bit;
    return best;
}

void scape_take_place(scape_world *world, actor *who, float pace, direction *director)
{
    float acceptance = def_of(world, who)->acceptance;
    uint32_t target = target_row(world, row_of(world, who));
    vec2 offset = {0, 0};
    float stop = acceptance;
    /* One that is getting nowhere may have been given a place inside a wall. */
    if (target < count_of(world, POOL_PLAYERS) && mind_of(world, who)->stalled_beats == 0) {
        vec2 side = vec_sub(position_of(world, who), position_at(world, target));
        if (vec_length(side) < acceptance + PLACING_RANGE) {
            vec2 toward = claim_place(director, target, world->game->places, side);
            offset = vec_scale(toward, acceptance);
            stop = vec_is_zero(toward) ? acceptance + 2 * radius_of(world, who) : PLACE_RADIUS;
        }
    }
    scape_walk(world, who, GAIT_TO_TARGET, offset, stop, pace);
}
