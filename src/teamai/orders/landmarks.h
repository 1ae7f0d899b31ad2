/* Everything on the map that a team has a name for: objectives, the spots that players, the roster
 * or the host have named, and the regions. */
#ifndef TAI_TEAMAI_ORDERS_LANDMARKS_H
#define TAI_TEAMAI_ORDERS_LANDMARKS_H

#include "teamai/team_ai.h"

enum { TAI_MAX_LANDMARKS = 256 };

typedef struct tai_landmark {
    char name[TAI_NAME_SIZE];
    tai_vec3 position;
    tai_objective *objective; /* or NULL */
} tai_landmark;

/* In the order above. No two places share a name. */
typedef struct tai_landmarks {
    tai_landmark list[TAI_MAX_LANDMARKS];
    int count;
} tai_landmarks;

void tai_landmarks_gather(const tai_team_ai *ai, tai_landmarks *landmarks);

/* What the team calls the region at `position`. False, and empty, if that is in none. */
bool tai_landmarks_name_at(const tai_team_ai *ai, tai_vec3 position, char name[TAI_NAME_SIZE]);

/* The floor where the player's line of sight ends. False if the game does not say where she aims.
 */
bool tai_landmarks_aimed_at(const tai_scene *scene, const tai_player *player, tai_vec3 *spot);

#endif
