/* From the pilot's world-space input to Quake II's view-relative movement commands. */
#ifndef TAI_HOSTS_QUAKE2_MOVE_CONTROLS_H
#define TAI_HOSTS_QUAKE2_MOVE_CONTROLS_H

#include "hosts/quake2/api.h"
#include "nav3d/game.h"

enum { Q2_MAX_COMMANDS = 4 };

/* Those of pmove.c and p_view.c in id Software's release 3.20, with the server's `sv_gravity`
 * and `sv_airaccelerate`. */
nav3d_physics q2_physics(float gravity, float air_acceleration);

/* Fills a frame's commands for a player who looks along `view`, and returns how many. */
int q2_commands_for(const nav3d_input *input, const nav3d_body *body, tai_vec3 view,
                    const int16_t delta_angles[3], q2_usercmd commands[Q2_MAX_COMMANDS]);

#endif
