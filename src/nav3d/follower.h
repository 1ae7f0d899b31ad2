/* The path follower turns one bot's intent into input, a step at a time. */
#ifndef TAI_NAV3D_FOLLOWER_H
#define TAI_NAV3D_FOLLOWER_H

#include "nav3d/corridor.h"

typedef enum nav3d_detour_kind {
    NAV3D_NO_DETOUR,
    NAV3D_TO_SAFETY,
    NAV3D_TO_SWITCH
} nav3d_detour_kind;

/* What lasts from step to step. Zeroed, it is a new life. Times are in seconds of that life. */
typedef struct nav3d_follower {
    float now_s;
    uint32_t steps;
    tai_team team;
    tai_vec3 last_feet;
    tai_vec3 last_wish;
    bool was_swimming; /* when it was last not flying */
    float submerged_s;
    nav3d_corridor corridor; /* it begins with the node that the bot is nearest to */

    struct {
        bool active;
        bool trusted; /* it was begun without a simulation */
        uint32_t link;
        nav3d_move move;
        float held_s;    /* for which it has not moved */
        float refused_s; /* for which no simulation has worked */
    } off_mesh;

    struct {
        nav3d_detour_kind kind;
        int mover;
        uint32_t link; /* that is waiting for the switch */
        float until_s;
        float pressed_s;
        float next_s; /* before which no switch is gone to */
    } detour;

    struct {
        float waited_s;
        float still_s; /* for which the mover has not moved */
        tai_vec3 offset;
        tai_vec3 place; /* where it waits */
    } mover_wait;

    struct {
        float blocked_s;
        uint32_t node; /* that it has been nearest to */
        float lingered_s;
        float hopeless_s;
        float next_s;
        float until_s;
        tai_nav3d_input input;
        /* Retracing a plain link from its very beginning, as the survey did. */
        uint32_t link;
        bool lined_up;
        float retrace_until_s;
    } recovery;

    nav3d_fall fall;

    bool strafe_jumping; /* in a strafe jump */
    tai_vec3 runway_end;
    tai_vec3 anchor;
    float stranded_s; /* for which it has been in a pit, or blocked near `anchor` */
} nav3d_follower;

/* Everything that one step of one follower works with. */
typedef struct nav3d_follow_step {
    nav3d_follower *follower;
    nav3d_sim *sim;
    nav3d_grid *grid;
    nav3d_flood *flood;
    tai_world *world;
    tai_player_id bot;
    const tai_nav3d_body *body;
    tai_intent intent;
    bool grid_complete;

} nav3d_follow_step;

tai_nav3d_input nav3d_follower_step(nav3d_follow_step *step);

/* Call in every frame, with the input of the last step. It adjusts that for what cannot wait until
 * the next: a lift that is leaving, a door that swings, or a push that needs a jump. */
void nav3d_follower_react(const nav3d_sim *sim, const tai_nav3d_body *body, tai_nav3d_input *input);

#endif
