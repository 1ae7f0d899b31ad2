/* A player's state and the movement code, in whichever of the two layouts the game has: that of API
 * 3, or the wider one of q2pro's API 3302. */
#ifndef TAI_HOSTS_QUAKE2_LAYOUT_H
#define TAI_HOSTS_QUAKE2_LAYOUT_H

#include "hosts/quake2/api.h"

#include <stdbool.h>

/* For the one game that is loaded. False for a version that is neither. At first it is API 3. */
bool q2_layout_choose(int32_t api_version);

/* Its `time` is in the game's own unit. */
q2_wide_move_state q2_move_state_of(const q2_edict *player);

typedef struct q2_sight {
    q2_angles view_angles, kick_angles;
    int gun_model, gun_frame;
    float fov;
} q2_sight;

q2_sight q2_sight_of(const q2_edict *player);

/* The first Q2_MAX_STATS are in both layouts. */
int16_t *q2_stats_of(const q2_edict *player);

/* 0 for one that the game does not have. */
int q2_stat(const q2_edict *player, int index);

typedef struct q2_move {
    q2_wide_move_state state;
    bool snap_initial; /* the state was changed from outside */
    int water_type, water_level;
} q2_move;

/* Has the engine move a player's box, which passes through `self`, by one command. */
void q2_layout_move(const q2_engine *engine, const q2_edict *self, q2_usercmd command,
                    q2_move *move);

#endif
