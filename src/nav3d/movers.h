/* Doors, lifts and trains on the way: opening them, waiting for them and riding them. */
#ifndef TAI_NAV3D_MOVERS_H
#define TAI_NAV3D_MOVERS_H

#include "nav3d/detour.h"

typedef struct nav3d_movers {
    float waited_s;
    tai_vec3 place;  /* where the bot waits */
    tai_vec3 offset; /* of the mover that it watches, when it last looked */
    float still_s;   /* for which that has not moved */
    struct nav3d_ride {
        bool active;
        uint32_t link;
        float elapsed_s;
        float off_deck_s;
    } ride;
} nav3d_movers;

/* If a mover on the corridor needs attention, sets `input` and returns true. It may instead send
 * the follower on a detour, or blame a link, and either changes the corridor. */
bool tai_nav3d_movers_tend(nav3d_movers *movers, nav3d_detour *detour,
                           const nav3d_follow_step *step, tai_nav3d_input *input);

/* While the bot is riding, sets `input` and returns true. */
bool tai_nav3d_movers_ride(nav3d_movers *movers, nav3d_detour *detour,
                           const nav3d_follow_step *step, tai_nav3d_input *input);

/* Call in every frame, with the input of the last step. It adjusts that for what cannot wait until
 * the next: a lift that is leaving, a door that swings, or a push that needs a jump. */
void tai_nav3d_movers_react(const nav3d_sim *sim, const tai_nav3d_body *body,
                            tai_nav3d_input *input);

#endif
