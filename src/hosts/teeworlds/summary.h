/* Keeps the host's figures. */
#ifndef TAI_HOSTS_TEEWORLDS_SUMMARY_H
#define TAI_HOSTS_TEEWORLDS_SUMMARY_H

#include "hosts/teeworlds/game.h"
#include "hosts/teeworlds/host.h"

/* Adds a step of one living bot. `moving`: it means to move. */
void tw_summary_meter(tw_summary *summary, tw_seat *seat, tw_vec position, bool moving,
                      uint32_t elapsed_ms);

/* Adds a step of the game. */
void tw_summary_update(tw_summary *summary, const tw_game *game, uint32_t elapsed_ms);

#endif
