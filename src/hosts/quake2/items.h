/* The map's pick-ups and flags, known by their models. */
#ifndef TAI_HOSTS_QUAKE2_ITEMS_H
#define TAI_HOSTS_QUAKE2_ITEMS_H

#include "hosts/quake2/players.h"

typedef struct q2_item {
    const q2_edict *entity; /* NULL while it has none */
    tai_item_id id;
    int model;
    tai_vec3 position;
} q2_item;

typedef struct q2_flag {
    const q2_edict *entity; /* some games move it, and others hide it and drop a copy */
    tai_vec3 home;
    bool away;
    tai_objective_id id;
} q2_flag;

typedef struct q2_items {
    const q2_host *host;
    const q2_players *players;
    int count;
    q2_item list[Q2_MAX_MAP_ITEMS];
    bool is_known[Q2_MAX_EDICTS]; /* as one of those */
    q2_flag flags[Q2_SIDES];
} q2_items;

/* Forgets those of the last map. */
void q2_items_clear(q2_items *items);

/* Tells the world of every pick-up and flag. Call it once they have dropped to the floor. */
void q2_items_find(q2_items *items);

/* Reports which pick-ups are there, what has been dropped, and where the flags are. */
void q2_items_report(q2_items *items);

#endif
