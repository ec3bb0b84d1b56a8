#include "pack/defs/projectile_def.h"

#include "pack/defs/move_def.h"
#include "pack/formula/formula.h"
#include "pack/linker.h"

static const field weave_fields[] = {
    FIELD(weave_def, width, "width", REAL, "Metres to each side: to its right first, if positive.",
          RANGE(-100, 100), .flags = FIELD_LIVE | FIELD_SHORTHAND | FIELD_REQUIRED),
    FIELD(weave_def, beats, "beats", REAL, "For one whole wave.", RANGE(0.0625, 10000),
          .fallback = "2", LIVE),
};

static const field_table weave_table = {
    PART_TABLE(weave_def, "weave", weave_fields),
    .doc = "A sine wave about the way that a projectile would otherwise go.",
};

static const field orbit_fields[] = {
    FIELD(orbit_def, radius, "radius", REAL, "Metres. It starts this far out along its aim.",
          RANGE(0, 100), .flags = FIELD_LIVE | FIELD_SHORTHAND | FIELD_REQUIRED),
    FIELD(orbit_def, spin, "spin", REAL, "Degrees a beat, clockwise.", RANGE(-1440, 1440),
          .fallback = "90", LIVE),
    FIELD(orbit_def, widen, "widen", REAL, "Metres a beat added to the radius.", RANGE(-100, 100),
          LIVE),
};

static const field_table orbit_table = {
    PART_TABLE(orbit_def, "orbit", orbit_fields),
    .doc = "A circle about where a projectile would otherwise be. With `speed: 0` that is where it "
           "was fired, and with `follows` too, its owner.",
};

static uint32_t as_it_leaves(const void *self, uint32_t around)
{
    return scape_afterward(self, around) | HAS_SHOT;
}

static uint32_t in_projectiles_damage(const void *self, uint32_t around)
{
    return scape_place_of_damage(&((const projectile_def *)self)->damage, around) | HAS_SHOT;
}

static uint32_t as_it_hits(const void *self, uint32_t around)
{
    return scape_at_a_hit(self, around) | HAS_SHOT;
}

/* The weapon's projectile may be this very one, so what it fires must be named. */
static uint32_t once_spent(const void *self, uint32_t around)
{
    return scape_afterward(self, around) & ~(uint32_t)HAS_AMMUNITION;
}

static uint32_t on_its_way(const void *self, uint32_t around)
{
    return once_spent(self, around) | HAS_SHOT | HAS_OTHER;
}

#define AS_IT_LEAVES LIVE, .provides = as_it_leaves

static const field projectile_fields[] = {
    FIELD(projectile_def, radius, "radius", REAL, "Metres.", RANGE(0, 4), .fallback = "0.15",
          AS_IT_LEAVES),
    FIELD(projectile_def, speed, "speed", REAL, "Metres a second. In the thousands it is hitscan.",
          RANGE(0, MOST_PATH_SPEED), .fallback = "12", AS_IT_LEAVES),
    FIELD(projectile_def, range, "range", REAL, "Metres, times the range stat.", RANGE(0.1, 1000),
          .fallback = "12", AS_IT_LEAVES),
    FIELD(projectile_def, beats, "beats", BEATS,
          "It is spent after this long. With any other path than a straight line, 64 by default.",
          DURATION, AS_IT_LEAVES),
    FIELD(projectile_def, damage, "damage", STRUCT, "Added to the weapon's, if there is one.",
          .table = &scape_points_table, .provides = in_projectiles_damage),
    FIELD(projectile_def, pierce, "pierce", INT, "Targets that it passes through.", RANGE(0, 32),
          AS_IT_LEAVES),
    FIELD(projectile_def, homing, "homing", REAL, "Degrees a second that it turns toward a foe.",
          RANGE(0, 3600), AS_IT_LEAVES),
    FIELD(projectile_def, gravity, "gravity", REAL,
          "Metres a second by which it falls faster each second. Enemies lob it at their target.",
          RANGE(0, 1000)),
    FIELD(projectile_def, bounces, "bounces", INT, "Times that it bounces off walls.",
          RANGE(0, MOST_BOUNCES), AS_IT_LEAVES),
    FIELD(projectile_def, through_walls, "through_walls", FLAG, "Walls do not stop it."),
    FIELD(projectile_def, linger, "linger", MILLIS, "How long it stays, harmless, once spent.",
          MOMENT, .fallback = "120"),
    FIELD(projectile_def, priority, "priority", INT, "For drawing: higher is on top.",
          RANGE(-1000, 1000), .fallback = "10"),

    FIELD(projectile_def, actions, "cues", STRUCT,
          "Its timeline: actions done where it is, each on a `beat` from its firing or on a song's "
          "`cue`. Their target is the nearest foe.",
          ACTIONS, .most_items = 256, .provides = on_its_way),
    FIELD(projectile_def, loop, "loop", BEATS,
          "Each of its cues comes again after this many beats.", RANGE(0.0625, 10000)),
    FIELD(projectile_def, weave, "weave", STRUCT, "It swings from side to side.",
          .table = &weave_table, .provides = as_it_leaves),
    FIELD(projectile_def, orbit, "orbit", STRUCT, "It goes round.", .table = &orbit_table,
          .provides = as_it_leaves),
    FIELD(projectile_def, follows, "follows", FLAG, "It moves with its owner, and ends with it."),

    FIELD(projectile_def, on_hit, "on_hit", STRUCT, "Done to each target that it hits.", ACTIONS,
          .provides = as_it_hits),
    FIELD(projectile_def, on_wall, "on_wall", STRUCT,
          "Done where it meets a wall, aimed the way that it would bounce.", ACTIONS,
          .provides = once_spent),
    FIELD(projectile_def, on_spent, "on_spent", STRUCT, "Done where it is spent, for any reason.",
          ACTIONS, .provides = once_spent),
    FIELD(projectile_def, on_shot, "on_shot", STRUCT,
          "Done to each foe's projectile that it touches. Stopping one counts as a hit.", ACTIONS,
          .provides = scape_at_a_shot),
    FIELD(projectile_def, burst, "burst", DEF,
          "It explodes into this where it is spent, and only the burst does damage.",
          .table = &scape_hazard_table, .provides = scape_afterward),
    DEF_FIELDS,
};

bool scape_is_foreseeable(const scape_formula *formula)
{
    for (const formula_step *step = formula ? formula->steps : NULL; step && step->op != OP_END;
         step++) {
        bool is_given = step->reading >= READ_shot_index && step->reading <= READ_shot_second;
        if (step->source >= FROM_READING && !is_given) return false;
        if (step->op == OP_CALL && !scape_is_foreseeable(step->definition)) return false;
    }
    return true;
}

static bool can_foresee(const action *action)
{
    if (!(action->extent.may & MAY_CHANGE_PATH) || action->to.who != TO_DEFAULT) return false;
    for (uint32_t index = 0; index < condition_count(&action->checks); index++)
        if (!scape_is_foreseeable(condition_at(&action->checks, index)->test)) return false;
    const steer_args *steer = action->extent.steering;
    if (!steer) return action->verb == DO_END_SHOT;
    return (steer->aim == STEER_AHEAD || steer->aim == STEER_COMPASS) &&
           scape_is_foreseeable(steer->turn.formula) &&
           scape_is_foreseeable(steer->speed.formula) &&
           scape_is_foreseeable(steer->beats.formula) &&
           scape_is_foreseeable(steer->drift.x.formula) &&
           scape_is_foreseeable(steer->drift.y.formula);
}

static bool has_orbit(const projectile_def *projectile)
{
    return is_given(&projectile->orbit.radius) || is_given(&projectile->orbit.widen);
}

static void finish_projectile(void *self, linker *link)
{
    projectile_def *projectile = self;
    projectile->has_path = projectile->actions.count > 0 || is_given(&projectile->beats) ||
                           is_given(&projectile->weave.width) || has_orbit(projectile) ||
                           projectile->follows ||
                           projectile->speed.value < (float)LEAST_STRAIGHT_SPEED - 1e-6;
    if (projectile->loop > 0 && projectile->actions.count == 0)
        scape_link_error(link, &projectile->loop, "\"loop\" needs \"cues\"");
    if (projectile->through_walls && (is_given(&projectile->bounces) || projectile->on_wall.count))
        scape_link_error(link, &projectile->through_walls,
                         "it never meets a wall, so it has no \"bounces\" or \"on_wall\"");
    if (projectile->actions.count == 0) return;
    shot_cue *cues = scape_link_allocate(link, projectile->actions.count * sizeof *cues);
    if (!cues) return;
    projectile->cues.items = cues;
    FOR_EACH (action, action, projectile->actions)
        cues[projectile->cues.count++] =
            (shot_cue){action, action->extent.choices ? 0 : action->extent.lead,
                       can_foresee(action), action->extent.may & MAY_CHANGE_PATH};
}

static void inspect_cue(const projectile_def *projectile, const action *action, linker *link)
{
    double life = is_given(&projectile->beats) ? projectile->beats.value : USUAL_PATH_LIFE;
    if ((double)(action->beat - action->extent.lead) > life)
        scape_link_error(link, &action->beat,
                         "the projectile is spent by then; give it more \"beats\"");
    if (action->verb == DO_VANISH && action->to.who == TO_DEFAULT)
        scape_link_error(link, action,
                         "\"vanish\" would remove the projectile's owner; write \"end_shot\", or "
                         "add \"to: self\"");
}

static void inspect_projectile(const void *self, uint32_t provided, linker *link)
{
    const projectile_def *projectile = self;
    const hazard_def *burst = projectile->burst;
    if (burst && scape_link_can_read(link, &burst->header) && is_given(&projectile->damage.base) &&
        !is_given(&burst->damage.base))
        scape_link_objection(link, &projectile->damage,
                             "only its \"burst\" does damage, so write that there");
    if (projectile->follows)
        scape_link_demand(link, &projectile->follows, "follows", HAS_SELF | HAS_LIFE, provided);
    FOR_EACH (action, action, projectile->actions) inspect_cue(projectile, action, link);
    scape_refuse_endless_firing(projectile, link);
}

const field_table scape_projectile_table = {
    DEF_TABLE(projectile_def, "projectile", projectile_fields),
    .section = "projectiles",
    .kind = SCAPE_KIND_PROJECTILE,
    .doc = "Flies until its first foe, a wall or the end of its range. It never tunnels.",
    .finish = finish_projectile,
    .inspect = inspect_projectile,
};
