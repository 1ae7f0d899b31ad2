/* Choosing the bots that a request is for. */
#ifndef TAI_TEAMAI_ORDERS_AUDIENCE_H
#define TAI_TEAMAI_ORDERS_AUDIENCE_H

#include "teamai/orders/request.h"

/* Sets each recruit's `addressed`, and returns how many are. Only a name reaches one that is
 * `spoken_for`. */
int tai_audience_mark(tai_team_ai *ai, const tai_player *giver, const tai_request *request);

/* Is the bot doing what the request asks, on anybody's word? */
bool tai_audience_already_does(const tai_recruit *recruit, const tai_player *giver,
                               const tai_request *request);

/* Has the bot what the request asks it to drop? */
bool tai_audience_can_give(const tai_recruit *recruit, const tai_request *request);

/* The addressed bot nearest the giver, or the nearest of any if none is addressed. */
const tai_recruit *tai_audience_speaker(const tai_team_ai *ai, const tai_player *giver);

#endif
