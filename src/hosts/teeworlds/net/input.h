/* What a player does in one tick. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_INPUT_H
#define TAI_HOSTS_TEEWORLDS_NET_INPUT_H

#include "hosts/teeworlds/net/protocol.h"

#include <stdbool.h>
#include <stdint.h>

enum { TW_INPUT_FIELDS = 10 };

typedef struct tw_input {
    int direction; /* -1, 0 or 1 */
    int32_t aim_x, aim_y;
    bool jump;
    bool hook;
    unsigned fire_count; /* presses and releases so far: odd while the key is held */
    tw_weapon weapon;
} tw_input;

/* The fields of the game's own input, in their order. */
void tw_input_to_fields(const tw_input *input, int32_t fields[TW_INPUT_FIELDS]);

#endif
