/* DetourCrowd behind a C interface. */
#ifndef TESTS_BENCH_DETOUR_H
#define TESTS_BENCH_DETOUR_H

#include "soundscape/core.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct detour detour;

/* Builds a navigation mesh over the cells that are 0. NULL if Recast or Detour refuses. */
detour *detour_create(int side, const uint8_t *cells, float radius, float speed);
void detour_destroy(detour *peer);

void detour_restart(detour *peer, const scape_vec2 *starts, int count);
void detour_positions(detour *peer, scape_vec2 *positions);
void detour_step(detour *peer, const scape_vec2 *velocities, float seconds);

#ifdef __cplusplus
}
#endif

#endif
