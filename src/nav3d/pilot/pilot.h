/* The pilot: it turns one bot's intent into input, a step at a time.
 *
 * It follows the core's path, or a detour of its own to a switch or to air. Plain links are
 * simply steered along, with an eye on the footing. Any other is a stunt, which it rehearses and
 * then sees through to the end. */
#ifndef TAI_NAV3D_PILOT_PILOT_H
#define TAI_NAV3D_PILOT_PILOT_H

#include "nav3d/flood.h"
#include "nav3d/pilot/route.h"

typedef enum nav3d_errand { NAV3D_NO_ERRAND, NAV3D_TO_SAFETY, NAV3D_TO_SWITCH } nav3d_errand;

/* What lasts from step to step. Zeroed, it is a new life. Times are in seconds of that life. */
typedef struct nav3d_pilot {
    float now_s;
    uint32_t steps;
    tai_team team;
    tai_vec3 last_feet;
    tai_vec3 last_wish;
    tai_vec3 firm_ground; /* where it last stood safely */
    bool was_swimming;    /* when it was last not flying */
    float submerged_s;
    nav3d_route route; /* it begins with the node that the bot is nearest to */

    struct {
        bool active;
        bool trusted; /* it was not rehearsed */
        uint32_t link;
        nav3d_move move;
        float held_s;    /* for which it has not moved */
        float refused_s; /* for which no rehearsal has worked */
    } stunt;

    struct {
        nav3d_errand errand;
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
    } machine;

    struct {
        float blocked_s;
        uint32_t node; /* that it has been nearest to */
        float lingered_s;
        float hopeless_s;
        float next_s;
        float until_s;
        nav3d_input input;
        /* Retracing a plain link from its very beginning, as the survey did. */
        uint32_t link;
        bool lined_up;
        float retrace_until_s;
    } recovery;

    struct {
        float checked_until_s;
        bool overruled;
        tai_vec3 wish;
    } fall;

    bool bounding; /* in a strafe jump */
    tai_vec3 runway_end;
    tai_vec3 haunt;
    float haunted_s; /* for which it has been trapped, or failed to leave `haunt` */
} nav3d_pilot;

/* Everything that one step of one pilot works with. */
typedef struct nav3d_drive_step {
    nav3d_pilot *pilot;
    nav3d_stage *stage;
    nav3d_chart *chart;
    nav3d_flood *flood;
    tai_world *world;
    tai_player_id bot;
    const nav3d_body *body;
    tai_intent intent;
    bool chart_complete;
    bool learned; /* out: a link's count of failures has changed */
} nav3d_drive_step;

nav3d_input nav3d_pilot_step(nav3d_drive_step *step);

#endif
