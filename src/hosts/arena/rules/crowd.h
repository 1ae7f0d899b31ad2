/* Finds living bodies by place, at a cost that does not grow with their number. */
#ifndef TAI_HOSTS_ARENA_RULES_CROWD_H
#define TAI_HOSTS_ARENA_RULES_CROWD_H

#include "hosts/arena/rules/game.h"

/* Bodies cannot overlap, so no more than this fit within 3 tiles of a point. */
enum { ARENA_MAX_NEARBY = 72 };

typedef struct arena_nearby {
    int count;
    int bodies[ARENA_MAX_NEARBY];
} arena_nearby;

/* Returns NULL if memory runs out. Destroying NULL is allowed. */
arena_crowd *arena_crowd_create(const arena_map *map, int slots);
void arena_crowd_destroy(arena_crowd *crowd);

/* Call after bodies have moved. */
void arena_crowd_rebuild(arena_game *game);

/* Adds a body that has come to life since the last rebuild. */
void arena_crowd_add(arena_game *game, int body);

/* The bodies whose centres are within `radius`, which is at most 3, of `centre`. */
void arena_crowd_near(const arena_game *game, tai_vec3 centre, float radius, arena_nearby *nearby);

typedef bool arena_wants(const arena_body *body, const void *thing);

/* Of the bodies in reach of a thing at `place` that want it, the nearest; ties are drawn by lot.
 * ARENA_NOBODY if there is none. */
int arena_crowd_claimant(arena_game *game, tai_vec3 place, arena_wants *wants, const void *thing);

#endif
