/* A crossing is all the links that get past one obstacle in the same way: the jumps over one gap,
 * the ways through one door, the rides on one lift.
 *
 * A failure is a strike against its whole crossing, and a success clears the strikes. At the second
 * strike the crossing is convicted: if there is another way, it is closed for a while, and for
 * longer each time. The cache keeps the record. */
#ifndef TAI_NAV3D_CROSSING_H
#define TAI_NAV3D_CROSSING_H

#include "nav3d/flood.h"

enum { NAV3D_SENTENCE_TICK_MS = 10000 };

/* Calls `visit` for each link in the crossing of `link`, that one too. Plain links cross nothing
 * unless they pass a gate, board a mover, or as `sim` finds are now walled off. That may be NULL.
 * It uses the flood as scratch. */
void tai_nav3d_visit_crossing(nav3d_sim *sim, const nav3d_grid *grid, nav3d_flood *flood,
                              uint32_t link, void (*visit)(void *user, uint32_t link), void *user);

/* What keeping the record needs. */
typedef struct nav3d_court {
    nav3d_sim *sim;
    nav3d_grid *grid;
    nav3d_flood *flood;
    tai_world *world;
} nav3d_court;

void tai_nav3d_crossing_failed(nav3d_court court, uint32_t link);
void tai_nav3d_crossing_succeeded(nav3d_court court, uint32_t link);

/* Closes the crossing for a moment, with no mark against it. False if there is no other way. */
bool tai_nav3d_crossing_avoid(nav3d_court court, uint32_t link);

/* Call every NAV3D_SENTENCE_TICK_MS. It opens the crossings that have served their time. */
void tai_nav3d_serve_sentences(nav3d_court court);

/* Call for each new graph, in which all links are open. */
void tai_nav3d_enforce_sentences(nav3d_court court);

#endif
