/* What the bots say to an order that they have taken. */
#ifndef TAI_TEAMAI_ORDERS_ACKNOWLEDGE_H
#define TAI_TEAMAI_ORDERS_ACKNOWLEDGE_H

#include "teamai/orders/request.h"

/* `count` bots have taken it. `signer` is one of them, to be named where a line holds several
 * orders; or NULL. `reply` starts empty. */
void tai_acknowledge(tai_team_ai *ai, const tai_request *request, int count,
                     const tai_player *signer, char reply[TAI_TEXT_SIZE]);

#endif
