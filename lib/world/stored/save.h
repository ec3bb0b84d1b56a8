/* What writing and loading a save share. */
#ifndef SCAPE_WORLD_STORED_SAVE_H
#define SCAPE_WORLD_STORED_SAVE_H

#include "world/stored/records.h"
#include "world/world.h"

#define SAVE_VERSION 2

/* The first four are one record each. That of the pools has a field for each column. The last ones
 * are any number of records: see belongings.c and shots.c. */
enum {
    SAVE_DESC = 1,
    SAVE_STATE,
    SAVE_SCHEDULE,
    SAVE_POOLS,
    SAVE_NAMES,
    SAVE_EFFECTS,
    SAVE_VALUES,
    SAVE_DELAYS,
    SAVE_PATHS,
    SAVE_CHUNK_END
};

typedef struct saved_desc {
    scape_world_desc desc;
    uint32_t open_sizes;
} saved_desc;

/* The part of a saved_desc that is not a pointer. */
extern const stored_table scape_stored_desc;

/* Leaves it to the caller to see whether `out` has failed. */
scape_status scape_write_save(const scape_world *world, byte_writer *out, scape_error *error);

void scape_write_belongings(byte_writer *out, name_writer *names, const scape_world *world);
scape_status scape_read_belongings(const byte_reader *chunks, name_reader *names,
                                   scape_world *world, scape_error *error);

void scape_write_paths(byte_writer *out, name_writer *names, const scape_world *world);
scape_status scape_read_paths(byte_reader chunk, name_reader *names, scape_world *world,
                              scape_error *error);

/* Drops the projectiles and volleys whose definitions are gone. */
void scape_refit_shots(scape_world *world);

/* Adds a loaded effect to its holder's, and gives its place. NULL if it is gone or finds no room.
 */
held_effect *scape_restore_effect(scape_world *world, name_reader *names, actor *who,
                                  held_effect held);

/* Starts the variables that the save lacks, and holds those that have changed within their limits.
 */
void scape_refit_variables(scape_world *world, const name_reader *names);

#define DEMAND(condition, what)                                                                    \
    do {                                                                                           \
        if (!(condition)) return FAIL(error, SCAPE_ERROR_DAMAGED, "the save is damaged: " what);   \
    } while (0)

/* Refuses what no release writes, and that no change of content could explain. Each number is
 * within its range already. */
scape_status scape_check_soundness(const scape_world *world, const name_reader *names,
                                   scape_error *error);

/* Fits a sound state to the world's content, and works out what is derived from it. Where nothing
 * has changed it gives back the very state that was saved. */
void scape_refit(scape_world *world, name_reader *names);

/* The run's shares of that, in the first pass and the second: see refit.c. */
void scape_refit_run(scape_world *world);
void scape_reprice_offers(scape_world *world, const name_reader *names);

/* Whether the schedule holds a song that is gone or has changed, and so must be laid out anew. */
bool scape_has_stale_music(const scape_world *world, const name_reader *names);

#endif
