/* Acting on what a human says, or refusing it, with one reply to a line either way. */
#ifndef TAI_TEAMAI_ORDERS_OBEY_H
#define TAI_TEAMAI_ORDERS_OBEY_H

#include "teamai/orders/request.h"

/* As tai_player_say, or as tai_team_order if `giver` is NULL. The team has a recruit. */
tai_status tai_orders_hear(tai_team_ai *ai, const tai_player *giver, const char *line,
                           char reply[TAI_TEXT_SIZE]);

/* The same for one request that has been read. */
tai_status tai_orders_obey(tai_team_ai *ai, const tai_player *giver, const tai_request *request,
                           char reply[TAI_TEXT_SIZE]);

/* The human's order that the bot is under, as an outsider would give it; or nothing. */
void tai_orders_describe(const tai_team_ai *ai, const tai_recruit *recruit,
                         char text[TAI_TEXT_SIZE]);

#endif
