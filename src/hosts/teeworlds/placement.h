/* Gets each client onto its team. The server puts a newcomer on the smaller team, and one that
 * balances teams ignores any request that would make a team two larger than the other. */
#ifndef TAI_HOSTS_TEEWORLDS_PLACEMENT_H
#define TAI_HOSTS_TEEWORLDS_PLACEMENT_H

#include "hosts/teeworlds/admin_notes.h"
#include "hosts/teeworlds/crew.h"

/* Lets one waiting client enter `map`, by choice one that will land on its own team. */
void tw_admit_next(tw_crew *crew, const tw_map_offer *map);

/* Asks to move clients that are on the wrong team. A bot that the server has moved from one team
 * to the other stays there. The crew must have a lead. */
void tw_place_crew(tw_crew *crew, tai_world *world, uint64_t game_ms, tw_admin_notes *notes);

#endif
