/* Turning an order into the TeamAI's commands to its bots. */
#ifndef TAI_TEAMAI_ORDERS_COMMANDS_H
#define TAI_TEAMAI_ORDERS_COMMANDS_H

#include "teamai/orders/request.h"

/* Fills in what the order leaves to the state of play, such as which flag is lost. */
void tai_commands_complete(const tai_team_ai *ai, tai_request *request);

/* To each bot that is marked as `addressed`. There is no objection to the order. */
void tai_commands_give(tai_team_ai *ai, const tai_player *giver, const tai_request *request);

#endif
