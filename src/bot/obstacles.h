/* Stepping aside: for a teammate, round a body, or out of whatever has the bot stuck. */
#ifndef TAI_BOT_OBSTACLES_H
#define TAI_BOT_OBSTACLES_H

#include "bot/scene.h"

struct tai_bot;

/* Starts watching for progress afresh. */
void tai_obstacles_reset(struct tai_bot *bot);

/* For a bot under way. A halt gets a sidestep; 3 s without gaining ground, another path; and
 * 9 s, the goal given up. */
void tai_obstacles_overcome(struct tai_bot *bot);

/* For a bot at rest: moves out of the way of a teammate who is coming through. */
void tai_obstacles_make_way(struct tai_bot *bot);

/* `waypoint`, or a point beside it if a teammate is coming the other way: all keep to one side. */
tai_vec3 tai_obstacles_pass(const struct tai_bot *bot, tai_vec3 waypoint);

/* Leaves the path for a short walk in `direction`. False if the floor does not allow it. */
bool tai_obstacles_sidestep(struct tai_bot *bot, tai_vec3 direction, float distance);

#endif
