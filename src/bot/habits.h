/* The ways of a bot that depend on whether it plays in a team or for itself. A mode chooses them.
 */
#ifndef TAI_BOT_HABITS_H
#define TAI_BOT_HABITS_H

#include "base/time.h"

#include <stdbool.h>

typedef struct tai_habits {
    float calm_turn_share;  /* of its turning speed, while it has nobody to shoot at */
    tai_time watch_lost_ms; /* that it goes on facing an enemy whom it has lost */

    /* With everyone for an enemy, these keep the cost of a bot down. */
    bool looks_by_turns;    /* for each unseen enemy, at only every other thought */
    tai_time belief_gap_ms; /* between updates of where the unseen may be */

    float armour_worth; /* against health */
    float absent_share; /* of an item's respawn time, for which one found missing is left alone */
    float camp_s;       /* that it will wait for a gun or armour that is due; 0: it sets out then */
    bool arms_first;    /* without a good gun, it fetches one before it looks to its wounds */
    bool scavenges;     /* it runs for a dropped gun under fire too */
    tai_time gun_memory_ms; /* for how long it remembers such a gun out of sight */
} tai_habits;

static const tai_habits TAI_TEAM_HABITS = {.calm_turn_share = 0.7F,
                                           .watch_lost_ms = 1500,
                                           .belief_gap_ms = 500,
                                           .armour_worth = 1.0F,
                                           .absent_share = 0.5F,
                                           .gun_memory_ms = 1200};

#endif
