#include "pack/defs/weapon_def.h"

#include "pack/content.h"
#include "pack/defs/move_def.h"
#include "pack/linker.h"
#include "space/space.h"

/* The rest are read before there is anyone to hit. */
static uint32_t in_modifiers_damage(const void *self, uint32_t around)
{
    return scape_afterward(self, around) | HAS_TARGET;
}

#define MULTIPLIER .fallback = "1", .flags = FIELD_LIVE | FIELD_FACTOR

static const field modifier_fields[] = {
    FIELD(modifier_def, damage, "damage", REAL, "Multiplies the damage.", RANGE(0, 10), MULTIPLIER,
          .provides = in_modifiers_damage),
    FIELD(modifier_def, speed, "speed", REAL, "Multiplies the speed.", RANGE(0.1, 4), MULTIPLIER,
          .provides = scape_afterward),
    FIELD(modifier_def, range, "range", REAL,
          "Multiplies a projectile's range, and how far a strike reaches from its wielder.",
          RANGE(0.1, 4), MULTIPLIER, .provides = scape_afterward),
    FIELD(modifier_def, size, "size", REAL,
          "Multiplies a projectile's radius, and the length and width of a strike or a burst.",
          RANGE(0.1, 4), MULTIPLIER, .provides = scape_afterward),
    FIELD(modifier_def, extra_shots, "extra_shots", INT, "More projectiles side by side.",
          RANGE(0, 16), LIVE, .provides = scape_afterward),
    FIELD(modifier_def, pierce, "pierce", INT, "More targets passed through.", RANGE(0, 32), LIVE,
          .provides = scape_afterward),
    FIELD(modifier_def, homing, "homing", REAL, "More degrees a second toward a foe.",
          RANGE(0, 3600), LIVE, .provides = scape_afterward),
    FIELD(modifier_def, bounces, "bounces", INT, "More bounces off walls.", RANGE(0, MOST_BOUNCES),
          LIVE, .provides = scape_afterward),
    FIELD(modifier_def, on_hit, "on_hit", STRUCT, "Done to each target that is hit.", ACTIONS,
          .provides = scape_at_a_hit),
    FIELD(modifier_def, on_wall, "on_wall", STRUCT, "Done where a projectile meets a wall.",
          ACTIONS, .provides = scape_afterward),
    DEF_FIELDS,
};

const field_table scape_modifier_table = {
    DEF_TABLE(modifier_def, "modifier", modifier_fields),
    .section = "modifiers",
    .kind = SCAPE_KIND_MODIFIER,
    .doc = "A module that changes a weapon. Any can be combined.",
};

void scape_combine_figures(weapon_figures *all, weapon_figures part, uint32_t times)
{
    while (times-- > 0) {
        all->damage = all->damage * part.damage < 1e-9f ? 0 : MIN(all->damage * part.damage, 1e4f);
        all->speed = CLAMP(all->speed * part.speed, 1e-4f, 256);
        all->range = CLAMP(all->range * part.range, 1e-4f, 256);
        all->size = CLAMP(all->size * part.size, 1e-4f, 256);
        all->homing = MIN(all->homing + part.homing, MAX_MODIFIERS * 3600);
        all->extra_shots = MIN(all->extra_shots + part.extra_shots, MAX_MODIFIERS * 16);
        all->pierce = MIN(all->pierce + part.pierce, MAX_MODIFIERS * 32);
        all->bounces = MIN(all->bounces + part.bounces, MOST_BOUNCES);
    }
}

weapon_figures scape_greatest_figures(const modifier_def *modifier)
{
    return (weapon_figures){(float)modifier->damage.value,
                            (float)modifier->speed.value,
                            (float)modifier->range.value,
                            (float)modifier->size.value,
                            (float)modifier->homing.value,
                            (int32_t)(modifier->extra_shots.value + 0.5),
                            (int32_t)(modifier->pierce.value + 0.5),
                            (int32_t)(modifier->bounces.value + 0.5)};
}

static bool has_live_figures(const modifier_def *modifier)
{
    return modifier->damage.formula || modifier->speed.formula || modifier->range.formula ||
           modifier->size.formula || modifier->homing.formula || modifier->extra_shots.formula ||
           modifier->pierce.formula || modifier->bounces.formula;
}

/* Any actor may come to carry it, but only players press, and play its combo. */
static uint32_t in_weapon(const void *self, uint32_t around)
{
    (void)self;
    (void)around;
    return HAS_SELF | HAS_ANYBODY | HAS_ATTACK | HAS_WEAPON | HAS_AMMUNITION | HAS_MOMENT;
}

static uint32_t in_combo(const void *self, uint32_t around)
{
    return around &
           ~(uint32_t)(HAS_BRAIN | (((const weapon_def *)self)->projectile ? 0 : HAS_AMMUNITION));
}

static const field weapon_fields[] = {
    FIELD(weapon_def, damage, "damage", REAL, "Of each hit, before the attack stat.", POINTS, LIVE),
    FIELD(weapon_def, recovery, "recovery", BEATS, "Before a player can attack again.",
          RANGE(LEAST_RECOVERY, MOST_RECOVERY), .fallback = "0.75", LIVE),
    FIELD(weapon_def, combo, "combo", DEF,
          "A player's move for each combo step; the last serves for the rest. With none it fires.",
          .flags = FIELD_LIST, .table = &scape_move_table, .most_items = 16, .provides = in_combo),
    FIELD(weapon_def, emitter, "emitter", DEF, "Its pattern of fire.",
          .table = &scape_emitter_table),
    FIELD(weapon_def, projectile, "projectile", DEF, "What it fires.",
          .table = &scape_projectile_table),
    FIELD(weapon_def, modifiers, "modifiers", DEF, "Its further modules.", .flags = FIELD_LIST,
          .table = &scape_modifier_table, .most_items = MAX_MODIFIERS),
    FIELD(weapon_def, on_hit, "on_hit", STRUCT, "Done to each target that it hits.", ACTIONS,
          .provides = scape_at_a_hit),
    DEF_FIELDS,
};

static void finish_weapon(void *self, linker *link)
{
    weapon_def *weapon = self;
    if (weapon->combo.count == 0 && !weapon->projectile)
        scape_link_error(link, self, "a weapon needs a \"combo\" or a \"projectile\"");
    weapon_figures *all = &weapon->combined;
    *all = UNMODIFIED;
    FOR_EACH (const modifier_def *, modifier, weapon->modifiers) {
        scape_combine_figures(all, scape_greatest_figures(*modifier), 1);
        weapon->has_live_modifiers |= has_live_figures(*modifier);
    }
    if (weapon->projectile && scape_link_can_read(link, &weapon->projectile->header) &&
        !weapon->projectile->radius.formula && !weapon->has_live_modifiers &&
        weapon->projectile->radius.value * all->size > MAX_BODY_RADIUS)
        scape_link_error(link, &weapon->modifiers,
                         "these modifiers make the projectile's radius more than %d m",
                         MAX_BODY_RADIUS);
}

static void inspect_weapon(const void *self, uint32_t provided, linker *link)
{
    (void)provided;
    const weapon_def *weapon = self;
    if (weapon->emitter && !weapon->projectile)
        scape_link_objection(link, &weapon->emitter,
                             "an \"emitter\" needs a \"projectile\" to fire");
    const projectile_def *projectile = weapon->projectile;
    if (projectile && !projectile->range.formula && !weapon->has_live_modifiers &&
        (float)projectile->range.value * weapon->combined.range > MAX_SHOT_RANGE)
        scape_link_objection(link, &weapon->modifiers,
                             "a projectile flies up to %d m, and these modifiers make it more",
                             MAX_SHOT_RANGE);
}

const field_table scape_weapon_table = {
    DEF_TABLE(weapon_def, "weapon", weapon_fields),
    .section = "weapons",
    .kind = SCAPE_KIND_WEAPON,
    .doc = "A combo of moves, or an emitter, a projectile and modifiers, or both. Players and "
           "enemies carry the same ones.",
    .finish = finish_weapon,
    .inspect = inspect_weapon,
    .provides = in_weapon,
    FINISH_READS("combo", "projectile", "modifiers"),
};

static uint32_t in_attack(const void *self, uint32_t holder)
{
    (void)self;
    return holder | HAS_WEAPON | HAS_AMMUNITION | HAS_MOMENT |
           (holder & HAS_PLAYER ? HAS_ATTACK : 0);
}

static const field change_fields[] = {
    FIELD(weapon_change, slot, "slot", CHOICE, "It changes only the weapon on a player's button.",
          WORDS("any", "melee", "ranged")),
    FIELD(weapon_change, only, "only", TEXT,
          "It changes only a weapon with one of these names or tags.", .flags = FIELD_LIST,
          .most_items = 64),
    FIELD(weapon_change, modifiers, "modifiers", DEF,
          "Added to the weapon's own. Their numbers count for each stack, and their `on_hit` once.",
          .flags = FIELD_LIST, .table = &scape_modifier_table, .most_items = MAX_MODIFIERS,
          .provides = in_attack),
    FIELD(weapon_change, recovery, "recovery", REAL,
          "Multiplies a player's recovery, for each stack.", RANGE(0.01, 100), MULTIPLIER,
          .provides = in_attack),
    FIELD(weapon_change, swap, "swap", DEF,
          "Used in its place. Of several, the last gained counts.", .table = &scape_weapon_table),
};

static void finish_change(void *self, linker *link)
{
    const weapon_change *change = self;
    if (change->modifiers.count == 0 && !change->swap &&
        !scape_link_is_written(link, &change->recovery))
        scape_link_error(link, self, "it needs \"modifiers\", \"recovery\" or \"swap\"");
}

static void inspect_change(const void *self, uint32_t holder, linker *link)
{
    const weapon_change *change = self;
    if (change->slot) scape_link_demand(link, &change->slot, "slot", HAS_PLAYER, holder);
    if (scape_link_is_written(link, &change->recovery))
        scape_link_demand(link, &change->recovery, "recovery", HAS_PLAYER, holder);
    if (change->swap && !(holder & HAS_PLAYER) &&
        scape_link_can_read(link, &change->swap->header) && !change->swap->projectile)
        scape_link_objection(link, &change->swap,
                             "an enemy only fires its weapon, and this one has no \"projectile\"");
    FOR_EACH (const char *, word, change->only)
        if (!scape_link_knows_word(link, &scape_weapon_table, *word))
            scape_link_objection(link, word, "no weapon has the name or tag \"%s\"", *word);
}

const field_table scape_weapon_change_table = {
    PART_TABLE(weapon_change, "weapon change", change_fields),
    .doc = "What an effect does to its holder's weapons: to all of them, unless it says which.",
    .finish = finish_change,
    .inspect = inspect_change,
};
