/* What the console's `status` and `why` print. */
#ifndef TAI_SHOOTER_REPORT_H
#define TAI_SHOOTER_REPORT_H

#include "shooter/plugin.h"

/* The map, and each team's settings in force, squads and tasks. */
void plugin_report_status(const plugin *self);

/* The reasons for the task and the squad of the bot in `seat`. */
void plugin_report_why(const plugin *self, int seat);

#endif
