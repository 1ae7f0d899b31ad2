/* Tells the admin, in one message, if the profile does not fit the mod: what was seen, and what to
 * write. */
#ifndef TAI_HOSTS_QUAKE2_DIAGNOSIS_H
#define TAI_HOSTS_QUAKE2_DIAGNOSIS_H

#include "hosts/quake2/players.h"

/* It starts zeroed, and lasts as long as the library is loaded. */
typedef struct q2_diagnosis {
    uint32_t watched_ms; /* with bots in the game */
} q2_diagnosis;

/* Call it in every step, after the players have been reported. */
void q2_diagnosis_step(q2_diagnosis *diagnosis, const q2_players *players);

#endif
