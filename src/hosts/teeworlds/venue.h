/* Keeps the level in step with the server's map, mode and tuning. */
#ifndef TAI_HOSTS_TEEWORLDS_VENUE_H
#define TAI_HOSTS_TEEWORLDS_VENUE_H

#include "hosts/teeworlds/game.h"
#include "hosts/teeworlds/notes.h"

/* Takes the next step towards a playable level: a download, or a slice of the survey. Fails for a
 * map or a game type that cannot be played, or with TAI_ERR_MEMORY. */
tai_status tw_venue_prepare(tw_game *game, const tw_address *address, tw_notes *notes,
                            tai_error *error);

#endif
