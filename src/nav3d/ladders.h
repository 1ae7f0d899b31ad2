/* Ladder volumes catch whoever touches them in the air, and then no steering works as it should. */
#ifndef TAI_NAV3D_LADDERS_H
#define TAI_NAV3D_LADDERS_H

#include "nav3d/off_mesh.h"

typedef struct nav3d_ladders {
    float hung_s; /* for which the bot has been on one that it is not meant to climb */
} nav3d_ladders;

/* Call in each step, with the input that was decided on. If the bot hangs on a ladder by chance,
 * this takes up a link along it, or replaces the input with one that gets the bot off. */
void tai_nav3d_ladders_tend(nav3d_ladders *ladders, nav3d_off_mesh *off_mesh,
                            const nav3d_follow_step *step, tai_nav3d_input *input);

#endif
