/* A player's stance and view. */
#ifndef TAI_HOSTS_QUAKE2_VIEW_H
#define TAI_HOSTS_QUAKE2_VIEW_H

#include "common/view.h"
#include "hosts/quake2/api.h"

/* Of a standing player's muzzle above its origin. */
#define Q2_MUZZLE_HEIGHT 14.0F

static inline tai_vec3 q2_facing(const q2_edict *player)
{
    const q2_player_state *state = &player->client->state;
    /* The game sets both as it moves a client. A library's own bots may move by other code. */
    const q2_angles view = state->move.gravity != 0 ? state->view_angles : player->state.angles;
    return view_direction(view.pitch, view.yaw);
}

static inline bool q2_is_crouching(const q2_edict *player)
{
    return (player->client->state.move.flags & Q2_PMF_DUCKED) != 0;
}

#endif
