/* Solid boxes on a plane, and a grid of nodes round them. */
#ifndef TAI_TESTS_SUPPORT_WALLS_H
#define TAI_TESTS_SUPPORT_WALLS_H

#include "teamai/map.h"

enum { MAX_WALLS = 16, FLOOR_SPACING = 100 };

typedef struct wall {
    float left, bottom, right, top;
} wall;

typedef struct wall_list {
    wall boxes[MAX_WALLS];
    int count;
} wall_list;

/* Can a body of this radius go straight from one point to the other? */
bool walls_allow(const wall_list *walls, tai_vec3 from, tai_vec3 to, float radius);

/* For tai_world_def, with a wall_list as `user`. */
bool walls_line_clear(void *user, tai_vec3 from, tai_vec3 to);

/* Nodes from the origin to the given corner, each linked to its eight neighbours where a body can
 * pass at 440 a second. The arrays last until the next call. */
tai_graph_def walls_floor(const wall_list *walls, int width, int height);

#endif
