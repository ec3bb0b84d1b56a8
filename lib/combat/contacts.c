/* Putting what projectiles will meet on the agenda. */
#include "base/sort.h"
#include "combat/legs.h"

/* In microseconds. */
static inline uint32_t into_tick(const scape_world *world, uint32_t row, float share)
{
    float tick_share = leg_starts(world, row) + share * leg_lasts(world, row);
    float length = (float)(world->state.time - world->tick_starts.time);
    return (uint32_t)(MIN(tick_share, 1) * length + 0.5f);
}

void scape_book_shot_contact(scape_world *world, const shot_contact *contact)
{
    scape_book_contact(world, contact->shot, into_tick(world, contact->shot, contact->share),
                       contact->body, contact->share);
}

void scape_book_end_of_leg(scape_world *world, uint32_t row)
{
    if ((world->flights.teams[row] & (SHOT_HAS_PATH | SHOT_MEETS_WALL)) == SHOT_HAS_PATH)
        scape_book_shot_on_beat(world, row, path_of(world, row)->next, END_OF_LEG);
    else if (leg_starts(world, row) + world->shot_life[row] < 1 + TINY)
        scape_book_shot_contact(world, &(shot_contact){row, END_OF_LEG, 1});
}

/* One that has begun another leg since will no longer make its contact. */
static inline void book_first_queued(scape_world *world)
{
    scratch *scratch = &world->scratch;
    for (; scratch->queued_count > 0; scratch->queued++, scratch->queued_count--) {
        const shot_contact *contact = &scratch->contacts[(uint32_t)*scratch->queued];
        if (world->flights.teams[contact->shot] & SHOT_IS_LATE) continue;
        scape_book_contact(world, contact->shot, (uint32_t)(*scratch->queued >> 32), contact->body,
                           contact->share);
        return;
    }
}

/* Sorting a storm's contacts once is far quicker than holding them all in the agenda, so each is
 * booked as the one before it lands. */
void scape_queue_contacts(scape_world *world, uint32_t count)
{
    scratch *scratch = &world->scratch;
    for (uint32_t index = 0; index < count; index++) {
        const shot_contact *contact = &scratch->contacts[index];
        scratch->contact_keys[index] =
            (uint64_t)into_tick(world, contact->shot, contact->share) << 32 | index;
    }
    scratch->queued = scape_sort_keys(scratch->contact_keys, scratch->contact_keys + count, count);
    scratch->queued_count = count;
    book_first_queued(world);
}

void scape_advance_queue(scape_world *world, uint32_t row)
{
    scratch *scratch = &world->scratch;
    if (scratch->queued_count == 0 || scratch->contacts[(uint32_t)*scratch->queued].shot != row)
        return;
    scratch->queued++;
    scratch->queued_count--;
    book_first_queued(world);
}
