/* Off-mesh links in play: jumps, drops, ladders, jump pads and teleporters. */
#ifndef TAI_NAV3D_OFF_MESH_H
#define TAI_NAV3D_OFF_MESH_H

#include "nav3d/follow_step.h"

typedef struct nav3d_off_mesh {
    bool active;
    bool trusted; /* it was begun without a simulation */
    uint32_t link;
    nav3d_move move;
    float held_s;    /* for which the bot has not moved */
    float refused_s; /* for which no simulation has worked */
} nav3d_off_mesh;

/* The corridor's link `index` is off-mesh. If the bot is near enough and a simulation from where it
 * is arrives, this begins the link and returns true. */
bool tai_nav3d_off_mesh_begin(nav3d_off_mesh *off_mesh, const nav3d_follow_step *step, int index);

/* For a bot that hangs on a ladder with no link active, as when it has brushed against one. If the
 * corridor goes on by that ladder, this takes up the link and returns true. */
bool tai_nav3d_off_mesh_resume_climb(nav3d_off_mesh *off_mesh, const nav3d_follow_step *step);

/* Otherwise, this climbs toward the corridor's next node, or lets go if that is near below. */
tai_nav3d_input tai_nav3d_off_mesh_leave_ladder(const nav3d_follow_step *step);

/* Ends the active link if it has succeeded or failed. True if it has ended because the bot is held
 * fast. */
bool tai_nav3d_off_mesh_review(nav3d_off_mesh *off_mesh, const nav3d_follow_step *step);

/* While a link is active, sets `input` and returns true. */
bool tai_nav3d_off_mesh_go_on(nav3d_off_mesh *off_mesh, const nav3d_follow_step *step,
                              tai_nav3d_input *input);

/* Is a teleporter just ahead, with someone at its far end? Arriving would kill a teammate, or in
 * a game without friendly fire leave the two stuck in each other. */
bool tai_nav3d_off_mesh_exit_is_taken(const nav3d_follow_step *step);

#endif
