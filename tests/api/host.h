/* A host that calls the public API in any order, and what must hold whatever it does. */
#ifndef TAI_TESTS_API_HOST_H
#define TAI_TESTS_API_HOST_H

#include "teamai/teamai.h"

enum { MOST_PLAYERS = 14, MOST_OBJECTIVES = 8, MOST_ITEMS = 8 };

typedef struct host_state {
    tai_world *world;
    tai_recorder *recorder; /* or NULL */
    tai_world_def def;
    const char *mode, *strategy; /* those that it mostly plays */
    tai_roster *rosters[TAI_MAX_TEAMS];
    long allocations; /* so far */
    long blocks;      /* not yet freed */
    bool short_of_memory;
    uint64_t digest; /* of all that the world has said and meant to do */
    long moves;      /* how often a bot has meant to move */
} host_state;

extern host_state host;

/* calls.c */

/* Makes a world of a random shape, with a map and some players. */
void host_open(const char *mode, const char *strategy);
void host_close(void);

/* Makes one call, or the few that belong together. */
void host_call_something(void);

/* checks.c */

/* Forgets the ids of the last world. */
void checks_begin(void);

/* Reads all that can be read, and checks it. */
void check_world(void);

void check_event(const tai_event *event);

/* It must end within `size` bytes, and be one line of UTF-8. */
void check_text(const char *text, size_t size);

/* An id of any kind that has been seen, and may be stale by now. */
uint32_t any_id_seen(void);

#endif
