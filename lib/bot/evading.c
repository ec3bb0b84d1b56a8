/* Dodging: each of a few ways to move is played out against the forecast. */
#include "bot/bot.h"

#define DIRECTIONS 16
#define STRIDES 3
#define MOST_COURSES (DIRECTIONS * STRIDES)
#define HORIZON_SECONDS 1.3f
#define SAMPLE_SECONDS 0.06f
#define FAR_OFF_SECONDS 100
#define FIRST_STRIDE 0.15f /* seconds */
/* How much room it likes to leave, in metres. */
#define MARGIN 0.25f
/* It dashes no earlier than it must, so that the dash's protection covers the hit. */
#define DASH_WITHIN_SECONDS 0.2f
/* How much it favours an ability that it has neglected, in the units of a course's score. */
#define NOVELTY 0.2f

/* Go straight, then stand. */
typedef struct course {
    vec2 from, velocity;
    float seconds;
    float protected_seconds;
    float guard_from, guard_until; /* seconds */
} course;

typedef struct harm {
    float cost;
    float first_seconds; /* until the first hit */
    scape_def first;     /* and what that is by */
} harm;

static vec2 place_at(const course *way, float seconds)
{
    return vec_step(way->from, way->velocity, MIN(seconds, way->seconds));
}

static float seconds_until(const glance *seen, scape_time time)
{
    return (float)MIN(time - seen->now, FAR_OFF_SECONDS * SCAPE_SECOND) / 1e6f;
}

/* A line of fire counts as hurting for as long as its projectile takes to go down it. */
static scape_strike as_it_will_hurt(const scape_strike *threat)
{
    scape_strike real = *threat;
    if (!(threat->flags & SCAPE_STRIKE_AIM)) return real;
    float speed = MAX(vec_length(threat->velocity), TINY);
    float flight = CLAMP(threat->shape.reach / speed, 0, FAR_OFF_SECONDS);
    real.ends = threat->strikes + (scape_time)(flight * 1e6f);
    if (flight < 4 * SAMPLE_SECONDS) {
        real.velocity = (vec2){0, 0};
        return real;
    }
    real.shape.kind = SCAPE_SHAPE_CIRCLE;
    real.shape.reach = threat->shape.width / 2;
    return real;
}

/* Courses that start alike, and so meet each threat at the same instants. */
typedef struct trial {
    course ways[MOST_COURSES];
    vec2 directions[MOST_COURSES];
    harm harms[MOST_COURSES];
    uint32_t count;
} trial;

static void enter(trial *all, course way, vec2 direction)
{
    all->ways[all->count] = way;
    all->directions[all->count] = direction;
    all->harms[all->count++] = (harm){0, FLT_MAX, 0};
}

/* The furthest that any of them goes. */
static float longest_course(const trial *all)
{
    float longest = 0;
    for (const course *way = all->ways; way < all->ways + all->count; way++)
        longest = MAX(longest, vec_length(way->velocity) * way->seconds);
    return longest;
}

static void add_harm(trial *all, const glance *seen, const scape_strike *threat, float reach)
{
    float starts = MAX(seconds_until(seen, threat->strikes), all->ways[0].protected_seconds);
    float ends = MIN(seconds_until(seen, threat->ends), HORIZON_SECONDS);
    bool moves = !vec_is_zero(threat->velocity) || threat->growth != 0 || threat->spin != 0 ||
                 (threat->flags & SCAPE_STRIKE_CURVED);
    float worst[MOST_COURSES];
    memset(worst, 0, all->count * sizeof *worst);
    for (int sample = 0; starts + (float)sample * SAMPLE_SECONDS <= ends; sample++) {
        float seconds = starts + (float)sample * SAMPLE_SECONDS;
        scape_shape shape;
        scape_strike_shape_at(threat, seen->now + (scape_time)(seconds * 1e6f), &shape);
        if (all->count > 1 && scape_shape_distance(&shape, &all->ways[0].from) > reach) continue;
        for (uint32_t index = 0; index < all->count; index++) {
            const course *way = &all->ways[index];
            vec2 place = place_at(way, seconds);
            float room = scape_shape_distance(&shape, &place) - seen->self.radius;
            if (room >= MARGIN || (seconds >= way->guard_from && seconds < way->guard_until))
                continue;
            /* A hit outweighs any near miss; sooner is surer; deeper is harder to get out of. */
            float cost = (room <= 0 ? 1 - room / 8 : (MARGIN - room) / 2) * (2 - seconds);
            harm *total = &all->harms[index];
            if (room <= 0 && seconds < total->first_seconds) {
                total->first_seconds = seconds;
                total->first = threat->def;
            }
            /* What lies still, such as a puddle, costs by the time spent in it. */
            worst[index] = moves || ends == starts ? MAX(worst[index], cost)
                                                   : worst[index] + cost * 2 * SAMPLE_SECONDS;
        }
    }
    for (uint32_t index = 0; index < all->count; index++) all->harms[index].cost += worst[index];
}

static void play_out(trial *all, const glance *seen)
{
    float reach = longest_course(all) + seen->self.radius + 2 * MARGIN;
    for (uint32_t index = 0; all->count > 0 && index < seen->threat_count; index++) {
        scape_strike threat = as_it_will_hurt(&seen->threats[index]);
        add_harm(all, seen, &threat, reach);
    }
}

/* Cut short by walls, pits and the bodies in the way. */
static course course_along(const glance *seen, scape_world *world, vec2 direction, float speed,
                           float seconds, bool passes_bodies)
{
    vec2 from = seen->self.pose.position;
    float metres = speed * seconds;
    if (!vec_is_zero(direction))
        metres *= scape_bot_clear_share(world, from, vec_step(from, direction, metres),
                                        seen->self.radius * 0.8f, SCAPE_BLOCKED_ON_FOOT);
    for (uint32_t index = 0; index < seen->enemy_count && !passes_bodies; index++) {
        vec2 gap = vec_sub(seen->enemies[index].pose.position, from);
        float touching = seen->enemies[index].radius + seen->self.radius;
        float along = vec_dot(gap, direction);
        if (along > 0 && abs_real(vec_cross(gap, direction)) < touching * 0.7f)
            metres = MIN(metres, MAX(along - touching * 0.8f, 0));
    }
    return (course){from, vec_scale(direction, speed), speed > 0 ? metres / speed : 0, 0, 0, 0};
}

static vec2 compass(int index)
{
    return scape_direction(360 * (float)index / DIRECTIONS);
}

typedef struct choice {
    evasion way;
    harm harm;
    float score;
} choice;

/* True if one of them is the best so far. */
static bool consider_all(choice *best, const glance *seen, trial *all, vec2 wanted, float favour)
{
    play_out(all, seen);
    bool is_bettered = false;
    for (uint32_t index = 0; index < all->count; index++) {
        vec2 direction = all->directions[index];
        /* Among ways that are equally safe: the one nearest to its wish, and the shorter. */
        float score = all->harms[index].cost + 0.02f * vec_distance(direction, wanted) +
                      (vec_is_zero(direction) ? 0 : 0.02f * all->ways[index].seconds) - favour;
        if (score >= best->score) continue;
        *best = (choice){{.move = direction}, all->harms[index], score};
        is_bettered = true;
    }
    return is_bettered;
}

static bool consider(choice *best, const glance *seen, const course *way, vec2 direction,
                     vec2 wanted, float favour)
{
    trial alone;
    alone.count = 0;
    enter(&alone, *way, direction);
    return consider_all(best, seen, &alone, wanted, favour);
}

static harm harm_on(const glance *seen, const course *way)
{
    choice only = {.score = FLT_MAX};
    consider(&only, seen, way, way->velocity, way->velocity, 0);
    return only.harm;
}

static void consider_dash(choice *best, const glance *seen, scape_world *world,
                          const scape_ability *dash, vec2 wanted, float favour)
{
    float seconds = MAX((float)dash->travel_time / 1e6f, TINY);
    trial dashes;
    dashes.count = 0;
    for (int index = 0; index < DIRECTIONS; index++) {
        vec2 direction = compass(index);
        vec2 end = vec_step(seen->self.pose.position, direction, dash->distance);
        /* A wall merely stops a dash; a pit lets it through, and then drops it. */
        course way = course_along(seen, world, direction, dash->distance / seconds, seconds, true);
        float to_wall = scape_bot_clear_share(world, way.from, end, seen->self.radius * 0.8f,
                                              SCAPE_BLOCKED_BY_WALLS | SCAPE_BLOCKED_BY_COVER);
        if (way.seconds < to_wall * seconds - TINY) continue;
        way.protected_seconds = MAX((float)dash->guard_time / 1e6f - 0.02f, 0);
        enter(&dashes, way, direction);
    }
    if (consider_all(best, seen, &dashes, wanted, favour)) best->way.dash = dash;
}

static void consider_dashes(choice *best, const scape_bot *bot, scape_world *world, vec2 wanted)
{
    const glance *seen = &bot->seen;
    bool is_urgent = best->harm.first_seconds <= DASH_WITHIN_SECONDS;
    FOR_EACH_ABILITY (dash, bot) {
        if (dash->distance == 0 || is_attack(dash) || !is_simple(dash) || !is_usable(dash) ||
            dash->ready > seen->now)
            continue;
        bool is_neglected = scape_bot_neglect(bot, dash) > 1;
        scape_judgement judged = {0};
        if (dash->flags & SCAPE_ABILITY_NEEDS_BEAT)
            scape_world_judge(world, bot->desc.player, dash->def, seen->now, &judged, sizeof judged,
                              NULL);
        if ((is_urgent || is_neglected) && judged.verdict == SCAPE_ON_TIME)
            consider_dash(best, seen, world, dash, wanted, is_neglected ? NOVELTY : 0);
    }
}

static void consider_guard(choice *best, const scape_bot *bot, const scape_world *world,
                           course standing, vec2 wanted)
{
    const glance *seen = &bot->seen;
    harm coming = harm_on(seen, &standing);
    if (coming.first_seconds > HORIZON_SECONDS) return;
    scape_time lands = seen->now + (scape_time)(coming.first_seconds * 1e6f);
    const scape_ability *guard = scape_bot_pick_guard(bot, world, coming.first, lands);
    if (!guard) return;
    standing.guard_from = coming.first_seconds - 2 * SAMPLE_SECONDS;
    standing.guard_until = coming.first_seconds + (float)guard->guard_time / 1e6f;
    bool is_favoured = guard->def == bot->guard.ability ||
                       bot->guard.covered_until > seen->now - SCAPE_SECOND ||
                       scape_bot_neglect(bot, guard) > 1;
    if (consider(best, seen, &standing, (vec2){0, 0}, wanted, is_favoured ? 2 * NOVELTY : -NOVELTY))
        best->way = (evasion){.guard = guard, .threat = coming.first, .lands = lands};
}

static void consider_walks(choice *best, const glance *seen, scape_world *world, vec2 wanted,
                           float covered)
{
    static const float strides[STRIDES] = {FIRST_STRIDE, 0.35f, 0.8f};
    trial walks;
    walks.count = 0;
    for (int index = 0; index < DIRECTIONS; index++) {
        course far =
            course_along(seen, world, compass(index), seen->player.speed, strides[2], false);
        far.protected_seconds = covered;
        for (size_t stride = 0; stride < COUNT_OF(strides) && far.seconds > SAMPLE_SECONDS;
             stride++) {
            course way = far;
            way.seconds = MIN(far.seconds, strides[stride]);
            enter(&walks, way, compass(index));
        }
    }
    consider_all(best, seen, &walks, wanted, 0);
}

evasion scape_bot_evade(scape_bot *bot, scape_world *world, vec2 wanted)
{
    const glance *seen = &bot->seen;
    choice best = {{.move = wanted}, {0, FLT_MAX, 0}, FLT_MAX};
    if (seen->threat_count == 0) return best.way;
    float covered = MAX(seconds_until(seen, bot->guard.covered_until), 0);
    course onward = course_along(seen, world, wanted, seen->player.speed, FIRST_STRIDE, false);
    onward.protected_seconds = covered;
    consider(&best, seen, &onward, wanted, wanted, 0);
    if (best.harm.cost == 0) return best.way;

    course standing = {.from = onward.from, .protected_seconds = covered};
    consider(&best, seen, &standing, standing.velocity, wanted, 0);
    consider_walks(&best, seen, world, wanted, covered);
    if (scape_bot_read_abilities(bot, world, NULL) != SCAPE_OK) return best.way;
    consider_guard(&best, bot, world, standing, wanted);
    consider_dashes(&best, bot, world, wanted);
    return best.way;
}
