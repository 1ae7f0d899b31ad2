/* What a tank's squad wants of it. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_DUTY_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_DUTY_H

#include "teamai/results.h"

typedef struct tank_duty {
    tai_task_kind task; /* TAI_TASK_NONE: the tank is on its own */
    tai_vec3 post;
    int target; /* or 0 */
    int squad;  /* from 1 */
} tank_duty;

#endif
