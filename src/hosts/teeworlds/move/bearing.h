/* How a pilot stands to its goal: the field that leads there, and whether it is getting nearer. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_BEARING_H
#define TAI_HOSTS_TEEWORLDS_MOVE_BEARING_H

#include "hosts/teeworlds/move/detour.h"
#include "hosts/teeworlds/move/errand.h"

enum { TW_STALL_TICKS = 60 };

/* Each stretch is measured in the field of its time, so that a moving goal does not count. */
typedef struct tw_progress {
    tw_vec last_position;
    float gained; /* since the last time that it was enough */
    int stalled_ticks;
} tw_progress;

/* Start with it zeroed, but for the terrain and the detour. */
typedef struct tw_bearing {
    tw_terrain *terrain;
    tw_field *field;   /* the one last used, or NULL */
    tw_vec field_goal; /* as it was then */
    tw_vec last_goal;
    bool cut_off;    /* no air joins the body to the goal */
    bool goal_moved; /* between the last two bearings */
    bool urgent;     /* the plan was made for something else */
    tw_progress progress;
    tw_detour detour;
    bool on_detour;
    float detour_gain; /* the progress that ends a detour; it doubles with each for one goal */
} tw_bearing;

/* Makes the goal fit to plan for, `elapsed` ticks after the last. Returns a field that leads to it,
 * or NULL while none reaches `position`. */
const tw_field *tw_bearing_take(tw_bearing *bearing, tw_goal *goal, tw_vec position, int elapsed);

/* False if the goal has moved too far from the last bearing's. */
bool tw_bearing_serves(const tw_bearing *bearing, const tw_goal *goal, tw_vec position);

/* Starts a detour when the body has stopped getting nearer, and ends it once it is past that. */
void tw_bearing_watch(tw_bearing *bearing, const tw_errand *errand, const tw_body *body,
                      int last_stand, int elapsed);

/* Forgets any stall, and ends any detour. */
void tw_bearing_start_afresh(tw_bearing *bearing);

#endif
