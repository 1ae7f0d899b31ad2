/* Reads the game's state, and reports it to the world. */
#ifndef TAI_HOSTS_QUAKE2_FACTS_H
#define TAI_HOSTS_QUAKE2_FACTS_H

#include "hosts/quake2/host.h"

void q2_facts_report(q2_host *host);

/* Is the game showing the scores at the end of a map? Known only while a bot is in it. */
bool q2_in_intermission(const q2_host *host);

#endif
