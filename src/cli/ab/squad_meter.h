/* Counts how often a team's bots change squad, which shows a commander that dithers. */
#ifndef TAI_CLI_AB_SQUAD_METER_H
#define TAI_CLI_AB_SQUAD_METER_H

#include "cli/ab/host.h"

/* A zeroed meter is ready for use. */
typedef struct ab_squad_meter {
    int count;
    tai_player_id bots[TAI_MAX_TEAM_SIZE];
    tai_squad_id squads[TAI_MAX_TEAM_SIZE];
} ab_squad_meter;

/* Call after each step. Adds to `squad_changes`, and to `bot_ms` for every bot, alive or dead. */
void ab_squad_meter_update(ab_squad_meter *meter, const tai_world *world, tai_team team,
                           uint32_t elapsed_ms, ab_result *result);

#endif
