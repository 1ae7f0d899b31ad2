/* Keeps the level in step with the server's map, mode and tuning. */
#ifndef TAI_HOSTS_TEEWORLDS_LEVEL_SYNC_H
#define TAI_HOSTS_TEEWORLDS_LEVEL_SYNC_H

#include "hosts/teeworlds/admin_notes.h"
#include "hosts/teeworlds/game.h"

/* Takes the next step towards a playable level: a download, or a slice of the survey. Fails for a
 * map or a game type that cannot be played, or with TAI_ERR_MEMORY. */
tai_status tw_level_sync(tw_game *game, const tw_address *address, tw_admin_notes *notes,
                         tai_error *error);

#endif
