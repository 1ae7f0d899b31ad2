/* The core's getters as expressions. An id of none gives a zeroed struct, which ends a list. */
#ifndef TAI_CLI_MATCH_LOOKUP_H
#define TAI_CLI_MATCH_LOOKUP_H

#include "hosts/arena/match.h"

static inline tai_team_info match_team(const arena_match *match, tai_team team)
{
    tai_team_info info = {.size = sizeof info};
    return tai_team_get(match->bridge.world, team, &info) == TAI_OK ? info : (tai_team_info){0};
}

static inline tai_squad_info match_squad(const arena_match *match, tai_squad_id id)
{
    tai_squad_info info = {.size = sizeof info};
    return tai_squad_get(match->bridge.world, id, &info) == TAI_OK ? info : (tai_squad_info){0};
}

static inline tai_player_info match_player(const arena_match *match, tai_player_id id)
{
    tai_player_info info = {.size = sizeof info};
    return tai_player_get(match->bridge.world, id, &info) == TAI_OK ? info : (tai_player_info){0};
}

#endif
