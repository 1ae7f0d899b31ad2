/* The player slots. The engine knows nothing of bots, so they take slots from the top, and give
 * way whenever it puts a network client in one. */
#ifndef TAI_HOSTS_QUAKE2_SLOTS_H
#define TAI_HOSTS_QUAKE2_SLOTS_H

#include "hosts/quake2/host.h"

/* Returns the slot, or -1 if none is free or the game refuses. */
int q2_slots_add_bot(q2_host *host, tai_team team, const char *name);

void q2_slots_remove_bot(q2_host *host, int slot);

/* Keeps bots out of the slot for a while, as its client loads the map. */
void q2_slots_reserve(q2_host *host, int slot);

/* Whoever was in the slot has gone. */
void q2_slots_release(q2_host *host, int slot);

/* The game has wiped every player's body for a new map. */
void q2_slots_new_map(q2_host *host);

/* Gives the mod's command for joining a team, as the player in the slot. */
void q2_slots_ask_for_team(q2_host *host, int slot, tai_team team);

/* Brings bots into the map and onto their teams, and seats everyone else. */
void q2_slots_update(q2_host *host);

int q2_slots_free(const q2_host *host);
int q2_slots_count(const q2_host *host, q2_occupant occupant);

/* Is someone in the slot's body, playing for the team that the world has them on? */
bool q2_slots_in_play(const q2_host *host, int slot);

#endif
