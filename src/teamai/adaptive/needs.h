/* What the objectives ask of a team just now, judged by the scoreboard and the team's intel. */
#ifndef TAI_TEAMAI_ADAPTIVE_NEEDS_H
#define TAI_TEAMAI_ADAPTIVE_NEEDS_H

#include "teamai/adaptive/cause.h"
#include "teamai/extend.h"
#include "teamai/team_ai.h"

enum { TAI_MAX_NEEDS = 32 };

typedef struct tai_need {
    tai_objective *objective;
    tai_cause cause;
    char reason[TAI_TEXT_SIZE]; /* with TAI_CAUSE_ASKED */
    tai_place place;            /* where the work is, as far as the team knows */
    int enemies;                /* believed to be near it */

    int heads;
    float within_s; /* a player who is farther off would come too late */

    /* A player whom no need calls for joins the one with the least sum of this and its travel. It
     * is infinite where more would not help. */
    float reluctance_s;
} tai_need;

/* In the order in which they get their heads. */
struct tai_needs {
    const tai_team_ai *ai;
    tai_need list[TAI_MAX_NEEDS];
    int count;
};

/* Makes the list empty, for tai_needs_add. */
void tai_needs_begin(tai_needs *needs, const tai_team_ai *ai);

/* There are none if no objective is in play. */
void tai_needs_assess(const tai_team_ai *ai, tai_needs *needs);

#endif
