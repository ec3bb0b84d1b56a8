/* Rollback: copying a world's state and putting it back, hashing it, and finding where two differ.
 *
 * Nothing here allocates. A snapshot is raw memory for this build of the library, and is trusted
 * as the world itself is: to keep a world on disk or send it to a stranger, use save.h. While a
 * tick waits for the host's answers, a snapshot, restore or diff fails with SCAPE_ERROR_STATE. */
#ifndef SCAPE_SNAPSHOT_H
#define SCAPE_SNAPSHOT_H

#include "soundscape/world.h"

/* Bytes that hold any snapshot of this world, however full its pools. 0 for a null world. */
SCAPE_API size_t scape_world_snapshot_bound(const scape_world *world);

/* The bytes that a snapshot would take now. */
SCAPE_API size_t scape_world_snapshot_size(const scape_world *world);

/* Copies what is live into `buffer`, which needs no alignment. `size` may be NULL; it is also set
 * when the call fails with SCAPE_ERROR_LIMIT because `capacity` is less. */
SCAPE_API scape_status scape_world_snapshot(const scape_world *world, void *buffer, size_t capacity,
                                            size_t *size, scape_error *error);

/* Puts a snapshot back, into this world or any made with equal content and an equal descriptor
 * (else SCAPE_ERROR_ARGUMENT). `size` may be more than it took. Unread events are dropped.
 *
 * A recording is cut back to the same moment. While there is one, a snapshot that is not from its
 * past fails with SCAPE_ERROR_STATE. */
SCAPE_API scape_status scape_world_restore(scape_world *world, const void *snapshot, size_t size,
                                           scape_error *error);

/* Equal on every platform for equal states. Unread events, tracing and recording do not count.
 * Nor do the sizes of the pools, if none gets over half full. 0 for a null world. */
SCAPE_API uint64_t scape_world_hash(const scape_world *world);

typedef struct scape_difference {
    uint32_t differs;    /* 0 if the states are equal, and the rest is then empty */
    scape_entity entity; /* whose field it is; 0 for the world's own */
    char field[120];     /* such as "actors.move.lands" */
    char first[96];      /* its two values, as text */
    char second[96];
} scape_difference;

/* The first field to differ between two worlds of equal content: entities' fields, in order of
 * pool and id, come before the world's own. An entity that only one has is named with "exists",
 * or with "awaits_removal" if it is an enemy that has ended there. Pass sizeof *difference. */
SCAPE_API scape_status scape_world_diff(const scape_world *first, const scape_world *second,
                                        scape_difference *difference, size_t size,
                                        scape_error *error);

/* The same for two snapshots that were taken with `content`. */
SCAPE_API scape_status scape_snapshot_diff(const scape_content *content, const scape_bytes *first,
                                           const scape_bytes *second, scape_difference *difference,
                                           size_t size, scape_error *error);

#endif
