/* A generous estimate of what content can have in a world at once.
 *
 * Doing an action once takes some rows of a pool, and holds them for some beats. If it can be done
 * again every `period` beats, about rows + rows x beats / period are held at any time. So each
 * definition has a `demand` of both figures, which add up along a list of actions, and whatever
 * repeats the list (a move, a trigger, a repeating hazard) turns the second into the first.
 *
 * Each definition is measured once. One that leads back to itself has no bound, and counts for
 * nothing the second time round. What an estimate misses is reported in play, as a limit reached.
 */
#include "pack/needs.h"

#include "pack/content.h"
#include "pack/defs/effect_def.h"
#include "pack/defs/game_def.h"
#include "pack/defs/move_def.h"
#include "pack/defs/weapon_def.h"
#include "pack/formula/formula.h"
#include "soundscape/run.h"

enum {
    DEEPEST = 48,       /* definitions within definitions */
    BEATS_A_SECOND = 4, /* a fast song, for what is timed in seconds */
    LONG_LIFE = 64,     /* beats, of a summoned actor or a hazard with no set end */
    MANY = 64,          /* things or metres, where a formula gives them */
    CROWD = 8,          /* allies that a selector finds, and enemies of a kind that a host adds */
    SLOW_SHOT = 5,      /* metres a second, where a formula gives the speed */
    SPREAD_OUT = 48,    /* foes that a player's blow is taken to miss */
    MANY_STACKS = 8,    /* of an effect that changes weapons */
    ONCE = INT32_MAX,   /* the period of what does not repeat */
};

typedef struct demand {
    uint32_t rows[NEED_COUNT];
    uint32_t row_beats[NEED_COUNT];
} demand;

/* An action may leave its projectile and emitter to whichever weapon is in hand. */
typedef struct armament {
    demand shot;
    uint32_t lines, repeats;
    scape_beat gap;
} armament;

typedef struct survey {
    const scape_content *content;
    demand *measured; /* by definition */
    bool *is_begun;
    uint32_t depth;
    /* Of the side being measured: all its foes, and those that it hits in one beat. */
    uint32_t foes, victims;
    armament in_hand; /* the most of any weapon, unless one is being measured */
    /* The worst that the side's effects can do to a weapon, all at once. */
    weapon_figures added;
    double recovery, dash_cooldown;
} survey;

static uint32_t bounded(uint64_t figure)
{
    return (uint32_t)MIN(figure, MOST_NEED);
}

/* A formula counts as the most that it can come to. Often only its key's range limits that, far
 * above what it will really give, and so it counts as no more than is `plausible`. */
static double most_within(const quantity *number, double plausible)
{
    return number->formula ? MIN(number->value, plausible) : number->value;
}

static uint32_t most_of(const quantity *count)
{
    return (uint32_t)CLAMP(most_within(count, MANY) + 0.5, 0, MOST_NEED);
}

/* For a time between one thing and the next, where less is more demanding. */
static scape_beat least_of(const quantity *span, scape_beat if_formula)
{
    return span->formula ? if_formula : (scape_beat)span->value;
}

/* A factor where less is more demanding. A formula is taken to halve. */
static double least_factor(const quantity *factor)
{
    return factor->formula ? 0.5 : factor->value;
}

static uint32_t whole_beats(scape_beat span)
{
    return bounded((uint64_t)ceil_div(MAX(span, 0), SCAPE_BEAT));
}

static void add_times(demand *total, demand part, uint64_t times)
{
    times = bounded(times);
    for (int kind = 0; kind < NEED_COUNT; kind++) {
        total->rows[kind] = bounded(total->rows[kind] + part.rows[kind] * times);
        total->row_beats[kind] = bounded(total->row_beats[kind] + part.row_beats[kind] * times);
    }
}

static void add(demand *total, demand part)
{
    add_times(total, part, 1);
}

/* For alternatives, of which one happens at a time. */
static void widen(demand *total, demand part)
{
    for (int kind = 0; kind < NEED_COUNT; kind++) {
        total->rows[kind] = MAX(total->rows[kind], part.rows[kind]);
        total->row_beats[kind] = MAX(total->row_beats[kind], part.row_beats[kind]);
    }
}

static demand held(need kind, uint64_t rows, uint32_t beats)
{
    demand made = {{0}, {0}};
    made.rows[kind] = bounded(rows);
    made.row_beats[kind] = bounded((uint64_t)made.rows[kind] * beats);
    return made;
}

static demand repeated(demand each, scape_beat period)
{
    period = MAX(period, SCAPE_BEAT / 64);
    for (int kind = 0; kind < NEED_COUNT; kind++) {
        each.rows[kind] =
            bounded(each.rows[kind] + (uint64_t)(each.row_beats[kind] * SCAPE_BEAT / period));
        each.row_beats[kind] = 0;
    }
    return each;
}

static demand demand_of(survey *self, const void *definition);
static demand of_actions(survey *self, const action_list *actions);

static demand of_hazard(survey *self, const hazard_def *hazard)
{
    bool is_open_ended = hazard->forever || hazard->ends || hazard->lands;
    uint32_t beats =
        is_open_ended
            ? LONG_LIFE
            : whole_beats(hazard->preview +
                          (scape_beat)most_within(&hazard->lasts, LONG_LIFE * SCAPE_BEAT));
    uint32_t rows =
        most_of(&hazard->count) * most_of(&hazard->rows.count) * MAX(hazard->turns.count, 1);
    demand each = held(NEED_HAZARDS, 1, beats);
    add(&each, of_actions(self, &hazard->on_strike));
    add_times(&each, of_actions(self, &hazard->on_shot), CROWD);
    demand total = {{0}, {0}};
    add_times(&total, each, rows);
    if (is_open_ended || hazard->lasts.value > 0 || hazard->group || rows > 1)
        add(&total, held(NEED_MARKS, self->foes, beats));
    demand hit = of_actions(self, &hazard->on_hit);
    add_times(&total,
              hazard->repeat.value > 0 ? repeated(hit, least_of(&hazard->repeat, SCAPE_BEAT / 4))
                                       : hit,
              (uint64_t)most_of(&hazard->count) * self->victims);
    return total;
}

static demand of_each_recipient(survey *self, const action *action);

/* It is counted as slow throughout if it ever is, and what stops is taken to start again. */
static float seconds_in_flight(const projectile_def *projectile, const weapon_figures *changes)
{
    double speed = projectile->speed.formula ? SLOW_SHOT : projectile->speed.value;
    scape_beat steered = 0;
    FOR_EACH (action, action, projectile->actions) {
        const steer_args *steer = action->extent.steering;
        if (!steer || !steer->sets_speed) continue;
        speed = steer->speed.formula ? SLOW_SHOT : steer->speed.value;
        steered = MAX(steered, action->beat + (scape_beat)steer->beats.value);
        if (action->cue || projectile->loop) steered = NEVER;
    }
    float seconds = (float)(most_within(&projectile->range, MANY) / MAX(speed, 0.001));
    if (changes) seconds *= changes->range / changes->speed;
    return seconds + (float)whole_beats(steered) / BEATS_A_SECOND;
}

static scape_beat life_on_path(const projectile_def *projectile)
{
    scape_beat life = (scape_beat)most_within(&projectile->beats, USUAL_PATH_LIFE);
    if (life == 0) life = USUAL_PATH_LIFE;
    FOR_EACH (action, action, projectile->actions)
        if (action->verb == DO_END_SHOT && !action->cue && condition_count(&action->checks) == 0)
            life = MIN(life, action->beat);
    return life;
}

static demand of_timeline(survey *self, const projectile_def *projectile, uint32_t beats)
{
    demand total = {{0}, {0}};
    uint64_t laps = projectile->loop ? 1 + (uint64_t)(beats * SCAPE_BEAT / projectile->loop) : 1;
    FOR_EACH (action, action, projectile->actions)
        add_times(&total, of_each_recipient(self, action), action->cue ? beats : laps);
    return total;
}

static demand of_shot(survey *self, const projectile_def *projectile, const weapon_figures *changes)
{
    float seconds = seconds_in_flight(projectile, changes);
    if (projectile->has_path)
        seconds = MIN(seconds, (float)whole_beats(life_on_path(projectile)) / BEATS_A_SECOND);
    seconds += (float)projectile->linger / SCAPE_SECOND;
    uint32_t beats = 1 + (uint32_t)MIN(seconds * BEATS_A_SECOND, (float)MOST_NEED);
    uint32_t pierce = most_of(&projectile->pierce) + (changes ? (uint32_t)changes->pierce : 0);
    uint32_t bounces = most_of(&projectile->bounces) + (changes ? (uint32_t)changes->bounces : 0);
    demand total = held(NEED_SHOTS, 1, beats);
    add(&total, held(NEED_MARKS, pierce ? pierce + 1 : 0, beats));
    add_times(&total, of_actions(self, &projectile->on_hit), 1 + pierce);
    add_times(&total, of_actions(self, &projectile->on_shot), 1 + pierce);
    add_times(&total, of_actions(self, &projectile->on_wall), 1 + bounces);
    add(&total, of_actions(self, &projectile->on_spent));
    add(&total, of_timeline(self, projectile, beats));
    add(&total, demand_of(self, projectile->burst));
    return total;
}

/* The first waves of a long volley are gone before the last are fired. */
static demand of_waves_of_shots(demand wave, uint32_t repeats, scape_beat gap)
{
    demand total = {{0}, {0}};
    add_times(&total, wave, repeats);
    if (gap > 0)
        total.rows[NEED_SHOTS] = MIN(total.rows[NEED_SHOTS], repeated(wave, gap).rows[NEED_SHOTS]);
    return total;
}

/* There is room for as many waiting volleys as hazards. */
static demand of_volley(survey *self, const fire_args *volley)
{
    const emitter_def *emitter = volley->emitter;
    uint64_t lines = volley->projectile ? 1 : self->in_hand.lines;
    uint32_t repeats = volley->projectile ? 1 : self->in_hand.repeats;
    scape_beat gap = self->in_hand.gap;
    if (emitter) {
        lines = most_of(&emitter->count);
        repeats = most_of(&emitter->repeats);
        gap = (scape_beat)emitter->gap.value;
    }
    demand each = volley->projectile ? demand_of(self, volley->projectile) : self->in_hand.shot;
    add(&each, held(NEED_MARKS, volley->spares_target, 1));
    demand wave = {{0}, {0}};
    add_times(&wave, each, lines);
    bool keeps_its_pace = emitter && !emitter->speed.formula && emitter->speed.value >= 1;
    if (emitter && !keeps_its_pace)
        wave.row_beats[NEED_SHOTS] =
            bounded((uint64_t)(wave.row_beats[NEED_SHOTS] / least_factor(&emitter->speed)));
    demand total = of_waves_of_shots(wave, repeats, emitter ? least_of(&emitter->gap, 0) : 0);
    scape_beat wait = volley->preview + (repeats > 1 ? gap * (repeats - 1) : 0);
    if (wait > 0) add(&total, held(NEED_HAZARDS, 1, whole_beats(wait)));
    return total;
}

static demand of_summons(survey *self, const spawn_args *summons)
{
    demand each = demand_of(self, summons->enemy);
    for (int kind = 0; kind < NEED_COUNT; kind++)
        each.row_beats[kind] = bounded((uint64_t)each.rows[kind] * LONG_LIFE);
    demand total = {{0}, {0}};
    add_times(&total, each, most_of(&summons->count));
    return total;
}

static demand of_drop(const drop *loot)
{
    return held(NEED_DROPS,
                MIN(MAX(most_of(&loot->count.least), most_of(&loot->count.most)), MAX_DROP), 0);
}

static demand of_drops(const drop_list *drops)
{
    demand total = {{0}, {0}};
    FOR_EACH (drop, loot, *drops) add(&total, of_drop(loot));
    return total;
}

static demand of_action(survey *self, const action *action)
{
    const action_extent *extent = &action->extent;
    demand total = demand_of(self, extent->begins);
    if (extent->volley) add(&total, of_volley(self, extent->volley));
    if (extent->summons) add(&total, of_summons(self, extent->summons));
    if (extent->loot) add(&total, of_drop(extent->loot));
    if (extent->extra_shots) add(&total, held(NEED_EXTRA_SHOTS, most_of(extent->extra_shots), 0));
    if (!extent->choices || self->depth >= DEEPEST) return total;
    self->depth++;
    FOR_EACH (struct action, choice, *extent->choices)
        widen(&total, of_actions(self, &(action_list){choice, 1}));
    self->depth--;
    add(&total, held(NEED_DELAYS, 1, whole_beats(extent->lead)));
    return total;
}

static demand of_each_recipient(survey *self, const action *action)
{
    bool is_friendly = action->to.who == TO_ALLIES || action->to.who == TO_TIED;
    uint32_t times = action->to.who == TO_FOES ? self->foes : is_friendly ? CROWD : 1;
    uint32_t nearest = most_of(&action->to.nearest);
    demand total = {{0}, {0}};
    add_times(&total, of_action(self, action), nearest ? MIN(times, nearest) : times);
    return total;
}

static demand of_actions(survey *self, const action_list *actions)
{
    demand total = {{0}, {0}};
    FOR_EACH (action, action, *actions) {
        add(&total, of_each_recipient(self, action));
        if (action->beat > 0 || action->cue)
            add(&total, held(NEED_DELAYS, 1, action->cue ? LONG_LIFE : whole_beats(action->beat)));
    }
    return total;
}

static demand of_move(survey *self, const move_def *move)
{
    demand total = {{0}, {0}};
    FOR_EACH (move_cue, cue, move->cues)
        add(&total, of_each_recipient(self, &move->actions.items[cue->action]));
    return total;
}

/* A move that is made again as soon as it is over. */
static demand of_habit(survey *self, const move_def *move)
{
    if (!move) return (demand){{0}, {0}};
    return repeated(demand_of(self, move), (move->charge + move->length) * SCAPE_BEAT);
}

static demand of_dash(survey *self, const dash_def *dash)
{
    demand total = held(NEED_HAZARDS, dash->preview > 0, whole_beats(dash->preview));
    add(&total, demand_of(self, dash->touch));
    add(&total, demand_of(self, dash->landing));
    add(&total, of_actions(self, &dash->on_takeoff));
    return total;
}

/* The fewest beats between two firings, taking it that its occasion comes once a beat. */
static scape_beat period_of(const trigger *rule)
{
    if (rule->when == WHEN_GAINED || rule->when == WHEN_DEATH || rule->when == WHEN_ALERTED ||
        rule->when == WHEN_RUN_START || rule->when == WHEN_ROOM_START ||
        rule->when == WHEN_ROOM_CLEAR)
        return ONCE;
    FOR_EACH (condition, test, rule->checks.all) {
        const formula_step *steps = test->test->steps;
        if (steps[0].op != OP_CONSTANT || steps[1].op == OP_END || steps[2].op != OP_END) continue;
        if (steps[1].op == OP_ONCE) return ONCE;
        if (steps[1].op == OP_EVERY) return (scape_beat)CLAMP(steps[0].constant, 1, ONCE);
    }
    return 1;
}

static scape_beat dash_period(const survey *self, scape_beat cooldown)
{
    return MAX((scape_beat)((double)MAX(cooldown, SCAPE_BEAT) * self->dash_cooldown),
               SCAPE_BEAT / 4);
}

static demand of_modifier(survey *self, const modifier_def *modifier)
{
    demand total = of_actions(self, &modifier->on_hit);
    add(&total, of_actions(self, &modifier->on_wall));
    return total;
}

static demand of_effect(survey *self, const effect_def *effect)
{
    demand total = of_drops(&effect->drops);
    FOR_EACH (weapon_change, change, effect->weapons) {
        if (change->swap)
            add(&total, repeated(of_actions(self, &change->swap->on_hit), SCAPE_BEAT));
        FOR_EACH (const modifier_def *, modifier, change->modifiers)
            add(&total, repeated(of_modifier(self, *modifier), SCAPE_BEAT / 2));
    }
    add(&total, repeated(demand_of(self, effect->dash), dash_period(self, SCAPE_BEAT)));
    for (uint32_t index = 0; index < trigger_count(effect); index++) {
        const trigger *rule = trigger_at(effect, index);
        scape_beat period = period_of(rule);
        bool is_per_foe = period != ONCE && (rule->when == WHEN_HIT || rule->when == WHEN_HITTING ||
                                             rule->when == WHEN_KILL);
        demand each = of_actions(self, &rule->actions);
        if (rule->warns)
            add(&each, held(NEED_DELAYS, rule->actions.count, whole_beats(rule->lead)));
        scape_beat interval = SCAPE_BEAT / MAX(most_of(&rule->per_beat), 1);
        add_times(&total, repeated(each, period * interval),
                  is_per_foe ? MAX(self->victims / (uint32_t)period, 1) : MAX(rule->density, 1));
    }
    return total;
}

static demand of_series(survey *self, const series_def *series)
{
    demand total = repeated(demand_of(self, series->intro), ONCE * SCAPE_BEAT);
    demand attack = of_habit(self, series->rest);
    FOR_EACH (const move_def *, move, series->attacks) widen(&attack, of_habit(self, *move));
    add(&total, attack);
    widen(&total, repeated(of_actions(self, &series->after_rest), CROWD * SCAPE_BEAT));
    return total;
}

/* A slower shot is in the air for longer, and one of longer range too. */
static weapon_figures worst_figures(const modifier_def *modifier)
{
    weapon_figures worst = scape_greatest_figures(modifier);
    worst.speed = (float)least_factor(&modifier->speed);
    return worst;
}

static armament armament_of(survey *self, const weapon_def *weapon)
{
    weapon_figures all = self->added;
    FOR_EACH (const modifier_def *, modifier, weapon->modifiers)
        scape_combine_figures(&all, worst_figures(*modifier), 1);
    const emitter_def *emitter = weapon->emitter;
    int32_t lines = (emitter ? (int32_t)most_of(&emitter->count) : 1) + all.extra_shots;
    return (armament){weapon->projectile ? of_shot(self, weapon->projectile, &all)
                                         : (demand){{0}, {0}},
                      (uint32_t)lines, emitter ? most_of(&emitter->repeats) : 1,
                      emitter ? (scape_beat)emitter->gap.value : 0};
}

static demand of_weapon(survey *self, const weapon_def *weapon)
{
    /* What its moves lead to is measured first, for any weapon, since others may lead there too. */
    FOR_EACH (const move_def *, move, weapon->combo) demand_of(self, *move);
    armament any = self->in_hand;
    self->in_hand = armament_of(self, weapon);
    demand total = weapon->combo.count ? (demand){{0}, {0}} : of_volley(self, &(fire_args){0});
    FOR_EACH (const move_def *, move, weapon->combo) widen(&total, of_move(self, *move));
    self->in_hand = any;
    add(&total, of_actions(self, &weapon->on_hit));
    FOR_EACH (const modifier_def *, modifier, weapon->modifiers)
        add(&total, of_modifier(self, *modifier));
    double recovery = (double)least_of(&weapon->recovery, SCAPE_BEAT / 4) * self->recovery;
    return repeated(total, (scape_beat)MAX(recovery, LEAST_RECOVERY * (double)SCAPE_BEAT));
}

static demand of_ability(survey *self, const ability_def *ability)
{
    demand each = demand_of(self, ability->move);
    add(&each, of_actions(self, &ability->actions));
    add(&each, of_actions(self, &ability->on_miss));
    scape_beat period = MAX(least_of(&ability->cooldown, 0), least_of(&ability->recovery, 0));
    demand total = repeated(each, period            ? period
                                  : ability->repeat ? ability->repeat
                                                    : SCAPE_BEAT / 4);
    add_times(&total, each, most_of(&ability->charges) - 1);
    add(&total, demand_of(self, ability->weapon));
    return total;
}

static demand with_extra_shots(demand total)
{
    uint32_t extra = total.rows[NEED_EXTRA_SHOTS];
    total.rows[NEED_EXTRA_SHOTS] = 0;
    total.rows[NEED_SHOTS] = bounded(total.rows[NEED_SHOTS] * (extra + UINT64_C(1)));
    return total;
}

static demand of_enemy(survey *self, const actor_def *enemy)
{
    demand total = of_habit(self, enemy->attack);
    FOR_EACH (rule, choice, enemy->rules) {
        const move_def *move = rule_move(enemy, choice);
        demand chosen = demand_of(self, move);
        add(&chosen, demand_of(self, choice->on_arrival));
        add(&chosen, of_actions(self, &choice->actions));
        scape_beat period =
            MAX(move ? move->charge + move->length : 1, least_of(&choice->cooldown.least, 1));
        widen(&total, repeated(chosen, period * SCAPE_BEAT));
    }
    widen(&total, demand_of(self, enemy->series));
    if (enemy->weapon) add(&total, repeated(of_actions(self, &enemy->weapon->on_hit), SCAPE_BEAT));
    FOR_EACH (const effect_def *, trait, enemy->traits) add(&total, demand_of(self, *trait));
    FOR_EACH (const effect_def *, trait, ((const game_def *)self->content->game)->enemy_traits)
        add(&total, demand_of(self, *trait));
    add(&total, of_drops(&enemy->drops));
    add(&total, held(NEED_ACTORS, 1, 0));
    return with_extra_shots(total);
}

static demand measure(survey *self, const void *definition)
{
    const field_table *table = ((const def *)definition)->table;
    if (table == &scape_hazard_table) return of_hazard(self, definition);
    if (table == &scape_projectile_table) return of_shot(self, definition, NULL);
    if (table == &scape_move_table) return of_move(self, definition);
    if (table == &scape_dash_table) return of_dash(self, definition);
    if (table == &scape_series_table) return of_series(self, definition);
    if (table == &scape_weapon_table) return of_weapon(self, definition);
    if (table == &scape_ability_table) return of_ability(self, definition);
    if (table == &scape_enemy_table) return of_enemy(self, definition);
    return is_effect(definition) ? of_effect(self, definition) : (demand){{0}, {0}};
}

static demand demand_of(survey *self, const void *definition)
{
    scape_def id = id_of(definition);
    if (id && !self->is_begun[id] && self->depth < DEEPEST) {
        self->is_begun[id] = true;
        self->depth++;
        self->measured[id] = measure(self, definition);
        self->depth--;
    }
    return self->measured[id];
}

static void survey_change(survey *self, const weapon_change *change)
{
    self->recovery = MAX(self->recovery * MIN(least_factor(&change->recovery), 1), 0.01);
    FOR_EACH (const modifier_def *, modifier, change->modifiers) {
        weapon_figures worst = worst_figures(*modifier);
        worst.speed = MIN(worst.speed, 1);
        worst.range = MAX(worst.range, 1);
        scape_combine_figures(&self->added, worst, 1);
    }
}

static void survey_changes(survey *self, bool is_for_players)
{
    self->added = UNMODIFIED;
    self->recovery = self->dash_cooldown = 1;
    FOR_EACH_DEF (any, self->content) {
        bool suits_enemies = any->table == &scape_status_table || any->table == &scape_trait_table;
        if (!is_effect(any) || !(is_for_players || suits_enemies)) continue;
        const effect_def *effect = (const effect_def *)any;
        for (uint32_t stack = 0; stack < MIN(most_of(&effect->max_stacks), MANY_STACKS); stack++) {
            self->dash_cooldown =
                MAX(self->dash_cooldown * MIN(least_factor(&effect->dash_cooldown), 1), 0.01);
            FOR_EACH (weapon_change, change, effect->weapons) survey_change(self, change);
        }
    }
    /* Nobody holds everything. */
    self->added.speed = MAX(self->added.speed, 0.1f);
    self->added.range = MIN(self->added.range, 4);
}

static void survey_weapons(survey *self, bool is_for_players)
{
    survey_changes(self, is_for_players);
    FOR_EACH_OF (const weapon_def, weapon, self->content, scape_weapon_table) {
        armament own = armament_of(self, weapon);
        self->in_hand.lines = MAX(self->in_hand.lines, own.lines);
        self->in_hand.repeats = MAX(self->in_hand.repeats, own.repeats);
        self->in_hand.gap = MAX(self->in_hand.gap, own.gap);
        widen(&self->in_hand.shot, own.shot);
    }
}

static demand of_squad(survey *self, const encounter_def *encounter, const squad *group,
                       uint32_t count)
{
    demand member = {{0}, {0}};
    FOR_EACH (const actor_def *, enemy, group->enemies) widen(&member, demand_of(self, *enemy));
    add(&member, demand_of(self, group->trait));
    FOR_EACH (const effect_def *, trait, encounter->traits) add(&member, demand_of(self, *trait));
    demand total = {{0}, {0}};
    add_times(&total, member, count);
    return total;
}

/* A wave replaces the last, unless a timer or the few who are left let them pile up. */
static demand of_waves(survey *self, const encounter_def *encounter, uint32_t *arrivals)
{
    const game_def *game = self->content->game;
    float growth = 1 + game->run.extra_per_player * (SCAPE_MAX_PLAYERS - 1);
    demand total = {{0}, {0}};
    *arrivals = 0;
    FOR_EACH (spawner, source, encounter->spawners) {
        demand largest = {{0}, {0}}, all = {{0}, {0}};
        uint32_t most = 0, sum = 0;
        FOR_EACH (squad, wave, source->waves) {
            uint32_t count = (uint32_t)((float)largest_count(wave) * growth + 0.5f);
            demand sent = of_squad(self, encounter, wave, count);
            widen(&largest, sent);
            add(&all, sent);
            most = MAX(most, count);
            sum = bounded((uint64_t)sum + count);
        }
        uint32_t waves = 1 + (most_of(&encounter->few_left) + most - 1) / MAX(most, 1);
        bool pile_up = encounter->wave_timer.value > 0 || waves >= source->waves.count;
        add_times(&total, pile_up ? all : largest, pile_up ? 1 : waves);
        *arrivals = bounded((uint64_t)*arrivals + (pile_up ? sum : (uint64_t)most * waves));
    }
    return total;
}

static uint32_t furniture_of(const room_def *room)
{
    uint64_t count = MAX_DOORS + (room->reward ? room->reward->slots.count : 0);
    FOR_EACH (placed_prop, placed, room->props)
        count += placed->kind == SCAPE_PROP_OFFER ? placed->shop->slots.count : 1;
    return bounded(count);
}

static demand survey_enemies(survey *self, content_needs *needs)
{
    demand most = {{0}, {0}};
    FOR_EACH_OF (const room_def, room, self->content, scape_room_table) {
        uint32_t arrivals;
        demand all = of_waves(self, &room->encounter, &arrivals);
        FOR_EACH (squad, group, room->encounter.residents)
            add(&all, of_squad(self, &room->encounter, group, largest_count(group)));
        widen(&most, all);
        needs->arrivals = MAX(needs->arrivals, arrivals);
        needs->furniture = MAX(needs->furniture, furniture_of(room));
    }
    FOR_EACH_OF (const actor_def, enemy, self->content, scape_enemy_table) {
        demand added = {{0}, {0}};
        add_times(&added, demand_of(self, enemy), enemy->series ? 1 : CROWD);
        widen(&most, added);
    }
    return most;
}

/* Rooms, props and dialogues act as the player who sets them off. */
static demand of_surroundings(survey *self)
{
    const scape_content *content = self->content;
    demand most = of_actions(self, &((const game_def *)content->game)->run.on_fall);
    widen(&most, of_actions(self, &((const game_def *)content->game)->run.on_victory));
    FOR_EACH_OF (const room_def, room, content, scape_room_table) {
        demand all = of_actions(self, &room->on_enter);
        add(&all, of_actions(self, &room->on_clear));
        FOR_EACH (const effect_def *, trait, room->player_traits)
            add(&all, demand_of(self, *trait));
        FOR_EACH (placed_prop, placed, room->props)
            if (placed->kind == SCAPE_PROP_FIXTURE || placed->kind == SCAPE_PROP_TRIGGER)
                add(&all, of_actions(self, &placed->fixture->actions));
        widen(&most, all);
    }
    FOR_EACH_OF (const pickup_def, pickup, content, scape_pickup_table)
        widen(&most, of_actions(self, &pickup->actions));
    FOR_EACH_OF (const dialogue_def, dialogue, content, scape_dialogue_table)
        widen(&most, of_actions(self, &dialogue->then));
    FOR_EACH_OF (const region_def, region, content, scape_region_table)
        widen(&most, of_actions(self, &region->head_start));
    return most;
}

static demand survey_player(survey *self)
{
    const scape_content *content = self->content;
    demand total = {{0}, {0}}, weapon = {{0}, {0}}, given = {{0}, {0}};
    FOR_EACH_OF (const actor_def, player, content, scape_player_table) {
        demand own = repeated(demand_of(self, player->dash),
                              dash_period(self, least_of(&player->dash_cooldown, 0)));
        FOR_EACH (const effect_def *, trait, player->traits) add(&own, demand_of(self, *trait));
        widen(&total, own);
    }
    for (scape_def id = 1; id < content->def_count; id++) {
        const def *each = content->defs[id];
        if (each->table == &scape_weapon_table)
            widen(&weapon, demand_of(self, each));
        else if (each->table == &scape_status_table)
            widen(&given, demand_of(self, each));
        else if (each->table == &scape_ability_table ||
                 (is_effect(each) && each->table != &scape_trait_table))
            add(&total, demand_of(self, each));
    }
    add_times(&total, weapon, 2);
    add(&total, given);
    add(&total, of_surroundings(self));
    return with_extra_shots(total);
}

static void note_use_of_paths(content_needs *needs, const def *any)
{
    if (any->table == &scape_projectile_table) {
        const projectile_def *projectile = (const projectile_def *)any;
        needs->has_paths |= projectile->has_path || is_given(&projectile->bounces);
        needs->has_screens |= projectile->on_shot.count > 0;
    } else if (any->table == &scape_hazard_table) {
        needs->has_screens |= ((const hazard_def *)any)->on_shot.count > 0;
    } else if (any->table == &scape_modifier_table) {
        needs->has_paths |= is_given(&((const modifier_def *)any)->bounces);
        needs->minds_walls |= ((const modifier_def *)any)->on_wall.count > 0;
    } else if (any->table == &scape_emitter_table) {
        needs->has_paths |= ((const emitter_def *)any)->numbers.count > 0;
    } else if (any->table == &scape_action_table) {
        needs->has_paths |= ((const action *)any)->extent.steering != NULL;
    }
}

void scape_measure_needs(scape_content *content, arena *scratch)
{
    survey self = {.content = content,
                   .measured = TAKE(scratch, demand, content->def_count),
                   .is_begun = TAKE(scratch, bool, content->def_count)};
    if (scratch->status != SCAPE_OK) return;
    content_needs *needs = &content->needs;
    FOR_EACH_DEF (any, content) note_use_of_paths(needs, any);
    self.foes = self.victims = SCAPE_MAX_PLAYERS;
    survey_weapons(&self, false);
    memcpy(needs->enemies, survey_enemies(&self, needs).rows, sizeof needs->enemies);
    survey_weapons(&self, true);
    /* The same definitions do more in a player's hands, among a whole room of foes. */
    self.foes = MAX(needs->enemies[NEED_ACTORS], CROWD);
    /* A few dozen are spread out, but a horde is packed tight. */
    self.victims = MAX(self.foes - MIN(self.foes * 7 / 8, SPREAD_OUT), SCAPE_MAX_PLAYERS);
    memset(self.is_begun, 0, content->def_count * sizeof *self.is_begun);
    memset(self.measured, 0, content->def_count * sizeof *self.measured);
    memcpy(needs->player, survey_player(&self).rows, sizeof needs->player);
    FOR_EACH_OF (const layout_def, layout, content, scape_layout_table) {
        uint32_t cells = (uint32_t)(layout->width.most * layout->height.most);
        if (cells > needs->cells) needs->largest_layout = id_of(layout);
        needs->cells = MAX(needs->cells, cells);
    }
}
