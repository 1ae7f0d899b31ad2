/* A scripted person on a metered server, named Anna. The game and the bots take her for a client
 * like any other, but she has no network connection. These console commands work her:
 *
 *   human join TEAM    connects, and joins that team
 *   human do COMMAND   is typed at her own console: say_team all follow me
 *   human run YAW      runs on in that direction, in degrees, until `human stop`
 *   human fire         holds the trigger from now on, which at the scoreboard says that she is
 * ready human where        prints "human at X Y Z"
 *
 * Whatever the server tells her is printed after "human hears: ". */
#ifndef TAI_LAB_OPENARENA_HUMAN_H
#define TAI_LAB_OPENARENA_HUMAN_H

#include "hosts/openarena/host.h"

/* A zeroed human is not in the game. */
typedef struct oa_human {
    bool present;
    int slot;
    bool running, firing;
    float yaw;
} oa_human;

/* Runs the console command that is under way. */
void oa_human_command(oa_human *human, const oa_engine *engine);

void oa_human_frame(const oa_human *human, const oa_engine *engine, int time_ms);

#endif
