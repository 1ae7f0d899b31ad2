/* Tells the world of each player's body, and of the scores and the clock. */
#ifndef TAI_HOSTS_QUAKE2_FACTS_H
#define TAI_HOSTS_QUAKE2_FACTS_H

#include "hosts/quake2/players.h"

void q2_facts_report_bodies(q2_players *players);
void q2_facts_report_match(const q2_players *players);

#endif
