/* Between the game's view angles and directions. */
#ifndef TAI_HOSTS_QUAKE2_VIEW_H
#define TAI_HOSTS_QUAKE2_VIEW_H

#include "hosts/quake2/api.h"

#define Q2_DEGREE 0.017453293F

/* Of a standing player's muzzle above its origin. */
#define Q2_MUZZLE_HEIGHT 14.0F

static inline tai_vec3 q2_direction_of(q2_angles view)
{
    const float pitch = view.pitch * Q2_DEGREE;
    const float yaw = view.yaw * Q2_DEGREE;
    return tai_vec(cosf(pitch) * cosf(yaw), cosf(pitch) * sinf(yaw), -sinf(pitch));
}

static inline tai_vec3 q2_facing(const q2_edict *player)
{
    const q2_player_state *state = &player->client->state;
    /* The game sets both as it moves a client. A library's own bots may move by other code. */
    return q2_direction_of(state->move.gravity != 0 ? state->view_angles : player->state.angles);
}

static inline bool q2_is_crouching(const q2_edict *player)
{
    return (player->client->state.move.flags & Q2_PMF_DUCKED) != 0;
}

#endif
