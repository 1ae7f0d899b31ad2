/* A candidate for an off-mesh link. It is kept only if it saves time over the ways already known,
 * which keeps their number small. */
#ifndef TAI_NAV3D_CANDIDATE_H
#define TAI_NAV3D_CANDIDATE_H

#include "nav3d/surveyor.h"

typedef struct nav3d_candidate {
    nav3d_surveyor *surveyor;
    uint32_t from;
    nav3d_spot spot;
    nav3d_node start, end;
    float known_s; /* by the best way on the grid; infinite if that is far longer */
} nav3d_candidate;

/* False if a move that takes `least_s` would not be worth having. */
bool tai_nav3d_begin_candidate(nav3d_candidate *candidate, nav3d_surveyor *surveyor, uint32_t from,
                               nav3d_spot spot, float least_s);

/* Simulates the move, and links the two if it is worth having. True if it works. */
bool tai_nav3d_try_candidate(const nav3d_candidate *candidate, nav3d_move_def def);

/* Does that link of the grid work, with the physics as they are now? */
bool tai_nav3d_link_still_works(nav3d_surveyor *surveyor, const nav3d_link *link);

#endif
