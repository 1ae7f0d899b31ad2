/* The bots' answers to questions. They tell only what the team knows. */
#ifndef TAI_TEAMAI_ORDERS_ANSWERS_H
#define TAI_TEAMAI_ORDERS_ANSWERS_H

#include "teamai/orders/request.h"

/* The request is a question, and the bots that it is put to are marked as `addressed`. */
void tai_answer(const tai_team_ai *ai, const tai_player *asker, const tai_request *request,
                char text[TAI_TEXT_SIZE]);

/* How the bots are deployed, and what `human` could do that would help most. */
void tai_answer_plan(const tai_team_ai *ai, const tai_player *human, char text[TAI_TEXT_SIZE]);

#endif
