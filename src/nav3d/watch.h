/* The watch keeps navigation's own time, and notices what changes on a map while it is played:
 * where the movers are, gates that have opened or shut to stay, and gravity. */
#ifndef TAI_NAV3D_WATCH_H
#define TAI_NAV3D_WATCH_H

#include "nav3d/builder.h"

/* Zeroed, it is at the start of a map. Times are in milliseconds. */
typedef struct nav3d_watch {
    uint32_t frame; /* counted from 1 */
    int unwatched, unserved;
    int calm;             /* for which no new graph is to be asked for */
    float odd_gravity;    /* that every body has had of late in place of the physics'; or 0 */
    int odd_gravity_held; /* and for how long */
} nav3d_watch;

/* Call as each frame begins. */
void tai_nav3d_watch_frame(nav3d_watch *watch, nav3d_builder *builder, int frame_ms);

/* Call for each body that is driven. Returns the gravity that acts on it. */
float tai_nav3d_watch_gravity(nav3d_watch *watch, const tai_nav3d_physics *physics,
                              const tai_nav3d_body *body);

#endif
