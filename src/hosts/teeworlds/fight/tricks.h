/* Shots at an enemy who is behind a wall. Each search tries a fan of aims about `hand`, the unit
 * vector along which the bot is looking, and gives the best in `aim`. */
#ifndef TAI_HOSTS_TEEWORLDS_FIGHT_TRICKS_H
#define TAI_HOSTS_TEEWORLDS_FIGHT_TRICKS_H

#include "hosts/teeworlds/move/shots.h"

typedef struct tw_trick {
    const tw_physics *physics;
    tw_vec from;
    tw_vec hand;
    tw_body enemy;
} tw_trick;

/* A laser that hits after its bounce. False if none does. */
bool tw_find_bank_shot(const tw_trick *trick, tw_vec *aim);

/* A grenade that bursts beside the enemy, and not beside the bot. False if none does. */
bool tw_find_lob(const tw_trick *trick, tw_vec *aim);

/* `direction` turned by about `slope` radians, for a small one. */
static inline tw_vec tw_veer(tw_vec direction, float slope)
{
    return tw_unit((tw_vec){direction.x - slope * direction.y, direction.y + slope * direction.x});
}

#endif
