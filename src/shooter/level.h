/* The map that is being played: its measures and navigation, and what stands in it. Each thing is
 * described here once, and passed on to both the world and the survey. */
#ifndef TAI_SHOOTER_LEVEL_H
#define TAI_SHOOTER_LEVEL_H

#include "shooter/admin.h"
#include "shooter/allowance.h"
#include "teamai/shooter.h"

typedef struct tai_charger {
    tai_item_id id;
    tai_box box; /* in the world's axes */
} tai_charger;

typedef enum tai_survey_state {
    TAI_SURVEY_NOT_BEGUN,
    TAI_SURVEY_QUIET,     /* the cache is being read */
    TAI_SURVEY_ANNOUNCED, /* the map is being surveyed, and the admin has been told */
    TAI_SURVEY_COMPLETE
} tai_survey_state;

/* Set the first three, and zero the rest. */
typedef struct tai_level {
    tai_world *world;
    const tai_shooter_def *game;
    tai_admin *admin;

    tai_nav3d_physics physics;
    tai_nav3d *nav; /* NULL while there is no map */
    tai_survey_state survey;
    tai_allowance allowance;
    bool has_spawn;
    tai_charger chargers[TAI_MAX_CHARGERS];
    int charger_count;
} tai_level;

static inline tai_vec3 tai_level_to_world(const tai_level *level, tai_vec3 v)
{
    return tai_nav3d_to_world(level->game->game->up, v);
}

static inline tai_vec3 tai_level_from_world(const tai_level *level, tai_vec3 v)
{
    return tai_nav3d_from_world(level->game->game->up, v);
}

/* Starts navigation on the world's map, in place of any before. Fails as tai_nav3d_create does. */
tai_status tai_level_open(tai_level *level, const tai_nav3d_physics *physics, tai_error *error);
void tai_level_close(tai_level *level);

/* These are the public calls of the same names. */
tai_status tai_level_add_entity(tai_level *level, const tai_nav3d_entity *entity, tai_error *error);
tai_status tai_level_add_objective(tai_level *level, const tai_objective_def *def,
                                   tai_objective_id *id, tai_error *error);
tai_status tai_level_add_item(tai_level *level, const tai_item_def *def, tai_item_id *id,
                              tai_error *error);
tai_status tai_level_add_charger(tai_level *level, const tai_item_def *def, const tai_box *box,
                                 tai_item_id *id, tai_error *error);
void tai_level_survey(tai_level *level, uint32_t effort);
void tai_level_survey_in_frame(tai_level *level, uint32_t frame_us);

/* The rest is in the world's axes. */

/* Does nothing hide `to` from `from`? */
bool tai_level_sees(const tai_level *level, tai_vec3 from, tai_vec3 to);

/* A charger within reach of this player that has something to give it, or NULL. */
const tai_charger *tai_level_charger_for(const tai_level *level, const tai_player_facts *player);

#endif
