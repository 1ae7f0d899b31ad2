/* The survey's report: what bots can reach on the map, and what they cannot. */
#ifndef TAI_SHOOTER_REACH_H
#define TAI_SHOOTER_REACH_H

#include "shooter/level.h"

/* As tai_shooter_print_survey. */
void tai_print_reach(const tai_level *level);

#endif
