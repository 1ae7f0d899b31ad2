/* Giving a running team an order, from another process. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_ORDER_CALL_H
#define TAI_HOSTS_TANKROYALE_TEAM_ORDER_CALL_H

#include "hosts/tankroyale/team/order_desk.h"

/* `team` is a team's name or the end of only one, or NULL if only one is running. Fails with
 * TAI_ERR_INPUT if the line is too long or several teams fit, and TAI_ERR_SYSTEM if none does or
 * no answer comes in `wait_ms`. The order is then not carried out. */
tai_status tank_call(const char *team, const char *line, int wait_ms, tank_answer *answer,
                     tai_error *error);

#endif
