/* What each name in a formula reads: a function for each row of pack/formula/readings.h. */
#include "combat/readings.h"
#include "combat/abilities.h"
#include "combat/arms.h"
#include "combat/damage.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/legs.h"
#include "combat/lines.h"
#include "combat/ties.h"
#include "state/height.h"
#include "state/music.h"
#include "state/news.h"

static bool is_caused(const context *about, uint32_t flag)
{
    return about->cause.flags & flag;
}

static bool is_cornered(const scape_world *world, const actor *who)
{
    return who && (mind_of(world, who)->flags & MIND_CORNERED);
}

static double in_beats(scape_beat span)
{
    return (double)span / (double)SCAPE_BEAT;
}

static double facing_toward(const scape_world *world, const context *about, const actor *who)
{
    const actor *other = who == about->self ? about->target : about->self;
    if (!other) return 0;
    vec2 facing = mover_of(world, other)->facing;
    return vec_dot(
        facing, vec_unit_or(vec_sub(position_of(world, who), position_of(world, other)), facing));
}

static const held_effect *holding(const scape_world *world, const context *about, const actor *who,
                                  scape_def effect)
{
    const held_effect *held = find_effect(world, who, effect);
    return held && is_held_for(world, held, &about->cause) ? held : NULL;
}

/* Its own triggers still see an effect that is on its way out. */
static const held_effect *own_effect(const scape_world *world, const context *about)
{
    return find_effect(world, about->self, about->cause.effect);
}

static double stacks_in(const held_effect *held)
{
    return held ? held->stacks : 0;
}

static double beats_left_in(const scape_world *world, const context *about, const held_effect *held)
{
    return held && held->until ? in_beats(MAX(held->until - beat_of_cause(world, &about->cause), 0))
                               : 0;
}

static double age_of(const scape_world *world, const context *about, const held_effect *held)
{
    return held ? in_beats(MAX(beat_of_cause(world, &about->cause) - held->since, 0)) : 0;
}

/* What is not held may be on show, where its description tells what it would do. */
static double own_power(const scape_world *world, const context *about)
{
    const held_effect *held = own_effect(world, about);
    scape_def rarity = held ? held->rarity : 0;
    for (uint32_t row = 0; !held && row < count_of(world, POOL_PROPS); row++)
        if (world->props[row].kind == SCAPE_PROP_OFFER &&
            world->props[row].def == about->cause.effect)
            rarity = world->props[row].rarity;
    const rarity_def *grade =
        rarity_of(definition(world, about->cause.effect), definition(world, rarity));
    return grade ? grade->power : 1;
}

static double count_effects(const scape_world *world, const actor *who, const char *tag)
{
    uint32_t count = 0;
    FOR_EACH_HELD (held, world, who) count += scape_answers_to(definition(world, held->def), tag);
    return count;
}

static bool is_called(const scape_world *world, scape_def id, const formula_step *step)
{
    return scape_answers_to(definition(world, id), step->word);
}

static const particulars nothing_at_hand = {0};

static const particulars *at_hand(const context *about)
{
    return about->at_hand ? about->at_hand : &nothing_at_hand;
}

static bool is_hit_called(const scape_world *world, const particulars *hit,
                          const formula_step *step)
{
    return is_called(world, hit->by, step) || is_called(world, hit->weapon, step) ||
           is_called(world, hit->effect, step);
}

static bool is_shot_called(const scape_world *world, const context *about, const formula_step *step)
{
    uint32_t row = shot_row(world, about->shot.id);
    return row != NO_ROW && is_called(world, world->shots[row].def, step);
}

static float degrees_of_shot(const scape_world *world, uint32_t row)
{
    return scape_degrees_of(scape_shot_heading(world, row));
}

static double read_of_shot(const scape_world *world, const context *about,
                           float (*read)(const scape_world *world, uint32_t row))
{
    uint32_t row = flying_row(world, about->shot.id);
    return row == NO_ROW ? 0 : read(world, row);
}

/* Who struck the hit at hand, unless it is plain; or with no hit, who acts. */
static const actor *attacker_in(const scape_world *world, const context *about)
{
    const particulars *hit = at_hand(about);
    if (!hit->victim) return about->self;
    return hit->is_plain ? NULL : find_actor(world, hit->attacker);
}

/* An enemy's is the one that it carries, whatever it strikes with. */
static scape_def weapon_at_hand(const scape_world *world, const context *about)
{
    scape_def used = about->cause.weapon ? about->cause.weapon : at_hand(about)->weapon;
    const actor *attacker = used ? NULL : attacker_in(world, about);
    if (!attacker) return used;
    /* The condition of a swap cannot ask what comes of it. */
    return about->sees_plain_stats ? attacker->weapon : enemys_weapon(world, attacker);
}

/* A player is on the beat by its press, and an enemy by its instant. */
static bool is_on_the_beat(const scape_world *world, const context *about)
{
    if (is_caused(about, CAUSE_ON_BEAT) || about->is_on_a_beat) return true;
    if (is_caused(about, CAUSE_OFF_BEAT)) return false;
    scape_beat beat = about->lands ? about->lands : beat_of_cause(world, &about->cause);
    const actor *attacker = beat % SCAPE_BEAT == 0 ? attacker_in(world, about) : NULL;
    return attacker && !player_of(world, attacker);
}

static bool is_room_called(const scape_world *world, const formula_step *step)
{
    const run_state *run = &world->state.run;
    return is_called(world, run->room, step) || is_called(world, run->card, step) ||
           is_called(world, run->region, step);
}

/* An on-beat press sees the song as it is on its judged beat. */
static scape_position song_position(const scape_world *world, const context *about)
{
    scape_beat beat = beat_of_cause(world, &about->cause);
    scape_position position = scape_schedule_position(&world->schedule, world->content->songs,
                                                      time_of_beat(world, beat) + 1);
    position.song_beat -= position.beat - beat;
    position.beat_in_bar = MAX(position.beat_in_bar - (position.beat - beat), 0);
    return position;
}

/* These two read formulas of their own, in which they count as 0 so that none leads to itself. */
static double dash_cooldown_of(const scape_world *world, const context *about, const actor *who)
{
    if (about->is_within_a_reading) return 0;
    if (about->sees_plain_stats)
        return in_beats((scape_beat)def_of(world, who)->dash_cooldown.value);
    context own = *about;
    own.self = &world->actors[row_of(world, who)];
    own.is_within_a_reading = true;
    return in_beats(scape_dash_cooldown_of(world, &own));
}

static double charges_of(const scape_world *world, const context *about, const actor *who,
                         const ability_def *ability)
{
    if (about->is_within_a_reading) return 0;
    return scape_charges_at(world, who, ability, beat_of_cause(world, &about->cause));
}

READING(on_beat, is_on_the_beat(world, about))
READING(off_beat, is_caused(about, CAUSE_OFF_BEAT))
READING(perfect, is_caused(about, CAUSE_PERFECT))
READING(melee, is_caused(about, CAUSE_MELEE))
READING(ranged, is_caused(about, CAUSE_RANGED))
READING(crit, is_caused(about, CAUSE_CRIT))
READING(in_sight, scape_has_line(world, about, MIND_IN_SIGHT))
READING(clear_shot, scape_has_line(world, about, MIND_CLEAR_SHOT))
READING(cornered, is_cornered(world, about->self))
READING(in_combat, is_in_combat(world))

READING(exists, true)
READING(elevation, who->elevation)
READING(height, who->height)
READING(pitch, player_of(world, who) ? player_of(world, who)->pitch : 0)
READING(on_same_floor, is_on_floor(world, who, level_of(world, about)))
READING(distance, world->state.is_uneven
                      ? distance_from(world, about->origin, level_of(world, about), who)
                      : vec_distance(about->origin, position_of(world, who)))
READING(in_front, facing_toward(world, about, who))
READING(moving, !vec_is_zero(vec_snap(velocity_of(world, who))))
READING(velocity, vec_length(vec_snap(velocity_of(world, who))))
READING(ties, scape_find_tied(world, who, NULL))
READING(tier, who->tier)
READING(combo,
        player_of(world, who) ? player_of(world, who)->combo[player_of(world, who)->last_track] : 0)
READING(dash_cooldown, player_of(world, who) ? dash_cooldown_of(world, about, who) : 0)
READING(holds,
        player_of(world, who) &&
            player_of(world, who)->buttons[((const button_def *)step->definition)->number].is_down)
READING(charges, player_of(world, who) ? charges_of(world, about, who, step->definition) : 0)
READING(has, holding(world, about, who, id_of(step->definition)) != NULL)
READING(stacks, stacks_in(holding(world, about, who, id_of(step->definition))))
READING(beats_left,
        beats_left_in(world, about, holding(world, about, who, id_of(step->definition))))
READING(is, scape_actor_answers_to(world, who, step->word))
READING(effects, count_effects(world, who, step->word))
READING(wields, scape_wields(world, who, step->word, !about->sees_plain_stats))

READING(grade, about->cause.grade)
READING(combo_step, about->cause.step)
READING(held, about->cause.held)
READING(ability_is, is_called(world, about->cause.ability, step))
READING(weapon_is, is_called(world, weapon_at_hand(world, about), step))

READING(damage, scape_damage_at_hand(world, at_hand(about), &about->cause))
READING(base, read_factor(world, step, about, who))
READING(attack, read_factor(world, step, about, who))
READING(timing, read_factor(world, step, about, who))
READING(critical, read_factor(world, step, about, who))
READING(dealt, read_factor(world, step, about, who))
READING(taken, read_factor(world, step, about, who))
READING(plain, at_hand(about)->is_plain)
READING(hit_is, is_hit_called(world, at_hand(about), step))

READING(shot_index, about->shot.index)
READING(shot_wave, about->shot.wave)
READING(shot_lap, about->shot.lap)
READING(shot_first, about->shot.numbers[0])
READING(shot_second, about->shot.numbers[1])
READING(shot_speed, read_of_shot(world, about, scape_shot_speed))
READING(shot_heading, read_of_shot(world, about, degrees_of_shot))
READING(shot_is, is_shot_called(world, about, step))

READING(own_stacks, own_effect(world, about) ? own_effect(world, about)->stacks : 1)
READING(own_beats_left, beats_left_in(world, about, own_effect(world, about)))
READING(age, age_of(world, about, own_effect(world, about)))
READING(power, own_power(world, about))
READING(change, at_hand(about)->numbers[0])

READING(rerolls, at_hand(about)->numbers[0])
READING(enemies, world->state.team_sizes[SCAPE_TEAM_ENEMIES])
READING(count, scape_count_answering(world, step->word))
READING(room_tier, world->state.run.tier)
READING(wave, world->state.run.encounter.wave)
READING(room_is, is_room_called(world, step))
READING(depth, world->state.run.depth)
READING(rooms_cleared, world->state.tally.rooms_cleared)
READING(kills, world->state.tally.kills)
READING(players, count_of(world, POOL_PLAYERS))
READING(run_beat, in_beats(beat_of_cause(world, &about->cause)))
READING(regions_completed, world->state.run.earnings.regions_completed)

READING(song_beat, in_beats(song_position(world, about).song_beat))
READING(bar, (double)song_position(world, about).bar)
READING(beat_in_bar, in_beats(song_position(world, about).beat_in_bar))
READING(bpm,
        (double)(int64_t)(60e8 / (double)MAX(song_position(world, about).beat_length, 1) + 0.5) /
            100)
READING(song_is, is_called(world, song_position(world, about).song, step))

static double read_stat(const scape_world *world, const formula_step *step, const context *about,
                        const actor *who)
{
    return scape_stat(world, who, step->definition, about);
}

static double read_variable(const scape_world *world, const formula_step *step,
                            const context *about, const actor *who)
{
    const variable_def *variable = step->definition;
    const double *value = find_value(world, variable, variable->of == OF_EFFECT ? about->self : who,
                                     about->cause.effect);
    return value ? *value : 0;
}

static double read_signal_number(const scape_world *world, const formula_step *step,
                                 const context *about, const actor *who)
{
    (void)who;
    const signal_def *signal = definition(world, at_hand(about)->by);
    if (!signal || signal->header.table != &scape_signal_table) return 0;
    uint32_t index = place_in_signal(signal, step->word);
    return index < signal->carries.count ? at_hand(about)->numbers[index] : 0;
}

static const actor *subject_of(const scape_world *world, const context *about, uint32_t subject)
{
    if (subject == SUBJECT_SELF) return about->self;
    if (subject == SUBJECT_TARGET) return about->target;
    if (subject >= FIRST_NAMED_SUBJECT) return about->cast[subject - FIRST_NAMED_SUBJECT];
    if (subject == SUBJECT_PLAYER) return count_of(world, POOL_PLAYERS) ? world->actors : NULL;
    const held_effect *held = own_effect(world, about);
    return held ? find_living(world, held->source) : NULL;
}

double scape_read(const scape_world *world, const formula_step *step, const context *about)
{
    typedef double reader(const scape_world *, const formula_step *, const context *,
                          const actor *);
#define AS_READER(name, ...) read_##name,
    static reader *const readers[] = {READINGS(AS_READER) read_stat, read_variable,
                                      read_signal_number};
    if (step->subject == SUBJECT_NONE) return readers[step->reading](world, step, about, NULL);
    const actor *who = subject_of(world, about, step->subject);
    return who ? readers[step->reading](world, step, about, who) : 0;
}
