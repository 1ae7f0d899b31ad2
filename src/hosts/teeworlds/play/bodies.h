/* Turns character items, which are often old, into bodies as they are now. */
#ifndef TAI_HOSTS_TEEWORLDS_PLAY_BODIES_H
#define TAI_HOSTS_TEEWORLDS_PLAY_BODIES_H

#include "hosts/teeworlds/move/physics.h"
#include "hosts/teeworlds/net/view.h"

/* One character from snapshot to snapshot. A zeroed track has seen nothing. */
typedef struct tw_track {
    tw_character item;
    tw_body body;
    int32_t tick; /* of `body` */
} tw_track;

/* Brings the track up to `tick` from the latest item. */
void tw_track_update(tw_track *track, const tw_character *item, int32_t tick,
                     const tw_physics *physics);

#endif
