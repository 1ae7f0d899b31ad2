/* Keeps a bot on the route that the core has chosen.
 *
 * The core's route runs from floor to floor, and a body that touched each of its points would be
 * slow. So a pilot flies by the goal's flow field for as long as that goes the same way as the
 * route. Where the two part, it is sent to a waypoint on the route instead. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_ROUTE_H
#define TAI_HOSTS_TEEWORLDS_MOVE_ROUTE_H

#include "hosts/teeworlds/move/terrain.h"

enum { TW_ROUTE_POINTS = 72 };

typedef struct tw_route {
    tw_vec start; /* where the body is */
    tw_vec goal;
    int count;
    tw_vec points[TW_ROUTE_POINTS]; /* nearest first; they may stop short of the goal */
} tw_route;

/* The point of the route to make for. False if making for the goal keeps to the route. */
bool tw_route_waypoint(tw_terrain *terrain, const tw_route *route, tw_vec *waypoint);

#endif
