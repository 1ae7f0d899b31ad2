/* A bot as its TeamAI sees it: who it is, and on whose word it is where it is. */
#ifndef TAI_TEAMAI_SEAT_H
#define TAI_TEAMAI_SEAT_H

#include "base/text.h"
#include "bot/script.h"
#include "squad/member.h"
#include "teamai/adaptive/cause.h"
#include "teamai/roster/settings.h"

/* A human's order in force. */
typedef struct tai_standing_order {
    const tai_player *giver;  /* NULL: there is none */
    tai_role role;            /* a hold is a follow with the member's `holding` set */
    tai_objective *objective; /* if the giver named one; NULL for the TeamAI's choice */
} tai_standing_order;

typedef struct tai_seat {
    tai_member member;
    tai_bot_profile profile;
    tai_role role; /* the TeamAI's own choice, to which it returns when dismissed */
    tai_standing_order order;
    char why[TAI_TEXT_SIZE];      /* it is in its squad, for people to read */
    tai_cause cause;              /* the same, if the adaptive strategy put it there */
    char task_why[TAI_TEXT_SIZE]; /* an added mode's reason for its task */
    tai_time posted_at;
    int posting; /* these two are scratch for tai_draft */
    float cost_s;
    bool addressed;        /* by the order being carried out */
    struct tai_seat *next; /* of the team, in order of joining */

    bool is_dummy;
    bool scripted; /* a dummy that has not been handed over */
    tai_script script;
} tai_seat;

/* Sets `why`, formatted as printf would. */
#define TAI_SEAT_EXPLAIN(seat, ...)                                                                \
    ((seat)->why[0] = '\0', tai_text_append((seat)->why, sizeof(seat)->why, __VA_ARGS__))

static inline tai_player *tai_seat_body(const tai_seat *seat)
{
    return seat->member.bot.body;
}

#endif
