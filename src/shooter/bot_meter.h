/* Adds one bot's time alive, time stuck and changes of squad to its team's tally. */
#ifndef TAI_SHOOTER_BOT_METER_H
#define TAI_SHOOTER_BOT_METER_H

#include "common/stuck_meter.h"
#include "shooter/tally.h"

/* A zeroed meter is ready for use. */
typedef struct bot_meter {
    stuck_meter stuck;
    tai_squad_id squad;
} bot_meter;

/* Call after each step in which the bot is alive. */
void bot_meter_update(bot_meter *meter, tally *counts, const tai_world *world, tai_player_id bot,
                      float body_width, uint32_t elapsed_ms);

#endif
