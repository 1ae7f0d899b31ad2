/* What a team's bots say: replies, remarks, callouts and the commander's plan. Talk draws no random
 * numbers and changes no bot, so a match plays the same whatever is said. */
#ifndef TAI_TEAMAI_ORDERS_TALK_H
#define TAI_TEAMAI_ORDERS_TALK_H

#include "teamai/team_ai.h"

/* Queues the reply unless chat is off. No remark follows close behind to be mistaken for it. */
void tai_talk_reply(tai_team_ai *ai, const tai_player *speaker, const char *text);

/* Queues a line that nobody asked for but that a human needs, unless the team is to be quiet. */
void tai_talk_offer(tai_team_ai *ai, const tai_player *speaker, const char *text);

/* Takes the members' reports. It passes on a warning of an objective out of reach, and the most
 * urgent thing that there is to say, if the team may speak. The rest is dropped. */
void tai_talk_step(tai_team_ai *ai);

#endif
