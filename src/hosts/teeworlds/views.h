/* One picture of the game, merged from the views of all our clients. Each is shown only what is
 * near it, and only its own health. */
#ifndef TAI_HOSTS_TEEWORLDS_VIEWS_H
#define TAI_HOSTS_TEEWORLDS_VIEWS_H

#include "hosts/teeworlds/lobby.h"
#include "hosts/teeworlds/play/picture.h"

/* Redraws the picture for `tick`, the newest in any view. The crew must have a lead. */
void tw_picture_update(tw_picture *picture, const tw_crew *crew, const tw_lobby *lobby,
                       int32_t tick, const tw_physics *physics);

void tw_picture_note_kill(tw_picture *picture, int victim);

/* True if the seat's view is recent enough to be part of the picture. */
bool tw_picture_uses(const tw_picture *picture, const tw_seat *seat);

/* The seat's own character, or NULL while it has none in the picture. */
const tw_track *tw_picture_own(const tw_picture *picture, const tw_seat *seat);

#endif
