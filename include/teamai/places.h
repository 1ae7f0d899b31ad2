/* What the library has worked out about the map from its graph: regions and their names,
 * chokepoints, routes and posts. Without a graph there are none.
 *
 * Each kind counts from 0, and is numbered afresh with every graph. A getter fails with
 * TAI_ERR_ARGUMENT past the last, or for a size that is not set. `viewer` is the team whose words
 * and roster give the names: "our base" for a team, and "red base" for TAI_TEAM_NONE. Nothing here
 * allocates. */
#ifndef TEAMAI_PLACES_H
#define TEAMAI_PLACES_H

#include "teamai/maths.h"
#include "teamai/types.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TAI_NO_REGION = -1, TAI_MAX_REGIONS = 64, TAI_MAX_ROUTES = 4, TAI_MAX_PLACE_NAMES = 64 };

/* About a room, or a few seconds of open ground. */
typedef struct tai_region_info {
    uint32_t size;
    char name[TAI_NAME_SIZE]; /* as a player would say it; neighbours often share one */
    tai_vec3 centre;          /* its most open spot */
    uint32_t node_count;
    float unsensed_enemies; /* how many the viewer expects there, of those whom it cannot sense */
} tai_region_info;

TAI_API tai_status tai_region_get(const tai_world *world, int region, tai_team viewer,
                                  tai_region_info *info);

/* The region of the nearest node; TAI_NO_REGION far off the graph, or on an island of it. */
TAI_API int tai_region_at(const tai_world *world, tai_vec3 point);

/* Can some of the one be seen from some of the other? It is judged from a few spots in each. */
TAI_API bool tai_region_sees(const tai_world *world, int region, int other);

/* Names the region at `position` until the map changes, unless a roster's [map] names it too. It
 * may come before the graph. Fails with TAI_ERR_ARGUMENT or TAI_ERR_FULL. */
TAI_API tai_status tai_place_add(tai_world *world, const char *name, tai_vec3 position,
                                 tai_error *error);

/* A narrow way between two regions. */
typedef struct tai_chokepoint_info {
    uint32_t size;
    tai_vec3 position;
    int regions[2];
} tai_chokepoint_info;

TAI_API tai_status tai_chokepoint_get(const tai_world *world, int index, tai_chokepoint_info *info);

typedef struct tai_route_info {
    uint32_t size;
    char name[TAI_NAME_SIZE]; /* "the top route" */
    float length;             /* its time, divided by that of the quickest */
    int point_count;
    tai_vec3 points[TAI_MAX_REGIONS]; /* where it enters each region after the first */
} tai_route_info;

/* The distinct routes between two regions, the quickest first. Regions that are only a few seconds
 * apart have none. */
TAI_API tai_status tai_route_get(const tai_world *world, int from, int to, int index,
                                 tai_team viewer, tai_route_info *info);

/* Where a guard of an objective stands. */
typedef struct tai_post_info {
    uint32_t size;
    tai_vec3 position;
    tai_vec3 watch; /* a unit vector */
} tai_post_info;

/* The best first. It also fails with TAI_ERR_STALE_ID. */
TAI_API tai_status tai_post_get(const tai_world *world, tai_objective_id objective, int index,
                                tai_post_info *info);

#ifdef __cplusplus
}
#endif

#endif
