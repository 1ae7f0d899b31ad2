/* What stops a moving body: walls and other bodies. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_COLLISION_H
#define TAI_HOSTS_TEEWORLDS_MOVE_COLLISION_H

#include "hosts/teeworlds/move/physics.h"

/* Carries the body along its velocity for a tick. A wall takes away the part of the velocity that
 * runs into it, and a death tile sets `dead`. */
void tw_slide(tw_body *body, const tw_map *map);

/* How far a body gets on its way from `from` to `to` before it meets one of the crowd. */
tw_vec tw_stop_at_crowd(tw_vec from, tw_vec to, tw_crowd crowd);

/* The square of the distance from `point` to the nearest part of a line. */
float tw_squared_distance_to_line(tw_vec point, tw_vec from, tw_vec to);

#endif
