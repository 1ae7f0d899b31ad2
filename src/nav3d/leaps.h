/* Surveys drops, jumps, water jumps, and launches from push volumes. */
#ifndef TAI_NAV3D_LEAPS_H
#define TAI_NAV3D_LEAPS_H

#include "nav3d/surveyor.h"

/* False for a node that walks lead away from on all sides, and for one in a teleporter. */
bool tai_nav3d_has_leaps(const nav3d_level *level, const nav3d_node *node);

/* Looks along one of the sixteen compass points for floors and ladders that a leap might reach. */
void tai_nav3d_survey_leaps(nav3d_surveyor *surveyor, uint32_t node, int compass);

/* Tries to leap or be launched straight at a node that the compass points could miss. */
void tai_nav3d_survey_island(nav3d_surveyor *surveyor, uint32_t node, uint32_t island);

/* Enough for a jump from `mark` to reach full speed, or as much as the floor behind it allows. */
uint8_t tai_nav3d_find_run_up(nav3d_sim *sim, tai_vec3 mark, tai_vec3 to);

#endif
