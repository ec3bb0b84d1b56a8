/* A depth-first search through the world itself, so an escape is one that was really played.
 *
 * A node is the world at a moment when the player may choose. From each, the search takes a
 * snapshot, plays one input for a step, and goes on from there. After a hit it restores the
 * snapshot and tries the next input. The forecast only decides their order, safest first. A spot is
 * escaped once the move is over and nothing that it left is still to strike.
 *
 * Where a boss draws its next move, the choice is the boss's: the node is escaped only if every
 * follower is.
 *
 * Different ways often meet, so a node's result is remembered under a hash of the time, the places
 * and the threats. An escape is shared only by nodes that agree to FINE_GRAIN, and is kept for all
 * spots. A failure is shared by nodes that agree only roughly, which prunes far more but may hide a
 * narrow way out. So a spot that fails is searched again at a finer grain. */
#include "search.h"

#include <stdlib.h>
#include <string.h>

enum {
    DIRECTIONS = 8,
    MAX_DEFENCES = 4,
    MAX_ABILITIES = 64,
    MAX_INPUTS = (1 + MAX_DEFENCES) * (DIRECTIONS + 1),
    STEPS_PER_PASS = 150000
};

#define SLANT 0.70710678f

/* What a move leaves behind is followed for this long at most. */
#define AFTERMATH (16 * SCAPE_BEAT)

/* States that agree to these many metres share a failure: coarse first, which rules out more. */
static const float pass_grains[] = {0.5f, 0.2f};

typedef struct key_set {
    uint64_t *slots;
    size_t capacity, count;
} key_set;

typedef struct search {
    const stage *stage;
    const human_limits *limits;
    const followers *next;
    scape_vec2 home; /* where it goes when nothing presses, so that ways from all spots meet */
    key_set escapes, failures;
    float grain;
    long steps_left;
    int code;
    bool has_begun;
    outlook seen;
    char *snapshots; /* a stack, with one for each step of `path` */
    size_t snapshots_used, snapshots_room;
    scape_vec2 path[MAX_STEPS + 1];
    trap *worst;
    trap in_follower; /* apart, since its hits count only if the follower has no escape */
} search;

typedef struct node {
    dodger dodger;
    size_t depth;
    struct follower follower; /* once it is ordered */
    scape_beat due;           /* the start of the move last ordered */
    scape_beat ends;          /* and its end, once known */
} node;

/* The slot that holds the key, or else the empty one where it would go. */
static uint64_t *slot_for(const key_set *keys, uint64_t key)
{
    size_t index = (size_t)(key >> 1) & (keys->capacity - 1);
    while (keys->slots[index] && keys->slots[index] != key)
        index = (index + 1) & (keys->capacity - 1);
    return &keys->slots[index];
}

static bool has_key(const key_set *keys, uint64_t key)
{
    return keys->count > 0 && *slot_for(keys, key) == key;
}

static void add_key(key_set *keys, uint64_t key)
{
    if (2 * keys->count >= keys->capacity) {
        key_set larger = {NULL, keys->capacity ? 2 * keys->capacity : 256, keys->count};
        larger.slots = allocated(calloc(larger.capacity, sizeof *larger.slots));
        for (size_t i = 0; i < keys->capacity; i++)
            if (keys->slots[i]) *slot_for(&larger, keys->slots[i]) = keys->slots[i];
        free(keys->slots);
        *keys = larger;
    }
    *slot_for(keys, key) = key;
    keys->count++;
}

static void empty_keys(key_set *keys)
{
    free(keys->slots);
    *keys = (key_set){0};
}

/* The abilities that one press uses, and that dash or guard. */
static size_t read_defences(const search *self, scape_ability defences[MAX_DEFENCES])
{
    const uint32_t usable = SCAPE_ABILITY_AFFORDABLE | SCAPE_ABILITY_ALLOWED;
    scape_ability all[MAX_ABILITIES];
    uint32_t count = 0;
    size_t found = 0;
    if (self->limits->may_defend)
        scape_world_abilities(self->stage->world, 0, all, MAX_ABILITIES, sizeof *all, &count, NULL);
    for (uint32_t i = 0; i < count && i < MAX_ABILITIES && found < MAX_DEFENCES; i++)
        if ((all[i].distance > 0 || all[i].guard_time > 0) && all[i].steps == 1 &&
            all[i].input == SCAPE_INPUT_PRESS && (all[i].flags & usable) == usable &&
            !((all[i].flags & SCAPE_ABILITY_ATTACKS) && all[i].guard_time == 0))
            defences[found++] = all[i];
    return found;
}

static uint64_t stir_defences(const search *self, uint64_t key)
{
    scape_ability defences[MAX_DEFENCES];
    for (size_t i = 0, count = read_defences(self, defences); i < count; i++)
        key = stir(stir(key, defences[i].recharged), defences[i].charges);
    return key;
}

/* Never 0, which marks an empty slot. */
static uint64_t key_of(const search *self, const node *at, const scape_view *enemy, float grain)
{
    uint64_t key = stir(stir(stir(1, self->seen.now), at->follower.move), at->dodger.is_warned);
    key = stir(key, at->dodger.protected_until > self->seen.now ? at->dodger.protected_until : 0);
    key = stir_point(stir_defences(self, key), at->dodger.place, grain);
    key = stir_point(key, enemy->pose.position, grain);
    bool is_first = enemy->move_starts == self->stage->starts;
    bool is_aimed = is_first ? self->stage->remembers_aim : at->follower.remembers_aim;
    if (enemy->move && is_aimed) key = stir_point(key, enemy->pose.facing, grain / 10);
    for (uint32_t i = 0; i < self->seen.count; i++)
        key = stir_threat(key, &self->seen.threats[i], grain);
    return key | 1;
}

static float danger_after(const search *self, const node *at, input chosen)
{
    float metres =
        chosen.metres > 0 ? chosen.metres : self->stage->player.speed * seconds_of(STEP_TIME);
    scape_vec2 place = {at->dodger.place.x + chosen.stick.x * metres,
                        at->dodger.place.y + chosen.stick.y * metres};
    scape_question sweep = {SCAPE_QUESTION_SWEEP,
                            0,
                            SCAPE_BLOCKED_ON_FOOT,
                            self->stage->body.radius,
                            at->dodger.place,
                            place,
                            0,
                            0};
    scape_answer answer = {1, place, 0};
    scape_world_ask(self->stage->world, &sweep, &answer, 1, NULL);
    place.x -= chosen.stick.x * metres * (1 - answer.value);
    place.y -= chosen.stick.y * metres * (1 - answer.value);
    return danger_at(&self->seen, place, self->stage->body.radius);
}

/* Adds an input for each of the sticks from `first` to `last`, the safer first. */
static size_t rank_sticks(const search *self, const node *at, input model, size_t first,
                          size_t last, input *ranked)
{
    static const scape_vec2 sticks[DIRECTIONS + 1] = {
        {0, 0},         {1, 0},          {0, 1},           {-1, 0},        {0, -1},
        {SLANT, SLANT}, {-SLANT, SLANT}, {-SLANT, -SLANT}, {SLANT, -SLANT}};
    float dangers[DIRECTIONS + 1];
    for (size_t i = 0; i <= last - first; i++) {
        model.stick = sticks[first + i];
        float danger = danger_after(self, at, model);
        size_t place = i;
        for (; place > 0 && dangers[place - 1] > danger; place--) {
            ranked[place] = ranked[place - 1];
            dangers[place] = dangers[place - 1];
        }
        ranked[place] = model;
        dangers[place] = danger;
    }
    return last - first + 1;
}

/* Walks come before defences. One that needs the beat is tried only in a step that has one. */
static size_t rank_inputs(const search *self, const node *at, input *ranked)
{
    size_t count = rank_sticks(self, at, (input){0}, 0, DIRECTIONS, ranked);
    scape_ability defences[MAX_DEFENCES];
    scape_time now = self->seen.now;
    for (size_t i = 0, known = at->dodger.is_fleeing ? read_defences(self, defences) : 0; i < known;
         i++) {
        const scape_ability *each = &defences[i];
        bool needs_beat = each->flags & SCAPE_ABILITY_NEEDS_BEAT;
        scape_time stamp = needs_beat && each->next_time > now ? each->next_time : now;
        if (each->ready > stamp || stamp > now + STEP_TIME) continue;
        input model = {{0, 0}, true, each->button, stamp, each->guard_time, each->distance};
        bool dashes = each->distance > 0;
        count += rank_sticks(self, at, model, dashes, dashes ? DIRECTIONS : 0, ranked + count);
    }
    return count;
}

static input homeward(const search *self, const node *at)
{
    scape_time left = STEP_TIME - self->seen.now % STEP_TIME;
    float stride = self->stage->player.speed * seconds_of(left);
    float scale = fmaxf(fmaxf(metres_between(self->home, at->dodger.place), stride), FINE_GRAIN);
    return (input){.stick = {(self->home.x - at->dodger.place.x) / scale,
                             (self->home.y - at->dodger.place.y) / scale}};
}

static void note_catch(search *self, const node *at, const scape_event *hit)
{
    trap *worst = at->follower.move ? &self->in_follower : self->worst;
    if (hit->time < worst->hit.time) return;
    if (hit->time > worst->hit.time) {
        worst->follower = at->follower.move;
        worst->caught = at->dodger;
        worst->hit = *hit;
        worst->enemy = view_of(self->stage->world, self->stage->enemy);
        copy_outlook(&worst->seen, &self->seen);
        worst->path_length = at->depth;
        memcpy(worst->path, self->path, at->depth * sizeof *self->path);
        worst->catch_count = 0;
    }
    if (worst->catch_count < MAX_CATCHES) worst->catches[worst->catch_count++] = at->dodger.place;
}

static void copy_trap(trap *to, const trap *from)
{
    outlook own = to->seen;
    copy_outlook(&own, &from->seen);
    *to = *from;
    to->seen = own;
}

static size_t push_snapshot(search *self)
{
    size_t offset = self->snapshots_used;
    size_t size = scape_world_snapshot_size(self->stage->world);
    self->snapshots_used += size;
    if (self->snapshots_used > self->snapshots_room) {
        self->snapshots_room = 2 * self->snapshots_used;
        self->snapshots = allocated(realloc(self->snapshots, self->snapshots_room));
    }
    scape_world_snapshot(self->stage->world, self->snapshots + offset, size, NULL, NULL);
    return offset;
}

static void go_back(search *self, size_t offset)
{
    scape_world_restore(self->stage->world, self->snapshots + offset, self->snapshots_used - offset,
                        NULL);
    look_ahead(self->stage->world, &self->seen);
}

static bool escapes(search *self, node at);

static bool escapes_by(search *self, node at, input chosen)
{
    if (self->steps_left-- <= 0) return false;
    scape_event hit;
    self->path[at.depth++] = at.dodger.place;
    bool is_unhurt = take_step(self->stage, self->limits, chosen, &at.dodger, &self->seen, &hit);
    self->has_begun |= at.dodger.move != 0;
    if (is_unhurt) return escapes(self, at);
    note_catch(self, &at, &hit);
    return false;
}

static bool escapes_somehow(search *self, const node *at, size_t snapshot)
{
    /* Until something shows, a player has no reason to move. */
    if (!at->dodger.is_warned) return escapes_by(self, *at, (input){0});
    if (!at->dodger.is_fleeing && danger_after(self, at, homeward(self, at)) == 0) {
        if (escapes_by(self, *at, homeward(self, at))) return true;
        go_back(self, snapshot);
    }
    input ranked[MAX_INPUTS];
    size_t count = rank_inputs(self, at, ranked);
    for (size_t i = 0; i < count && self->steps_left > 0; i++) {
        if (escapes_by(self, *at, ranked[i])) return true;
        go_back(self, snapshot);
    }
    return false;
}

static bool escapes_every_follower(search *self, node at, size_t snapshot)
{
    for (uint32_t i = 0; i < self->next->count; i++) {
        if (i > 0) go_back(self, snapshot);
        at.follower = self->next->items[i];
        self->code = order_move(self->stage, at.follower.move, &at.due);
        if (self->code != EXIT_OK) self->steps_left = 0;
        self->in_follower.hit.time = -1;
        if (escapes(self, at)) continue;
        if (self->in_follower.hit.time > self->worst->hit.time)
            copy_trap(self->worst, &self->in_follower);
        return false;
    }
    return true;
}

/* As late as still leaves no gap, so that little is decided in the knowledge of what follows. */
static bool is_time_to_draw(const search *self, const node *at)
{
    if (at->follower.move || self->next->count == 0) return false;
    scape_time longest_step = 2 * STEP_TIME + self->limits->reaction;
    return scape_world_time_of(self->stage->world, at->ends) <= self->seen.now + longest_step;
}

static bool escapes(search *self, node at)
{
    look_ahead(self->stage->world, &self->seen);
    scape_beat beat = scape_world_beat(self->stage->world);
    scape_view enemy = view_of(self->stage->world, self->stage->enemy);
    if (enemy.move) at.ends = enemy.move_ends;
    bool is_drawing = enemy.id && beat >= at.due && is_time_to_draw(self, &at);
    bool is_done = beat > at.due && !enemy.move && !is_drawing;
    if (is_done && (!is_unsettled(&self->seen) || beat > at.ends + AFTERMATH)) return true;
    if (at.depth == MAX_STEPS) return true;

    uint64_t exact = key_of(self, &at, &enemy, FINE_GRAIN);
    if (has_key(&self->escapes, exact)) return true;
    uint64_t rough = key_of(self, &at, &enemy, self->grain);
    if (has_key(&self->failures, rough)) return false;

    at.dodger.is_fleeing = danger_at(&self->seen, at.dodger.place, self->stage->body.radius) > 0;
    size_t snapshot = push_snapshot(self);
    bool escaped = is_drawing ? escapes_every_follower(self, at, snapshot)
                              : escapes_somehow(self, &at, snapshot);
    self->snapshots_used = snapshot;
    add_key(escaped ? &self->escapes : &self->failures, escaped ? exact : rough);
    return escaped;
}

static bool escapes_from(search *self, scape_vec2 spot)
{
    const stage *stage = self->stage;
    self->worst->spot = self->in_follower.spot = spot;
    self->worst->hit.time = -1;
    self->has_begun = false;
    for (size_t pass = 0; pass < sizeof pass_grains / sizeof *pass_grains; pass++) {
        start_from(stage, spot);
        look_ahead(stage->world, &self->seen);
        /* Nobody would be standing in what the intro left behind. */
        if (danger_at(&self->seen, spot, stage->body.radius) > 0) return true;
        node first = {.dodger = {.place = spot}, .due = stage->starts};
        /* Standing through a rest would only repeat the search of the next move on its own. */
        bool is_passing_time = !stage->has_cues && self->next->count > 0;
        first.dodger.is_warned = self->seen.count > 0 || is_passing_time;
        for (uint32_t i = 0; i < self->seen.count; i++)
            if (self->seen.threats[i].id > first.dodger.newest)
                first.dodger.newest = self->seen.threats[i].id;

        empty_keys(&self->failures);
        self->grain = pass_grains[pass];
        self->steps_left = self->code == EXIT_OK ? STEPS_PER_PASS : 0;
        if (escapes(self, first)) return true;
        self->worst->is_exhausted = self->steps_left > 0;
    }
    return false;
}

int search_stage(const stage *stage, const human_limits *limits, const followers *next,
                 finding *found)
{
    search *self = allocated(calloc(1, sizeof *self));
    self->stage = stage;
    self->limits = limits;
    self->next = next;
    self->worst = &found->worst;
    self->home = stage->spots[stage->spot_count / 3];
    found->spots = 0;
    found->is_trapped = false;
    for (size_t i = 0; i < stage->spot_count && !found->is_trapped; i++) {
        found->is_trapped = !escapes_from(self, stage->spots[i]);
        found->spots += !found->is_trapped && self->has_begun;
    }
    int code = self->code;
    empty_keys(&self->escapes);
    empty_keys(&self->failures);
    free(self->snapshots);
    free(self->seen.threats);
    free(self->in_follower.seen.threats);
    free(self);
    return code;
}
