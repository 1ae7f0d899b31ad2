/* Tells the world how the game stands. */
#ifndef TAI_HOSTS_HALFLIFE_FACTS_H
#define TAI_HOSTS_HALFLIFE_FACTS_H

#include "hosts/halflife/host.h"

void hl_facts_report(hl_host *host);

#endif
