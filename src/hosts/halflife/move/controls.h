/* Turns a pilot's input into the keys and view of a Half-Life player. */
#ifndef TAI_HOSTS_HALFLIFE_MOVE_CONTROLS_H
#define TAI_HOSTS_HALFLIFE_MOVE_CONTROLS_H

#include "hosts/halflife/abi.h"
#include "nav3d/game.h"

typedef struct hl_controls {
    hl_angles view;
    float forward, side, up;
    int buttons;
} hl_controls;

/* `look` is where the view points, and `speed` the fastest that the player can now run. */
hl_controls hl_controls_for(const nav3d_input *input, const hl_edict *player, tai_vec3 look,
                            float speed);

#endif
