/* The plan of a generated map: a lattice of rooms, and which neighbours are walled off.
 *
 * The plan looks the same from either end. No one opening separates any two rooms, so there are
 * no dead ends, and at least two routes lead everywhere. */
#ifndef TAI_HOSTS_ARENA_GENERATOR_FLOOR_PLAN_H
#define TAI_HOSTS_ARENA_GENERATOR_FLOOR_PLAN_H

#include "teamai/teamai.h"

enum { ARENA_PLAN_MAX_SIDE = 99 };

typedef enum arena_wall_side { ARENA_EAST, ARENA_SOUTH, ARENA_WALL_SIDES } arena_wall_side;

/* The tiles that a column or row of rooms covers. The length is odd, so it has a middle. */
typedef struct arena_span {
    int start, length;
} arena_span;

typedef struct arena_floor_plan {
    int width, height; /* in tiles, the outer wall included */
    int wall_thickness;
    bool rotated; /* blue's half is red's turned half round, and not its reflection */
    int column_count, row_count; /* both odd */
    arena_span columns[ARENA_PLAN_MAX_SIDE], rows[ARENA_PLAN_MAX_SIDE];
    bool closed[ARENA_PLAN_MAX_SIDE][ARENA_PLAN_MAX_SIDE][ARENA_WALL_SIDES]; /* column, row */
} arena_floor_plan;

/* The area grows in proportion to `team_size`, from 1 to TAI_MAX_TEAM_SIZE. */
void arena_floor_plan_draw(arena_floor_plan *plan, int team_size, tai_random *random);

/* From `least` to `most`, both included. */
static inline int arena_roll(tai_random *random, int least, int most)
{
    return least + (int)tai_random_below(random, (uint32_t)(most - least + 1));
}

#endif
