/* Team deathmatch: a point for each enemy killed. */
#include "hosts/arena/rules/mode.h"

static void tick(arena_game *game)
{
    for (int team = 0; team < ARENA_TEAMS; team++) {
        game->teams[team].score = game->teams[team].kills;
    }
}

const arena_mode arena_mode_tdm = {.name = "tdm", .title = "Team deathmatch", .tick = tick};
