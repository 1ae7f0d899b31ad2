/* Minimum-risk movement. The driver keeps a plan for the next turns, and in each turn tries
 * variations of it in the game's own physics, against every wave, wall and tank. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_DRIVER_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_DRIVER_H

#include "hosts/tankroyale/team/craft/news.h"
#include "hosts/tankroyale/team/craft/waves.h"

enum { TANK_LEGS = 3 };

typedef struct tank_leg {
    float course; /* to be driven forward or backward, whichever is the lesser turn */
    bool halt;    /* it only turns */
    int turns;    /* the last leg has no end */
} tank_leg;

typedef struct tank_plan {
    tank_leg legs[TANK_LEGS];
} tank_plan;

typedef struct tank_driver {
    tai_random random;
    tank_plan plan;
    int newest_wave; /* the turn in which it left */
} tank_driver;

tank_steering tank_drive(tank_driver *driver, const tank_tracker *tracker, const tank_waves *waves,
                         const tank_duty *duty);

#endif
