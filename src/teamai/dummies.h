/* A team's dummies while their scripts have them. They are on a list of their own, in no squad. */
#ifndef TAI_TEAMAI_DUMMIES_H
#define TAI_TEAMAI_DUMMIES_H

#include "teamai/team_ai.h"

void tai_dummies_enlist(tai_team_ai *ai, tai_seat *seat);
void tai_dummies_discharge(tai_team_ai *ai, tai_seat *seat);

/* Lets each act, and tells of arrivals. */
void tai_dummies_step(tai_team_ai *ai);

#endif
