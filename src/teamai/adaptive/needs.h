/* What the objectives ask of a team just now, judged by the scoreboard and the team's intel. */
#ifndef TAI_TEAMAI_ADAPTIVE_NEEDS_H
#define TAI_TEAMAI_ADAPTIVE_NEEDS_H

#include "teamai/adaptive/cause.h"
#include "teamai/team_ai.h"

enum { TAI_MAX_NEEDS = 32 };

typedef struct tai_need {
    tai_objective *objective;
    tai_cause cause;
    tai_place place; /* where the work is, as far as the team knows */
    int enemies;     /* believed to be near it */

    int heads;
    float within_s; /* a player who is farther off would come too late */

    /* A player whom no need calls for joins the one with the least sum of this and its travel. It
     * is infinite where more would not help. */
    float reluctance_s;
} tai_need;

/* In the order in which they get their heads. */
typedef struct tai_needs {
    tai_need list[TAI_MAX_NEEDS];
    int count;
} tai_needs;

/* There are none if no objective is in play. */
void tai_needs_assess(const tai_team_ai *ai, tai_needs *needs);

#endif
