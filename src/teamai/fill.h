/* Team fill: keeping each team at its size as humans come and go. */
#ifndef TAI_TEAMAI_FILL_H
#define TAI_TEAMAI_FILL_H

#include "base/time.h"
#include "teamai/types.h"

struct tai_team_ai;

typedef struct tai_fill {
    int size; /* as given to tai_team_set_fill */
    tai_time add_at;
} tai_fill;

/* The players wanted on the team, humans included. */
int tai_fill_wanted_size(const struct tai_team_ai *ai);

/* Keeps a human's place open for a moment, so one who is only reconnecting causes no churn. */
void tai_fill_human_left(struct tai_team_ai *ai);

void tai_fill_step(tai_world *world);

/* The team's bots that fill may not remove. */
int tai_fill_fixed_bots(const struct tai_team_ai *ai);

#endif
