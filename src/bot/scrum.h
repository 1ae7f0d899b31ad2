/* Getting out of a press of bodies, where a blind step to the side only meets another. */
#ifndef TAI_BOT_SCRUM_H
#define TAI_BOT_SCRUM_H

#include <stdbool.h>

struct tai_bot;

/* Sidesteps through the best gap. False if the bot is in no scrum, or sees no gap. */
bool tai_scrum_leave(struct tai_bot *bot);

#endif
