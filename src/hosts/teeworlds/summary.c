#include "hosts/teeworlds/summary.h"

#include <string.h>

void tw_summary_meter(tw_summary *summary, tw_seat *seat, tw_vec position, bool moving,
                      uint32_t elapsed_ms)
{
    stuck_meter *stuck = &seat->stuck;
    const tw_team team = seat->team;
    const uint64_t stuck_before_ms = stuck->stuck_ms;
    stuck_meter_update(stuck, tw_to_core(position), moving, TW_BODY_SIZE, elapsed_ms);
    summary->alive_ms += elapsed_ms;
    summary->stuck_ms += stuck->stuck_ms - stuck_before_ms;
    summary->teams[team].alive_ms += elapsed_ms;
    summary->teams[team].stuck_ms += stuck->stuck_ms - stuck_before_ms;
}

static void count_shots(tw_summary *summary, const tw_game *game)
{
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        const tw_sighting *sighting = &game->pitch.picture.players[client];
        const tw_team team = sighting->team;
        if (sighting->seen && team != TW_SPECTATORS) {
            summary->teams[team].shots += sighting->fired;
            summary->teams[tw_other_team(team)].hits += sighting->hurt;
        }
    }
}

void tw_summary_update(tw_summary *summary, const tw_game *game, uint32_t elapsed_ms)
{
    count_shots(summary, game);
    memcpy(summary->map, game->pitch.level.name, sizeof summary->map);
    summary->mode = game->pitch.level.mode;
    summary->played_ms += game->pitch.level.state == TW_LEVEL_READY ? elapsed_ms : 0;
    for (tw_team team = TW_RED; team <= TW_BLUE; team++) {
        tai_team_info info = {.size = sizeof info};
        (void)tai_team_get(game->pitch.world, (tai_team)team, &info);
        memcpy(summary->teams[team].name, info.name, sizeof info.name);
        summary->teams[team].bots = info.bot_count;
        summary->teams[team].score = game->pitch.match.scores[team];
    }
}
