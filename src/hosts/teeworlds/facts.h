/* Reports the picture to the core. */
#ifndef TAI_HOSTS_TEEWORLDS_FACTS_H
#define TAI_HOSTS_TEEWORLDS_FACTS_H

#include "hosts/teeworlds/game.h"

/* `elapsed_ticks` have passed since the last report. The crew must have a lead. */
void tw_report_facts(tw_game *game, int elapsed_ticks);

#endif
