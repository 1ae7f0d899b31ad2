/* The shared 3D navigation, fitted to Quake II's entities, collision and movement commands. */
#ifndef TAI_HOSTS_QUAKE2_NAVIGATION_H
#define TAI_HOSTS_QUAKE2_NAVIGATION_H

#include "base/space.h"
#include "hosts/quake2/api.h"
#include "teamai/nav3d.h"

/* From world-space input to view-relative movement commands */

enum { Q2_MAX_COMMANDS = 4 };

/* Fills a frame's commands for a player who looks along `view`, and returns how many. */
int q2_commands_for(const tai_nav3d_input *input, const tai_nav3d_body *body, tai_vec3 view,
                    const int16_t delta_angles[3], q2_usercmd commands[Q2_MAX_COMMANDS]);

/* A map's spawns, triggers, doors, lifts and buttons, read from its entity text as the stock game
 * reads it (g_func.c, g_trigger.c and g_misc.c in id Software's release 3.20) */

typedef struct q2_map {
    const q2_engine *engine; /* the engine's own functions */
    const q2_game *game;
    const char *entities; /* the text that the game has just spawned */
} q2_map;

typedef void (*q2_entity_taker)(void *user, const tai_nav3d_entity *entity);

void q2_map_describe(const q2_map *map, q2_entity_taker take, void *user);

/* Navigating */

enum { Q2_SURVEY_EFFORT = 1500 }; /* what a frame can spare */

typedef struct q2_navigation q2_navigation;

typedef struct q2_navigation_def {
    const q2_engine *engine; /* borrowed: the engine's own functions */
    const q2_game *game;     /* borrowed */
    const char *entities;    /* the text that the game has just spawned */
    tai_nav3d_def shared;    /* all except `physics` and `game` */
} q2_navigation_def;

/* Call right after the game's SpawnEntities and tai_world_set_map. Fails as tai_nav3d_create does.
 */
tai_status q2_navigation_create(const q2_navigation_def *def, q2_navigation **navigation,
                                tai_error *error);

/* NULL is allowed. */
void q2_navigation_destroy(q2_navigation *navigation);

/* For the calls that are not made here. */
tai_nav3d *q2_navigation_shared(const q2_navigation *navigation);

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
