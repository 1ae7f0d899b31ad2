/* From a line to what it asks: words.h splits it, terms.h finds its phrases, grammar.h its clauses,
 * and this decides which of those are meant for the bots. Nothing here changes the team. */
#ifndef TAI_TEAMAI_ORDERS_READING_H
#define TAI_TEAMAI_ORDERS_READING_H

#include "teamai/orders/request.h"

typedef struct tai_requests {
    tai_request list[TAI_MAX_CLAUSES];
    int count; /* 0: the line is only talk */
} tai_requests;

/* `giver` is not `present` if the line comes from outside the game. */
void tai_requests_read(const tai_team_ai *ai, const tai_player *giver, const char *line,
                       tai_requests *requests);

#endif
