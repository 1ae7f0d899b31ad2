/* Who is in each of the server's player slots, and the coming and going of our bots. */
#ifndef TAI_HOSTS_HALFLIFE_SLOTS_H
#define TAI_HOSTS_HALFLIFE_SLOTS_H

#include "hosts/halflife/host.h"

/* The engine's news of a client: it has asked the game to accept it, it has entered the map, and
 * it has gone. Each may be given HL_NO_SLOT. */
void hl_slots_asked(hl_host *host, int slot);
void hl_slots_entered(hl_host *host, int slot);
void hl_slots_left(hl_host *host, int slot);

/* The bots are gone. Humans keep their slots and their teams while they load the next map. */
void hl_slots_end_map(hl_host *host);

/* Finds clients that have connected, or given up, without entering. */
void hl_slots_notice_clients(hl_host *host);

void hl_slots_told_team(hl_slot *slot, hl_word name);

/* Seats newcomers, among them other plug-ins' bots, and follows changes of team. */
void hl_slots_update(hl_host *host);

/* How many more bots fit, with slots kept for humans. Below 0 if one must go. */
int hl_slots_free(const hl_host *host);

bool hl_slots_bot_must_go(const hl_host *host);
bool hl_slots_have_humans(const hl_host *host);

/* Returns the slot, or HL_NO_SLOT if the engine or the mod refuses. */
int hl_slots_add_bot(hl_host *host, tai_team team, const char *name);

void hl_slots_remove_bot(hl_host *host, int slot);

#endif
