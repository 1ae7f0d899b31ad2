/* The path follower turns one bot's intent into input, a step at a time. */
#ifndef TAI_NAV3D_FOLLOWER_H
#define TAI_NAV3D_FOLLOWER_H

#include "nav3d/bypass.h"
#include "nav3d/gates.h"
#include "nav3d/ladders.h"
#include "nav3d/lifts.h"
#include "nav3d/recovery.h"
#include "nav3d/refuge.h"
#include "nav3d/strafe.h"
#include "nav3d/traffic.h"

/* What lasts from step to step. Zeroed, it is a new life. */
typedef struct nav3d_follower {
    uint32_t steps;
    tai_team team;
    bool carrying;
    tai_vec3 last_feet, last_wish;
    bool was_swimming; /* when it was last not flying */
    nav3d_corridor corridor;
    nav3d_fall fall;
    nav3d_refuge refuge;
    nav3d_errands errands;
    nav3d_gates gates;
    nav3d_lifts lifts;
    nav3d_off_mesh off_mesh;
    nav3d_recovery recovery;
    nav3d_strafe strafe;
    nav3d_traffic traffic;
    nav3d_bypass bypass;
    nav3d_ladders ladders;
} nav3d_follower;

/* The first part of `step` is filled in. */
tai_nav3d_input tai_nav3d_follower_step(nav3d_follower *follower, nav3d_follow_step *step);

#endif
