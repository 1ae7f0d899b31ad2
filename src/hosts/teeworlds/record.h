/* What a recording needs from Teeworlds beyond what the world has been told. */
#ifndef TAI_HOSTS_TEEWORLDS_RECORD_H
#define TAI_HOSTS_TEEWORLDS_RECORD_H

#include "hosts/teeworlds/game.h"

/* Starts a new map in the game's recording, once the level is open. */
void tw_record_level(const tw_game *game);

#endif
