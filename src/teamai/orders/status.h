/* The answer to `status`. */
#ifndef TAI_TEAMAI_ORDERS_STATUS_H
#define TAI_TEAMAI_ORDERS_STATUS_H

#include "teamai/team_ai.h"

/* One bot's role, any danger it is in, and the reason for the role. */
void tai_status_of_bot(const tai_seat *seat, char text[TAI_TEXT_SIZE]);

/* Who among the addressed bots is doing what: by name if that fits a line, else by number. */
void tai_status_of_addressed(const tai_team_ai *ai, char text[TAI_TEXT_SIZE]);

/* The human's order that the bot is under, as an outsider would give it; or nothing. */
void tai_status_of_order(const tai_seat *seat, char text[TAI_TEXT_SIZE]);

#endif
