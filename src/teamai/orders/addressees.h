/* Whom an order is for. */
#ifndef TAI_TEAMAI_ORDERS_ADDRESSEES_H
#define TAI_TEAMAI_ORDERS_ADDRESSEES_H

#include "teamai/orders/grammar.h"

/* Sets each seat's `addressed` and returns how many are. With nobody named, `status` and `help`
 * are for all, `hold` for the giver's followers, `dismiss` for those under the giver's orders,
 * and anything else for the nearest bot that can be spared. */
int tai_addressees_mark(tai_team_ai *ai, const tai_player *giver, const tai_order *order);

/* The addressed bot nearest the giver, or the nearest of any if none is addressed. */
const tai_seat *tai_addressees_speaker(const tai_team_ai *ai, const tai_player *giver);

#endif
