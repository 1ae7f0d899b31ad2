/* The slow, sure way to a goal: walks and proven leaps from stand to stand. A pilot takes it where
 * the field leads somewhere that the body cannot go. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_DETOUR_H
#define TAI_HOSTS_TEEWORLDS_MOVE_DETOUR_H

#include "hosts/teeworlds/move/field.h"
#include "hosts/teeworlds/move/stands.h"

typedef struct tw_waymark {
    float seconds; /* from the start of the route */
    int way_in;    /* the link by which the search came */
    int way_on;    /* for a stand on the route, the link to take */
} tw_waymark;

typedef struct tw_detour {
    const tw_stands *stands;
    tw_waymark *marks; /* for each stand */
    tw_frontier frontier;
    int end;      /* the route's last stand */
    int take_off; /* the stand at which the present walk ends */
    /* The leap in progress. */
    tw_controls controls[TW_LEAP_MAX_TICKS];
    int leap_tick, leap_length;
    int landing;
} tw_detour;

typedef enum tw_advice {
    TW_ADVICE_WALK, /* go to `take_off` and stop there */
    TW_ADVICE_LEAP, /* use the controls from `leap_tick` on */
    TW_ADVICE_NONE  /* the stands lead no nearer */
} tw_advice;

/* False if out of memory; free the detour in either case. */
bool tw_detour_init(tw_detour *detour, const tw_stands *stands);
void tw_detour_free(tw_detour *detour);

/* Begins a detour. A body in the air first goes back to `last_stand`, if there is one. */
void tw_detour_begin(tw_detour *detour, int last_stand);

/* Has the route found again, once any leap is over. */
void tw_detour_forget_route(tw_detour *detour);

/* What to do next on the way to the field's goal, `elapsed` ticks after the last advice. */
tw_advice tw_detour_advise(tw_detour *detour, const tw_field *field, const tw_body *body,
                           int elapsed);

#endif
