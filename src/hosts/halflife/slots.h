/* Who is in each of the server's player slots, and the coming and going of our bots. */
#ifndef TAI_HOSTS_HALFLIFE_SLOTS_H
#define TAI_HOSTS_HALFLIFE_SLOTS_H

#include "hosts/halflife/host.h"

/* The engine's news of a client. Either may be given HL_NO_SLOT. */
void hl_slots_entered(hl_host *host, int slot);
void hl_slots_left(hl_host *host, int slot);

void hl_slots_told_team(hl_slot *slot, hl_word name);

/* Seats newcomers, among them other plug-ins' bots, and follows changes of team. */
void hl_slots_update(hl_host *host);

/* How many more bots fit, with one slot kept for a human. Below 0 if one must go. */
int hl_slots_free(const hl_host *host);

bool hl_slots_have_humans(const hl_host *host);

/* Returns the slot, or HL_NO_SLOT if the engine or the mod refuses. */
int hl_slots_add_bot(hl_host *host, tai_team team, const char *name);

void hl_slots_remove_bot(hl_host *host, int slot);

#endif
