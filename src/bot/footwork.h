/* How a bot moves in a fight: charging, strafing, retreating and dodging. */
#ifndef TAI_BOT_FOOTWORK_H
#define TAI_BOT_FOOTWORK_H

#include "bot/journey.h"

typedef struct tai_footwork {
    tai_time decide_at;
    tai_time shift_at;
    tai_place step;
    bool stepping; /* to `step`, rather than to the task's place */
    bool to_the_left;
    bool retreating;
    bool hop;
} tai_footwork;

/* Replaces `leg`, and returns true, if the fight decides where the bot goes. */
bool tai_footwork_leg(struct tai_bot *bot, tai_leg *leg);

/* Now and then, has a bot that waits at its post take a step. */
void tai_footwork_shift(struct tai_bot *bot);

/* Is the target strong enough to run from? Never if it carries an objective. */
bool tai_footwork_outmatched(const struct tai_bot *bot);

#endif
