/* Off-mesh links in play: jumps, drops, ladders, jump pads and teleporters. */
#ifndef TAI_NAV3D_OFF_MESH_H
#define TAI_NAV3D_OFF_MESH_H

#include "nav3d/follow_step.h"

typedef struct nav3d_off_mesh {
    bool active;
    bool trusted; /* it was begun without a simulation */
    uint32_t link;
    nav3d_move move;
    tai_vec3 held_at;
    float held_s;               /* for which the bot has stayed there */
    float refused_s;            /* for which no simulation has worked */
    int refusals;               /* that others have caused since a link was last begun */
    float must_grapple_until_s; /* since there is no other way */
    float balked_s;             /* for which it has lately refused drops that would kill it */
} nav3d_off_mesh;

/* The corridor's link `index` is off-mesh. If the bot is near enough and a simulation from where it
 * is arrives, this begins the link and returns true. */
bool tai_nav3d_off_mesh_begin(nav3d_off_mesh *off_mesh, const nav3d_follow_step *step, int index);

/* Begins the corridor's link `index` unsimulated, for a bot that is on the way already. */
void tai_nav3d_off_mesh_take_up(nav3d_off_mesh *off_mesh, const nav3d_follow_step *step, int index);

/* Ends the active link if it has succeeded or failed. True if it has ended because the bot is held
 * fast. */
bool tai_nav3d_off_mesh_review(nav3d_off_mesh *off_mesh, const nav3d_follow_step *step);

/* While a link is active, sets `input` and returns true. */
bool tai_nav3d_off_mesh_go_on(nav3d_off_mesh *off_mesh, const nav3d_follow_step *step,
                              tai_nav3d_input *input);

#endif
