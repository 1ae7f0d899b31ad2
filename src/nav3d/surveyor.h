/* The surveyor borrows the game, poses its movers, and writes what a simulated body finds into the
 * grid. A link exists only if such a body has travelled it, so it obeys the game's physics. */
#ifndef TAI_NAV3D_SURVEYOR_H
#define TAI_NAV3D_SURVEYOR_H

#include "nav3d/flood.h"

typedef struct nav3d_surveyor {
    nav3d_sim *sim;
    nav3d_grid *grid;
    nav3d_flood *flood;
    uint8_t *stops; /* where each mover is posed */

    struct {
        uint32_t number, origin, link_count;
    } flooded; /* the search that `flood` holds, if its number is still the same */
} nav3d_surveyor;

/* The first hides bodies, opens the gates, and puts the other movers at their first stops. The
 * second undoes all that, and must come before the game runs again. */
void tai_nav3d_borrow_game(nav3d_surveyor *surveyor);
void tai_nav3d_return_game(nav3d_surveyor *surveyor);

void tai_nav3d_pose_mover(nav3d_surveyor *surveyor, int index, int stop);

/* Poses the movers as a bot at the node would need them. */
void tai_nav3d_pose_for(nav3d_surveyor *surveyor, const nav3d_node *node);

/* A place where a body can be, which may not be a node yet. */
typedef struct nav3d_spot {
    tai_vec3 feet;
    int volume; /* or none */
} nav3d_spot;

/* Where a body that sinks from `from` comes to rest within `depth`: on a floor, afloat or in a
 * volume. False if it finds none of them, or does not fit at `from`. */
bool tai_nav3d_find_spot_below(nav3d_surveyor *surveyor, tai_vec3 from, float depth,
                               nav3d_spot *spot);

/* The same, preferably in the middle of the cell. */
bool tai_nav3d_find_landing(nav3d_surveyor *surveyor, tai_vec3 over, float depth, nav3d_spot *spot);

/* Where a simulation left the body. */
nav3d_spot tai_nav3d_spot_of(nav3d_surveyor *surveyor, const tai_nav3d_body *body);

bool tai_nav3d_spot_hurts(const nav3d_surveyor *surveyor, nav3d_spot spot);

/* The node that stands for the spot, or none. */
uint32_t tai_nav3d_node_of_spot(const nav3d_surveyor *surveyor, nav3d_spot spot);

/* The node that the spot would be. */
nav3d_node tai_nav3d_describe_spot(nav3d_surveyor *surveyor, nav3d_spot spot);

/* The spot's node, added if need be. None if the grid is full. */
uint32_t tai_nav3d_add_spot(nav3d_surveyor *surveyor, nav3d_spot spot);

/* The node where a body that appears at `feet` comes down, or none. */
uint32_t tai_nav3d_add_arrival(nav3d_surveyor *surveyor, tai_vec3 feet, tai_vec3 velocity);

/* Adds a link that takes `seconds`, and charges it for harm and for want of air. None if the grid
 * is full. */
uint32_t tai_nav3d_add_link(nav3d_surveyor *surveyor, uint32_t from, uint32_t to,
                            nav3d_move_def def, float seconds);

/* At rest on the node. */
tai_nav3d_body tai_nav3d_body_on(nav3d_sim *sim, const nav3d_node *node);

#endif
