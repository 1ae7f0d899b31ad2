/* Navigation, fitted to Quake II's entities, collision and movement commands. */
#ifndef TAI_HOSTS_QUAKE2_NAVIGATION_H
#define TAI_HOSTS_QUAKE2_NAVIGATION_H

#include "base/space.h"
#include "hosts/quake2/api.h"
#include "teamai/shooter.h"

/* From world-space input to view-relative movement commands */

enum { Q2_MAX_COMMANDS = 4 };

/* One frame of a bot's movement. Give each command to ClientThink in turn. */
typedef struct q2_commands {
    q2_usercmd list[Q2_MAX_COMMANDS]; /* with no buttons, unless to shoot a door or a switch */
    int count;
} q2_commands;

q2_commands q2_commands_of(const tai_shooter_input *input, const q2_edict *player);

/* Fills a frame's commands for a player who looks along `view`, and returns how many. */
int q2_commands_for(const tai_nav3d_input *input, const tai_nav3d_body *body, tai_vec3 view,
                    const int16_t delta_angles[3], q2_usercmd commands[Q2_MAX_COMMANDS]);

/* Collision and movement */

typedef struct q2_mover {
    int32_t model; /* if its edict has another, it is gone */
    bool has_leaf, is_laser;
} q2_mover;

typedef struct q2_navigation {
    const q2_engine *engine; /* the engine's own functions */
    const q2_game *game;
    q2_mover movers[Q2_MAX_EDICTS];
    q2_edict *hidden[Q2_MAX_EDICTS];
    int hidden_count;
    bool hiding;
} q2_navigation;

/* Returns the callbacks, which borrow all three. */
tai_nav3d_game q2_navigation_start(q2_navigation *nav, const q2_engine *engine,
                                   const q2_game *game);

/* As the server's settings now have them. Call it for each map. */
tai_nav3d_physics q2_navigation_physics(q2_navigation *nav);

/* Adds what q2_map_describe finds to the shooter's new map. */
void q2_navigation_describe(q2_navigation *nav, tai_shooter *shooter, const char *entities);

/* A living player's body, as far as the movement code knows it. */
tai_shooter_body q2_body_of(const q2_edict *player);

#endif
