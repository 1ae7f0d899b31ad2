/* Right of way among teammates, who cannot pass through each other. */
#ifndef TAI_NAV3D_TRAFFIC_H
#define TAI_NAV3D_TRAFFIC_H

#include "nav3d/off_mesh.h"

enum { NAV3D_CLAIM_POINTS = 4 };

/* The ground that a bot needs next, as its teammates see it. Zeroed, it claims nothing. */
typedef struct nav3d_claim {
    tai_player_id bot;
    int rank;
    bool exclusive; /* even of those who go the same way */
    tai_vec3 feet, heading;
    tai_vec3 way[NAV3D_CLAIM_POINTS]; /* a line */
    int count;
    const nav3d_volume *teleporter; /* that it is on the point of entering, or NULL */
} nav3d_claim;

typedef struct nav3d_traffic {
    bool lining_up;       /* it has claimed the room for an off-mesh link */
    bool yielding;        /* in this step */
    float yielded_s;      /* for which it has given way */
    float insist_until_s; /* it has given way for too long, and it is now the others' turn */
} nav3d_traffic;

/* Call first in each step, for a bot that is busy with something that it cannot interrupt. */
void tai_nav3d_traffic_hold(const nav3d_off_mesh *off_mesh, const nav3d_follow_step *step);

/* Or else this. It claims the start of the corridor. If a teammate has a better claim to the same
 * ground, it sets `input` and returns true. */
bool tai_nav3d_traffic_give_way(nav3d_traffic *traffic, const nav3d_follow_step *step,
                                tai_nav3d_input *input);

/* Call last in each step. */
void tai_nav3d_traffic_claim_teleporter(const nav3d_off_mesh *off_mesh,
                                        const nav3d_follow_step *step);

/* Is a teleporter just ahead, with someone at its far end or about to be? Arriving would kill a
 * teammate, or in a game without friendly fire leave the two stuck in each other. */
bool tai_nav3d_traffic_exit_is_taken(const nav3d_follow_step *step);

/* The same for a bot that is on a ladder which ends in one. Call it after the claim. */
bool tai_nav3d_traffic_must_hang_on(const nav3d_follow_step *step);

#endif
