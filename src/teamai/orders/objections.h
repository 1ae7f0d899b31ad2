/* Why an order cannot be carried out now. */
#ifndef TAI_TEAMAI_ORDERS_OBJECTIONS_H
#define TAI_TEAMAI_ORDERS_OBJECTIONS_H

#include "teamai/orders/request.h"

/* The refusal to say, or NULL. `count` bots are marked as `addressed`. */
const char *tai_objection(tai_team_ai *ai, const tai_player *giver, const tai_request *request,
                          int count);

#endif
