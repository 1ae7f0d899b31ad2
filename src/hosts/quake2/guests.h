/* Network clients, from connecting to leaving. The engine may give one the slot of a bot, and one
 * that loads for long may find that its slot has been lent to a bot. */
#ifndef TAI_HOSTS_QUAKE2_GUESTS_H
#define TAI_HOSTS_QUAKE2_GUESTS_H

#include "hosts/quake2/host.h"

/* Returns the game's answer. A bot in the slot leaves only if that is yes. */
bool q2_guests_connect(q2_host *host, int slot, char *userinfo);

void q2_guests_note_userinfo(q2_host *host, int slot, const char *userinfo);

/* The engine speaks of a client in the slot, which gets it back if it was lent. False if a bot
 * keeps the slot, because a proxy in front of us never let that client connect. */
bool q2_guests_hear_from(q2_host *host, int slot);

void q2_guests_begin(q2_host *host, int slot);
void q2_guests_disconnect(q2_host *host, int slot);

#endif
