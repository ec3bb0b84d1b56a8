#include "state/registry.h"

#include "space/lanes.h"

#define ENTRIES_AN_ACTOR 8
#define MOST_KINDS 256
#define CENSUS_WORDS 16
#define CENSUS_WORD_SIZE 64

#define INTEREST_OF_THE_LIVE (UINT64_C(1) << 32)

typedef struct entry {
    interest what;
    uint32_t row;
} entry;

typedef struct head_count {
    char word[CENSUS_WORD_SIZE];
    uint32_t count;
} head_count;

typedef enum filing { NOT_FILED, FILED, TOO_MANY_TO_FILE } filing;

typedef struct registry {
    filing state;
    entry *entries;
    uint32_t count, capacity;
    uint32_t wasted; /* reads of entries that had lapsed, or came twice */
    buckets by_interest;
    /* Those who wait are filed under the effect that waits, which is one of these. */
    const effect_def *kinds[MOST_KINDS];
    uint32_t kind_count;
    uint64_t *ticked; /* a bit for each row, all clear between calls */
    uint32_t *found;
    uint64_t *resting; /* a bit for each row that is known not to be restless */

    head_count census[CENSUS_WORDS];
    uint32_t words;
} registry;

registry *scape_carve_registry(carver *block, uint32_t actors)
{
    registry *placed = CARVE(block, registry, 1);
    registry made = {.capacity = ENTRIES_AN_ACTOR * actors};
    made.entries = CARVE(block, entry, made.capacity);
    scape_carve_buckets(&made.by_interest, block, made.capacity);
    made.ticked = CARVE(block, uint64_t, actors / 64 + 1);
    made.resting = CARVE(block, uint64_t, actors / 64 + 1);
    made.found = CARVE(block, uint32_t, actors);
    if (placed) *placed = made;
    return placed;
}

void scape_forget_interests(const scape_world *world)
{
    registry *all = world->registry;
    all->state = NOT_FILED;
    memset(all->resting, 0, (count_of(world, POOL_ACTORS) / 64 + 1) * sizeof *all->resting);
}

void scape_forget_registry(const scape_world *world)
{
    scape_forget_interests(world);
    world->registry->words = 0;
}

static void file(const scape_world *world, const actor *who, interest what)
{
    registry *all = world->registry;
    if (all->count == all->capacity) all->state = NOT_FILED;
    if (all->state == FILED) all->entries[all->count++] = (entry){what, row_of(world, who)};
}

static interest holding_of(const effect_def *effect)
{
    return UINT64_C(4) << 32 | id_of(effect);
}

static bool is_in_a_subject(interest what)
{
    return interest_in((scape_def)what) == what;
}

static bool waits_for(const effect_def *effect, interest what)
{
    for (uint32_t index = 0; index < trigger_count(effect); index++) {
        const trigger *rule = trigger_at(effect, index);
        if (interest_in(rule->signal ? id_of(rule->signal) : id_of(rule->variable)) == what)
            return true;
    }
    return false;
}

static void file_kind(registry *all, const effect_def *effect)
{
    for (uint32_t index = 0; index < all->kind_count; index++)
        if (all->kinds[index] == effect) return;
    if (all->kind_count < MOST_KINDS)
        all->kinds[all->kind_count++] = effect;
    else
        all->state = NOT_FILED;
}

void scape_register_effect(const scape_world *world, const actor *who, const held_effect *held)
{
    if (world->registry->state != FILED) return;
    const effect_def *effect = effect_of(world, held);
    if (effect->tie) file(world, who, tie_to(held->source));
    if (!(effect->occasions & (UINT32_C(1) << WHEN_SIGNAL | UINT32_C(1) << WHEN_CHANGED))) return;
    file_kind(world->registry, effect);
    file(world, who, holding_of(effect));
}

void scape_register_live(const scape_world *world, const actor *who)
{
    file(world, who, INTEREST_OF_THE_LIVE);
}

static bool has_interest(const scape_world *world, const actor *who, interest what)
{
    if (what == INTEREST_OF_THE_LIVE) return who->is_live;
    FOR_EACH_HELD (held, world, who) {
        const effect_def *effect = effect_of(world, held);
        if (holding_of(effect) == what || (effect->tie && tie_to(held->source) == what) ||
            (is_in_a_subject(what) && waits_for(effect, what)))
            return true;
    }
    return false;
}

static void file_everyone(const scape_world *world)
{
    registry *all = world->registry;
    all->state = FILED;
    all->count = all->wasted = all->kind_count = 0;
    forget_buckets(&all->by_interest);
    FOR_EACH_ACTOR (who, world) {
        if (who->is_live) scape_register_live(world, who);
        FOR_EACH_HELD (held, world, who) scape_register_effect(world, who, held);
    }
    /* With little room left it would be built again and again. */
    if (all->state != FILED || all->count > all->capacity - all->capacity / 8)
        all->state = TOO_MANY_TO_FILE;
}

static uint64_t interest_at(const scape_world *world, uint32_t index)
{
    return world->registry->entries[index].what;
}

/* Returns how many more rows are ticked, and lowers `first_word` to the first that has one. */
static uint32_t tick_interested(const scape_world *world, interest what, uint32_t *first_word)
{
    registry *all = world->registry;
    uint32_t count = 0;
    for (uint32_t index =
             scape_last_in_bucket(&all->by_interest, world, all->count, interest_at, what);
         index != NO_ROW; index = all->by_interest.next[index]) {
        uint32_t row = all->entries[index].row;
        uint64_t bit = UINT64_C(1) << row % 64;
        if (all->entries[index].what != what) continue;
        if ((all->ticked[row / 64] & bit) || !has_interest(world, &world->actors[row], what)) {
            all->wasted++;
            continue;
        }
        all->ticked[row / 64] |= bit;
        *first_word = MIN(*first_word, row / 64);
        count++;
    }
    return count;
}

const uint32_t *scape_find_interested(const scape_world *world, interest what, bool with_the_live,
                                      uint32_t *count)
{
    registry *all = world->registry;
    if (all->state == NOT_FILED || all->wasted > all->capacity) file_everyone(world);
    *count = 0;
    if (all->state == TOO_MANY_TO_FILE) {
        FOR_EACH_ACTOR (who, world)
            if (has_interest(world, who, what) || (with_the_live && who->is_live))
                all->found[(*count)++] = row_of(world, who);
        return all->found;
    }
    uint32_t word = UINT32_MAX;
    uint32_t ticked = is_in_a_subject(what) ? 0 : tick_interested(world, what, &word);
    if (with_the_live) ticked += tick_interested(world, INTEREST_OF_THE_LIVE, &word);
    for (uint32_t index = 0; is_in_a_subject(what) && index < all->kind_count; index++)
        if (waits_for(all->kinds[index], what))
            ticked += tick_interested(world, holding_of(all->kinds[index]), &word);
    for (; *count < ticked; word++)
        for (uint64_t *bits = &all->ticked[word]; *bits; *bits &= *bits - 1)
            all->found[(*count)++] = word * 64 + (uint32_t)lowest_bit(*bits);
    return all->found;
}

void scape_register_restless(const scape_world *world, const actor *who)
{
    uint32_t row = row_of(world, who);
    world->registry->resting[row / 64] &= ~(UINT64_C(1) << row % 64);
}

actor *scape_next_restless(const scape_world *world, uint32_t row)
{
    uint64_t *resting = world->registry->resting;
    while (row < count_of(world, POOL_ACTORS)) {
        uint64_t others = ~resting[row / 64] >> row % 64;
        if (!(others & 1)) {
            row = others ? row + (uint32_t)lowest_bit(others) : (row / 64 + 1) * 64;
            continue;
        }
        actor *who = &world->actors[row];
        if (who->is_live || (who->occasions & WATCHED_OCCASIONS)) return who;
        resting[row / 64] |= UINT64_C(1) << row % 64;
    }
    return NULL;
}

bool scape_actor_answers_to(const scape_world *world, const actor *who, const char *word)
{
    FOR_EACH_HELD (held, world, who)
        if (scape_answers_to(definition(world, held->def), word)) return true;
    return scape_answers_to(definition(world, who->def), word);
}

uint32_t scape_count_answering(const scape_world *world, const char *word)
{
    registry *all = world->registry;
    for (const head_count *each = all->census; each < all->census + all->words; each++)
        if (strcmp(each->word, word) == 0) return each->count;
    uint32_t count = 0;
    FOR_EACH_ACTOR (who, world) count += is_alive(who) && scape_actor_answers_to(world, who, word);
    size_t size = strlen(word) + 1;
    if (all->words < CENSUS_WORDS && size <= CENSUS_WORD_SIZE) {
        memcpy(all->census[all->words].word, word, size);
        all->census[all->words++].count = count;
    }
    return count;
}

void scape_count_in_census(const scape_world *world, const actor *who, int32_t change)
{
    registry *all = world->registry;
    for (head_count *each = all->census; each < all->census + all->words; each++)
        if (is_alive(who) && scape_actor_answers_to(world, who, each->word))
            each->count += (uint32_t)change;
}
