/* A leap is a short script of keys that takes a body from rest on one floor to rest on another:
 * a drop, a jump, or a series of swings. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_LEAP_H
#define TAI_HOSTS_TEEWORLDS_MOVE_LEAP_H

#include "hosts/teeworlds/move/physics.h"

enum { TW_LEAP_MAX_TICKS = 400, TW_LEAP_NEVER = UINT8_MAX };

/* Ticks count from the start, and may be TW_LEAP_NEVER. */
typedef struct tw_leap {
    int8_t first_direction, last_direction;
    uint8_t turn_tick;
    uint8_t jump_tick, air_jump_tick;
    uint8_t hook_tick;
    /* The hook is thrown again and again, always the same way. It is held for `swing_ticks`, or
     * until the body has passed it, and thrown when the body rises no faster than `throw_speed`. */
    uint8_t swing_ticks, swing_count;
    uint8_t throw_speed;
    int8_t aim_x, aim_y;
} tw_leap;

/* Any leap that sets off to the right. */
tw_leap tw_leap_invent(tai_random *random);

tw_leap tw_leap_mirrored(tw_leap leap);

tai_link_kind tw_leap_kind(tw_leap leap);

/* Plays a leap until the body has landed and stopped, and returns the ticks taken, or 0 if it
 * never does. `controls` gets the keys of each tick. */
int tw_leap_play(tw_leap leap, tw_body *body, const tw_physics *physics,
                 tw_controls controls[TW_LEAP_MAX_TICKS]);

#endif
