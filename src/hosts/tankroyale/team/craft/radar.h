/* Radar duty. Tanks that hear each other deal the enemies out by rank of id, so that each radar
 * stays on as few as it can. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_RADAR_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_RADAR_H

#include "hosts/tankroyale/team/craft/picture.h"

/* How far the radar should swing from `heading`; it may be more than it can. `target` may be 0. */
float tank_radar_swing(const tank_picture *picture, float heading, int target);

#endif
