#include "hosts/teeworlds/net/input.h"

#include <string.h>

enum { FIRE_COUNT_WRAP = 64 };

void tw_input_to_fields(const tw_input *input, int32_t fields[TW_INPUT_FIELDS])
{
    /* The ninja cannot be chosen, and asking for it would void the whole input. */
    const int32_t weapon_key = input->weapon == TW_NINJA ? 0 : (int32_t)input->weapon + 1;
    const int32_t made[TW_INPUT_FIELDS] = {input->direction,
                                           input->aim_x,
                                           input->aim_y,
                                           input->jump,
                                           (int32_t)(input->fire_count % FIRE_COUNT_WRAP),
                                           input->hook,
                                           0, /* player flags */
                                           weapon_key,
                                           0,  /* next weapon */
                                           0}; /* previous weapon */
    memcpy(fields, made, sizeof made);
}
