/* A server that balances teams moves a player whenever one team is two larger than the other. Fill
 * would remove that bot and add another for ever, so the larger team gets fewer bots. */
#ifndef TAI_HOSTS_TEEWORLDS_PLAY_BALANCE_H
#define TAI_HOSTS_TEEWORLDS_PLAY_BALANCE_H

#include "hosts/teeworlds/net/protocol.h"

/* How many of the `wanted` bots must stay away. `others` are the players that fill cannot remove.
 * Taking that many off the world's bot limit does it, as the largest team gives way first. */
int tw_balance_surplus(const int wanted[TW_TEAM_COUNT], const int others[TW_TEAM_COUNT]);

#endif
