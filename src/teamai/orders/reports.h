/* Taking in what a human tells the team, as against what she orders or asks. */
#ifndef TAI_TEAMAI_ORDERS_REPORTS_H
#define TAI_TEAMAI_ORDERS_REPORTS_H

#include "teamai/orders/request.h"

/* For a request that is neither an order nor a question. `reply` starts empty. */
void tai_reports_take(tai_team_ai *ai, const tai_player *giver, const tai_request *request,
                      char reply[TAI_TEXT_SIZE]);

/* Files the enemies that any request tells of, as "efc top" and a cry for help do. */
void tai_reports_file_enemies(tai_team_ai *ai, const tai_player *giver, const tai_request *request);

#endif
