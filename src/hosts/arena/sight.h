/* Straight lines against a map's walls. */
#ifndef TAI_HOSTS_ARENA_SIGHT_H
#define TAI_HOSTS_ARENA_SIGHT_H

#include "hosts/arena/map.h"

/* True if no wall lies between two points. Any points will do: outside the map all is wall. */
bool arena_line_clear(const arena_map *map, tai_vec3 from, tai_vec3 to);

/* How far a ray goes from a point on the floor, along a unit vector, before a wall or `range`. */
float arena_wall_distance(const arena_map *map, tai_vec3 from, tai_vec3 direction, float range);

#endif
