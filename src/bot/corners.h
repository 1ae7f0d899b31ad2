/* Where to aim before there is anyone to aim at: the corner at which an enemy would first show. */
#ifndef TAI_BOT_CORNERS_H
#define TAI_BOT_CORNERS_H

#include "bot/movement.h"

/* Each gives a point at the height of the bot's eye above the floor there. */

/* For an enemy who comes from `there` by the quickest way. */
tai_vec3 tai_corner_toward(const tai_agent *self, tai_vec3 there);

/* For one who waits along the path that the bot is on. */
tai_vec3 tai_corner_ahead(const tai_movement *move);

#endif
