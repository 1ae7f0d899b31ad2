/* Gives way when the game moves, refuses or removes bots, so that fill never fights it. */
#ifndef TAI_SHOOTER_BALANCE_H
#define TAI_SHOOTER_BALANCE_H

#include "shooter/plugin.h"

/* A zeroed one has given nothing up. It lasts for one map. */
typedef struct plugin_balance {
    bool resized[TAI_MAX_TEAMS]; /* by the game, to `sizes` */
    int sizes[TAI_MAX_TEAMS];

    bool limited[TAI_MAX_TEAMS]; /* by the map, to `limits` */
    int limits[TAI_MAX_TEAMS];

    int gains[TAI_MAX_TEAMS]; /* of players who changed team since the last step, */
    bool bot_moved;           /* and whether one was a bot */

    int rebuffs; /* how often the game has lately refused or removed a bot */
    uint64_t paused_until_ms;

    bool told_of_move, told_of_wait, told_of_refusal, told_of_kicks;
} plugin_balance;

/* Call it before the seat shows the new team. */
void plugin_balance_note_move(plugin *self, const plugin_seat *seat, tai_team to);

/* If the game has moved a bot since the last step, the teams keep the sizes that it gave them. */
void plugin_balance_settle(plugin *self);

/* The game would not let that bot connect. */
void plugin_balance_note_refusal(plugin *self, const char *name);

/* Is it too soon to offer the game another bot? */
bool plugin_balance_is_paused(const plugin *self);

/* The admin has set the team's size, which is then tried afresh. */
void plugin_balance_forget(plugin *self, tai_team team);

#endif
