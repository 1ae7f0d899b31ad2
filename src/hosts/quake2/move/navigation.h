/* The shared 3D navigation, fitted to Quake II's entities, collision and movement commands. */
#ifndef TAI_HOSTS_QUAKE2_MOVE_NAVIGATION_H
#define TAI_HOSTS_QUAKE2_MOVE_NAVIGATION_H

#include "hosts/quake2/move/controls.h"
#include "nav3d/nav3d.h"

enum { Q2_SURVEY_EFFORT = 1500 }; /* what a frame can spare */

typedef struct q2_navigation q2_navigation;

typedef struct q2_navigation_def {
    const q2_engine *engine; /* borrowed: the engine's own functions */
    const q2_game *game;     /* borrowed */
    const char *entities;    /* the text that the game has just spawned */
    nav3d_def shared;        /* but for `physics`, `game` and `level` */
} q2_navigation_def;

/* Call right after the game's SpawnEntities and tai_world_set_map. Fails with TAI_ERR_MEMORY. */
tai_status q2_navigation_create(const q2_navigation_def *def, q2_navigation **navigation,
                                tai_error *error);

/* NULL is allowed. */
void q2_navigation_destroy(q2_navigation *navigation);

/* For nav3d_work, nav3d_progress_of, nav3d_forget and nav3d_path_ahead. Seat 0 is edict 1. */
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
