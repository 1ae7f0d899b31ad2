/* Lifts and trains on the way: calling them, waiting for them and riding them. */
#ifndef TAI_NAV3D_LIFTS_H
#define TAI_NAV3D_LIFTS_H

#include "nav3d/errands.h"

typedef struct nav3d_lifts {
    float waited_s;
    tai_vec3 place; /* where the bot waits */
    struct nav3d_ride {
        bool active;
        uint32_t link;
        float elapsed_s;
        float off_deck_s;
        float overhung_s; /* for which part of the body has been over the rim */
        float nudge_s;    /* when to use or shoot the deck, if it has not left */
    } ride;
} nav3d_lifts;

/* If one on the corridor needs attention, sets `input` and returns true. It may instead send the
 * follower on an errand, or blame a link, and either changes the corridor. */
bool tai_nav3d_lifts_tend(nav3d_lifts *lifts, nav3d_errands *errands, const nav3d_follow_step *step,
                          tai_nav3d_input *input);

/* While the bot is riding, sets `input` and returns true. */
bool tai_nav3d_lifts_ride(nav3d_lifts *lifts, nav3d_errands *errands, const nav3d_follow_step *step,
                          tai_nav3d_input *input);

/* Call in every frame, with the input of the last step. It adds a jump for a lift that is leaving,
 * and for a push that needs one. */
void tai_nav3d_lifts_react(const nav3d_sim *sim, const tai_nav3d_body *body,
                           tai_nav3d_input *input);

#endif
