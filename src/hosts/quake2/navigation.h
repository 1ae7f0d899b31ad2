/* The shared 3D navigation, fitted to Quake II's entities, collision and movement commands. */
#ifndef TAI_HOSTS_QUAKE2_NAVIGATION_H
#define TAI_HOSTS_QUAKE2_NAVIGATION_H

#include "hosts/quake2/api.h"
#include "nav3d/nav3d.h"

/* From world-space input to view-relative movement commands */

enum { Q2_MAX_COMMANDS = 4 };

/* Those of pmove.c and p_view.c in id Software's release 3.20, with the server's `sv_gravity`
 * and `sv_airaccelerate`. */
nav3d_physics q2_physics(float gravity, float air_acceleration);

/* Fills a frame's commands for a player who looks along `view`, and returns how many. */
int q2_commands_for(const nav3d_input *input, const nav3d_body *body, tai_vec3 view,
                    const int16_t delta_angles[3], q2_usercmd commands[Q2_MAX_COMMANDS]);

/* A map's spawns, triggers, doors, lifts and buttons, read from its entity text as the stock game
 * reads it (g_func.c, g_trigger.c and g_misc.c in id Software's release 3.20) */

typedef struct q2_mover_entity {
    q2_edict *edict;
    int32_t model;   /* if the edict has another, the mover is gone */
    tai_vec3 origin; /* at offset zero */
} q2_mover_entity;

typedef struct q2_features {
    nav3d_level level;
    q2_mover_entity movers[NAV3D_MAX_MOVERS];
} q2_features;

/* The game has just spawned `entities`. What does not fit the level's limits is left out. */
void q2_features_read(q2_features *features, const q2_engine *engine, const q2_game *game,
                      const char *entities);

/* Navigating */

enum { Q2_SURVEY_EFFORT = 1500 }; /* what a frame can spare */

typedef struct q2_navigation q2_navigation;

typedef struct q2_navigation_def {
    const q2_engine *engine; /* borrowed: the engine's own functions */
    const q2_game *game;     /* borrowed */
    const char *entities;    /* the text that the game has just spawned */
    nav3d_def shared;        /* all except `physics`, `game` and `level` */
} q2_navigation_def;

/* Call right after the game's SpawnEntities and tai_world_set_map. Fails with TAI_ERR_MEMORY. */
tai_status q2_navigation_create(const q2_navigation_def *def, q2_navigation **navigation,
                                tai_error *error);

/* NULL is allowed. */
void q2_navigation_destroy(q2_navigation *navigation);

/* For nav3d_work, nav3d_progress_of, nav3d_forget and nav3d_path_ahead. Slot 0 is edict 1. */
nav3d *q2_navigation_shared(const q2_navigation *navigation);

/* One frame of a bot's movement. Give each command to ClientThink in turn. */
typedef struct q2_commands {
    q2_usercmd list[Q2_MAX_COMMANDS]; /* with no buttons, unless to shoot a door or a switch */
    int count;
    bool view_taken; /* the view is not the one asked for, so hold fire */
    bool stranded;   /* send `kill` */
} q2_commands;

/* Call after tai_world_step for each living bot. `aim` is the unit vector to look along. */
q2_commands q2_navigation_drive(q2_navigation *navigation, const q2_edict *player,
                                tai_player_id bot, tai_vec3 aim);

#endif
