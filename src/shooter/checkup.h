/* Mistakes in a game's set-up that no one call shows, and that would leave its bots idle. */
#ifndef TAI_SHOOTER_CHECKUP_H
#define TAI_SHOOTER_CHECKUP_H

#include "shooter/controller.h"

/* Zero it for each map. */
typedef struct tai_checkup {
    uint32_t steps;
    uint64_t played_ms; /* with a bot alive */
    bool timed;         /* some step has taken time */
    bool done;
} tai_checkup;

/* Call in each step. Once bots have played for a few seconds, it tells the admin what is wrong. */
void tai_checkup_step(tai_checkup *checkup, const tai_controller *controller, uint32_t elapsed_ms);

#endif
