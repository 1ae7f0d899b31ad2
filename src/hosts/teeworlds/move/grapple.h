/* Hooking another body, in place of a wall. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_GRAPPLE_H
#define TAI_HOSTS_TEEWORLDS_MOVE_GRAPPLE_H

#include "hosts/teeworlds/move/survey.h"

/* True if the hook holds or could catch the quarry, and `body` can spare it. `throw` then gets the
 * aim. The quarry is as it was `lead` ticks before the body. */
bool tw_grapple_aim(const tw_terrain *terrain, const tw_body *body, const tw_body *quarry, int lead,
                    tw_vec *throw);

/* `keys`, with the hook thrown, held, or released for another throw. */
tw_controls tw_grapple_keys(tw_controls keys, const tw_body *body, tw_vec throw);

#endif
