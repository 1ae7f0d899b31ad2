/* What a team says: a reply to each order, and now and then a remark. */
#ifndef TAI_TEAMAI_VOICE_H
#define TAI_TEAMAI_VOICE_H

#include "bot/scene.h"
#include "squad/remark.h"

struct tai_team_ai;

typedef struct tai_voice {
    tai_time quiet_until;
    tai_time repeat_at[TAI_REMARK_COUNT];
} tai_voice;

/* Queues the reply unless chat is off. No remark follows close behind to be mistaken for it. */
void tai_voice_reply(struct tai_team_ai *ai, const tai_player *speaker, const char *text);

/* Passes on the members' reports: the most urgent remark, if the team may speak, and a warning
 * of an objective out of reach. The other remarks are dropped. */
void tai_voice_step(struct tai_team_ai *ai);

#endif
