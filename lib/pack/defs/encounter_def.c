#include "pack/defs/encounter_def.h"

#include "pack/defs/actor_def.h"
#include "pack/linker.h"
#include "soundscape/commands.h"

#define POINT .table = &scape_point_table

static const field wander_fields[] = {
    FIELD(wander_box, at, "at", STRUCT, "Its centre.", POINT),
    FIELD(wander_box, size, "size", STRUCT, "Metres each way.", POINT),
};

static const field_table wander_table = {
    PART_TABLE(wander_box, "wander box", wander_fields),
    .doc = "A volume that enemies stroll in.",
};

#define SQUAD_FIELDS                                                                               \
    FIELD(squad, enemies, "enemy", DEF, "Who. Several take turns, from one drawn at random.",      \
          .flags = FIELD_LIST | FIELD_REQUIRED | FIELD_SHORTHAND, .table = &scape_enemy_table),    \
        FIELD(squad, count, "count", STRUCT, "How many, up to 64.",                                \
              .table = &scape_live_range_table, .fallback = "1"),                                  \
        FIELD(squad, trait, "trait", DEF, "Given to each, such as `elite`.",                       \
              .table = &scape_trait_table)

static void finish_squad(void *self, linker *link)
{
    squad *group = self;
    const quantity *most = group->count.is_exact ? &group->count.least : &group->count.most;
    if (!most->formula && most->value > MAX_SQUAD)
        scape_link_error(link, &group->count, "a group has at most %d enemies", MAX_SQUAD);
    if ((group->patrol_size > 0) + (group->patrol.count > 0) + (group->wander.count > 0) > 1)
        scape_link_error(link, self,
                         "a group has one of \"patrol\", \"patrol_size\" and \"wander\"");
}

static const field wave_fields[] = {
    SQUAD_FIELDS,
    FIELD(squad, delay, "delay", BEATS,
          "From the beat after the wave is called until the first arrives. Their places show.",
          DURATION, .fallback = "2", LIVE),
    FIELD(squad, gap, "gap", BEATS, "From each to the next.", DURATION, LIVE),
};

static const field_table wave_table = {
    PART_TABLE(squad, "wave", wave_fields),
    .doc = "Enemies that arrive together, already alerted.",
    .finish = finish_squad,
};

static const field resident_fields[] = {
    SQUAD_FIELDS,
    FIELD(squad, at, "at", STRUCT, "Where; by default at the layout's spawn points.", POINT),
    FIELD(squad, facing, "facing", STRUCT, "A direction; by default a random one.", POINT),
    FIELD(squad, leads, "leads", FLAG,
          "When the last leader falls the room is cleared, and the rest vanish."),
    FIELD(squad, patrol, "patrol", STRUCT, "The nodes of a loop that they walk.",
          .flags = FIELD_LIST, POINT, .most_items = 32),
    FIELD(squad, patrol_size, "patrol_size", REAL,
          "Or each walks a loop of its own, about this many metres across.", METRES),
    FIELD(squad, wander, "wander", STRUCT, "Or they wander in these.", .flags = FIELD_LIST,
          .table = &wander_table, .most_items = 32),
};

static const field_table resident_table = {
    PART_TABLE(squad, "group of residents", resident_fields),
    .doc = "Enemies that are in the room when the players enter, and have not noticed them.",
    .finish = finish_squad,
};

static const field spawner_fields[] = {
    FIELD(spawner, waves, "waves", STRUCT, "Its part in each of the encounter's waves, in order.",
          .flags = FIELD_LIST | FIELD_REQUIRED | FIELD_SHORTHAND, .table = &wave_table),
    FIELD(spawner, at, "at", STRUCT, "Where; by default at the layout's spawn points.", POINT),
    FIELD(spawner, scatter, "scatter", REAL, "Metres around that place.", METRES, .fallback = "1.5",
          LIVE),
    GUARD_FIELDS(spawner, checks, NULL),
};

static const field_table spawner_table = {
    PART_TABLE(spawner, "spawner", spawner_fields),
    .doc = "A source of waves, which works if its conditions hold as the room is entered. Written "
           "as its list of waves, or as a map.",
    .former_keys = FORMER_KEYS({"from_victories", NULL, "if", "profile.victories >= ", false},
                               {"to_victories", NULL, "unless", "profile.victories > ", false}),
};

static const field encounter_fields[] = {
    FIELD(encounter_def, residents, "residents", STRUCT, "Who is there from the start.",
          .flags = FIELD_LIST, .table = &resident_table, .most_items = 128),
    FIELD(encounter_def, spawners, "spawners", STRUCT, "Who comes once it has started.",
          .flags = FIELD_LIST, .table = &spawner_table, .most_items = 64),
    FIELD(encounter_def, traits, "traits", DEF, "Given to all of them, such as `freezing`.",
          .flags = FIELD_LIST, .table = &scape_trait_table, .most_items = MAX_INNATE_TRAITS),
    FIELD(encounter_def, waits, "waits", FLAG,
          "It starts on the first alert or a `start_encounter`, not on entry. Until then the doors "
          "are open."),
    FIELD(encounter_def, few_left, "few_left", INT,
          "The next wave is called when no more than this many enemies are left.", POINTS, LIVE),
    FIELD(encounter_def, wave_timer, "wave_timer", BEATS,
          "Or this long after the last, or after the start; 0 for no timer.", DURATION, LIVE),
    FIELD(encounter_def, survive, "survive", BEATS,
          "It ends after this long, and no sooner. Those left vanish without drops.", DURATION,
          LIVE),
    FIELD(encounter_def, keep_away, "keep_away", REAL,
          "Enemies placed at random are this many metres from the entry, where there is room.",
          METRES, .fallback = "10", LIVE),
};

static void weigh(encounter_def *encounter, const squad *group)
{
    FOR_EACH (const actor_def *, enemy, group->enemies) {
        encounter->has_foes |= is_fighter(*enemy);
        if (!(*enemy)->fixed)
            encounter->largest_radius = MAX(encounter->largest_radius, (*enemy)->radius);
    }
}

static void refuse_leaders_who_cannot_fall(const squad *group, linker *link)
{
    FOR_EACH (const actor_def *, enemy, group->enemies)
        if (scape_link_can_read(link, &(*enemy)->header) && (*enemy)->neutral &&
            (*enemy)->traits.count == 0 && !group->trait)
            scape_link_error(link, &group->leads,
                             "a \"neutral\" leader can never be hurt, so the fight could not end");
}

static void finish_encounter(void *self, linker *link)
{
    encounter_def *encounter = self;
    uint32_t area_parts = 0;
    FOR_EACH (squad, group, encounter->residents) {
        weigh(encounter, group);
        if (group->leads && (encounter->survive.formula || encounter->survive.value == 0))
            refuse_leaders_who_cannot_fall(group, link);
        area_parts += group->patrol.count + group->wander.count;
        if (group->patrol_size > 0) area_parts += OWN_PATROL_NODES * largest_count(group);
    }
    FOR_EACH (spawner, source, encounter->spawners)
        FOR_EACH (squad, wave, source->waves) weigh(encounter, wave);
    if (area_parts > SCAPE_MAX_AREA_PARTS)
        scape_link_error(link, &encounter->residents,
                         "these need %u patrol nodes and wander boxes; a room holds %d",
                         (unsigned)area_parts, SCAPE_MAX_AREA_PARTS);
}

const field_table scape_encounter_table = {
    PART_TABLE(encounter_def, "encounter", encounter_fields),
    .doc = "A fight. It locks the doors from its start until every wave has come and fallen.",
    .finish = finish_encounter,
    FINISH_READS("residents", "spawners"),
};
