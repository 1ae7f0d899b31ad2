/* Lets a meter watch a plug-in with no change to the plug-in. The linker sends the host's calls to
 * teamai/shooter.h through watch.c, which counts what needs no knowledge of the game, and asks the
 * game's meter.c for the rest. */
#ifndef TAI_LAB_SHOOTER_WATCH_H
#define TAI_LAB_SHOOTER_WATCH_H

#include "lab/shooter/tally.h"

/* Begins the definition of a function that the linker's --wrap puts in the place of `name`. */
#define WRAP(result, name, ...)                                                                    \
    result __real_##name(__VA_ARGS__);                                                             \
    result __wrap_##name(__VA_ARGS__);                                                             \
    result __wrap_##name(__VA_ARGS__)

extern tally watch_counts;

/* Each game's meter defines these. All are called before the shooter hears of the event. */

/* Nothing is counted unless the run is to end by itself. */
bool meter_is_on(void);

/* The living bot is about to get its input. */
void meter_bot_moves(int slot);

void meter_match_reported(void);
void meter_shot(int shooter);
void meter_damage(int victim, int attacker);
void meter_death(int victim, int killer);

/* The team of whoever has just taken an item from there, or TAI_TEAM_NONE. */
tai_team meter_taker(tai_vec3 position);

#endif
