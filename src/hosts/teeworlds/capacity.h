/* How many bots the server has room for, and what stands in the way of more. */
#ifndef TAI_HOSTS_TEEWORLDS_CAPACITY_H
#define TAI_HOSTS_TEEWORLDS_CAPACITY_H

#include "hosts/teeworlds/lobby.h"

typedef struct tw_capacity {
    int bots;           /* over both teams */
    const char *advice; /* static: the cause of that limit, and the setting to change */
} tw_capacity;

/* `filled` says which teams we fill, and `bots` how many we have on each. One slot is always left
 * for a human. */
tw_capacity tw_capacity_for_bots(const tw_board *board, const tw_head_count *guests,
                                 const bool filled[TW_TEAM_COUNT], const int bots[TW_TEAM_COUNT]);

/* Narrows the room on a server that balances teams, when we fill both. */
void tw_capacity_keep_even(tw_capacity *room, const tw_head_count *guests,
                           const int wanted[TW_TEAM_COUNT]);

/* False if even a spectator of ours would take the last slot. */
bool tw_capacity_for_lookout(const tw_server_info *server, int guests);

#endif
